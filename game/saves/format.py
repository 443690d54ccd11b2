"""A household as the bytes of a save file, and back."""

import json
import zlib
from dataclasses import asdict
from typing import Any

from game.content.bindings import Bindings
from game.content.reading import number_of
from game.content.schema import validator_for
from game.content.words import Language
from game.rules.magnets.board import MOST_ORBS, Board, Friend
from game.rules.magnets.progress import Progress, Slot
from game.rules.magnets.puzzle import Demo
from game.rules.magnets.ways import Pair
from game.saves.save_data import Avatar, Preferences, SaveData
from game.saves.village_format import village_json, village_of
from game.space.camera import Camera
from game.space.vector import Vec3

VERSION = 1

Json = dict[str, Any]


class DamagedSaveError(Exception):
    pass


class NewerSaveError(Exception):
    pass


def encode(save_data: SaveData) -> bytes:
    preferences = save_data.preferences
    data = {
        "schemaVersion": VERSION,
        "preferences": {
            "language": preferences.language,
            "voice": preferences.voice,
            "effects": preferences.effects,
            "music": preferences.music,
            "reducedMotion": preferences.reduced_motion,
            "fullScreen": preferences.full_screen,
            "turnSeconds": preferences.turn_seconds,
            "roadPace": preferences.road_pace,
            "gentlePits": preferences.gentle_pits,
            "keys": preferences.keys._asdict(),
        },
        "playing": save_data.playing,
        "practiceWon": sorted(save_data.battles_won),
        "profiles": {
            avatar: {
                "playground": _progress_json(progress),
                "village": village_json(save_data.villages.get(avatar)),
            }
            for avatar, progress in save_data.profiles.items()
        },
    }
    text = json.dumps(data, allow_nan=False)
    return json.dumps({**data, "checksum": _checksum(_parsed(text))}).encode()


def decode(raw: bytes) -> SaveData:
    try:
        data = _parsed(raw)
        match data:
            case {"checksum": stated, **rest} if stated != _checksum(rest):
                raise DamagedSaveError
            case {"schemaVersion": int(version)} if version > VERSION:
                raise NewerSaveError
            # What the game itself wrote needs no schema. A file edited by hand has no checksum.
            case {"checksum": _}:
                pass
            case _ if not validator_for("save").is_valid(data):
                raise DamagedSaveError
        return _save_data(data)
    except (ValueError, RecursionError) as error:
        raise DamagedSaveError from error


def _parsed(text: str | bytes) -> Any:
    return json.loads(text, parse_constant=_not_a_number, parse_float=number_of)


def _checksum(data: object) -> str:
    """Of the values, so that reformatting is no damage.

    Every version must reckon it this way: it is how an older game tells a newer save from one
    whose version number has been damaged.
    """
    return f"{zlib.crc32(json.dumps(data, sort_keys=True).encode()):08x}"


def _not_a_number(literal: str) -> float:
    raise ValueError(literal)


def _progress_json(progress: Progress) -> Json:
    return {
        "completed": sorted(progress.completed),
        "demosSeen": sorted(progress.demos_seen),
        "slots": [_slot_json(slot) for slot in progress.slots.values()],
        "freePlay": _slot_json(progress.free_play) if progress.free_play else None,
        "made": [[pair.smaller, pair.larger] for pair in sorted(progress.made)],
        "split": [[pair.smaller, pair.larger] for pair in sorted(progress.split)],
        "helped": [
            {"pair": [pair.smaller, pair.larger], "times": times}
            for pair, times in sorted(progress.helped.items())
        ],
    }


def _slot_json(slot: Slot) -> Json:
    board = slot.board
    return {
        "sourceStageId": slot.puzzle_id,
        "fingerprint": slot.fingerprint,
        "orbs": [{"id": orb, "at": centre} for orb, centre in sorted(board.positions.items())],
        "friends": [sorted(friend.orbs) for friend in board.friends],
        "collected": sorted(board.collected),
        "counted": board.counted,
        "camera": asdict(slot.camera),
    }


def _save_data(data: Json) -> SaveData:
    profiles = {
        Avatar(name): _progress(profile["playground"]) for name, profile in data["profiles"].items()
    }
    chosen = data["preferences"]
    preferences = Preferences(
        Language(chosen["language"]),
        chosen["voice"],
        chosen["effects"],
        chosen["music"],
        chosen["reducedMotion"],
        chosen["fullScreen"],
        chosen["turnSeconds"],
        chosen["roadPace"],
        chosen["gentlePits"],
        Bindings(**chosen["keys"]),
    )
    playing = Avatar(data["playing"]) if data["playing"] in profiles else None
    villages = {
        Avatar(name): village_of(profile["village"])
        for name, profile in data["profiles"].items()
        if profile["village"]
    }
    return SaveData(profiles, playing, preferences, frozenset(data["practiceWon"]), villages)


def _progress(data: Json) -> Progress:
    return Progress(
        completed=frozenset(data["completed"]),
        demos_seen=frozenset(map(Demo, data["demosSeen"])),
        slots={slot.puzzle_id: slot for slot in map(_slot, data["slots"])},
        free_play=_slot(data["freePlay"]) if data["freePlay"] else None,
        made=frozenset(_pair(pair) for pair in data["made"]),
        split=frozenset(_pair(pair) for pair in data["split"]),
        helped={_pair(entry["pair"]): entry["times"] for entry in data["helped"]},
    )


def _pair(numbers: list[int]) -> Pair:
    if sum(numbers) > MOST_ORBS:
        raise ValueError(f"no friend has {sum(numbers)} orbs")
    return Pair.of(*numbers)


def _slot(data: Json) -> Slot:
    board = Board(
        {orb["id"]: Vec3(*orb["at"]) for orb in data["orbs"]},
        tuple(Friend(frozenset(orbs)) for orbs in data["friends"]),
        frozenset(data["collected"]),
        tuple(data["counted"]),
    )
    return Slot(data["sourceStageId"], data["fingerprint"], board, Camera(**data["camera"]))

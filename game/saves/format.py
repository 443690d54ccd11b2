"""Encodes `SaveData` as the bytes of a save file, and decodes it."""

import json
import zlib
from dataclasses import asdict
from typing import Any

from game.content.reading import number_of
from game.content.schema import validator_for
from game.content.words import Language
from game.platform.keys import Key
from game.rules.expedition.run.village import Records, Village
from game.rules.magnets.board import MOST_ORBS, Board, Friend
from game.rules.magnets.progress import Progress, Slot
from game.rules.magnets.puzzle import Demo
from game.rules.magnets.ways import Pair
from game.saves.migrations import VERSION, Json, migrate
from game.saves.save_data import Avatar, Bindings, Preferences, SaveData
from game.space.camera import Camera
from game.space.vector import Vec3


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
                "village": _village_json(save_data.villages.get(avatar)),
            }
            for avatar, progress in save_data.profiles.items()
        },
    }
    text = json.dumps(data, allow_nan=False)
    return json.dumps({**data, "checksum": _checksum(_parsed(text))}).encode()


def decode(raw: bytes) -> SaveData:
    """Reads a save of this format or of any older one."""
    try:
        data = _parsed(raw)
        match data:
            case {"checksum": stated, **rest} if stated != _checksum(rest):
                raise DamagedSaveError
            case {"schemaVersion": int(version)} if version > VERSION:
                raise NewerSaveError
            case {"schemaVersion": int(version)} if version >= 1 and version is not True:
                migrate(data)
            case _:
                raise DamagedSaveError
        # Only a file that was edited by hand, and so has no checksum, needs the schema's check.
        if "checksum" not in data and not validator_for("save").is_valid(data):
            raise DamagedSaveError
        return _save_data(data)
    # A migration runs before the schema's check, so it may meet any shape of JSON.
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise DamagedSaveError from error


def version_of(raw: bytes) -> int:
    """The format of a save that `decode` accepts."""
    return int(_parsed(raw)["schemaVersion"])


def _parsed(text: str | bytes) -> Any:
    return json.loads(text, parse_constant=_not_a_number, parse_float=number_of)


def _checksum(data: object) -> str:
    """Of the values and not the text, so that reformatting the file keeps it valid.

    Every version must compute it this way: it is how an older game tells a newer save from one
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
        Bindings(**{move: Key(name) for move, name in chosen["keys"].items()}),
    )
    playing = Avatar(data["playing"]) if data["playing"] in profiles else None
    villages = {
        Avatar(name): _village(profile["village"])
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


def _village_json(village: Village | None) -> Json | None:
    if village is None:
        return None
    records = village.records
    return {
        "coins": village.coins,
        "traits": dict(village.traits),
        "unlocked": village.unlocked,
        "equipped": village.equipped,
        "records": {
            "runs": records.runs,
            "clears": records.clears,
            "fightsWon": records.fights_won,
            "farthestStage": records.farthest_stage,
            "highestLevel": records.highest_level,
            "bosses": dict(records.bosses),
        },
    }


def _village(data: Json) -> Village:
    records_json = data["records"]
    records = Records(
        records_json["runs"],
        records_json["clears"],
        records_json["fightsWon"],
        records_json["farthestStage"],
        records_json["highestLevel"],
        records_json["bosses"],
    )
    return Village(
        data["coins"], data["traits"], tuple(data["unlocked"]), data["equipped"], records
    )

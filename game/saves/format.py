"""Encodes `SaveData` as the bytes of a save file, and decodes it."""

import functools
import json
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

from game.content.languages import tag_of
from game.content.schema import schema_named
from game.platform.events import LARGEST_FILE
from game.platform.keys import Key
from game.saves.child_json import child_from, child_json
from game.saves.migrations import VERSION, Json, migrate
from game.saves.parsing import parsed, parsed_warily
from game.saves.profile_json import progress_from, progress_json, village_from, village_json
from game.saves.run_json import run_from, run_json
from game.saves.save_data import Avatar, Bindings, Preferences, SaveData


class DamagedSaveError(Exception):
    pass


class NewerSaveError(Exception):
    pass


SECTIONS: dict[str, Callable[[Any], Json]] = {
    "playground": progress_json,
    "village": village_json,
    "child": child_json,
    "run": run_json,
}
"""What writes each section of a profile."""

NOT_KEYS = ("key_None", f"key_{229 << 32}")
"""What earlier releases bound for any letter in Hangul input mode, on macOS and on Windows."""

SectionCache = dict[tuple[Avatar, str], tuple[object, bytes]]
"""The value and the text of each section, as last read or written.

Encoding holds the GIL, which the game's thread needs, so only a section that changed is encoded.
"""


class DecodedSave(NamedTuple):
    save_data: SaveData
    version: int
    """The format that the file was in."""
    cache: SectionCache


def encode(save_data: SaveData, cache: SectionCache | None = None) -> bytes:
    """The text is exactly what the checksum is defined over, with the checksum added at its end."""
    cache = {} if cache is None else cache
    profiles = {
        avatar.value: _profile_pieces(save_data, avatar, cache) for avatar in save_data.profiles
    }
    pieces = _object_pieces(
        {
            "schemaVersion": [_canonical(VERSION)],
            "preferences": [_canonical(_preferences_json(save_data.preferences))],
            "playing": [_canonical(save_data.playing)],
            "practiceWon": [_canonical(sorted(save_data.battles_won))],
            "profiles": _object_pieces(profiles),
        }
    )
    # A class's save is about a megabyte, so it is copied as seldom as can be.
    text = b"".join(pieces)
    raw = b"".join([*pieces[:-1], _ending(_crc(text))])
    if len(raw) > LARGEST_FILE:
        raise ValueError("the save is too large to be read back")
    return raw


def decode(raw: bytes) -> SaveData:
    return decode_file(raw).save_data


def decode_file(raw: bytes, *, is_foreign: bool = False) -> DecodedSave:
    """Reads a save of this format or of any older one.

    One that this game wrote itself, and whose checksum holds, skips the schema's check.
    """
    if len(raw) > LARGEST_FILE:
        raise DamagedSaveError
    try:
        data = parsed_warily(raw) if is_foreign else parsed(raw)
        match data:
            case {"checksum": stated, **rest} if not _is_intact(raw, rest, stated):
                raise DamagedSaveError
            case {"schemaVersion": int(version)} if version > VERSION:
                raise NewerSaveError
            case {"schemaVersion": int(version)} if version >= 1 and version is not True:
                migrate(data)
            case _:
                raise DamagedSaveError
        if is_foreign or "checksum" not in data:
            _schema_check()(data)
        save_data = _save_data(data)
    # A migration runs before the schema's check, so it may meet any shape of JSON.
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise DamagedSaveError from error
    cache = {
        (avatar, name): (value, _sorted_text(data["profiles"][avatar][name]))
        for avatar in save_data.profiles
        for name, value in _sections_of(save_data, avatar).items()
        # No schema has checked a run's text, so it is not written back as it came.
        if name != "run"
    }
    return DecodedSave(save_data, version, cache)


@functools.cache
def _schema_check() -> Callable[[object], object]:
    """It raises a `ValueError`. This library is pure Python, and so runs in a browser too."""
    import fastjsonschema

    check: Callable[[object], object] = fastjsonschema.compile(schema_named("save"))
    return check


def _is_intact(raw: bytes, data: object, stated: object) -> bool:
    """The checksum is of the values and not the text, so that reformatting keeps a file valid.

    Every version must compute it this way: it is how an older game tells a newer save from one
    whose version number has been damaged. A file just as `encode` left it is checked directly.
    """
    as_written = raw.removesuffix(_ending(str(stated))) + b"}"
    return stated == _crc(as_written) or stated == _crc(_sorted_text(data))


def _crc(text: bytes) -> str:
    return f"{zlib.crc32(text):08x}"


def _ending(checksum: str) -> bytes:
    return f', "checksum": "{checksum}"}}'.encode()


def _sorted_text(data: object) -> bytes:
    return json.dumps(data, sort_keys=True).encode()


def _canonical(value: object) -> bytes:
    """The text that the checksum sees once the value has been read back: 2.0 becomes 2."""
    return _sorted_text(parsed(json.dumps(value, allow_nan=False)))


def _object_pieces(members: dict[str, list[bytes]]) -> list[bytes]:
    """The canonical text of an object, from that of its members."""
    pieces = [b"{"]
    for place, key in enumerate(sorted(members)):
        pieces += (f'{", " if place else ""}"{key}": '.encode(), *members[key])
    return [*pieces, b"}"]


def _sections_of(save_data: SaveData, avatar: Avatar) -> dict[str, object]:
    return {
        "playground": save_data.profiles[avatar],
        "village": save_data.villages.get(avatar),
        "child": save_data.children.get(avatar),
        **({"run": save_data.runs[avatar]} if avatar in save_data.runs else {}),
    }


def _profile_pieces(save_data: SaveData, avatar: Avatar, cache: SectionCache) -> list[bytes]:
    members = {}
    for name, value in _sections_of(save_data, avatar).items():
        cached = cache.get((avatar, name))
        if cached is None or cached[0] is not value:
            cached = cache[avatar, name] = value, _canonical(value and SECTIONS[name](value))
        members[name] = [cached[1]]
    return _object_pieces(members)


def _preferences_json(preferences: Preferences) -> Json:
    speed = preferences.battle_speed
    return {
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
        **({} if speed == Preferences.battle_speed else {"battleSpeed": speed}),
    }


def _preferences(data: Json) -> Preferences:
    return Preferences(
        tag_of(data["language"]),
        data["voice"],
        data["effects"],
        data["music"],
        data["reducedMotion"],
        data["fullScreen"],
        data["turnSeconds"],
        data["roadPace"],
        data["gentlePits"],
        _bindings(data["keys"]),
        data.get("battleSpeed", Preferences.battle_speed),
    )


def _bindings(names: Json) -> Bindings:
    bindings = Bindings()
    for move in Bindings._fields:
        if names[move] not in NOT_KEYS:
            bindings = bindings.rebound(move, Key(names[move]))
    return bindings


def _save_data(data: Json) -> SaveData:
    profiles = {Avatar(name): profile for name, profile in data["profiles"].items()}
    each = profiles.items()
    return SaveData(
        {avatar: progress_from(saved["playground"]) for avatar, saved in each},
        Avatar(data["playing"]) if data["playing"] in profiles else None,
        _preferences(data["preferences"]),
        frozenset(data["practiceWon"]),
        {avatar: village_from(saved["village"]) for avatar, saved in each if saved["village"]},
        {avatar: child_from(saved["child"]) for avatar, saved in each if saved["child"]},
        {avatar: run_from(saved["run"]) for avatar, saved in each if saved.get("run")},
    )

"""Encodes `SaveData` as the bytes of a save file, and decodes it."""

import json
import zlib
from typing import Any, NamedTuple

from game.content.reading import number_of
from game.content.schema import validator_for
from game.content.words import Language
from game.platform.keys import Key
from game.rules.child import Child
from game.rules.expedition.run.village import Village
from game.rules.magnets.progress import Progress
from game.saves.child_json import child_from, child_json
from game.saves.migrations import VERSION, Json, migrate
from game.saves.profile_json import progress_from, progress_json, village_from, village_json
from game.saves.save_data import Avatar, Bindings, Preferences, SaveData


class DamagedSaveError(Exception):
    pass


class NewerSaveError(Exception):
    pass


class _Profile(NamedTuple):
    progress: Progress
    village: Village | None
    child: Child | None

    @classmethod
    def of(cls, save_data: SaveData, avatar: Avatar) -> "_Profile":
        village, child = save_data.villages.get(avatar), save_data.children.get(avatar)
        return cls(save_data.profiles[avatar], village, child)


ProfileCache = dict[Avatar, tuple[_Profile, str]]
"""The text of each profile as last read or written.

Encoding holds the GIL, which the game's thread needs, so only a profile that changed is encoded.
"""


def encode(save_data: SaveData, cache: ProfileCache | None = None) -> bytes:
    """The text is exactly what the checksum is defined over, with the checksum added at its end."""
    cache = {} if cache is None else cache
    profiles = {}
    for avatar in save_data.profiles:
        profile = _Profile.of(save_data, avatar)
        if avatar not in cache or cache[avatar][0] != profile:
            cache[avatar] = profile, _canonical(_profile_json(profile))
        profiles[avatar.value] = cache[avatar][1]
    text = _joined(
        {
            "schemaVersion": _canonical(VERSION),
            "preferences": _canonical(_preferences_json(save_data.preferences)),
            "playing": _canonical(save_data.playing),
            "practiceWon": _canonical(sorted(save_data.battles_won)),
            "profiles": _joined(profiles),
        }
    )
    return f'{text[:-1]}, "checksum": "{_crc(text)}"}}'.encode()


def decode(raw: bytes, cache: ProfileCache | None = None) -> SaveData:
    """Reads a save of this format or of any older one, and fills the cache for `encode`."""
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
        save_data = _save_data(data)
    # A migration runs before the schema's check, so it may meet any shape of JSON.
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise DamagedSaveError from error
    if cache is not None:
        for avatar in save_data.profiles:
            text = json.dumps(data["profiles"][avatar], sort_keys=True)
            cache[avatar] = _Profile.of(save_data, avatar), text
    return save_data


def version_of(raw: bytes) -> int:
    """The format of a save that `decode` accepts."""
    return int(_parsed(raw)["schemaVersion"])


def _parsed(text: str | bytes) -> Any:
    return json.loads(text, parse_constant=_not_a_number, parse_float=number_of)


def _not_a_number(literal: str) -> float:
    raise ValueError(literal)


def _checksum(data: object) -> str:
    """Of the values and not the text, so that reformatting the file keeps it valid.

    Every version must compute it this way: it is how an older game tells a newer save from one
    whose version number has been damaged.
    """
    return _crc(json.dumps(data, sort_keys=True))


def _crc(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _canonical(value: object) -> str:
    """The text that `_checksum` makes of a value once it has been read back: 2.0 becomes 2."""
    return json.dumps(_parsed(json.dumps(value, allow_nan=False)), sort_keys=True)


def _joined(members: dict[str, str]) -> str:
    """The canonical text of an object, from the canonical text of its members."""
    return "{" + ", ".join(f'"{key}": {text}' for key, text in sorted(members.items())) + "}"


def _profile_json(profile: _Profile) -> Json:
    return {
        "playground": progress_json(profile.progress),
        "village": village_json(profile.village) if profile.village else None,
        "child": child_json(profile.child) if profile.child else None,
    }


def _preferences_json(preferences: Preferences) -> Json:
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
    }


def _preferences(data: Json) -> Preferences:
    return Preferences(
        Language(data["language"]),
        data["voice"],
        data["effects"],
        data["music"],
        data["reducedMotion"],
        data["fullScreen"],
        data["turnSeconds"],
        data["roadPace"],
        data["gentlePits"],
        Bindings(**{move: Key(name) for move, name in data["keys"].items()}),
    )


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
    )

"""Cues: the moments that can have a sound, and the files bound to them."""

import unicodedata
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache, partial
from pathlib import Path

from game.content.diagnostics import Report, did_you_mean
from game.content.document import Document
from game.content.folders import files_in
from game.content.layers import Layers
from game.content.positions import Pointer

CUES_FILE = "sound/cues.json"
WAV, OGG = ".wav", ".ogg"
FORMATS = {WAV: "a 16-bit PCM WAV", OGG: "Ogg Vorbis"}
"""By extension, which may be in either letter case."""


class Cue(StrEnum):
    SFX_PICKUP = auto()
    SFX_COUNT = auto()
    SFX_UI = auto()
    SFX_SUCCESS = auto()
    SFX_MERGE = auto()
    SFX_SPLIT_SELECT = auto()
    SFX_SPLIT = auto()
    SFX_ENCOURAGE = auto()
    SFX_SPAWN_RETURN = auto()
    SFX_HINT = auto()
    SFX_NUMBER_1 = auto()
    SFX_NUMBER_2 = auto()
    SFX_NUMBER_3 = auto()
    SFX_NUMBER_4 = auto()
    SFX_NUMBER_5 = auto()
    SFX_NUMBER_6 = auto()
    SFX_NUMBER_7 = auto()
    SFX_NUMBER_8 = auto()
    SFX_NUMBER_9 = auto()
    SFX_NUMBER_10 = auto()
    SFX_NUMBER_11 = auto()
    SFX_NUMBER_12 = auto()
    SFX_NUMBER_13 = auto()
    SFX_NUMBER_14 = auto()
    SFX_NUMBER_15 = auto()
    SFX_NUMBER_16 = auto()
    SFX_NUMBER_17 = auto()
    SFX_NUMBER_18 = auto()
    SFX_NUMBER_19 = auto()
    SFX_NUMBER_20 = auto()
    SFX_TICK = auto()
    SFX_FLIP = auto()
    SFX_ACT = auto()
    SFX_HIT = auto()
    SFX_HEAVY_HIT = auto()
    SFX_BLOCK = auto()
    SFX_HEAL = auto()
    SFX_BUFF = auto()
    SFX_HEX = auto()
    SFX_CARD = auto()
    SFX_DRAW = auto()
    SFX_REFUSE = auto()
    SFX_KNOCKOUT = auto()
    SFX_WARD_BREAK = auto()
    SFX_REGROUP = auto()
    SFX_VICTORY = auto()
    SFX_DEFEAT = auto()
    SFX_JUMP = auto()
    SFX_LAND = auto()
    SFX_SPRING = auto()
    SFX_COIN = auto()
    SFX_HURT = auto()
    SFX_TREASURE = auto()
    SFX_LEVEL_UP = auto()
    SFX_GATE = auto()
    SFX_DOOR = auto()
    MUSIC_PLAY = auto()
    MUSIC_MENU = auto()
    MUSIC_BATTLE = auto()
    MUSIC_VILLAGE = auto()
    MUSIC_ROAD = auto()

    @property
    def is_music(self) -> bool:
        return self.startswith("music_")


NUMBER_CUES = {
    int(cue.removeprefix("sfx_number_")): cue for cue in Cue if cue.startswith("sfx_number_")
}
"""The note of each number that a friend can have."""


def read_cues(layers: Layers, report: Report) -> Mapping[Cue, Path]:
    """The cues that have a sound. Each sound lies beside the cues.json that names it."""
    document = layers.read(CUES_FILE, "cues", report)
    if document is None:
        return {}
    bound, sounds_in = {}, cache(partial(_sounds_for_cues, layers))
    for cue in Cue:
        pointer = ("cues", cue, "file")
        name, suffixes = document.value(pointer), (OGG, WAV) if cue.is_music else (WAV,)
        sounds = sounds_in(document.file_of(pointer).parent.parent)
        if name in sounds and sounds[name].suffix.lower() in suffixes:
            bound[cue] = sounds[name]
        elif name is not None:
            _report_unusable(document, pointer, sounds, suffixes, "write null for silence")
    return bound


def named_music(document: Document, key: str, layers: Layers) -> Path | None:
    """The Ogg file that an optional key of a theme or a stage names, in `sound/`."""
    if (name := document.data.get(key)) is None:
        return None
    sounds = _sounds_seen_by(layers, document.pack_at((key,)))
    if name in sounds and sounds[name].suffix.lower() == OGG:
        return sounds[name]
    _report_unusable(document, (key,), sounds, (OGG,), f'leave out "{key}"')
    return None


def _sounds_for_cues(layers: Layers, content: Path) -> dict[str, Path]:
    """Those that the cues.json of that layer may name."""
    if pack := layers.pack_holding(content / CUES_FILE):
        return _sounds_seen_by(layers, pack)
    return _with_replacements(_sounds_in(content / "sound"), layers)


def _sounds_seen_by(layers: Layers, pack: str) -> dict[str, Path]:
    """The game's and the pack's own, but nothing that another pack adds."""
    sounds: dict[str, Path] = {}
    for folder in reversed(layers.without_packs.folders):
        sounds |= _sounds_in(folder / "sound")
    own = (_sounds_in(each.folder / "sound") for each in layers.packs if each.id == pack)
    return next(own, {}) | _with_replacements(sounds, layers)


def _with_replacements(sounds: dict[str, Path], layers: Layers) -> dict[str, Path]:
    for pack in layers.packs:
        own = _sounds_in(pack.folder / "sound")
        sounds |= {name: path for name, path in own.items() if name in sounds}
    return sounds


def _report_unusable(
    document: Document,
    pointer: Pointer,
    sounds: Mapping[str, Path],
    suffixes: tuple[str, ...],
    otherwise: str,
) -> None:
    """A sound that is there in another format is named, rather than a different sound."""
    name, formats = document.value(pointer), " or ".join(FORMATS[each] for each in suffixes)
    usable = [each for each, path in sounds.items() if path.suffix.lower() in suffixes]
    stem = name.rsplit(".", 1)[0]
    alike = [each for each in sounds if each.rsplit(".", 1)[0].casefold() == stem.casefold()]
    message = f'there is no file "{name}" in sound/'
    if name in sounds:
        message = f'"{name}" cannot be played here: it must be {formats}'
    if ready := [each for each in alike if each in usable]:
        advice = f'did you mean "{ready[0]}"?'
    elif alike:
        advice = f'export "{alike[0]}" as {formats}, and name that file here: "{stem}{suffixes[0]}"'
    else:
        advice = did_you_mean(name, usable) or f"put it there, or {otherwise}"
    document.error(pointer, "unknown-sound", message, advice)


def _sounds_in(folder: Path) -> dict[str, Path]:
    """Content can name only what is listed here, so no name leads out of the folder."""
    return {
        unicodedata.normalize("NFC", file.relative_to(folder).as_posix()): file
        for file in files_in(folder, "**/*.*")
        if file.suffix != ".json"
    }

"""Reads a score file into timed notes. docs/sound.md describes the notation."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from audio_tools.music.vocabulary import INSTRUMENTS, JANGDAN, MODES, STROKES

SCORES = Path(__file__).with_name("scores")
PITCH_CLASSES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
DEGREE = re.compile(r"([1-5])('*|,*)")
HOLD, REST, VIBRATO = "-", ".", "~"

VELOCITY, DOWNBEAT_ACCENT, PHRASE_SWELL = 58, 8, (0, 3, 6, -2)
"""Each four bars grow a little and fall back, so that a tune is not played flat."""


class ScoreError(Exception):
    pass


class Note(NamedTuple):
    start: float
    length: float
    """Both in cells."""
    key: int
    velocity: int
    has_vibrato: bool = False


@dataclass(frozen=True)
class ScorePart:
    name: str
    program: int | None
    """None for the drum kit."""
    level: float
    """Its loudness in decibels, beside the other parts'."""
    pan: float
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Score:
    tonic: str
    mode: str
    jangdan: str
    cells: int
    cell_seconds: float
    parts: tuple[ScorePart, ...]

    @property
    def seconds(self) -> float:
        return self.cells * self.cell_seconds


def read_score(path: Path) -> Score:
    try:
        return _score_of(tomllib.loads(path.read_text("utf-8")))
    except KeyError as error:
        raise ScoreError(f"{path}: {error} is missing or unknown") from error
    except (TypeError, ValueError, ZeroDivisionError) as error:
        raise ScoreError(f"{path}: {error}") from error


def _score_of(data: dict[str, Any]) -> Score:
    strokes, bars = JANGDAN[data["jangdan"]].split(), data["bars"]
    letter, octave = data["tonic"]
    tonic = PITCH_CLASSES[letter] + 12 * (int(octave) + 1)
    scale = [tonic + semitones for semitones in MODES[data["mode"]]]
    parts = [_part_of(part, scale, bars, len(strokes)) for part in data["parts"]]
    hits = (
        Note(cell + hit.at, 0.2, hit.key, hit.velocity)
        for cell, stroke in enumerate(strokes * bars)
        for hit in STROKES[stroke]
    )
    parts.append(ScorePart("janggu", None, data["drum_level"], 0, tuple(hits)))
    cells, cell_seconds = bars * len(strokes), 60 / data["cells_a_minute"]
    return Score(data["tonic"], data["mode"], data["jangdan"], cells, cell_seconds, tuple(parts))


def _part_of(data: dict[str, Any], scale: Sequence[int], bars: int, bar_cells: int) -> ScorePart:
    name = data["instrument"]
    written = [bar.split() for bar in re.split(r"[|\n]", data["notes"]) if bar.strip()]
    written = [bar * bar_cells if bar in ([REST], [HOLD]) else bar for bar in written]
    for number, bar in enumerate(written, 1):
        if len(bar) != bar_cells:
            raise ValueError(f"bar {number} of the {name} has {len(bar)} cells, not {bar_cells}")
    if not written or bars % len(written):
        raise ValueError(f"the {name} has {len(written)} bars, which do not go into {bars}")
    cells = [cell for bar in written * (bars // len(written)) for cell in bar]
    shifted = [key + 12 * data.get("octave", 0) for key in scale]
    notes = tuple(_notes_of(cells, shifted, bar_cells))
    return ScorePart(name, INSTRUMENTS[name], data.get("level", 0), data.get("pan", 0), notes)


def _notes_of(cells: Sequence[str], scale: Sequence[int], bar_cells: int) -> Iterator[Note]:
    for start, cell in enumerate(cells):
        if cell in (HOLD, REST):
            continue
        length = 1 + len(list(takewhile(HOLD.__eq__, cells[start + 1 :])))
        bar, beat = divmod(start, bar_cells)
        velocity = VELOCITY + PHRASE_SWELL[bar % len(PHRASE_SWELL)] + DOWNBEAT_ACCENT * (beat == 0)
        for degree in cell.removesuffix(VIBRATO).split("+"):
            yield Note(start, length, _key_of(degree, scale), velocity, cell.endswith(VIBRATO))


def _key_of(degree: str, scale: Sequence[int]) -> int:
    if not (found := DEGREE.fullmatch(degree)):
        raise ValueError(f'"{degree}" is not a note')
    number, marks = found.groups()
    return scale[int(number) - 1] + 12 * (marks.count("'") - marks.count(","))

"""Breaks the text of a strip, such as a caption, into rows that can be read."""

from functools import lru_cache
from typing import NamedTuple

from game.render.flat.art import LEADING, SMALLEST_TEXT, Art

CAPTION_SIZE = 30
STRIP_MARGIN = 200
"""The width that a strip leaves free at each side, for its own icon and the corner buttons."""

SMALLEST_ROW = 18
"""A single row shrinks to this size before it is wrapped, and is hard to read below it."""

LARGEST_WRAPPED = 24
TALLEST = 110
"""Of all the rows together. A taller strip would hide the game."""


class StripLayout(NamedTuple):
    rows: tuple[str, ...]
    size: float


@lru_cache(maxsize=8)
def strip_layout(art: Art, text: str, size: float, canvas_width: float) -> StripLayout:
    room, text = canvas_width - 2 * STRIP_MARGIN, " ".join(text.split())
    if art.width_of(text) * SMALLEST_ROW <= room:
        return StripLayout((text,), min(size, room / max(art.width_of(text), 0.01)))
    size = min(size, LARGEST_WRAPPED)
    while len(rows := _rows(art, text, room / size)) * size * LEADING > TALLEST:
        if size <= SMALLEST_TEXT:
            break
        size -= 1
    return StripLayout(tuple(rows), size)


def _rows(art: Art, text: str, width: float) -> list[str]:
    """Broken at spaces; and between letters where there are none, as in Japanese."""
    rows: list[str] = []
    for line in art.wrapped(text, width):
        if art.width_of(line) <= width:
            rows.append(line)
            continue
        rows.append("")
        for letter in line:
            if art.width_of(rows[-1] + letter) > width:
                rows.append("")
            rows[-1] += letter
    return rows

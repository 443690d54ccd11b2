"""Renders diagnostics to an image on a monospace grid, so that carets line up with the source."""

import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from authoring.phrasing import pluralize
from game.content.colour import WHITE, Colour
from game.content.diagnostics import Diagnostic, Severity

FONT_SIZE, CELL_WIDTH, LINE_HEIGHT = 18, 10.8, 25
"""In canvas units: the font size, and the width and height of a grid cell."""

SEVERITY_COLOURS = {Severity.ERROR: Colour.of("#ff8f8f"), Severity.WARNING: Colour.of("#ffd166")}
SOURCE_COLOUR, HELP_COLOUR, MUTED_COLOUR = (
    Colour.of("#d9d6f2"),
    Colour.of("#8fe8b0"),
    Colour.of("#a9a4c9"),
)

EXCERPT = re.compile(r" +\d* \| ")
CARETS = re.compile(r" +\| *\^+$")
INDENT = "    "
CELLS_AFTER_CARET = 24


class TextRow(NamedTuple):
    text: str
    colour: Colour


def diagnostic_rows(problems: Sequence[Diagnostic], columns: int, max_rows: int) -> list[TextRow]:
    """Lays out as many whole problems as fit in `max_rows` rows, and always at least the first."""
    rows: list[TextRow] = []
    for shown, problem in enumerate(problems):
        more = list(_problem_rows(problem, columns))
        if rows and len(rows) + len(more) > max_rows:
            rest = pluralize(len(problems) - shown, "more problem")
            return [*rows, TextRow(f"and {rest}, in the terminal", MUTED_COLOUR)]
        rows += more[:max_rows]
    return rows


def columns_in(rows: Sequence[TextRow]) -> int:
    return max(display_width(row.text) for row in rows)


def display_width(text: str) -> int:
    """The width in grid cells. A Korean syllable takes two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def _problem_rows(problem: Diagnostic, columns: int) -> Iterator[TextRow]:
    heading, *rest = str(problem).split("\n")
    colour = SEVERITY_COLOURS[problem.severity]
    place, label, message = heading.partition(f"{problem.severity}[{problem.code}]: ")
    yield from (
        TextRow(line, colour) for line in _wrapped((place + label).removesuffix(": "), columns)
    )
    yield from (TextRow(line, WHITE) for line in _wrapped(f"  {message}", columns))
    caret = max((line.index("^") for line in rest if CARETS.match(line)), default=0)
    hidden = max(caret + CELLS_AFTER_CARET - columns, 0)
    for line in rest:
        if gutter := EXCERPT.match(line):
            shown = gutter[0] + _slice_cells(line[gutter.end() :], hidden, columns - gutter.end())
            yield TextRow(shown, colour if CARETS.match(line) else SOURCE_COLOUR)
        else:
            yield from (TextRow(part, HELP_COLOUR) for part in _wrapped(line, columns))


def _slice_cells(text: str, first: int, cells: int) -> str:
    """The `cells` grid cells that start at `first`. Half a wide character becomes a space."""
    result, cell = "", 0
    for character in text:
        end = cell + display_width(character)
        if first < end <= first + cells:
            result += character if cell >= first else " "
        cell = end
    return result


def _wrapped(text: str, columns: int) -> Iterator[str]:
    """Wraps at spaces. A path that is wider than the window is broken at the edge."""
    while display_width(text) > columns:
        fits = _slice_cells(text, 0, columns)
        space = fits.rfind(" ")
        cut = space if space > len(INDENT) else len(fits)
        yield text[:cut]
        text = INDENT + text[cut:].lstrip()
    yield text


class TextGridRenderer:
    """Draws each character in the first font that has it, or as an empty box if none does."""

    def __init__(self, fonts: Sequence[tuple[Path, frozenset[str]]]) -> None:
        # Read into memory, because the problem to show may be that the font file was deleted.
        self._fonts = [
            (ImageFont.truetype(io.BytesIO(path.read_bytes())), known) for path, known in fonts
        ]
        self._glyphs: dict[tuple[str, float], Image.Image] = {}

    def picture(self, rows: Sequence[TextRow], scale: float) -> Image.Image:
        """The rows as an image with premultiplied alpha. `scale` is pixels per canvas unit."""
        size = round(columns_in(rows) * CELL_WIDTH * scale), round(len(rows) * LINE_HEIGHT * scale)
        image = Image.new("RGBa", size)
        for number, (text, colour) in enumerate(rows):
            cell = 0
            for character in text:
                corner = round(cell * CELL_WIDTH * scale), round(number * LINE_HEIGHT * scale)
                image.paste((*colour, 255), corner, self._glyph(character, scale))
                cell += display_width(character)
        return image

    def _glyph(self, character: str, scale: float) -> Image.Image:
        if (character, scale) not in self._glyphs:
            width, height = (
                round(display_width(character) * CELL_WIDTH * scale),
                round(LINE_HEIGHT * scale),
            )
            mask = self._glyphs[character, scale] = Image.new("L", (width, height))
            draw, baseline = ImageDraw.Draw(mask), round(height * 0.74)
            if font := next((font for font, known in self._fonts if character in known), None):
                sized = font.font_variant(size=FONT_SIZE * scale)
                draw.text((width / 2, baseline), character, 255, sized, "ms")
            else:
                draw.rectangle((2, round(height * 0.2), width - 3, baseline), outline=255)
        return self._glyphs[character, scale]

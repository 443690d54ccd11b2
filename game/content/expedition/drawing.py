"""A file's terrain as rows of characters, and where each character is in the file."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise

from game.content.codes import Code
from game.content.diagnostics import Location
from game.content.document import Document
from game.content.positions import Pointer
from game.rules.expedition.stage import Section
from game.rules.expedition.terrain import Tile, TileCell

SECTION_KEYS = ("opening", "buildUp", "bossRoom")
NARROWEST = 4

WRITTEN_LETTER = re.compile(r"\\u[0-9a-fA-F]{4}|\\.|.")
"""One character of a JSON string, which an editor may have saved as an escape."""


@dataclass(frozen=True)
class DrawnSection:
    """Where in its file a section is written."""

    id: str
    index: int
    """`OPENING`, `BUILD_UP` or `BOSS_ROOM`."""
    rows: Pointer
    mechanisms: Pointer = ()
    """The object that has its `plates`, `light`, `heavy` and `onlyFor`."""


@dataclass(frozen=True)
class Drawing:
    """A file's sections side by side, with air above any that is shorter than the rest."""

    source: Document
    blocks: tuple[DrawnSection, ...]

    @cached_property
    def _written(self) -> list[list[str]]:
        return [self.source.value(block.rows) for block in self.blocks]

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        edges = accumulate((len(block[0]) for block in self._written), initial=0)
        return tuple(
            Section(block.index, range(*ends), block.id)
            for block, ends in zip(self.blocks, pairwise(edges), strict=True)
        )

    @cached_property
    def rows(self) -> list[str]:
        """The lowest first."""
        return [
            "".join(
                block[-1 - row] if row < len(block) else Tile.AIR * len(block[0])
                for block in self._written
            )
            for row in range(max(map(len, self._written)))
        ]

    def at(self, column: int, row: int) -> str:
        inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        return self.rows[row][column] if inside else Tile.AIR

    def find(self, letters: str) -> list[TileCell]:
        """In order along the road."""
        pattern = re.compile(f"[{re.escape(letters)}]")
        return sorted(
            TileCell(found.start(), row)
            for row, text in enumerate(self.rows)
            for found in pattern.finditer(text)
        )

    def section_of(self, cell: TileCell) -> Section:
        return next((s for s in self.sections if cell.column < s.columns.stop), self.sections[-1])

    def place_of(self, cell: TileCell) -> Location:
        """The cell's location in the file. A cell outside the drawing gives the nearest one."""
        section = self.section_of(cell)
        rows = self.blocks[self.sections.index(section)].rows
        last = len(self.source.value(rows)) - 1
        line = min(max(last - cell.row, 0), last)
        return place_of_letter(self.source, (*rows, line), cell.column - section.columns.start)

    def error(self, cell: TileCell, code: Code, message: str, help: str) -> None:
        self.source.report.error(self.place_of(cell), code, message, help)


def read_drawing(
    document: Document, blocks: tuple[DrawnSection, ...], legend: str
) -> Drawing | None:
    """None, with the reasons reported, unless each section is a rectangle of known letters."""
    is_valid = [_check_section(document, block.rows, legend) for block in blocks]
    return Drawing(document, blocks) if all(is_valid) else None


def place_of_letter(document: Document, row: Pointer, index: int) -> Location:
    """The location of one letter of a row; or of the closing quote, if the row is shorter."""
    whole = document.place_of(row)
    written = whole.source[whole.column : whole.column + whole.length - 1]
    letters = list(WRITTEN_LETTER.finditer(written))
    letter = letters[min(max(index, 0), len(letters) - 1)]
    return replace(whole, column=whole.column + 1 + letter.start(), length=len(letter[0]))


def _check_section(document: Document, at: Pointer, legend: str) -> bool:
    rows: list[str] = document.value(at)
    ((width, _),) = Counter(map(len, rows)).most_common(1)
    if width < NARROWEST:
        message = f"a section must be at least {NARROWEST} tiles wide"
        document.error((*at, 0), "out-of-range", message, "lengthen each of its rows")
        return False
    is_valid, unknown = True, set[str]()
    for line, row in enumerate(rows):
        pointer = (*at, line)
        if len(row) != width:
            place = place_of_letter(document, pointer, width)
            message = f"this row has {len(row)} tiles, but the others of its section have {width}"
            advice = f"add {width - len(row)}" if len(row) < width else f"remove {len(row) - width}"
            document.report.error(place, "ragged-row", message, advice)
            is_valid = False
        # An unknown letter is reported once, however often the section has it.
        for letter in sorted(set(row).difference(legend, unknown)):
            unknown.add(letter)
            place = place_of_letter(document, pointer, row.index(letter))
            message = f"there is no tile {letter!r}"
            document.report.error(place, "unknown-tile", message, _advice_on(letter, legend))
            is_valid = False
    return is_valid


def _advice_on(letter: str, legend: str) -> str:
    if letter.isspace():
        return f'air is written "{Tile.AIR}"'
    if letter.swapcase() in legend:
        return f'did you mean "{letter.swapcase()}"?'
    return "the tiles are " + " ".join(legend)

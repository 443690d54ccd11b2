"""Where units stand: two sides, each with a front and a back row of three cells."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

LANES = 3
MIDDLE_LANE = 1
COLUMNS = 4


class Side(StrEnum):
    ALLY = "ally"
    FOE = "foe"


ALLY, FOE = Side.ALLY, Side.FOE
"""For code that runs many times a turn: Python 3.11 is slow to look up a member of an enum."""


class Row(IntEnum):
    FRONT = 0
    BACK = 1


FRONT, BACK = Row.FRONT, Row.BACK


class Cell(NamedTuple):
    row: Row
    lane: int
    """From the top of the screen down: 0, 1 or 2."""

    @property
    def in_other_row(self) -> "Cell":
        return Cell(Row(1 - self.row), self.lane)


CELLS = tuple(Cell(row, lane) for row in Row for lane in (MIDDLE_LANE, 0, 2))
"""In the order that they fill when nobody chooses: the front first, and the middle first."""


def column_of(side: Side, cell: Cell) -> int:
    """From the left of the screen: the foes' back and front rows, the allies' front and back."""
    return 2 + cell.row if side is ALLY else 1 - cell.row


def slot_of(side: Side, cell: Cell) -> int:
    """Slots are in reading order: left to right, then top to bottom."""
    return cell.lane * COLUMNS + column_of(side, cell)


SLOTS = {(side, cell): slot_of(side, cell) for side in Side for cell in CELLS}


def cells_by_slot(side: Side) -> list[Cell]:
    return sorted(CELLS, key=lambda cell: slot_of(side, cell))

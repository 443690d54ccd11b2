"""What a layout of one side is given, and what it works out."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.render.flat.canvas import Point
from game.rules.battle.grid import Cell, Row, Side
from game.rules.battle.unit import Unit
from game.rules.magnets.bodies import ROWS, formation
from game.widgets.layout import Rect

ROW_GAP, FEET_UP = 8, 7
MINION = 0.62
"""The most that a foe beside a boss has of the boss's height."""


class Occupant(NamedTuple):
    """All that a layout reads of a unit."""

    cell: Cell
    orbs: int
    max_hp: int
    is_boss: bool
    has_phases: bool

    @classmethod
    def of(cls, unit: Unit) -> "Occupant":
        sheet = unit.sheet
        return cls(unit.cell, len(unit.orbs), unit.max_hp, sheet.is_boss, bool(sheet.phases))


class UnitPlace(NamedTuple):
    area: Rect
    """A press anywhere in it is on the unit."""
    feet: Point
    height: float
    orb_size: float
    plate: Rect
    zoom: float
    """Of its nameplate."""
    ward: Rect
    warning: Point
    """For the sign of a foe's heavy blow, or of a friend's coming knock-out."""

    @property
    def has_plate_beside(self) -> bool:
        """Otherwise the nameplate is over its head."""
        return self.plate.centre.x != self.feet.x


class FreeCell(NamedTuple):
    area: Rect
    feet: Point


class RowPlace(NamedTuple):
    rect: Rect
    has_units: bool
    has_lanes: bool
    """Whether its three cells lie one above another."""


class SideLayout(NamedTuple):
    units: Mapping[Cell, UnitPlace]
    free: Mapping[Cell, FreeCell]
    rows: Mapping[Row, RowPlace]


def outward(side: Side) -> int:
    """The direction from the middle of the screen to that side."""
    return 1 if side is Side.ALLY else -1


def orb_size_to_fit(number: int, width: float, height: float) -> float:
    return min(height / height_in_orbs(number), width / max(ROWS[number]))


@cache
def height_in_orbs(number: int) -> float:
    return formation(number)[-1].y + 0.5

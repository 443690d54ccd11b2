"""Where each cell, unit and orb is on the screen."""

import math
from functools import cache, lru_cache

from game.input.battle_input import NOWHERE, PointerTarget
from game.render.battle import nameplate
from game.render.flat.canvas import SMALLEST, Canvas, Point
from game.rules.battle.battle import Battle
from game.rules.battle.grid import CELLS, MIDDLE_LANE, Cell, Side
from game.rules.battle.unit import Unit
from game.rules.magnets.board import OrbId
from game.rules.magnets.bodies import ROWS, formation

LANE_HEIGHTS = (386, 294, 202)
AISLE = 42
"""Half the gap between the sides, where the order of actions is listed."""

WIDEST_STEP = 138
TALLEST, LARGEST_ORB = 114, 58
MIDDLE_LANE_SCALE = 1.42
"""The scale of the middle lane's units, which have nobody above or below them."""

LARGEST_MIDDLE_ORB = 68
"""A limit, or a One in the middle lane would look larger than a Five beside it."""

BOSS = 208
GROUND = 10
HAND_TOP = 190


class FieldLayout:
    """The middle lane stands half a cell forward, so that no unit hides another's nameplate."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    @property
    def step(self) -> float:
        return _step(self._canvas.width)

    @property
    def plate_room(self) -> float:
        """The widest nameplate that touches neither a neighbour's nor the aisle."""
        return min(2 * self.step - nameplate.WIDTH, self.step + 10)

    @property
    def start_button(self) -> Point:
        return Point(self._canvas.width / 2, self._canvas.height / 2 - 108)

    def feet(self, side: Side, cell: Cell) -> Point:
        return _feet(self._canvas.width, self._canvas.height, side, cell)

    def orb_size(self, number: int, cell: Cell | None = None) -> float:
        """Pass no cell for a friend that is being dragged."""
        return _orb_size(self.step, number, cell)

    def height_of(self, unit: Unit) -> float:
        width = self._canvas.width
        return _height(width, unit.cell, len(unit.orbs), unit.max_hp, is_boss=unit.sheet.is_boss)

    def middle(self, unit: Unit) -> Point:
        return self.feet(unit.side, unit.cell).moved(up=self.height_of(unit) / 2)

    def orbs_of(self, friend: Unit) -> dict[OrbId, Point]:
        ordered, feet = sorted(friend.orbs), self.feet(friend.side, friend.cell)
        size = self.orb_size(len(ordered), friend.cell)
        places = zip(ordered, formation(len(ordered)), strict=True)
        return {orb: feet.moved(centre.x * size, centre.y * size) for orb, centre in places}

    def spot_at(self, point: Point, battle: Battle) -> PointerTarget:
        if point.y < HAND_TOP:
            return NOWHERE
        under = [unit for unit in battle.allies + battle.foes if self._covers(unit, point)]
        if not under:
            side = Side.ALLY if point.x > self._canvas.width / 2 else Side.FOE
            cell = min(CELLS, key=lambda cell: math.dist(self.feet(side, cell).moved(up=30), point))
            return PointerTarget(side=side, cell=cell)
        unit = min(under, key=lambda unit: math.dist(self.middle(unit), point))
        orbs = self.orbs_of(unit) if unit.orbs else {}
        orb = min(orbs, key=lambda orb: math.dist(orbs[orb], point), default=None)
        return PointerTarget(unit=unit.id, orb=orb, side=unit.side, cell=unit.cell)

    def _covers(self, unit: Unit, point: Point) -> bool:
        """Excludes the ground under it: a friend dropped there swaps places and does not merge."""
        feet, height = self.feet(unit.side, unit.cell), self.height_of(unit)
        half_width = max(self.step, height * 0.8) / 2 + 6
        is_level = GROUND < point.y - feet.y <= height + nameplate.HEIGHT
        return is_level and abs(point.x - feet.x) <= half_width


@lru_cache(maxsize=1)
def _step(width: float) -> float:
    return min((width / 2 - AISLE - 22) / 4, WIDEST_STEP)


@lru_cache(maxsize=2 * len(CELLS))
def _feet(width: float, height: float, side: Side, cell: Cell) -> Point:
    out = AISLE + _step(width) * (2 * cell.row + (cell.lane != MIDDLE_LANE) + 0.5)
    x = width / 2 + (out if side is Side.ALLY else -out)
    return Point(x, (height - SMALLEST[1]) / 2 + LANE_HEIGHTS[cell.lane])


@lru_cache(maxsize=64)
def _height(width: float, cell: Cell, orbs: int, max_hp: int, *, is_boss: bool) -> float:
    step = _step(width)
    if orbs:
        return _orb_size(step, orbs, cell) * _height_in_orbs(orbs)
    if is_boss and cell.lane == MIDDLE_LANE:
        return min(BOSS, step * 1.6)
    return min(88 + max_hp * 0.8, TALLEST) * _scale_in(step, cell)


def _orb_size(step: float, number: int, cell: Cell | None) -> float:
    natural = min(LARGEST_ORB, TALLEST / _height_in_orbs(number))
    return min(natural * _scale_in(step, cell), LARGEST_MIDDLE_ORB, (step + 14) / max(ROWS[number]))


def _scale_in(step: float, cell: Cell | None) -> float:
    """A unit's scale. A narrow window has less, or it would reach the nameplates beside it."""
    return 1.0 if cell is None or cell.lane != MIDDLE_LANE else min(MIDDLE_LANE_SCALE, step / 90)


@cache
def _height_in_orbs(number: int) -> float:
    return formation(number)[-1].y + 0.5

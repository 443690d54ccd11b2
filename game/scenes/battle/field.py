"""Where each row, cell, unit, nameplate and orb is on the screen, and what a point is on."""

import math

from game.input.battle_input import NOWHERE, BattleInput, PointerTarget
from game.render.battle.field_area import HAND_TOP, field_middle
from game.render.flat.canvas import PHONE_SCALE, Canvas, Point
from game.rules.battle.grid import Cell, Side
from game.rules.battle.unit import Unit, UnitId
from game.rules.magnets.board import OrbId
from game.rules.magnets.bodies import ROWS, formation
from game.scenes.battle.grid_layout import in_a_grid
from game.scenes.battle.line_layout import fits_in_a_line, in_a_line
from game.scenes.battle.places import Occupant, SideLayout, UnitPlace
from game.widgets.layout import Rect

ZOOM, PHONE_ZOOM = 1.15, 1.35
"""Of nameplates."""

LEAST_BOSS = 0.85
GROUND = 10
CELL_REACH = 36
"""How far outside a cell a point still counts as in it."""


class FieldLayout:
    """Each side stands in a line if it has the room, and otherwise in a grid."""

    def __init__(self, canvas: Canvas, battle_input: BattleInput) -> None:
        self.sides: dict[Side, SideLayout] = {}
        self.has_grid = False
        self._canvas, self._battle_input, self._battle = canvas, battle_input, battle_input.battle
        self._places: dict[UnitId, UnitPlace] = {}
        """A unit that has left the field keeps its last place, for what is still shown of it."""
        self._made_from: object = None
        self.refresh()

    @property
    def start_button(self) -> Point:
        return Point(self._canvas.width / 2, self._canvas.height / 2 - 100)

    def refresh(self) -> None:
        """Lays the field out again if its units, the window or the cells on show have changed."""
        canvas, open_sides = self._canvas, self._battle_input.sides_with_cells
        units = [unit for unit in self._battle.units.values() if unit.hp or unit.orbs]
        standing = [(unit.id, unit.cell, unit.orbs) for unit in units]
        made_from = standing, open_sides, canvas.window_size
        if made_from == self._made_from:
            return
        self._made_from, middle = made_from, field_middle(canvas.width, canvas.height)
        zoom = PHONE_ZOOM if canvas.scale < PHONE_SCALE else ZOOM
        for side in Side:
            occupants = [Occupant.of(unit) for unit in units if unit.side is side]
            self.sides[side] = _layout(middle, side, occupants, zoom, side in open_sides)
        rows = (row for layout in self.sides.values() for row in layout.rows.values())
        self.has_grid = any(row.has_lanes for row in rows)
        self._places |= {unit.id: self.sides[unit.side].units[unit.cell] for unit in units}

    def feet(self, side: Side, cell: Cell) -> Point:
        """For a free cell that is not on show, the middle of the field."""
        place = self.sides[side].units.get(cell) or self.sides[side].free.get(cell)
        return place.feet if place else field_middle(self._canvas.width, self._canvas.height)

    def place_of(self, unit: Unit) -> UnitPlace:
        if unit.id not in self._places:
            # It came and fell within one step, so it has never been laid out.
            middle = field_middle(self._canvas.width, self._canvas.height)
            return in_a_grid(middle, unit.side, [Occupant.of(unit)]).units[unit.cell]
        return self._places[unit.id]

    def middle(self, unit: Unit) -> Point:
        place = self.place_of(unit)
        return place.feet.moved(up=place.height / 2)

    def width_of(self, friend: Unit) -> float:
        return self.place_of(friend).orb_size * max(ROWS[len(friend.orbs)])

    def orbs_of(self, friend: Unit) -> dict[OrbId, Point]:
        ordered, place = sorted(friend.orbs), self.place_of(friend)
        feet, size = place.feet, place.orb_size
        places = zip(ordered, formation(len(ordered)), strict=True)
        return {orb: feet.moved(centre.x * size, centre.y * size) for orb, centre in places}

    def spot_at(self, point: Point, *, placing: bool = False) -> PointerTarget:
        """All of a unit's area counts as the unit.

        But while `placing` a friend only a body does: dropped beside one, it swaps places with it.
        """
        if point.y < HAND_TOP:
            return NOWHERE
        side = Side.ALLY if point.x > self._canvas.width / 2 else Side.FOE
        cell = self._cell_at(side, point)
        under = (unit for unit in self._battle.side(side) if self._covers(unit, point, placing))
        if (unit := next(under, None)) is None:
            return PointerTarget(side=side, cell=cell)
        orbs = self.orbs_of(unit) if unit.orbs else {}
        orb = min(orbs, key=lambda orb: math.dist(orbs[orb], point), default=None)
        return PointerTarget(unit=unit.id, orb=orb, side=side, cell=cell)

    def _cell_at(self, side: Side, point: Point) -> Cell | None:
        layout = self.sides[side]
        # Free cells come first, since a boss that fills its row lies over two of them.
        gaps = {cell: _gap(free.area, point) for cell, free in layout.free.items()}
        gaps |= {cell: _gap(place.area, point) for cell, place in layout.units.items()}
        near = (cell for cell in gaps if gaps[cell] <= CELL_REACH)
        return min(near, key=gaps.__getitem__, default=None)

    def _covers(self, unit: Unit, point: Point, placing: bool) -> bool:
        place = self.place_of(unit)
        if not place.area.contains(point):
            return False
        return not placing or (point.y > place.feet.y + GROUND and not place.plate.contains(point))


def _layout(
    middle: Point, side: Side, occupants: list[Occupant], zoom: float, shows_free: bool
) -> SideLayout:
    """A line, unless it does not fit, or a boss would be much smaller in it than in a grid."""
    grid = in_a_grid(middle, side, occupants)
    if not fits_in_a_line(middle, occupants):
        return grid
    line = in_a_line(middle, side, occupants, zoom, shows_free=shows_free)
    bosses = (each.cell for each in occupants if each.is_boss)
    shrinks = (line.units[cell].height < grid.units[cell].height * LEAST_BOSS for cell in bosses)
    return grid if any(shrinks) else line


def _gap(rect: Rect, point: Point) -> float:
    across = abs(point.x - rect.centre.x) - rect.width / 2
    return math.hypot(max(across, 0), max(abs(point.y - rect.centre.y) - rect.height / 2, 0))

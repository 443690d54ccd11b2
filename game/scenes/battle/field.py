"""Where each row, cell, unit, nameplate and orb is on the screen."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from game.input.battle_input import NOWHERE, PointerTarget
from game.render.battle import nameplate
from game.render.battle.field_area import (
    AISLE,
    FIELD_HEIGHT,
    HAND_TOP,
    LANE_HEIGHT,
    field_middle,
    row_width,
)
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import Battle
from game.rules.battle.grid import CELLS, MIDDLE_LANE, Cell, Row, Side
from game.rules.battle.unit import Unit
from game.rules.magnets.board import OrbId
from game.rules.magnets.bodies import ROWS, formation
from game.widgets.layout import Anchor, Rect

ROW_GAP, PADDING = 8, 3
PLATE_SHARE = 0.43
"""Of a cell's width, if that is more than the narrowest nameplate."""

FEET_UP = 7
TALLEST, WIDEST_BODY = LANE_HEIGHT - FEET_UP - 3, 128
LONE_ORB, LARGEST_ORB = 62, 52
"""Limits, or a One or a Two would look larger than a Five beside it."""

SMALLEST_FOE, FOE_HEIGHT_PER_HP = 98, 0.6
BOSS, BOSS_FEET_UP, WIDEST_BOSS_PLATE = 236, 12, 210
WARD, BOSS_WARD = 48, 62
GROUND = 10


class UnitPlace(NamedTuple):
    feet: Point
    height: float
    plate: Rect
    ward: Rect
    warning: Point
    """For the sign of a foe's heavy blow, or of a friend's coming knock-out."""


class FieldLayout:
    """Each row is one column of three cells. A cell holds a unit, with its nameplate beside it.

    A boss in the middle of an otherwise empty row fills that row, under its nameplate.
    """

    def __init__(self, canvas: Canvas, battle: Battle) -> None:
        self._canvas, self._battle = canvas, battle

    @property
    def start_button(self) -> Point:
        return Point(self._canvas.width / 2, self._canvas.height / 2 - 100)

    def row_rect(self, side: Side, row: Row) -> Rect:
        return _row_rect(self._canvas.width, self._canvas.height, side, row)

    def cell_rect(self, side: Side, cell: Cell) -> Rect:
        return _cell_rect(self._canvas.width, self._canvas.height, side, cell)

    def feet(self, side: Side, cell: Cell) -> Point:
        return _feet(self._canvas.width, self._canvas.height, side, cell)

    def orb_size(self, number: int) -> float:
        return _orb_size(self._canvas.width, number)

    def place_of(self, unit: Unit) -> UnitPlace:
        width, height = self._canvas.width, self._canvas.height
        if self.fills_row(unit):
            return _boss_place(width, height, unit.side, unit.cell.row)
        return _place(width, height, unit.side, unit.cell, len(unit.orbs), unit.max_hp)

    def middle(self, unit: Unit) -> Point:
        place = self.place_of(unit)
        return place.feet.moved(up=place.height / 2)

    def orbs_of(self, friend: Unit) -> dict[OrbId, Point]:
        ordered, feet = sorted(friend.orbs), self.feet(friend.side, friend.cell)
        size = self.orb_size(len(ordered))
        places = zip(ordered, formation(len(ordered)), strict=True)
        return {orb: feet.moved(centre.x * size, centre.y * size) for orb, centre in places}

    def spot_at(self, point: Point, *, placing: bool = False) -> PointerTarget:
        """All of a cell counts as its unit.

        But while `placing` a friend only a body does: dropped beside one, it swaps places with it.
        """
        if point.y < HAND_TOP:
            return NOWHERE
        side = Side.ALLY if point.x > self._canvas.width / 2 else Side.FOE
        cell = min(CELLS, key=lambda cell: math.dist(self.cell_rect(side, cell).centre, point))
        under = (unit for unit in self._battle.side(side) if self._covers(unit, point, placing))
        unit = min(under, key=lambda unit: unit.cell != cell, default=None)
        if unit is None:
            return PointerTarget(side=side, cell=cell)
        orbs = self.orbs_of(unit) if unit.orbs else {}
        orb = min(orbs, key=lambda orb: math.dist(orbs[orb], point), default=None)
        return PointerTarget(unit=unit.id, orb=orb, side=side, cell=cell)

    def fills_row(self, unit: Unit) -> bool:
        if not (unit.sheet.is_boss and unit.cell.lane == MIDDLE_LANE):
            return False
        others = (each for each in self._battle.side(unit.side) if each is not unit)
        return all(other.cell.row is not unit.cell.row for other in others)

    def _covers(self, unit: Unit, point: Point, placing: bool) -> bool:
        if self.fills_row(unit):
            return self.row_rect(unit.side, unit.cell.row).contains(point)
        if not self.cell_rect(unit.side, unit.cell).inset(-ROW_GAP / 2, 0).contains(point):
            return False
        place = self.place_of(unit)
        return not placing or (point.y > place.feet.y + GROUND and not place.plate.contains(point))


def _outward(side: Side) -> int:
    return 1 if side is Side.ALLY else -1


def _plate_width(width: float) -> float:
    return max(nameplate.NARROWEST, round((row_width(width) - ROW_GAP) * PLATE_SHARE))


def _body_width(width: float) -> float:
    return min(row_width(width) - ROW_GAP - _plate_width(width) - 2 * PADDING, WIDEST_BODY)


@lru_cache(maxsize=len(Side) * len(Row))
def _row_rect(width: float, height: float, side: Side, row: Row) -> Rect:
    out = AISLE + row_width(width) * (row + 0.5)
    middle = field_middle(width, height).moved(_outward(side) * out)
    return Rect(middle, row_width(width) - ROW_GAP, FIELD_HEIGHT)


def _cell_rect(width: float, height: float, side: Side, cell: Cell) -> Rect:
    row = _row_rect(width, height, side, cell.row)
    return Rect(
        row.centre.moved(up=(MIDDLE_LANE - cell.lane) * LANE_HEIGHT), row.width, LANE_HEIGHT
    )


@lru_cache(maxsize=len(Side) * len(CELLS))
def _feet(width: float, height: float, side: Side, cell: Cell) -> Point:
    rect = _cell_rect(width, height, side, cell)
    out = 2 * PADDING + _plate_width(width) + (_body_width(width) - rect.width) / 2
    return rect.point(Anchor.BOTTOM, _outward(side) * out, FEET_UP)


@lru_cache(maxsize=64)
def _place(
    width: float, height: float, side: Side, cell: Cell, orbs: int, max_hp: int
) -> UnitPlace:
    feet, body = _feet(width, height, side, cell), _body_width(width)
    if orbs:
        tall = _orb_size(width, orbs) * _height_in_orbs(orbs)
    else:
        tall = min(SMALLEST_FOE + max_hp * FOE_HEIGHT_PER_HP, TALLEST, body + PADDING)
    inner = Anchor.LEFT if side is Side.ALLY else Anchor.RIGHT
    size = _plate_width(width), nameplate.HEIGHT
    plate = _cell_rect(width, height, side, cell).place(inner, size, PADDING)
    ward = feet.moved(-_outward(side) * (body - WARD) / 2, WARD / 2 - FEET_UP + 2)
    return UnitPlace(
        feet,
        tall,
        plate,
        Rect.square(ward, WARD),
        ward.moved(-_outward(side) * 8, TALLEST - WARD + 6),
    )


@lru_cache(maxsize=len(Row))
def _boss_place(width: float, height: float, side: Side, row: Row) -> UnitPlace:
    rect = _row_rect(width, height, side, row)
    tall, feet = min(BOSS, rect.width), rect.point(Anchor.BOTTOM, y=BOSS_FEET_UP)
    over_head = feet.moved(up=tall + nameplate.HEIGHT / 2 + 2)
    plate = Rect(over_head, min(rect.width - 24, WIDEST_BOSS_PLATE), nameplate.HEIGHT)
    ward = feet.moved(-_outward(side) * (tall - BOSS_WARD) / 2, BOSS_WARD / 2)
    return UnitPlace(
        feet, tall, plate, Rect.square(ward, BOSS_WARD), ward.moved(up=tall - BOSS_WARD)
    )


def _orb_size(width: float, number: int) -> float:
    fits = TALLEST / _height_in_orbs(number), _body_width(width) / max(ROWS[number])
    return min(LONE_ORB if number == 1 else LARGEST_ORB, *fits)


@cache
def _height_in_orbs(number: int) -> float:
    return formation(number)[-1].y + 0.5

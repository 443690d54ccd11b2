"""The layout of a crowded side: two columns of three cells, each unit beside its nameplate."""

from collections.abc import Sequence

from game.render.battle import nameplate
from game.render.battle.field_area import AISLE, FIELD_HEIGHT, LANE_HEIGHT, row_width
from game.render.flat.canvas import Point
from game.rules.battle.grid import CELLS, MIDDLE_LANE, Cell, Row, Side
from game.scenes.battle.places import (
    FEET_UP,
    MINION,
    ROW_GAP,
    FreeCell,
    Occupant,
    RowPlace,
    SideLayout,
    UnitPlace,
    height_in_orbs,
    orb_size_to_fit,
    outward,
)
from game.widgets.layout import Anchor, Rect

PADDING = 3
PLATE_SHARE = 0.43
"""Of a cell's width, if that is more than the narrowest nameplate."""

TALLEST, WIDEST_BODY = LANE_HEIGHT - FEET_UP - 3, 128
LONE_ORB, LARGEST_ORB = 62, 52
"""Limits, or a One or a Two would look larger than a Five beside it."""

SMALLEST_FOE, FOE_HEIGHT_PER_HP = 98, 0.6
BOSS, BOSS_FEET_UP, WIDEST_BOSS_PLATE = 236, 12, 210
WARD, BOSS_WARD = 48, 62


def in_a_grid(middle: Point, side: Side, occupants: Sequence[Occupant]) -> SideLayout:
    """A boss in the middle of an otherwise empty row fills that row, under its nameplate."""
    width = row_width(2 * middle.x)
    units: dict[Cell, UnitPlace] = {}
    free: dict[Cell, FreeCell] = {}
    rows: dict[Row, RowPlace] = {}
    for row in Row:
        centre = middle.moved(outward(side) * (AISLE + width * (row + 0.5)))
        rect = Rect(centre, width - ROW_GAP, FIELD_HEIGHT)
        here = {each.cell: each for each in occupants if each.cell.row is row}
        boss = here.get(Cell(row, MIDDLE_LANE))
        is_filled = bool(boss and boss.is_boss and len(here) == 1)
        rows[row] = RowPlace(rect, bool(here), has_lanes=not is_filled)
        for cell in (cell for cell in CELLS if cell.row is row):
            up = (MIDDLE_LANE - cell.lane) * LANE_HEIGHT
            area = Rect(centre.moved(up=up), rect.width, LANE_HEIGHT)
            if cell not in here:
                free[cell] = FreeCell(area, _feet(area, side))
            else:
                units[cell] = _boss(rect, side) if is_filled else _place(area, side, here[cell])
    if bosses := [units[each.cell].height for each in occupants if each.is_boss]:
        tallest = round(min(bosses) * MINION)
        for cell in (each.cell for each in occupants if not each.is_boss):
            units[cell] = units[cell]._replace(height=min(units[cell].height, tallest))
    return SideLayout(units, free, rows)


def _plate_width(cell: Rect) -> float:
    return max(nameplate.NARROWEST, round(cell.width * PLATE_SHARE))


def _body_width(cell: Rect) -> float:
    return min(cell.width - _plate_width(cell) - 2 * PADDING, WIDEST_BODY)


def _feet(cell: Rect, side: Side) -> Point:
    out = 2 * PADDING + _plate_width(cell) + (_body_width(cell) - cell.width) / 2
    return cell.point(Anchor.BOTTOM, outward(side) * out, FEET_UP)


def _place(cell: Rect, side: Side, occupant: Occupant) -> UnitPlace:
    feet, body, orbs, orb = _feet(cell, side), _body_width(cell), occupant.orbs, 0.0
    if orbs:
        orb = min(LONE_ORB if orbs == 1 else LARGEST_ORB, orb_size_to_fit(orbs, body, TALLEST))
        tall = orb * height_in_orbs(orbs)
    else:
        tall = min(SMALLEST_FOE + occupant.max_hp * FOE_HEIGHT_PER_HP, TALLEST, body + PADDING)
    inner = Anchor.LEFT if side is Side.ALLY else Anchor.RIGHT
    plate = cell.place(inner, (_plate_width(cell), nameplate.HEIGHT), PADDING)
    ward = feet.moved(-outward(side) * (body - WARD) / 2, WARD / 2 - FEET_UP + 2)
    warning = ward.moved(-outward(side) * 8, TALLEST - WARD + 6)
    area = cell.inset(-ROW_GAP / 2, 0)
    return UnitPlace(area, feet, tall, orb, plate, 1.0, Rect.square(ward, WARD), warning)


def _boss(row: Rect, side: Side) -> UnitPlace:
    tall, feet = min(BOSS, row.width), row.point(Anchor.BOTTOM, y=BOSS_FEET_UP)
    over_head = feet.moved(up=tall + nameplate.HEIGHT / 2 + 2)
    plate = Rect(over_head, min(row.width - 24, WIDEST_BOSS_PLATE), nameplate.HEIGHT)
    ward = feet.moved(-outward(side) * (tall - BOSS_WARD) / 2, BOSS_WARD / 2)
    warning = ward.moved(up=tall - BOSS_WARD)
    return UnitPlace(row, feet, tall, 0.0, plate, 1.0, Rect.square(ward, BOSS_WARD), warning)

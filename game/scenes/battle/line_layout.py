"""The layout of a side with room to spare: large units side by side, under their nameplates.

The front row is nearer the middle. Within a row, an upper lane stands farther back on the ground.
"""

import math
from collections.abc import Sequence

from game.render.battle import nameplate
from game.render.battle.field_area import AISLE, FIELD_HEIGHT, row_width
from game.render.flat.canvas import Point
from game.rules.battle.grid import LANES, Cell, Row, Side
from game.rules.magnets.bodies import ROWS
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

LANE_DEPTH = 24
OUTER_MARGIN = 20
"""Between the last unit and the window's edge, as far as the nameplates leave room for it."""

NARROWEST_FREE, WIDEST_FREE, FREE_HEIGHT = 60, 104, 62
"""A row's free cells share one column."""

WIDTH_PER_SHARE, BOSS_SHARES, FOE_SHARES, MINION_SHARES = 56, 4.0, 2.2, 0.3
"""A unit's column is as wide as a nameplate, and then grows by its shares of what is left."""

LONE_ORB, LARGEST_ORB, ORB_SHARE = 86, 74, 0.54
"""Limits, or a One or a Two would look larger than a Five beside it."""

SMALLEST_FOE, FOE_HEIGHT_PER_HP, FOE_STEP, SMALLEST_MINION = 150, 1.1, 8, 80
"""A foe's height goes in steps, since each height is a picture of its own in the atlas."""

PLATE, BOSS_PLATE, ZOOM_STEP = 116, 200, 0.05
BOSS_LESS_ZOOM = 0.15
"""Leaves more height for the boss itself."""

WARD, BOSS_WARD = 50, 62


def fits_in_a_line(middle: Point, occupants: Sequence[Occupant]) -> bool:
    """Even with its free cells shown, so that showing them never changes the kind of layout."""
    free = NARROWEST_FREE * len(_rows_with_room(occupants))
    return len(occupants) * nameplate.NARROWEST + free <= 2 * row_width(2 * middle.x)


def in_a_line(
    middle: Point, side: Side, occupants: Sequence[Occupant], zoom: float, *, shows_free: bool
) -> SideLayout:
    """`zoom` is the most by which nameplates are enlarged."""
    room, way = 2 * row_width(2 * middle.x), outward(side)
    open_rows = _rows_with_room(occupants) if shows_free else []
    needed = len(occupants) * nameplate.NARROWEST * zoom + NARROWEST_FREE * len(open_rows)
    room -= min(max(room - needed, 0), OUTER_MARGIN)
    widths, free_width = _widths(occupants, room, len(open_rows), zoom)
    out = AISLE + (room - sum(widths.values()) - free_width * len(open_rows)) / 2
    units: dict[Cell, UnitPlace] = {}
    free: dict[Cell, FreeCell] = {}
    rows: dict[Row, RowPlace] = {}

    def between(inner: float, outer: float) -> Rect:
        return Rect(middle.moved(way * (inner + outer) / 2), outer - inner, FIELD_HEIGHT)

    for row in Row:
        here, start = sorted(each for each in occupants if each.cell.row is row), out
        # The front row's free cells lie towards the middle, and the back row's towards the edge.
        columns: list[Occupant | None] = [*here]
        if row in open_rows:
            columns.insert(0 if row is Row.FRONT else len(here), None)
        for occupant in columns:
            column = between(out, out + (widths[occupant] if occupant else free_width))
            out += column.width
            if occupant:
                units[occupant.cell] = _place(column, side, occupant, zoom)
            else:
                free |= _free_cells(column, row, here)
        if columns:
            ground = between(start, out).inset(ROW_GAP / 2, 0)
            rows[row] = RowPlace(ground, bool(here), has_lanes=False)
    if bosses := [units[each.cell].height for each in occupants if each.is_boss]:
        tallest = max(min(bosses) * MINION, SMALLEST_MINION)
        for each in (each for each in occupants if not each.is_boss):
            units[each.cell] = _place(units[each.cell].area, side, each, zoom, tallest)
    return SideLayout(units, free, rows)


def _rows_with_room(occupants: Sequence[Occupant]) -> list[Row]:
    return [row for row in Row if sum(each.cell.row is row for each in occupants) < LANES]


def _shares(occupant: Occupant, has_boss: bool) -> float:
    if occupant.orbs:
        return max(*ROWS[occupant.orbs], 1.5)
    return BOSS_SHARES if occupant.is_boss else MINION_SHARES if has_boss else FOE_SHARES


def _widths(
    occupants: Sequence[Occupant], room: float, free_columns: int, zoom: float
) -> tuple[dict[Occupant, float], float]:
    """Of each unit's column, and of a column of free cells."""
    room -= NARROWEST_FREE * free_columns
    has_boss = any(each.is_boss for each in occupants)
    zoom -= BOSS_LESS_ZOOM * has_boss
    shares = {each: _shares(each, has_boss) for each in occupants}
    least = min(nameplate.NARROWEST * zoom, room / max(len(occupants), 1))
    spare, total = room - least * len(occupants), sum(shares.values())
    per_share = min(spare / max(total, 1), WIDTH_PER_SHARE)
    free = NARROWEST_FREE + (spare - per_share * total) / max(free_columns, 1)
    return {each: least + per_share * shares[each] for each in occupants}, min(free, WIDEST_FREE)


def _free_cells(column: Rect, row: Row, here: Sequence[Occupant]) -> dict[Cell, FreeCell]:
    areas = column.column(LANES, (column.width, FREE_HEIGHT), anchor=Anchor.BOTTOM)
    taken = {each.cell.lane for each in here}
    return {
        Cell(row, lane): FreeCell(area, area.centre.moved(up=-10))
        for lane, area in enumerate(areas)
        if lane not in taken
    }


def _place(
    column: Rect, side: Side, occupant: Occupant, most_zoom: float, tallest: float = math.inf
) -> UnitPlace:
    orbs, is_boss = occupant.orbs, occupant.is_boss
    most_zoom -= BOSS_LESS_ZOOM * is_boss
    steps = math.floor(min(column.width / nameplate.NARROWEST, most_zoom) / ZOOM_STEP + 1e-6)
    zoom = max(steps * ZOOM_STEP, 1.0)
    depth = 0 if is_boss else (LANES - 1 - occupant.cell.lane) * LANE_DEPTH
    feet = column.point(Anchor.BOTTOM, y=FEET_UP + depth)
    # A plain foe's nameplate has nothing on its last line, which may lie over the foe's head.
    plate_height = nameplate.HEIGHT * zoom
    sunk = 0.0 if orbs or occupant.has_phases else nameplate.LAST_LINE * zoom
    room, orb = FIELD_HEIGHT - FEET_UP - depth - plate_height + sunk, 0.0
    if orbs:
        largest = min(LONE_ORB if orbs == 1 else LARGEST_ORB, column.width * ORB_SHARE)
        orb = min(largest, orb_size_to_fit(orbs, column.width - 2 * ROW_GAP, room))
        tall = orb * height_in_orbs(orbs)
    else:
        wanted = math.inf if is_boss else SMALLEST_FOE + occupant.max_hp * FOE_HEIGHT_PER_HP
        tall = min(wanted, room, column.width, tallest) // FOE_STEP * FOE_STEP
    width = min(column.width, (BOSS_PLATE if is_boss else PLATE) * zoom)
    plate = Rect(feet.moved(up=tall - sunk + plate_height / 2), width, plate_height)
    badge, inward = (BOSS_WARD if is_boss else WARD) * zoom, -outward(side)
    reach = min(tall, column.width - 2 * ROW_GAP) / 2
    ward = Rect.square(feet.moved(inward * (reach - badge / 2), badge / 2 - FEET_UP), badge)
    warning = feet.moved(inward * (reach - 12), tall - 20)
    return UnitPlace(column, feet, tall, orb, plate, zoom, ward, warning)

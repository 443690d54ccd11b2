"""Collisions of the runner's box with tiles. Nothing moves a tile a tick, so nothing tunnels."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from game.rules.expedition.beat import blink_left
from game.rules.expedition.runner import HALF_WIDTH, HEIGHT
from game.rules.expedition.stage import Mover, Stage
from game.rules.expedition.terrain import BLINKS, SOLIDS, Tile, TileCell, TileMap

SKIN = 1e-6
"""A box that only touches a tile is not in it, whatever the rounding."""
INNER_HALF = HALF_WIDTH - SKIN

CORNER_SLIP = 0.35
"""A head that clips a corner by no more than this slides round it."""
LEDGE_LIFT = 0.25
"""Feet that miss the top of a wall by no more than this are lifted on to it."""

HAZARD_HALF_WIDTH = 0.15
"""Only the middle of the runner can be hurt, so that a graze is a miss."""
LOW_TILE_HEIGHT = 0.45
"""Hazards and springs fill only the bottom of their squares."""

Walls = tuple[float, float]
"""The left and right ends of the road that is open."""


class Conditions(NamedTuple):
    """What the party's numbers mean for one tick of movement."""

    is_light: bool = False
    holding: frozenset[tuple[int, int]] = frozenset()
    """The cracked tiles that bear the party."""
    lifts: tuple[tuple[int, int], ...] = ()
    """For each lift, its own tick before this one and now."""

    def ticks_of(self, mover: Mover, tick: int) -> tuple[int, int]:
        return (tick - 1, tick) if mover.lift is None else self.lifts[mover.lift]


NO_MECHANISMS = Conditions()
"""For a runner that is near none, and near no iron."""


def is_blocked(terrain: TileMap, x: float, y: float) -> bool:
    solids = terrain.solids
    left, right = floor(x - INNER_HALF), floor(x + INNER_HALF)
    feet, head = floor(y + SKIN), floor(y + HEIGHT - SKIN)
    return (
        (left, feet) in solids
        or (right, feet) in solids
        or (left, head) in solids
        or (right, head) in solids
    )


def slide(terrain: TileMap, x: float, y: float, wanted: float) -> tuple[float, float, bool]:
    """Where a move sideways to the wanted x ends, and whether a wall stopped it."""
    if not is_blocked(terrain, wanted, y):
        return wanted, y, False
    top = floor(y + SKIN) + 1
    if top - y <= LEDGE_LIFT and not is_blocked(terrain, wanted, top):
        return wanted, top, False
    if wanted > x:
        return floor(wanted + INNER_HALF) - HALF_WIDTH, y, True
    return floor(wanted - INNER_HALF) + 1 + HALF_WIDTH, y, True


def rise(terrain: TileMap, x: float, y: float, distance: float) -> tuple[float, float, bool]:
    """Where a move upward ends, and whether a ceiling stopped it."""
    wanted = y + distance
    if not is_blocked(terrain, x, wanted):
        return x, wanted, False
    edge = round(x)
    for beside in (edge - HALF_WIDTH, edge + HALF_WIDTH):
        if abs(beside - x) <= CORNER_SLIP and not is_blocked(terrain, beside, wanted):
            return beside, wanted, False
    return x, floor(wanted + HEIGHT) - HEIGHT, True


def floor_between(
    terrain: TileMap,
    x: float,
    high: float,
    low: float,
    tick: int,
    conditions: Conditions,
    *,
    dropping: bool,
) -> int | None:
    """The height of the tile that stops feet falling from high to low, if one does."""
    top = floor(high + SKIN)
    if low > top:
        return None
    for column in (floor(x - INNER_HALF), floor(x + INNER_HALF)):
        tile = terrain.at(column, top - 1)
        if tile in SOLIDS or (column, top - 1) in conditions.holding:
            return top
        if not dropping and (tile is Tile.LEDGE or (tile in BLINKS and blink_left(tile, tick))):
            return top
    return None


def movers_between(
    stage: Stage, x: float, before: float, after: float, tick: int, conditions: Conditions
) -> Iterator[tuple[float, Mover]]:
    """Each mover that the feet were above a tick ago and are not now, with its height."""
    for mover in stage.movers_near[floor(x)]:
        earlier, now = conditions.ticks_of(mover, tick)
        left, top = mover.at(now)
        if after <= top and left - HALF_WIDTH < x < left + mover.width + HALF_WIDTH:
            was_above = before >= min(top, mover.at(earlier).y) - SKIN
            if was_above and not is_blocked(stage.terrain, x, top):
                yield top, mover


def spring_under(terrain: TileMap, x: float, y: float) -> TileCell | None:
    return _low_tile_at(terrain.springs, x, y, INNER_HALF)


def is_on_hazard(terrain: TileMap, x: float, y: float) -> bool:
    return _low_tile_at(terrain.hazards, x, y, HAZARD_HALF_WIDTH) is not None


def _low_tile_at(
    cells: frozenset[tuple[int, int]], x: float, y: float, reach: float
) -> TileCell | None:
    row = floor(y + SKIN)
    if cells and y - row < LOW_TILE_HEIGHT:
        for column in (floor(x - reach), floor(x + reach)):
            if (column, row) in cells:
                return TileCell(column, row)
    return None

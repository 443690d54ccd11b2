"""Where a stage's updrafts, weight signs and wires are drawn. Worked out once for each screen."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import dist, floor
from typing import NamedTuple

from game.rules.expedition.fixtures import Plate
from game.rules.expedition.stage import Stage
from game.rules.expedition.terrain import RoadPoint, Tile, TileCell, TileMap
from game.rules.magnets.board import MOST_ORBS

SIGN_SPACING = 6
"""In tiles. Nearer than this, two mechanisms with the same number share one sign."""
SIGN_OFFSETS = [(right, up) for up in (2.5, 1.8, 3.5, 4.5) for right in (0, -2, 2, -1, 1)]
"""From the top of a cracked floor to the places that its sign may have, best first."""
UPDRAFT_SIGN_OFFSETS = [
    (right, up) for up in (2.5, 1.8, 3.5, 4.5) for right in (2, 3, -2, -3, 4, -4, 5)
]
"""The same from the foot of an updraft: beside it, since the party rides up through it."""
SIGN_CELLS = [(right, up) for right in (-1.4, -0.5, 0.5, 1.4) for up in (-0.6, 0, 0.6)]
POST_CELLS = [(right, up) for right in (-1, 0, 1) for up in range(4)]
"""Those that a plate's stand or a signpost covers."""
HIDING_COST = 5
"""Hiding a spot, a mechanism or a place to land is this much worse than hiding any other tile."""
WIRE_DEPTH, WIRE_GAP, WIRE_LANES = 0.45, 0.18, 3


class TileRun(NamedTuple):
    """Tiles of one kind, one above another."""

    column: int
    rows: range


class WeightSign(NamedTuple):
    middle: RoadPoint
    target: RoadPoint
    """The foot of its updraft, or the top of its floor."""
    counts: range
    """The parties that the mechanism works for."""
    is_for_light: bool


class Wire(NamedTuple):
    plate: Plate
    corners: tuple[RoadPoint, ...]
    columns: range


class MechanismLayout:
    def __init__(self, stage: Stage) -> None:
        self.updrafts = _runs_of(stage, Tile.UPDRAFT)
        self.recalls = _runs_of(stage, Tile.RECALL)
        self.wires = list(_wires_of(stage))
        self.signs: list[WeightSign] = []
        self._stage = stage
        for column, rows in self.updrafts:
            if light := stage.section_at(column).light:
                foot = RoadPoint(column + 0.5, rows.start)
                self._add_sign(foot, range(1, light + 1), is_for_light=True)
        for cracked in reversed(stage.cracked_floors):
            columns = cracked.columns
            if heavy := stage.section_at(columns.start).heavy:
                top = RoadPoint((columns.start + columns.stop) / 2, cracked.row + 1)
                self._add_sign(top, range(heavy, MOST_ORBS + 1), is_for_light=False)

    def _add_sign(self, target: RoadPoint, counts: range, *, is_for_light: bool) -> None:
        alike = (sign for sign in self.signs if sign.counts == counts)
        if any(dist(sign.target, target) < SIGN_SPACING for sign in alike):
            return
        taken, terrain = self._taken_cells(), self._stage.terrain

        def is_clear(cell: TileCell) -> bool:
            """An updraft's sign is best on a wall, where the party never passes over it."""
            return cell in terrain.solids if is_for_light else terrain.at(*cell) is Tile.AIR

        def hidden_by(middle: RoadPoint) -> int:
            return sum(
                HIDING_COST * (cell in taken or _is_footing(terrain, cell)) + (not is_clear(cell))
                for cell in _cells_around(middle, SIGN_CELLS)
            )

        offsets = UPDRAFT_SIGN_OFFSETS if is_for_light else SIGN_OFFSETS
        places = (RoadPoint(target.x + right, target.y + up) for right, up in offsets)
        self.signs.append(WeightSign(min(places, key=hidden_by), target, counts, is_for_light))

    def _taken_cells(self) -> set[TileCell]:
        stage = self._stage
        cells = {spot.cell for spot in stage.spots}
        signposts = (stage.spots[spot.fork] for spot in stage.spots if spot.fork is not None)
        for column, row in (*(p.cell for p in stage.plates), *(s.cell for s in signposts)):
            cells.update(_cells_around(RoadPoint(column, row), POST_CELLS))
        doors = (TileRun(door.column, door.rows) for door in stage.plate_doors)
        for column, rows in (*self.updrafts, *doors):
            cells.update(TileCell(column, row) for row in rows)
        for sign in self.signs:
            cells.update(_cells_around(sign.middle, SIGN_CELLS))
        return cells


def _is_footing(terrain: TileMap, cell: TileCell) -> bool:
    return terrain.is_safe(*cell) or terrain.is_safe(cell.column, cell.row + 1)


def _cells_around(middle: RoadPoint, offsets: Iterable[tuple[float, float]]) -> list[TileCell]:
    return [TileCell(floor(middle.x + right), floor(middle.y + up)) for right, up in offsets]


def _runs_of(stage: Stage, tile: Tile) -> list[TileRun]:
    if not any(stage.has_mechanism_near):
        return []
    numbered = enumerate(sorted(stage.terrain.cells_of(tile)))
    groups = groupby(numbered, key=lambda pair: (pair[1].column, pair[1].row - pair[0]))
    runs = ([cell for _, cell in group] for _, group in groups)
    return [TileRun(run[0].column, range(run[0].row, run[-1].row + 1)) for run in runs]


def _wires_of(stage: Stage) -> Iterator[Wire]:
    """Each goes down into the ground, along, and then up or down to its door or lift."""
    ends = [(d.plates, RoadPoint(d.column + 0.5, d.rows.start)) for d in stage.plate_doors]
    ends += [(m.plates, RoadPoint(m.column + m.width / 2, m.row + 0.5)) for m in stage.lifts]
    for indexes, end in ends:
        for plate in (stage.plates[index] for index in indexes):
            lane = WIRE_GAP * (WIRE_LANES - 1 - plate.index % WIRE_LANES)
            start = RoadPoint(plate.column + 0.5, plate.row)
            level, x = plate.row - WIRE_DEPTH - lane, end.x + lane - WIRE_GAP
            corners = (start, RoadPoint(start.x, level), RoadPoint(x, level), RoadPoint(x, end.y))
            yield Wire(plate, corners, range(floor(min(start.x, x)), floor(max(start.x, x)) + 1))

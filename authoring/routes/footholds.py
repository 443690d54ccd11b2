"""Footholds: the places where the route search chooses its next move."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from math import floor, sqrt

from game.rules.expedition.beat import BEAT
from game.rules.expedition.collision import SKIN
from game.rules.expedition.movement import RISING_GRAVITY, SPRING_HEIGHT
from game.rules.expedition.runner import HALF_WIDTH, HEIGHT, Cling, Runner
from game.rules.expedition.stage import Mover, Stage
from game.rules.expedition.terrain import BLINKS, FIRM, HARMLESS, RoadPoint, Tile, TileCell

PHASE_TICKS = 20
"""The search tells times apart to this many ticks."""
SPRING_SPEED = sqrt(2 * RISING_GRAVITY * SPRING_HEIGHT)
OPEN = HARMLESS | {Tile.UPDRAFT}


class FootholdKind(IntEnum):
    FIRM = auto()
    CRACKED = auto()
    MOVER = auto()
    BLINK = auto()
    SPRING = auto()
    UPDRAFT = auto()
    WALL = auto()
    CEILING = auto()


STANDING = (FootholdKind.FIRM, FootholdKind.CRACKED, FootholdKind.MOVER, FootholdKind.BLINK)
UPRIGHT = (FootholdKind.WALL, FootholdKind.UPDRAFT)
"""The kinds whose neighbours are above and below."""


@dataclass(frozen=True, eq=False)
class Foothold:
    """One tile of something to stand on, cling to or float in; or a spring."""

    first: int
    """Its first node. A mover or a blinking ledge has a node for each phase; the rest have one."""
    kind: FootholdKind
    cells: tuple[TileCell, ...]
    """The cells that a runner on it can occupy: one, or all along a mover's track, in order."""
    side: int = 0
    """Where the iron of a wall is: 1 for right and -1 for left."""
    mover: Mover | None = None

    @cached_property
    def cell(self) -> TileCell:
        return self.cells[0]

    @cached_property
    def phases(self) -> int:
        if self.mover:
            return self.mover.period // PHASE_TICKS
        return BEAT // PHASE_TICKS if self.kind is FootholdKind.BLINK else 1

    @cached_property
    def nodes(self) -> int:
        """As a set of bits."""
        return (1 << self.phases) - 1 << self.first

    def at(self, tick: int) -> RoadPoint:
        """Where to steer for, which is inside a wall. `tick` is a lift's own."""
        column, row = self.cell
        if self.mover is None:
            return RoadPoint(column + 0.5 + self.side, row)
        left, top = self.mover.at(tick)
        return RoadPoint(left + column - self.mover.column + 0.5, top)

    def runner_at(self, tick: int) -> Runner:
        """In its middle and at rest, as a player can get from anywhere on it."""
        x, y = self.at(tick)
        match self.kind:
            case FootholdKind.SPRING:
                return Runner(x, y + SKIN, vy=SPRING_SPEED, on_ground=False)
            case FootholdKind.UPDRAFT:
                return Runner(x, y + SKIN, on_ground=False)
            case FootholdKind.WALL:
                x -= self.side * (0.5 + HALF_WIDTH)
                return Runner(x, y, facing=self.side, on_ground=False, cling=Cling.WALL)
            case FootholdKind.CEILING:
                return Runner(x, y + 1 - HEIGHT, on_ground=False, cling=Cling.CEILING)
        return Runner(x, y, riding=self.mover)


class Footholds:
    """All those of one stage. A node is a foothold at a phase, and is numbered from 0."""

    def __init__(self, stage: Stage) -> None:
        self.all: list[Foothold] = []
        self.of_node: list[Foothold] = []
        self._fixed: dict[tuple[FootholdKind, int, int, int], Foothold] = {}
        self._on_movers: dict[Mover, list[Foothold]] = {}
        for kind, cell, side in _fixed_places(stage):
            self._fixed[kind, *cell, side] = self._added(kind, (cell,), side)
        for mover in stage.movers:
            tracks = _tracks_of(mover)
            self._on_movers[mover] = [self._added(FootholdKind.MOVER, t, 0, mover) for t in tracks]

    def find(self, kind: FootholdKind, column: int, row: int, side: int = 0) -> Foothold | None:
        return self._fixed.get((kind, column, row, side))

    def firm_node(self, cell: TileCell) -> int:
        """The cell must be safe ground."""
        return self._fixed[FootholdKind.FIRM, *cell, 0].first

    def nodes_of(self, *kinds: FootholdKind) -> int:
        return sum(foothold.nodes for foothold in self.all if foothold.kind in kinds)

    def nodes_in(self, columns: range) -> int:
        return sum(each.nodes for each in self.all if each.cell.column in columns)

    def holding(self, runner: Runner, mover_tick: int) -> Foothold | None:
        """What a runner stands on, clings to or floats in."""
        if runner.riding:
            on = self._on_movers[runner.riding]
            return on[min(max(floor(runner.x - runner.riding.at(mover_tick).x), 0), len(on) - 1)]
        column, row = floor(runner.x), floor(runner.y + SKIN)
        if runner.cling is Cling.WALL:
            found = (self.find(FootholdKind.WALL, column, row + up, runner.facing) for up in (0, 1))
        elif runner.cling or runner.on_ground:
            kinds = (FootholdKind.CEILING,) if runner.cling else STANDING
            columns = (column, floor(runner.x - HALF_WIDTH), floor(runner.x + HALF_WIDTH))
            found = (self.find(kind, each, row) for each in columns for kind in kinds)
        else:
            return self.find(FootholdKind.UPDRAFT, column, row)
        return next(filter(None, found), None)

    def _added(
        self, kind: FootholdKind, cells: tuple[TileCell, ...], side: int, mover: Mover | None = None
    ) -> Foothold:
        foothold = Foothold(len(self.of_node), kind, cells, side, mover)
        self.all.append(foothold)
        self.of_node += [foothold] * foothold.phases
        return foothold


def members(nodes: int) -> Iterator[int]:
    """The nodes of a set of bits, lowest first."""
    while nodes:
        lowest = nodes & -nodes
        yield lowest.bit_length() - 1
        nodes ^= lowest


def _fixed_places(stage: Stage) -> Iterator[tuple[FootholdKind, TileCell, int]]:
    terrain = stage.terrain
    for cell in terrain.cells_of(Tile.SPRING):
        yield FootholdKind.SPRING, cell, 0
    for cell in terrain.cells_of(Tile.UPDRAFT):
        yield FootholdKind.UPDRAFT, cell, 0
    for column, row in terrain.cells_of(*FIRM, Tile.CRACKED, *BLINKS):
        if terrain.at(column, row + 1) in OPEN:
            tile = terrain.at(column, row)
            kind = FootholdKind.FIRM if tile in FIRM else FootholdKind.BLINK
            yield (
                FootholdKind.CRACKED if tile is Tile.CRACKED else kind,
                TileCell(column, row + 1),
                0,
            )
    for column, row in terrain.cells_of(Tile.IRON):
        for side in (-1, 1):
            if 0 <= column - side < terrain.width and terrain.at(column - side, row) in OPEN:
                yield FootholdKind.WALL, TileCell(column - side, row), side
        if row and terrain.at(column, row - 1) in OPEN:
            yield FootholdKind.CEILING, TileCell(column, row - 1), 0


def _tracks_of(mover: Mover) -> list[tuple[TileCell, ...]]:
    """The cells above each tile of the mover, from left to right."""
    length = max(abs(mover.across), abs(mover.up))
    across, up = mover.across // length, mover.up // length
    return [
        tuple(TileCell(column + across * n, mover.row + 1 + up * n) for n in range(length + 1))
        for column in range(mover.column, mover.column + mover.width)
    ]

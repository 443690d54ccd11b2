"""An optimistic graph of which footholds may lead to which, and of the moves worth trying.

It only says what to try: an edge counts once a simulated move has crossed it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import floor, sqrt
from typing import NamedTuple

from authoring.routes.arc import jump_arc
from authoring.routes.clearance import Clearance
from authoring.routes.footholds import (
    PHASE_TICKS,
    STANDING,
    UPRIGHT,
    Foothold,
    FootholdKind,
    Footholds,
)
from authoring.routes.moves import MoveStyle
from game.rules.expedition import movement
from game.rules.expedition.beat import BLINK_STAY, blink_left
from game.rules.expedition.fixtures import PlateDoor
from game.rules.expedition.stage import Spot, Stage
from game.rules.expedition.terrain import WINDS, Tile, TileCell

HEIGHT_MARGIN = 0.3
WIDTH_MARGIN = 3.0
"""Margins added to a jump's reach, for tile width and for the movement's leniency rules."""
UPDRAFT_HEIGHT = 1.8
"""How far above the bottom of its top tile an updraft throws a runner."""

LONGEST_MOVE = 20
"""In columns, with no wind."""

JUMP_COST = 2.0
EASY_JUMP_COLUMNS = 4
"""Costs are in tiles walked. Each column of a jump beyond this many costs double."""
WAIT_COST = 0.5

CALM_PHASE, GUST_PHASE = 8, 1
"""A whole jump that starts at one of these has no wind, or a full gust."""
FLIGHT_PHASES = (2, 3)
"""How many phases after it began a jump leaves the runner settled on a blinking ledge."""
EARLY_LANDING = 0.15
"""The share of its stay within which a landing on a blinking ledge is as good as any."""
TAKE_OFF_TILES = 2
"""A jump that does not climb is tried only from this many tiles before an edge."""


class Candidate(NamedTuple):
    """A destination to try for, from one node."""

    cost: float
    nodes: int
    """It is not worth trying once any of these is reached."""
    destination: Foothold
    phase: int
    """When to start."""
    is_timed: bool
    styles: tuple[MoveStyle, ...]


class FootholdGraph:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.footholds = stage, Footholds(stage)
        terrain = stage.terrain
        self._clearance = Clearance(terrain)
        self._windy = {cell.column for cell in terrain.cells_of(*WINDS)}
        self._updrafts = {cell.column for cell in terrain.cells_of(Tile.UPDRAFT)}
        self._obstacles = {*terrain.cells_of(Tile.RECALL, Tile.UPDRAFT, Tile.DOOR)}
        """Cells that a party may have to stop at or jump over, although they have ground."""
        for column, row in (spot.cell for spot in stage.spots if spot.is_stop):
            self._obstacles.update(TileCell(column + offset, row) for offset in (-1, 0, 1))
        self._in_column: dict[int, list[tuple[TileCell, Foothold, bool]]] = defaultdict(list)
        for foothold in self.footholds.all:
            for cell in foothold.cells:
                self._in_column[cell.column].append((cell, foothold, self._is_an_end(foothold)))
        self._destinations: dict[Foothold, dict[Foothold, float]] = {}
        self._take_offs: dict[int, list[Foothold]] = {}
        self._candidates: dict[tuple[int, frozenset[int]], list[Candidate]] = {}

    def destinations(self, start: Foothold) -> dict[Foothold, float]:
        """With their costs. The middle of a platform is left out, unless it is close by."""
        if start not in self._destinations:
            costs = self._destinations[start] = {}
            for cell in start.cells:
                for end, other in self._around(start, cell):
                    cost = _cost(cell, end) + (JUMP_COST if other.kind is not start.kind else 0) / 4
                    costs[other] = min(costs.get(other, cost), cost)
        return self._destinations[start]

    def columns_near(self, start: Foothold) -> range:
        """Those that a move from the foothold might enter."""
        columns = [cell.column for cell in start.cells]
        reach = self._furthest(start, max(start.cells, key=lambda cell: cell.row)) + 1
        return range(max(min(columns) - reach, 0), max(columns) + reach + 1)

    def candidates(self, node: int, stopped: frozenset[int]) -> list[Candidate]:
        """`stopped` has the indexes of the lifts that are not running."""
        if (node, stopped) not in self._candidates:
            start = self.footholds.of_node[node]
            found = self._candidates[node, stopped] = list(self._waits(node, stopped))
            for destination, cost in self.destinations(start).items():
                found += self.candidates_for(node, destination, cost, stopped)
        return self._candidates[node, stopped]

    def candidates_for(
        self,
        node: int,
        destination: Foothold,
        cost: float,
        stopped: frozenset[int],
        via: Spot | None = None,
    ) -> Iterator[Candidate]:
        """One for each phase at which the move might work."""
        start = self.footholds.of_node[node]
        own, other = _phases_of(start, stopped), _phases_of(destination, stopped)
        is_windy = self._is_windy(start.cell, via.cell if via else destination.cell)
        phases: tuple[int, ...] | range = (CALM_PHASE, GUST_PHASE) if is_windy else (CALM_PHASE,)
        if own > 1 or other > 1:
            phases = range(node - start.first, max(own, other), own)
        if own == 1 and destination.kind is FootholdKind.BLINK:
            # Another ledge may be in the way of a fall, so later landings are worth trying too.
            is_fall = destination.cell.row < start.cell.row
            early = (each for each in phases if self._lateness(destination, each) <= EARLY_LANDING)
            phases = tuple({*early, *(phases[::3] if is_fall else ())})
        for phase in phases:
            tick = phase * PHASE_TICKS
            cell = _cell_at(start, tick if own > 1 else 0)
            soon = (tick + ahead * PHASE_TICKS if other > 1 else 0 for ahead in (1, 2))
            ends = [_cell_at(destination, each) for each in soon]
            if start.mover and start.mover is destination.mover:
                ends = [_cell_at(destination, tick if own > 1 else 0)]
            ends = [end for end in ends if self.might_reach(start, cell, end)]
            nodes = self._nodes_sought(destination, phase)
            if ends and nodes and (not via or self.might_touch(start, cell, via)):
                aim = TileCell(via.column, via.row - 1) if via else ends[-1]
                if styles := self._styles(start, cell, destination, aim, is_detour=bool(via)):
                    total = max(cost, _cost(cell, ends[-1])) + self._lateness(destination, phase)
                    is_timed = is_windy or own > 1 or other > 1
                    yield Candidate(total, nodes, destination, phase, is_timed, styles)

    def might_reach(self, start: Foothold, cell: TileCell, end: TileCell) -> bool:
        reach = _reach(self._height_from(start), end.row - cell.row, self._is_windy(cell, end))
        return abs(end.column - cell.column) <= reach

    def might_touch(self, start: Foothold, cell: TileCell, spot: Spot) -> bool:
        below = TileCell(spot.column, spot.row - 1)
        return self.might_reach(start, cell, below) and self._is_open(start, cell, spot.cell)

    def is_behind(
        self, doors: tuple[PlateDoor, ...], start: Foothold, ends: Sequence[TileCell]
    ) -> bool:
        """Whether these doors, when shut, keep a move from the foothold to any of the cells."""
        return not any(self._is_open(start, a, b, doors) for a in start.cells for b in ends)

    def _is_open(
        self, start: Foothold, cell: TileCell, end: TileCell, shut: tuple[PlateDoor, ...] = ()
    ) -> bool:
        rows = self._rows_from(start, cell, shut).get(end.column, 0)
        return bool(rows >> end.row & 1) or self._is_windy(cell, end)

    def _rows_from(
        self, start: Foothold, cell: TileCell, shut: tuple[PlateDoor, ...] = ()
    ) -> dict[int, int]:
        top = cell.row + int(self._height_from(start) + HEIGHT_MARGIN) + 1
        return self._clearance.rows_from(cell, top, LONGEST_MOVE, shut)

    def take_offs_for(self, spot: Spot) -> list[Foothold]:
        if spot.index not in self._take_offs:
            self._take_offs[spot.index] = [
                each
                for each in self.footholds.all
                if any(self.might_touch(each, cell, spot) for cell in each.cells)
            ]
        return self._take_offs[spot.index]

    def distance(self, node: int, spot: Spot) -> float:
        foothold = self.footholds.of_node[node]
        return _cost(_cell_at(foothold, (node - foothold.first) * PHASE_TICKS), spot.cell)

    def stay_on(self, blink: Foothold, phase: int) -> int:
        """Ticks until the blinking ledge goes."""
        column, row = blink.cell
        return blink_left(self.stage.terrain.at(column, row - 1), phase * PHASE_TICKS)

    def _waits(self, node: int, stopped: frozenset[int]) -> Iterator[Candidate]:
        start = self.footholds.of_node[node]
        phase, phases = node - start.first, _phases_of(start, stopped)
        if phases > 1 and (start.mover or self.stay_on(start, phase) > PHASE_TICKS):
            later = 1 << start.first + (phase + 1) % phases
            yield Candidate(WAIT_COST, later, start, phase, False, (MoveStyle.WAIT,))

    def _nodes_sought(self, destination: Foothold, phase: int) -> int:
        """On a blinking ledge, an earlier landing is a better one. 0 if it will not be there."""
        if destination.kind is not FootholdKind.BLINK:
            return destination.nodes
        present = [
            phase + each for each in FLIGHT_PHASES if self.stay_on(destination, phase + each)
        ]
        if not present:
            return 0
        # A landing is worth trying only if it may be more than a phase earlier than any known.
        later = present[0] + bool(self.stay_on(destination, present[0] + 1))
        return 1 << destination.first + later % destination.phases

    def _lateness(self, destination: Foothold, phase: int) -> float:
        if destination.kind is not FootholdKind.BLINK:
            return 0
        stay = max(self.stay_on(destination, phase + flight) for flight in FLIGHT_PHASES)
        return (BLINK_STAY - stay) / BLINK_STAY

    def _styles(
        self,
        start: Foothold,
        cell: TileCell,
        destination: Foothold,
        end: TileCell,
        *,
        is_detour: bool,
    ) -> tuple[MoveStyle, ...]:
        """Those that could work, the plainest first."""
        across, up = end.column - cell.column, end.row - cell.row
        side, is_near = (across > 0) - (across < 0), abs(across) <= EASY_JUMP_COLUMNS
        may_sink = up <= 0 and not self._updrafts.isdisjoint(_columns_between(cell, end))
        sinks = (MoveStyle.SINK,) * may_sink
        if start.kind in (FootholdKind.SPRING, FootholdKind.UPDRAFT):
            return (MoveStyle.WALK, *(MoveStyle.RISE,) * (up > 1 and is_near), *sinks)
        if start.kind is FootholdKind.CEILING:
            rolls = abs(across) == 1 or self._room(start, side) == 0
            return (*(MoveStyle.WALK,) * rolls, *(MoveStyle.DROP,) * (up < 0), *sinks)
        if start.kind is FootholdKind.WALL:
            is_same_wall = across == 0 and destination.side == start.side
            if is_same_wall and abs(up) == 1 and not is_detour:
                return (MoveStyle.WALK if up > 0 else MoveStyle.SINK,)
            rolls = up < 0 or (up <= 1 and across in (0, start.side))
            drops = (MoveStyle.DROP,) * (up < 0)
            return (
                *(MoveStyle.WALK,) * rolls,
                *drops,
                MoveStyle.JUMP,
                *(MoveStyle.CLIMB,) * (up > 1),
            )
        is_level = up == 0 and destination.kind in STANDING and not is_detour
        if is_level and abs(across) == 1 and start.mover is destination.mover:
            return (MoveStyle.WALK, *sinks)
        room = self._room(start, side)
        is_ledge = (cell.column, cell.row - 1) not in self.stage.terrain.solids
        is_beside = up == 0 and abs(across) <= 1
        jumps = up > 0 or room < TAKE_OFF_TILES or is_detour or destination.kind not in STANDING
        wanted = {
            MoveStyle.WALK: is_beside or (up <= 0 and side != 0 and room == 0),
            MoveStyle.RUN_UP: jumps and side != 0,
            MoveStyle.JUMP: jumps and (up >= 0 or side != 0),
            MoveStyle.HOP: jumps and up <= 1 and (is_near or up < 0) and (up >= 0 or side != 0),
            MoveStyle.CLIMB: up > 1 and is_near and side != 0,
            MoveStyle.DROP: up < 0 and is_ledge and start.kind is not FootholdKind.CRACKED,
            MoveStyle.SINK: may_sink,
            MoveStyle.COYOTE_JUMP: room == 0 and not is_near,
        }
        return tuple(style for style, is_wanted in wanted.items() if is_wanted)

    def _room(self, foothold: Foothold, side: int) -> int:
        """How many more tiles of the same platform lie that way, up to `TAKE_OFF_TILES`."""
        column, row = foothold.cell
        for room in range(TAKE_OFF_TILES):
            column += side
            if mover := foothold.mover:
                goes_on = mover.column <= column < mover.column + mover.width
            else:
                goes_on = self.footholds.find(foothold.kind, column, row) is not None
            if not goes_on or (column, row) in self._obstacles:
                return room
        return TAKE_OFF_TILES

    def _is_an_end(self, foothold: Foothold) -> bool:
        (column, row), kind = foothold.cell, foothold.kind
        if kind in UPRIGHT:
            return not all(
                self.footholds.find(kind, column, row + up, foothold.side) for up in (-1, 1)
            )
        return not (self._room(foothold, -1) and self._room(foothold, 1))

    def _around(self, start: Foothold, cell: TileCell) -> Iterator[tuple[TileCell, Foothold]]:
        """The footholds on either side, up to the longest possible jump or the first wall."""
        solids, furthest = self.stage.terrain.solids, self._furthest(start, cell)
        rows = range(cell.row + int(self._height_from(start)) + 1)
        for side in (-1, 1):
            for column in range(cell.column, cell.column + side * (furthest + 1), side):
                if all((column, row) in solids for row in rows):
                    break
                for end, other, is_an_end in self._in_column[column]:
                    is_close = abs(column - cell.column) <= 1
                    if other.kind in UPRIGHT:
                        is_close = abs(end.row - cell.row) <= (column == cell.column)
                    is_wanted = other is not start and (is_an_end or is_close)
                    if (
                        is_wanted
                        and self.might_reach(start, cell, end)
                        and self._is_open(start, cell, end)
                    ):
                        yield end, other

    def _furthest(self, start: Foothold, cell: TileCell) -> int:
        height = self._height_from(start)
        reach = int(_reach(height, -cell.row, True))
        is_windy = not self._windy.isdisjoint(range(cell.column - reach, cell.column + reach + 1))
        return int(_reach(height, -cell.row, is_windy))

    def _is_windy(self, one: TileCell, other: TileCell) -> bool:
        return bool(self._windy) and not self._windy.isdisjoint(_columns_between(one, other))

    def _height_from(self, foothold: Foothold) -> float:
        match foothold.kind:
            case FootholdKind.SPRING:
                return movement.SPRING_HEIGHT
            case FootholdKind.UPDRAFT:
                return UPDRAFT_HEIGHT
            case FootholdKind.CEILING:
                return 0.0
        return _jump_height()


def _phases_of(foothold: Foothold, stopped: frozenset[int]) -> int:
    return 1 if foothold.mover and foothold.mover.lift in stopped else foothold.phases


def _cell_at(foothold: Foothold, tick: int) -> TileCell:
    if foothold.mover is None:
        return foothold.cell
    x, y = foothold.at(tick)
    return TileCell(floor(x), round(y))


@cache
def _jump_height() -> float:
    return max(point.y for point in jump_arc())


@cache
def _reach(height: float, climb: int, windy: bool) -> float:
    """Columns covered by a jump that peaks at `height` and lands `climb` rows higher."""
    fall = height + HEIGHT_MARGIN - climb
    if fall < 0:
        return -1
    falling = max(sqrt(2 * fall / movement.FALLING_GRAVITY), fall / movement.FASTEST_FALL)
    seconds = sqrt(2 * height / movement.RISING_GRAVITY) + falling
    return seconds * (movement.RUN_SPEED + windy * movement.WIND_SPEED) + WIDTH_MARGIN


def _cost(start: TileCell, end: TileCell) -> float:
    across, climb = abs(end.column - start.column), abs(end.row - start.row)
    if across + climb <= 1:
        return 1.0
    return JUMP_COST + across + climb / 2 + max(across - EASY_JUMP_COLUMNS, 0)


def _columns_between(one: TileCell, other: TileCell) -> range:
    return range(min(one.column, other.column), max(one.column, other.column) + 1)

"""An optimistic graph of which footholds may be reachable from which.

It is only the search's heuristic: an edge counts once a simulated move has crossed it.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import count
from math import floor, inf, sqrt

from authoring.routes.arc import jump_arc
from authoring.routes.footholds import Foothold, FootholdKind, fixed_footholds, footholds_on
from game.rules.expedition import movement
from game.rules.expedition.runner import HALF_WIDTH, Runner
from game.rules.expedition.stage import Stage
from game.rules.expedition.terrain import BLINKS, WINDS, TileCell

HEIGHT_MARGIN = 0.3
WIDTH_MARGIN = 3.0
"""Margins added to a jump's reach, for tile width and for the movement's leniency rules."""

JUMP_COST = 2.0
EASY_JUMP_COLUMNS = 4
"""Costs are in tiles walked. Each column of a jump beyond this many costs double."""

PICK_UP_COST_FACTOR = 2.0
"""Multiplies the cost of a jump for a pick-up, so that the search walks close to it first."""

SPRING_TIMING_RANGE = 24
"""If wind, a blinking ledge or a mover is within this many columns, a spring's timing matters."""

Costs = Mapping[Foothold, float]


class FootholdGraph:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.fixed = fixed_footholds(stage)
        self._on_movers = {mover: footholds_on(mover) for mover in stage.movers}
        self.footholds = [*self.fixed.values(), *(f for on in self._on_movers.values() for f in on)]
        self._windy_columns = {cell.column for cell in stage.terrain.cells_of(*WINDS)}
        self._timed_columns = self._windy_columns | {
            cell.column for cell in stage.terrain.cells_of(*BLINKS)
        }
        self._timed_columns.update(column for mover in stage.movers for column in mover.columns)
        self._in_column: dict[int, list[tuple[int, Foothold]]] = defaultdict(list)
        for foothold in self.footholds:
            for column, row in foothold.cells:
                self._in_column[column].append((row, foothold))
        self.edges = {foothold: self._edges_from(foothold) for foothold in self.footholds}
        self._reverse_edges: dict[Foothold, dict[Foothold, float]] = defaultdict(dict)
        for foothold, destinations in self.edges.items():
            for destination, cost in destinations.items():
                self._reverse_edges[destination][foothold] = cost

    def foothold_under(self, runner: Runner, tick: int) -> Foothold | None:
        if runner.riding:
            on = self._on_movers[runner.riding]
            return on[min(max(floor(runner.x - runner.riding.at(tick).x), 0), len(on) - 1)]
        for x in (runner.x, runner.x - HALF_WIDTH, runner.x + HALF_WIDTH):
            if foothold := self.fixed.get(TileCell(floor(x), round(runner.y))):
                return foothold
        return None

    def distances(self, ends: Costs) -> Costs:
        """Dijkstra's distance from each foothold to the nearest of `ends`, plus that end's cost."""
        order = count()
        queue = sorted((cost, next(order), foothold) for foothold, cost in ends.items())
        best = dict(ends)
        while queue:
            distance, _, foothold = heapq.heappop(queue)
            if distance > best[foothold]:
                continue
            for earlier, cost in self._reverse_edges[foothold].items():
                if earlier not in best or distance + cost < best[earlier]:
                    best[earlier] = distance + cost
                    heapq.heappush(queue, (distance + cost, next(order), earlier))
        return best

    def take_offs_for(self, cell: TileCell) -> Costs:
        """The footholds from which a pick-up in this cell might be touched, with their costs."""
        costs: dict[Foothold, float] = {}
        for foothold in self.footholds:
            for start in foothold.cells:
                if self.might_reach(foothold, start, TileCell(cell.column, cell.row - 1)):
                    costs[foothold] = min(
                        costs.get(foothold, inf), PICK_UP_COST_FACTOR * _cost(start, cell)
                    )
        return costs

    def might_reach(self, foothold: Foothold, start: TileCell, end: TileCell) -> bool:
        windy = not self._windy_columns.isdisjoint(_columns_between(start, end))
        reach = _reach(_height_from(foothold), end.row - start.row, windy)
        return abs(end.column - start.column) <= reach

    def depends_on_time(self, start: Foothold, destination: Foothold) -> bool:
        if {start.surface, destination.surface} & {FootholdKind.MOVER, FootholdKind.BLINK}:
            return True
        if destination.surface is FootholdKind.SPRING:
            column = destination.cells[0].column
            return any(abs(column - timed) <= SPRING_TIMING_RANGE for timed in self._timed_columns)
        return not self._windy_columns.isdisjoint(
            _columns_between(start.cells[0], destination.cells[0])
        )

    def _edges_from(self, foothold: Foothold) -> Costs:
        destinations: dict[Foothold, float] = {}
        for start in foothold.cells:
            for end, destination in self._candidates(foothold, start):
                if destination is not foothold and self.might_reach(foothold, start, end):
                    # Riding costs as much as walking, or a mover would be a free shortcut.
                    ride = _manhattan_distance(foothold.cells[0], start) + _manhattan_distance(
                        end, destination.cells[0]
                    )
                    cost = _cost(start, end) + ride / 2
                    destinations[destination] = min(destinations.get(destination, cost), cost)
        return destinations

    def _candidates(
        self, foothold: Foothold, start: TileCell
    ) -> Iterator[tuple[TileCell, Foothold]]:
        """The footholds on either side, up to the longest possible jump or the first wall."""
        height, solids = _height_from(foothold), self.stage.terrain.solids
        furthest = int(_reach(height, -start.row, bool(self._windy_columns)))
        for side in (-1, 1):
            for column in range(start.column, start.column + side * (furthest + 1), side):
                if all((column, row) in solids for row in range(start.row + int(height) + 1)):
                    break
                yield from (
                    (TileCell(column, row), destination)
                    for row, destination in self._in_column[column]
                )


def _height_from(foothold: Foothold) -> float:
    return movement.SPRING_HEIGHT if foothold.surface is FootholdKind.SPRING else _jump_height()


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
    if across <= 1 and not climb:
        return 1.0
    return JUMP_COST + across + climb / 2 + max(across - EASY_JUMP_COLUMNS, 0)


def _manhattan_distance(one: TileCell, other: TileCell) -> int:
    return abs(one.column - other.column) + abs(one.row - other.row)


def _columns_between(one: TileCell, other: TileCell) -> range:
    return range(min(one.column, other.column), max(one.column, other.column) + 1)

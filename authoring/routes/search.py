"""A best-first search over moves, each simulated with the game's own movement code."""

import heapq
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from math import dist, floor

from authoring.routes.footholds import Foothold, FootholdKind
from authoring.routes.graph import Costs, FootholdGraph
from authoring.routes.moves import WAIT_TICKS, MoveSimulation, MoveStyle, RouteMove
from authoring.routes.nodes import SearchNode, VisitedFootholds, play_move
from game.rules.expedition.beat import CYCLE
from game.rules.expedition.stage import Spot
from game.rules.expedition.terrain import TileCell

MAX_SEARCH_TICKS = 400_000
"""How many ticks one search may simulate before it gives up."""

NO_PATH_PENALTY = 1000.0
"""Added to a foothold's distance if the graph has no path from it to the target."""
WAIT_COST = 0.2
DETOUR_COST = 0.25
STYLE_COSTS = {
    MoveStyle.WALK: 0.0,
    MoveStyle.RUN_UP: 0.1,
    MoveStyle.JUMP: 0.2,
    MoveStyle.HOP: 1.0,
    MoveStyle.CLIMB: 1.5,
    MoveStyle.DROP: 6.0,
    MoveStyle.COYOTE_JUMP: 8.0,
}


class SearchVerdict(StrEnum):
    REACHED = "reached"
    UNREACHABLE = "cannot be reached"
    """Every move from every reachable foothold has been tried."""
    GAVE_UP = "gave up"


@dataclass(frozen=True)
class SearchResult:
    verdict: SearchVerdict
    node: SearchNode | None = None
    stuck_at: TileCell | None = None
    """If the target was not reached, the visited cell nearest to it."""


class RouteSearch:
    """Searches for a route to `target`, or, if that is None, to any permanent foothold."""

    def __init__(
        self,
        graph: FootholdGraph,
        target: Spot | None,
        *,
        slack: int,
        max_ticks: int = MAX_SEARCH_TICKS,
    ) -> None:
        self._graph, self._target, self._slack = graph, target, slack
        self._ticks_left = max_ticks
        self._take_offs: Costs = {}
        self._distances = graph.distances(self._ends()) if target else {}
        self._queue: list[tuple[float, int, SearchNode, RouteMove]] = []
        self._order = count()
        self._visited = VisitedFootholds(graph)
        self._missed: set[tuple[SearchNode, MoveStyle]] = set()
        """Take-offs known to miss the target, whatever their destination."""

    def run(self, start: SearchNode) -> SearchResult:
        self._visited.arrive(start.foothold, start.road.tick, start.road.tick)
        self._expand(start)
        while self._queue and self._ticks_left > 0:
            _, _, node, move = heapq.heappop(self._queue)
            if self._is_worth_trying(node, move) and (end := self._play(node, move)):
                if self._is_done(end):
                    return SearchResult(SearchVerdict.REACHED, end)
                if end.waits or self._visited.arrive(end.foothold, node.road.tick, end.road.tick):
                    self._expand(end)
        verdict = SearchVerdict.GAVE_UP if self._queue else SearchVerdict.UNREACHABLE
        cells = sorted(cell for foothold in self._visited.footholds for cell in foothold.cells)
        return SearchResult(verdict, stuck_at=min(cells, key=self._straight_line))

    def _ends(self) -> Costs:
        graph, target = self._graph, self._target
        assert target
        if target.cell in graph.fixed:
            return {graph.fixed[target.cell]: 0.0}
        if target.unavoidable:
            return {f: 0.0 for cell, f in graph.fixed.items() if cell.column > target.column}
        self._take_offs = graph.take_offs_for(target.cell)
        return self._take_offs

    def _expand(self, node: SearchNode) -> None:
        here, graph = node.foothold, self._graph
        delay = node.waits * WAIT_COST
        for destination, cost in graph.edges[here].items():
            if self._visited.is_closed(destination):
                continue
            if not node.waits or graph.depends_on_time(here, destination):
                self._queue_moves(
                    node, destination, delay + cost + self._distance(destination), None
                )
        if self._target and here in self._take_offs:
            # The likeliest landing is as far beyond the target as the take-off is before it.
            x, y = here.at(node.road.tick)
            beyond = (2 * (self._target.column + 0.5) - x, y)
            for destination in (here, *graph.edges[here]):
                detour = dist(destination.at(node.road.tick), beyond) * DETOUR_COST
                self._queue_moves(
                    node, destination, delay + self._take_offs[here] + detour, self._target
                )
        if here.surface is not FootholdKind.SPRING and node.waits < CYCLE // WAIT_TICKS:
            self._push(
                delay + WAIT_COST + self._distance(here),
                node,
                RouteMove(here, here, MoveStyle.WAIT),
            )

    def _queue_moves(
        self, node: SearchNode, destination: Foothold, cost: float, via: Spot | None
    ) -> None:
        here, tick = node.foothold, node.road.tick
        if here.mover or destination.mover:
            start = TileCell(*map(floor, here.at(tick)))
            ends = (
                TileCell(*map(floor, destination.at(tick + soon)))
                for soon in (WAIT_TICKS, 2 * WAIT_TICKS)
            )
            if not any(self._graph.might_reach(here, start, end) for end in ends):
                return
        for style in [MoveStyle.WALK] if here.surface is FootholdKind.SPRING else STYLE_COSTS:
            if not (style is MoveStyle.COYOTE_JUMP and self._slack):
                self._push(
                    cost + STYLE_COSTS[style], node, RouteMove(here, destination, style, via)
                )

    def _push(self, cost: float, node: SearchNode, move: RouteMove) -> None:
        heapq.heappush(self._queue, (cost, next(self._order), node, move))

    def _is_worth_trying(self, node: SearchNode, move: RouteMove) -> bool:
        here, destination, style, via = move
        if style is MoveStyle.WAIT:
            destinations = self._graph.edges[here]
            return any(
                self._graph.depends_on_time(here, other)
                for other in destinations
                if here in self._take_offs or not self._visited.is_closed(other)
            )
        if via:
            return (node, style) not in self._missed
        return self._visited.is_worth_trying(destination, node.road.tick)

    def _play(self, node: SearchNode, move: RouteMove) -> SearchNode | None:
        simulation = MoveSimulation(move, node.road)
        end, ticks = play_move(self._graph, node, simulation, self._slack)
        self._ticks_left -= ticks
        gone, boss = simulation.road.cleared, self._graph.stage.boss
        if move.via and move.via.index not in gone:
            self._missed.add((node, move.style))
            return None
        return None if boss.index in gone and self._target is not boss else end

    def _is_done(self, node: SearchNode) -> bool:
        """A pick-up counts as reached only if the runner can then get to a permanent foothold."""
        if self._target is None:
            return node.foothold.is_permanent
        if self._target.index not in node.road.cleared:
            return False
        if node.foothold.is_permanent:
            return True
        escape = RouteSearch(self._graph, None, slack=self._slack, max_ticks=self._ticks_left)
        result = escape.run(node)
        self._ticks_left = escape._ticks_left
        return result.verdict is SearchVerdict.REACHED

    def _distance(self, foothold: Foothold) -> float:
        if self._target is None:
            return 0.0 if foothold.is_permanent else 1.0
        if foothold in self._distances:
            return self._distances[foothold]
        return NO_PATH_PENALTY + self._straight_line(foothold.cells[0])

    def _straight_line(self, cell: TileCell) -> float:
        return dist(cell, self._target.cell) if self._target else 0.0

"""Searches a whole stage: first a route to the boss, then one through each gate and pick-up."""

import os
import signal
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from authoring.routes.graph import FootholdGraph
from authoring.routes.nodes import SearchNode
from authoring.routes.route import Route
from authoring.routes.search import MAX_SEARCH_TICKS, RouteSearch, SearchResult, SearchVerdict
from game.rules.expedition.stage import FIGHTS, Spot, Stage
from game.rules.expedition.terrain import TileCell

if TYPE_CHECKING:
    from multiprocessing.pool import Pool

SLACK_TICKS = 6
"""Each jump of a route also works when made this many ticks late: a tenth of a second."""


@dataclass
class StageReachability:
    route: Route | None = None
    missed: dict[Spot, SearchResult] = field(default_factory=dict)
    """Spots that were not reached. If the boss is unreachable, no other spot is searched for."""
    tight: list[TileCell] = field(default_factory=list)
    """Cells from which the only way forward is a jump with no slack."""
    dead_ends: list[TileCell] = field(default_factory=list)
    """Cells on the route from which there was no way to the boss."""


def route_of(stage: Stage) -> Route | None:
    """A route from the start to the boss through the pick-ups, or None if there is none."""
    return search_stage(stage, MAX_SEARCH_TICKS).route


@lru_cache(maxsize=16)
def search_stage(stage: Stage, max_ticks: int = MAX_SEARCH_TICKS) -> StageReachability:
    """Cached, so that validating again searches only the stages that have changed."""
    return _StageSearch(FootholdGraph(stage), max_ticks).tour()


@dataclass
class _StageSearch:
    graph: FootholdGraph
    max_ticks: int
    found: StageReachability = field(default_factory=StageReachability)
    slack: int = SLACK_TICKS

    def tour(self) -> StageReachability:
        stage = self.graph.stage
        if self._search_from_start(stage.boss) is None:
            return self.found
        if self.found.tight:
            # Every later spot also needs that jump, so drop the slack to report it only once.
            self.slack = 0
        node = SearchNode.begin(self.graph)
        for spot in (*(spot for spot in stage.spots if spot.kind not in FIGHTS), stage.boss):
            if spot.index not in node.road.cleared:
                node = self._visit(spot, node)
        if stage.boss.index in node.road.cleared:
            self.found.route = Route.of(stage, node.keys)
        return self.found

    def _visit(self, spot: Spot, node: SearchNode) -> SearchNode:
        """Extends the route to `spot`.

        A pick-up behind a one-way drop is searched for from the start, and left off the route.
        """
        continued = self._search(spot, node, self.slack)
        if continued.node:
            return continued.node
        from_start = self._search_from_start(spot)
        if from_start is None or not spot.unavoidable:
            return node
        if continued.verdict is SearchVerdict.UNREACHABLE:
            self.found.dead_ends.append(node.foothold.cells[0])
        return from_start

    def _search_from_start(self, spot: Spot) -> SearchNode | None:
        start = SearchNode.begin(self.graph)
        result = with_slack = self._search(spot, start, self.slack)
        if with_slack.verdict is SearchVerdict.UNREACHABLE and self.slack:
            result = self._search(spot, start, 0)
        if result.node is None:
            self.found.missed[spot] = result
        elif with_slack.stuck_at:
            self.found.tight.append(with_slack.stuck_at)
        return result.node

    def _search(self, spot: Spot, start: SearchNode, slack: int) -> SearchResult:
        return RouteSearch(self.graph, spot, slack=slack, max_ticks=self.max_ticks).run(start)


def search_stages(stages: Sequence[Stage], jobs: int) -> list[StageReachability]:
    if min(jobs, len(stages)) == 1:
        return [search_stage(stage, MAX_SEARCH_TICKS) for stage in stages]
    # Later stages are longer, so starting them first leaves no core idle at the end.
    with search_pool(min(jobs, len(stages))) as pool:
        return pool.map(search_stage, stages[::-1], chunksize=1)[::-1]


def search_pool(count: int, *, low_priority: bool = False) -> "Pool":
    """A pool of worker processes. They are spawned, because forking with threads is unsafe."""
    # Imported here, so that a browser, which has no processes, can still search a route.
    from multiprocessing import get_context

    return get_context("spawn").Pool(count, _init_worker, (low_priority,))


def _init_worker(low_priority: bool) -> None:
    # Ctrl-C is sent to every process, and only the parent should handle it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and sys.platform != "win32":
        os.nice(10)

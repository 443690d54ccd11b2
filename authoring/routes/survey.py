"""Searches a whole stage: first a route to the boss, then one through each gate and pick-up."""

from dataclasses import dataclass, field
from functools import lru_cache

from authoring.routes.graph import FootholdGraph
from authoring.routes.nodes import SearchNode
from authoring.routes.route import Route
from authoring.routes.search import MOST_TICKS, Finding, RouteSearch, Verdict
from game.rules.expedition.stage import FIGHTS, Spot, Stage
from game.rules.expedition.terrain import TileCell

SLACK = 6
"""Each jump of a route also works when made this many ticks late: a tenth of a second."""


@dataclass
class Survey:
    route: Route | None = None
    missed: dict[Spot, Finding] = field(default_factory=dict)
    """Spots that were not reached. If the boss is unreachable, no other spot is searched for."""
    tight: list[TileCell] = field(default_factory=list)
    """Cells from which the only way forward is a jump with no slack."""
    dead_ends: list[TileCell] = field(default_factory=list)
    """Cells on the route from which there was no way to the boss."""


def route_of(stage: Stage) -> Route | None:
    """A route from the start to the boss through the pick-ups, or None if there is none."""
    return survey(stage, MOST_TICKS).route


@lru_cache(maxsize=16)
def survey(stage: Stage, most_ticks: int = MOST_TICKS) -> Survey:
    """Cached, so that validating again searches only the stages that have changed."""
    return _StageSearch(FootholdGraph(stage), most_ticks).tour()


@dataclass
class _StageSearch:
    graph: FootholdGraph
    most_ticks: int
    found: Survey = field(default_factory=Survey)
    slack: int = SLACK

    def tour(self) -> Survey:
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
        if continued.verdict is Verdict.UNREACHABLE:
            self.found.dead_ends.append(node.foothold.cells[0])
        return from_start

    def _search_from_start(self, spot: Spot) -> SearchNode | None:
        start = SearchNode.begin(self.graph)
        result = with_slack = self._search(spot, start, self.slack)
        if with_slack.verdict is Verdict.UNREACHABLE and self.slack:
            result = self._search(spot, start, 0)
        if result.node is None:
            self.found.missed[spot] = result
        elif with_slack.stuck_at:
            self.found.tight.append(with_slack.stuck_at)
        return result.node

    def _search(self, spot: Spot, start: SearchNode, slack: int) -> Finding:
        return RouteSearch(self.graph, spot, slack=slack, most_ticks=self.most_ticks).run(start)

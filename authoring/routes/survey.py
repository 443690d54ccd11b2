"""A whole stage, searched: the way to the boss, then a tour of each gate and pick-up."""

from dataclasses import dataclass, field
from functools import lru_cache

from authoring.routes.chart import Chart
from authoring.routes.route import Route
from authoring.routes.search import MOST_TICKS, Finding, Search, Verdict
from authoring.routes.trail import Trail
from game.rules.expedition.stage import FIGHTS, Spot, Stage
from game.rules.expedition.terrain import TileCell

SLACK = 6
"""Each jump of a route also works when made this many ticks late: a tenth of a second."""


@dataclass
class Survey:
    route: Route | None = None
    missed: dict[Spot, Finding] = field(default_factory=dict)
    """If the boss is among them it is alone, as all else would follow from that."""
    tight: list[TileCell] = field(default_factory=list)
    """Where only a jump with no slack leads on."""
    dead_ends: list[TileCell] = field(default_factory=list)
    """Where the tour stood and found no way on to the boss."""


def route_of(stage: Stage) -> Route | None:
    """From the start to the boss by way of the pick-ups. None if the boss is out of reach."""
    return survey(stage, MOST_TICKS).route


@lru_cache(maxsize=16)
def survey(stage: Stage, most_ticks: int = MOST_TICKS) -> Survey:
    """Remembered, so that validating again searches only the stages that have changed."""
    return _Surveyor(Chart(stage), most_ticks).tour()


@dataclass
class _Surveyor:
    chart: Chart
    most_ticks: int
    found: Survey = field(default_factory=Survey)
    slack: int = SLACK

    def tour(self) -> Survey:
        stage = self.chart.stage
        if self._from_the_start(stage.boss) is None:
            return self.found
        if self.found.tight:
            # Everything past that jump is tight too, and it has been told once.
            self.slack = 0
        trail = Trail.begin(self.chart)
        for spot in (*(spot for spot in stage.spots if spot.kind not in FIGHTS), stage.boss):
            if spot.index not in trail.road.cleared:
                trail = self._visit(spot, trail)
        if stage.boss.index in trail.road.cleared:
            self.found.route = Route.of(stage, trail.keys)
        return self.found

    def _visit(self, spot: Spot, trail: Trail) -> Trail:
        """A pick-up that is behind a one-way drop by now is proven, but left off the route."""
        onward = self._search(spot, trail, self.slack)
        if onward.trail:
            return onward.trail
        afresh = self._from_the_start(spot)
        if afresh is None or not spot.unavoidable:
            return trail
        if onward.verdict is Verdict.UNREACHABLE:
            self.found.dead_ends.append(trail.foothold.cells[0])
        return afresh

    def _from_the_start(self, spot: Spot) -> Trail | None:
        start = Trail.begin(self.chart)
        finding = easy = self._search(spot, start, self.slack)
        if easy.verdict is Verdict.UNREACHABLE and self.slack:
            finding = self._search(spot, start, 0)
        if finding.trail is None:
            self.found.missed[spot] = finding
        elif easy.stuck_at:
            self.found.tight.append(easy.stuck_at)
        return finding.trail

    def _search(self, spot: Spot, start: Trail, slack: int) -> Finding:
        return Search(self.chart, spot, slack=slack, most_ticks=self.most_ticks).run(start)

"""A best-first search over manoeuvres, each of which is played with the real step."""

import heapq
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
from math import dist, floor

from authoring.routes.chart import Chart, Costs
from authoring.routes.footholds import Foothold, Surface
from authoring.routes.pilot import WAIT_TICKS, Flight, Manoeuvre, MoveStyle
from authoring.routes.trail import Trail, follow
from authoring.routes.visits import Visits
from game.rules.expedition.beat import CYCLE
from game.rules.expedition.stage import Spot
from game.rules.expedition.terrain import TileCell

MOST_TICKS = 400_000
"""Played in one search, before it gives up."""

NO_WAY = 1000.0
"""Added to the distance from a foothold that the chart sees no way on from."""
WAIT_COST = 0.2
DETOUR_COST = 0.25
STYLE_COSTS = {
    MoveStyle.WALK: 0.0,
    MoveStyle.RUN_UP: 0.1,
    MoveStyle.LEAP: 0.2,
    MoveStyle.HOP: 1.0,
    MoveStyle.CLIMB: 1.5,
    MoveStyle.DROP: 6.0,
    MoveStyle.BRINK: 8.0,
}


class Verdict(StrEnum):
    REACHED = "reached"
    UNREACHABLE = "cannot be reached"
    """Every manoeuvre from every foothold that could be got to has been tried."""
    GAVE_UP = "gave up"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    trail: Trail | None = None
    stuck_at: TileCell | None = None
    """Failing that, the nearest to the target that it stood."""


class Search:
    """For one spot; or, given none, for any ground where the runner can rest."""

    def __init__(
        self, chart: Chart, target: Spot | None, *, slack: int, most_ticks: int = MOST_TICKS
    ) -> None:
        self._chart, self._target, self._slack = chart, target, slack
        self._ticks_left = most_ticks
        self._under_target: Costs = {}
        self._distances = chart.distances(self._ends()) if target else {}
        self._queue: list[tuple[float, int, Trail, Manoeuvre]] = []
        self._order = count()
        self._visits = Visits(chart)
        self._missed: set[tuple[Trail, MoveStyle]] = set()
        """Take-offs that do not touch the target, wherever they are meant to land."""

    def run(self, start: Trail) -> Finding:
        self._visits.arrive(start.foothold, start.road.tick, start.road.tick)
        self._branch(start)
        while self._queue and self._ticks_left > 0:
            _, _, trail, manoeuvre = heapq.heappop(self._queue)
            if self._is_worth_trying(trail, manoeuvre) and (end := self._try(trail, manoeuvre)):
                if self._is_done(end):
                    return Finding(Verdict.REACHED, end)
                if end.waits or self._visits.arrive(end.foothold, trail.road.tick, end.road.tick):
                    self._branch(end)
        verdict = Verdict.GAVE_UP if self._queue else Verdict.UNREACHABLE
        cells = sorted(cell for foothold in self._visits.footholds for cell in foothold.cells)
        return Finding(verdict, stuck_at=min(cells, key=self._straight_line))

    def _ends(self) -> Costs:
        chart, target = self._chart, self._target
        assert target
        if target.cell in chart.fixed:
            return {chart.fixed[target.cell]: 0.0}
        if target.unavoidable:
            return {f: 0.0 for cell, f in chart.fixed.items() if cell.column > target.column}
        self._under_target = chart.below(target.cell)
        return self._under_target

    def _branch(self, trail: Trail) -> None:
        here, chart = trail.foothold, self._chart
        delay = trail.waits * WAIT_COST
        for aim, cost in chart.onward[here].items():
            if self._visits.is_spent(aim):
                continue
            if not trail.waits or chart.depends_on_time(here, aim):
                self._offer(trail, aim, delay + cost + self._distance(aim), None)
        if self._target and here in self._under_target:
            # The likeliest landing is as far beyond the target as the take-off is before it.
            x, y = here.at(trail.road.tick)
            beyond = (2 * (self._target.column + 0.5) - x, y)
            for aim in (here, *chart.onward[here]):
                detour = dist(aim.at(trail.road.tick), beyond) * DETOUR_COST
                self._offer(trail, aim, delay + self._under_target[here] + detour, self._target)
        if here.ground is not Surface.SPRING and trail.waits < CYCLE // WAIT_TICKS:
            self._push(
                delay + WAIT_COST + self._distance(here),
                trail,
                Manoeuvre(here, here, MoveStyle.WAIT),
            )

    def _offer(self, trail: Trail, aim: Foothold, cost: float, by_way_of: Spot | None) -> None:
        here, tick = trail.foothold, trail.road.tick
        if here.mover or aim.mover:
            start = TileCell(*map(floor, here.at(tick)))
            ends = (
                TileCell(*map(floor, aim.at(tick + soon))) for soon in (WAIT_TICKS, 2 * WAIT_TICKS)
            )
            if not any(self._chart.might_reach(here, start, end) for end in ends):
                return
        for style in [MoveStyle.WALK] if here.ground is Surface.SPRING else STYLE_COSTS:
            if not (style is MoveStyle.BRINK and self._slack):
                self._push(cost + STYLE_COSTS[style], trail, Manoeuvre(here, aim, style, by_way_of))

    def _push(self, cost: float, trail: Trail, manoeuvre: Manoeuvre) -> None:
        heapq.heappush(self._queue, (cost, next(self._order), trail, manoeuvre))

    def _is_worth_trying(self, trail: Trail, manoeuvre: Manoeuvre) -> bool:
        here, aim, style, by_way_of = manoeuvre
        if style is MoveStyle.WAIT:
            aims = self._chart.onward[here]
            return any(
                self._chart.depends_on_time(here, other)
                for other in aims
                if here in self._under_target or not self._visits.is_spent(other)
            )
        if by_way_of:
            return (trail, style) not in self._missed
        return self._visits.is_worth_setting_off(aim, trail.road.tick)

    def _try(self, trail: Trail, manoeuvre: Manoeuvre) -> Trail | None:
        flight = Flight(manoeuvre, trail.road)
        end, ticks = follow(self._chart, trail, flight, self._slack)
        self._ticks_left -= ticks
        gone, boss = flight.road.cleared, self._chart.stage.boss
        if manoeuvre.by_way_of and manoeuvre.by_way_of.index not in gone:
            self._missed.add((trail, manoeuvre.style))
            return None
        return None if boss.index in gone and self._target is not boss else end

    def _is_done(self, trail: Trail) -> bool:
        """A pick-up that costs a fall has not been reached."""
        if self._target is None:
            return trail.foothold.lasts
        if self._target.index not in trail.road.cleared:
            return False
        if trail.foothold.lasts:
            return True
        escape = Search(self._chart, None, slack=self._slack, most_ticks=self._ticks_left)
        finding = escape.run(trail)
        self._ticks_left = escape._ticks_left
        return finding.verdict is Verdict.REACHED

    def _distance(self, foothold: Foothold) -> float:
        if self._target is None:
            return 0.0 if foothold.lasts else 1.0
        if foothold in self._distances:
            return self._distances[foothold]
        return NO_WAY + self._straight_line(foothold.cells[0])

    def _straight_line(self, cell: TileCell) -> float:
        return dist(cell, self._target.cell) if self._target else 0.0

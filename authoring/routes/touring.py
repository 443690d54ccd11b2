"""Finds keys for a whole road: through its pick-ups and the chosen stops, to its end."""

from collections.abc import Collection
from functools import lru_cache

from authoring.routes.following import Position, followed
from authoring.routes.footholds import FootholdKind
from authoring.routes.links import MAX_SEARCH_TICKS, LinkTable, OutOfTicksError
from authoring.routes.planning import Planner
from authoring.routes.proofs import exit_of
from authoring.routes.route import Route
from game.rules.expedition.mechanisms import mover_tick
from game.rules.expedition.road import Road, set_out
from game.rules.expedition.runner import Keys
from game.rules.expedition.stage import PICK_UPS, Spot, Stage
from game.rules.magnets.board import MOST_ORBS

MOST_PLANS = 12
"""For one goal. A plan is made again after a foe diverts the party, or a link fails."""


def route_of(stage: Stage, *, orbs: int = MOST_ORBS, stops: Collection[Spot] = ()) -> Route | None:
    """From the start to the boss, for a party that sets out with so many orbs.

    It takes each of `stops`, and at any other fork whichever is on its way. It takes each pick-up
    that it can without losing one of those. None if there is no such route.
    """
    return _cached_route(stage, orbs, frozenset(stops))


def route_from(
    road: Road, *, stops: Collection[Spot] = (), table: LinkTable | None = None
) -> Route | None:
    """As `route_of`, from a party that stands anywhere: after a level-up's orb, for example.

    A `table` that earlier calls for the same stage have used makes it quicker.
    """
    table, runner = table or LinkTable(road.stage, 3 * MAX_SEARCH_TICKS), road.runner
    foothold = table.footholds.holding(
        runner, mover_tick(road, runner.riding) if runner.riding else 0
    )
    if foothold is None:
        return None
    try:
        keys = _Tour(table, stops).keys_from(Position(road, foothold))
    except OutOfTicksError:
        return None
    return None if keys is None else Route(road, keys)


@lru_cache(maxsize=32)
def _cached_route(stage: Stage, orbs: int, stops: frozenset[Spot]) -> Route | None:
    return route_from(set_out(stage, orbs=orbs), stops=stops)


class _Tour:
    def __init__(self, table: LinkTable, stops: Collection[Spot]) -> None:
        self._table, self._stops, stage = table, stops, table.stage
        forks = {stop.fork for stop in stops}
        rivals = (s.index for s in stage.spots if s.is_stop and s.fork in forks and s not in stops)
        self._planner = Planner(table, frozenset(rivals))
        way_out = exit_of(stage)
        self._end: Spot | int = table.footholds.firm_node(way_out) if way_out else stage.boss

    def keys_from(self, here: Position) -> list[Keys] | None:
        keys: list[Keys] = []
        spots = self._table.stage.spots
        wanted = (s for s in spots if s.kind in PICK_UPS or s.unavoidable or s in self._stops)
        first = here.foothold.cell.column
        for goal in (*wanted, self._end):
            is_optional = isinstance(goal, Spot) and goal.kind in PICK_UPS
            if isinstance(goal, Spot):
                if goal.index in here.road.cleared or (is_optional and goal.column < first):
                    continue
                if is_optional and goal.only_for and here.road.orbs not in goal.only_for:
                    continue
            path = self._path_to(goal, here)
            if path is None or (is_optional and not self._can_go_on(path[-1] if path else here)):
                if is_optional:
                    continue
                return None
            keys += (each for position in path for each in position.keys)
            here = path[-1] if path else here
            if goal == self._end:
                break
        return keys

    def _next_needed(self, here: Position) -> Spot | int:
        """The next chosen stop, or spot that nobody passes."""
        ahead = [spot for spot in self._table.stage.spots if spot.index not in here.road.cleared]
        return next((s for s in ahead if s in self._stops or s.unavoidable), self._end)

    def _can_go_on(self, here: Position) -> bool:
        plan = self._planner.plan(here.state, self._next_needed(here))
        if plan is None or here.foothold.kind is FootholdKind.FIRM:
            return plan is not None
        return isinstance(followed(self._table, here, plan), list)

    def _path_to(self, goal: Spot | int, start: Position) -> list[Position] | None:
        path: list[Position] = []
        for _ in range(MOST_PLANS):
            here = path[-1] if path else start
            if isinstance(goal, Spot) and goal.index in here.road.cleared:
                return path
            if (plan := self._planner.plan(here.state, goal)) is None:
                return None
            more = followed(self._table, here, plan, goal if isinstance(goal, Spot) else None)
            if isinstance(more, list):
                path += more
                if not (more and more[-1].is_diverted):
                    return path
                continue
            # What goes wrong after a spring is most likely due to how the party came on to it.
            link = plan[more].link
            if more and link and link.move.start.kind is FootholdKind.SPRING:
                more -= 1
            if (link := plan[more].link) is None:
                return None
            self._planner.forget(link, plan[more - 1].after if more else here.state)
        return None

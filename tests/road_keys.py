"""The keys that take a run along a proven route, whatever its party has gained on the way."""

from functools import cache, lru_cache, reduce

from authoring.routes import route_from
from authoring.routes.links import MAX_SEARCH_TICKS, LinkTable
from authoring.routes.moves import after_touching
from game.rules.expedition.events import Touched
from game.rules.expedition.run.phases import OnTheRoad
from game.rules.expedition.runner import Keys


class StageRoutes:
    """Plans again only from a road that no earlier route passes through."""

    def __init__(self, stage, stops):
        self._table, self._keys = LinkTable(stage, 10 * MAX_SEARCH_TICKS), {}
        self._stops = [spot for spot in stage.spots if spot.is_stop and spot.kind in stops]

    def keys_on(self, road):
        if road[1:] not in self._keys:
            route = route_from(road, stops=self._stops, table=self._table)
            assert route, f"no route leads on from {road[1:]}"
            for keys, (after, events) in zip(route.keys, route.replay(), strict=True):
                self._keys.setdefault(road[1:], keys)
                road = reduce(after_touching, touched_in(events), after)
            road = route.start
        return self._keys[road[1:]]


def touched_in(events):
    return [event.spot for event in events if isinstance(event, Touched)]


_routes_of = cache(StageRoutes)


@lru_cache(maxsize=8)
def _routes_of_run(run, number, stops):
    """A stage is slow to hash, and this is asked at each tick."""
    return _routes_of(run.stage, stops)


def keys_for(run, stops=()):
    """For the next tick. At a fork it makes for a stop of one of these kinds, if there is one."""
    if not isinstance(run.phase, OnTheRoad):
        return Keys()
    routes = _routes_of_run(run, run.stage.number, stops)
    return routes.keys_on(run.road._replace(orbs=run.pack.orbs))

"""The routes that show a section: one for each way of its forks, and for counts that differ."""

from dataclasses import dataclass

from authoring.routes.links import LinkTable
from authoring.routes.proofs import is_meant_for, stage_of
from authoring.routes.route import Route
from authoring.routes.touring import route_from
from game.rules.expedition.road import set_out
from game.rules.expedition.stage import SectionMap, Spot, SpotKind
from game.rules.magnets.board import MOST_ORBS


@dataclass
class SectionRoute:
    stop: Spot | None
    """The one that it is the way to. None in a section with no fork."""
    counts: list[int]
    """The parties for which its keys work, by the orbs that they enter with."""
    route: Route | None
    """In the section's own columns. None if none was found."""

    def __str__(self) -> str:
        way = (
            f", by the {self.stop.kind} at ({self.stop.column}, {self.stop.row})"
            if self.stop
            else ""
        )
        return f"with {spelled_counts(self.counts)} orbs{way}"


def routes_through(section: SectionMap, fewest: int) -> list[SectionRoute]:
    """A route is replayed for each other count, and searched for again only if that goes wrong."""
    table = LinkTable(stage := stage_of([section]))
    if not stage.terrain.is_safe(*stage.start):
        return [SectionRoute(None, list(range(fewest, MOST_ORBS + 1)), None)]
    stops = [stop for each in stage.spots_of(SpotKind.SIGNPOST) for stop in stage.stops_of(each)]
    found: list[SectionRoute] = []
    for stop in stops or (None,):
        for orbs in range(MOST_ORBS, fewest - 1, -1):
            if stop and not is_meant_for(stage, stop, orbs):
                continue
            same = next(
                (old for old in found if old.stop == stop and _suits(old.route, orbs)), None
            )
            if same is None:
                route = route_from(
                    set_out(stage, orbs=orbs), stops=[stop] if stop else (), table=table
                )
                lost = (old for old in found if old.stop == stop and old.route is route is None)
                if (same := next(lost, None)) is None:
                    found.append(same := SectionRoute(stop, [], route))
            same.counts.insert(0, orbs)
    return found


def spelled_counts(counts: list[int] | tuple[int, ...]) -> str:
    """Such as `3 to 5 or 9`."""
    firsts = [count for count in counts if count - 1 not in counts]
    lasts = [count for count in counts if count + 1 not in counts]
    runs = zip(firsts, lasts, strict=True)
    return " or ".join(
        f"{first}" if first == last else f"{first} to {last}" for first, last in runs
    )


def _suits(route: Route | None, orbs: int) -> bool:
    """Whether its keys take a party of this count the same way, to all that is meant for it."""
    if route is None:
        return False
    stage, spots = route.stage, route.stage.spots
    if any(is_meant_for(stage, s, orbs) > is_meant_for(stage, s, route.start.orbs) for s in spots):
        return False
    return Route(route.start._replace(orbs=orbs), route.keys).path() == route.path()

"""The manoeuvres that led somewhere, each of them one that a person could make."""

from dataclasses import dataclass
from math import dist

from authoring.routes.chart import Chart
from authoring.routes.footholds import Foothold, Surface
from authoring.routes.pilot import JUMPS, Flight, MoveStyle
from game.rules.expedition.beat import blink_left
from game.rules.expedition.road import Road, set_out
from game.rules.expedition.runner import Keys

SAME_LANDING = 2.0
"""Tiles between two landings that leave a player with the same choices."""
REACTIONS = 3
"""A blinking ledge must stay for this many times the slack after it is landed on."""


@dataclass(frozen=True, eq=False)
class Trail:
    road: Road
    foothold: Foothold
    before: "Trail | None" = None
    last_keys: tuple[Keys, ...] = ()
    waits: int = 0
    """How many times running it has waited here."""

    @classmethod
    def begin(cls, chart: Chart) -> "Trail":
        return cls(set_out(chart.stage), chart.fixed[chart.stage.start])

    @property
    def keys(self) -> list[Keys]:
        parts: list[tuple[Keys, ...]] = []
        trail: Trail | None = self
        while trail:
            parts.append(trail.last_keys)
            trail = trail.before
        return [keys for part in reversed(parts) for keys in part]


def follow(chart: Chart, trail: Trail, flight: Flight, slack: int) -> tuple[Trail | None, int]:
    """The trail after a flight, and the ticks spent finding out.

    None unless the flight ends well, and as well again when made `slack` ticks late.
    """
    landing, ticks = _landing(chart, flight, slack), len(flight.keys)
    if landing is None:
        return None, ticks
    if slack and _needs_timing(chart, flight):
        late = Flight(flight.manoeuvre, trail.road, late=slack)
        other, spot = _landing(chart, late, slack), flight.manoeuvre.by_way_of
        ticks += len(late.keys)
        if not (other and _is_beside(landing, other)):
            return None, ticks
        if spot and spot.index not in late.road.cleared:
            return None, ticks
    waits = trail.waits + 1 if flight.manoeuvre.style is MoveStyle.WAIT else 0
    return Trail(flight.road, landing, trail, tuple(flight.keys), waits), ticks


def _landing(chart: Chart, flight: Flight, slack: int) -> Foothold | None:
    if not flight.fly():
        return None
    road = flight.road
    if flight.spring and not road.runner.on_ground:
        return chart.fixed[flight.spring]
    foothold = chart.under(road.runner, road.tick)
    if foothold and foothold.ground is Surface.BLINK and flight.manoeuvre.style in JUMPS:
        column, row = foothold.cells[0]
        if blink_left(road.stage.terrain.at(column, row - 1), road.tick) < REACTIONS * slack:
            return None
    return foothold


def _needs_timing(chart: Chart, flight: Flight) -> bool:
    start, aim, style, _ = flight.manoeuvre
    if style is MoveStyle.WAIT:
        return False
    return style in JUMPS or start.ground is Surface.SPRING or chart.depends_on_time(start, aim)


def _is_beside(one: Foothold, other: Foothold) -> bool:
    return one.ground is other.ground and dist(one.cells[0], other.cells[0]) <= SAME_LANDING

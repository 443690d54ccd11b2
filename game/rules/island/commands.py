"""What a child may do on the island: dress the friends, arrange props and keep statues."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from game.rules.island.island import Island, Statue
from game.rules.island.plan import IslandPlan
from game.rules.magnets.board import MOST_ORBS, Body
from game.space.vector import Vec3

SHORE_MARGIN = 2.0
"""A prop dropped this far outside the free ground is still brought onto it."""
FARTHEST_NUDGE, NUDGE_STEP = 5.0, 0.25


@dataclass(frozen=True)
class Wear:
    """Replaces the costume with the same prefix, such as `hat_`."""

    number: int
    costume: str


@dataclass(frozen=True)
class TakeOff:
    number: int
    costume: str


@dataclass(frozen=True)
class PlaceProp:
    """Puts a prop on the free ground nearest to `at`."""

    prop: str
    at: Vec3


@dataclass(frozen=True)
class PutAway:
    prop: str


@dataclass(frozen=True)
class KeepStatue:
    body: Body
    plinth: str | None = None
    """The plinth whose statue it replaces. With none, it takes the first empty one."""


@dataclass(frozen=True)
class RemoveStatue:
    plinth: str


IslandCommand = Wear | TakeOff | PlaceProp | PutAway | KeepStatue | RemoveStatue


class IslandRefusal(Enum):
    NOT_OWNED = "the child has not been given that"
    NO_SUCH_NUMBER = "only the numbers from one to ten wear costumes"
    NOT_WORN = "that number is not wearing that costume"
    OFF_THE_ISLAND = "the place is not on the island"
    NO_ROOM = "there is no free ground near the place"
    NOT_PLACED = "the prop is already put away"
    NO_EMPTY_PLINTH = "no plinth is empty"
    NOT_A_FRIEND = "a statue has from one to ten orbs"
    NO_STATUE = "the plinth has no statue"


def apply(island: Island, command: IslandCommand, plan: IslandPlan) -> Island | IslandRefusal:
    match command:
        case Wear(number, costume):
            return _wear(island, number, costume)
        case TakeOff(number, costume):
            return _take_off(island, number, costume)
        case PlaceProp(prop, at):
            return _place(island, prop, at.on_ground(), plan)
        case PutAway(prop):
            if prop not in island.props:
                return IslandRefusal.NOT_OWNED
            if island.props[prop] is None:
                return IslandRefusal.NOT_PLACED
            return replace(island, props={**island.props, prop: None})
        case KeepStatue(body, plinth):
            return _keep_statue(island, body, plinth)
        case RemoveStatue(plinth):
            if island.statues.get(plinth) is None:
                return IslandRefusal.NO_STATUE
            return replace(island, statues={**island.statues, plinth: None})


def _wear(island: Island, number: int, costume: str) -> Island | IslandRefusal:
    if not 1 <= number <= MOST_ORBS:
        return IslandRefusal.NO_SUCH_NUMBER
    if costume not in island.costumes:
        return IslandRefusal.NOT_OWNED
    kept = (other for other in island.worn.get(number, ()) if _prefix(other) != _prefix(costume))
    return replace(island, worn={**island.worn, number: frozenset({costume, *kept})})


def _prefix(costume: str) -> str:
    return costume.partition("_")[0]


def _take_off(island: Island, number: int, costume: str) -> Island | IslandRefusal:
    if costume not in island.worn.get(number, ()):
        return IslandRefusal.NOT_WORN
    worn = {**island.worn, number: island.worn[number] - {costume}}
    return replace(island, worn={wearer: outfit for wearer, outfit in worn.items() if outfit})


def _place(island: Island, prop: str, at: Vec3, plan: IslandPlan) -> Island | IslandRefusal:
    if prop not in island.props or prop not in plan.footprints:
        return IslandRefusal.NOT_OWNED
    if not at.length() <= plan.radius + SHORE_MARGIN:
        return IslandRefusal.OFF_THE_ISLAND
    footprint = plan.footprints[prop]
    taken = [*plan.reserved] + [
        (place, plan.footprints[other])
        for other, place in island.props.items()
        if place is not None and other != prop and other in plan.footprints
    ]
    for place in _places_around(at):
        is_clear = all(math.dist(place, centre) >= radius + footprint for centre, radius in taken)
        if is_clear and place.length() + footprint <= plan.radius:
            return replace(island, props={**island.props, prop: place})
    return IslandRefusal.NO_ROOM


def _places_around(centre: Vec3) -> Iterator[Vec3]:
    """The centre, and then points on ever wider circles."""
    for circle in range(round(FARTHEST_NUDGE / NUDGE_STEP) + 1):
        points = max(1, 6 * circle)
        for point in range(points):
            at = centre + Vec3(0.0, 0.0, circle * NUDGE_STEP).turned(360 * point / points)
            yield Vec3(round(at.x, 2), 0.0, round(at.z, 2))


def _keep_statue(island: Island, body: Body, plinth: str | None) -> Island | IslandRefusal:
    if not 1 <= len(body) <= MOST_ORBS:
        return IslandRefusal.NOT_A_FRIEND
    if plinth is None:
        plinth = next((name for name, statue in island.statues.items() if statue is None), None)
        if plinth is None:
            return IslandRefusal.NO_EMPTY_PLINTH
    if plinth not in island.statues:
        return IslandRefusal.NOT_OWNED
    return replace(island, statues={**island.statues, plinth: Statue.of(body)})

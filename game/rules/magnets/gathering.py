"""The shape that friends take in the ring: the child's own, unless it hides orbs from a tap."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations

from game.rules.magnets.board import Body, OrbId
from game.rules.magnets.bodies import formation, shifted, standing
from game.rules.magnets.placement import Room, settle, stick
from game.space.camera import SMALLEST_WINDOW, Camera, Projection
from game.space.picking import in_sight
from game.space.terrain import ORB_RADIUS, ORB_WIDTH, TOLERANCE, Terrain
from game.space.vector import Vec3, middle_of

TURNS = (0, 45, -45, 90)
"""Degrees to turn a shape by, in order. A line that points at the camera hides its own orbs."""

WHOLE_VIEW = 40.0
"""A camera distance that frames any shape. The child can zoom out to a tall one."""


def gather(bodies: Sequence[Body], centre: Vec3, facing: float, room: Room) -> Body | None:
    """The ring's friend, if any, and the newcomer, as one body that stands on `centre`.

    They stand up as their number's formation, a flat sheet that faces the child, if she has built
    no shape, or if hers hides more orbs than that would.
    """
    orbs = [orb for body in bodies for orb in _bottom_up(body)]
    sheet = settle(standing(orbs, centre, facing), room)
    if len(bodies[-1]) == 1 and _is_formation(bodies[0]):
        return sheet
    view = Projection(Camera(facing, distance=WHOLE_VIEW), *SMALLEST_WINDOW)
    allowed = _hidden_in(sheet, room.terrain, view) if sheet else 0
    for turn in TURNS:
        for shape in _joined([_stood(body, centre, turn) for body in bodies], facing):
            body = settle(_stood(shape, centre), room)
            if body and _hidden_in(body, room.terrain, view) <= allowed:
                return body
    return sheet


def _joined(bodies: Sequence[Body], facing: float) -> Iterator[Body]:
    """With the newcomer stuck on at either side or on top, the most compact first."""
    if len(bodies) == 1:
        yield bodies[0]
        return
    host, newcomer = bodies
    sides = (Vec3(1.0, 0.0, 0.0), Vec3(-1.0, 0.0, 0.0), Vec3(0.0, 1.0, 0.0))
    shapes = []
    for side in (side.turned(facing) for side in sides):
        reach = max(at.dot(side) for at in host.values())
        reach -= min(at.dot(side) for at in newcomer.values())
        shapes.append(stick(shifted(newcomer, side * (reach + ORB_WIDTH)), host, Room(Terrain())))
    yield from sorted(filter(None, shapes), key=lambda shape: max(_spans(list(shape.values()))))


def _stood(body: Body, centre: Vec3, turn: float = 0.0) -> Body:
    """The same shape, turned about its middle, with its lowest orb resting on `centre`."""
    lowest = min(at.y for at in body.values())
    feet = middle_of(body.values())._replace(y=lowest - ORB_RADIUS)
    return {orb: centre + (at - feet).turned(turn) for orb, at in body.items()}


def _is_formation(body: Body) -> bool:
    """Whichever way it faces."""
    own, usual = list(body.values()), formation(len(body))
    measures = zip(_spans(own) + _heights(own), _spans(usual) + _heights(usual), strict=True)
    return all(abs(one - other) <= TOLERANCE for one, other in measures)


def _spans(centres: list[Vec3]) -> list[float]:
    return sorted(math.dist(one, other) for one, other in combinations(centres, 2))


def _heights(centres: list[Vec3]) -> list[float]:
    return sorted(centre.y - min(other.y for other in centres) for centre in centres)


def _hidden_in(body: Body, terrain: Terrain, view: Projection) -> int:
    return sum(not in_sight(orb, body, terrain, view) for orb in body)


def _bottom_up(body: Body) -> list[OrbId]:
    return sorted(body, key=lambda orb: (round(body[orb].y, 1), orb))

"""What a friend does when left alone. Each move is small, so that a press still hits its orb."""

import math

from game.render.easing import arc, swell
from game.rules.magnets.board import Body
from game.space.vector import UP, Vec3, middle_of

BOUNCE_EVERY, BOUNCE_LASTS, BOUNCE_HEIGHT = 2.3, 0.45, 0.16
TILT = 0.085
RIPPLE = 0.055
PUFF = 0.035


def idling(body: Body, seconds: float, sideways: Vec3) -> tuple[Body, float]:
    """The body's pose at this moment, and how puffed up its orbs are."""
    if len(body) == 1:
        lift = UP * (arc(seconds % BOUNCE_EVERY / BOUNCE_LASTS) * BOUNCE_HEIGHT)
        return {orb: centre + lift for orb, centre in body.items()}, 1.0
    middle = middle_of(body.values())
    floor = min(centre.y for centre in body.values())
    if len(body) == 2:
        return _tilted(
            body, Vec3(middle.x, floor, middle.z), math.sin(seconds * 1.9) * TILT, sideways
        ), 1.0
    end = max(body.values(), key=lambda centre: math.dist(centre, middle))
    if math.dist(end, middle) > 0.3 * len(body):
        return _rippled(body, (end - middle).unit(), seconds, sideways), 1.0
    puff = 1 + PUFF * swell(seconds, 2.8)
    base = Vec3(middle.x, floor - 0.5, middle.z)
    return {orb: base.towards(centre, puff) for orb, centre in body.items()}, puff


def wandering_gaze(seconds: float, number: int) -> tuple[float, float]:
    """The friend of one orb looks about the most."""
    reach = 0.2 if number == 1 else 0.09
    across = math.tanh(3 * math.sin(seconds * 0.8) * math.sin(seconds * 0.31 + 1))
    return across * reach, math.sin(seconds * 0.53) * reach * 0.25


def _tilted(body: Body, pivot: Vec3, angle: float, sideways: Vec3) -> Body:
    def swung(offset: Vec3) -> Vec3:
        return sideways * (offset.y * angle) + UP * max(-offset.dot(sideways) * angle * 2, 0.0)

    return {orb: centre + swung(centre - pivot) for orb, centre in body.items()}


def _rippled(body: Body, along: Vec3, seconds: float, sideways: Vec3) -> Body:
    across = sideways if abs(along.y) > 0.7 else UP
    return {
        orb: centre + across * (2 * RIPPLE * swell(seconds - abs(along.dot(centre)) * 0.25, 1.8))
        for orb, centre in body.items()
    }

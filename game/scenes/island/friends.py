"""Friends that are posed by a scene, with no board behind them."""

import math
from functools import cache

from game.render.flat.numbers import Costumes
from game.render.heroes.animator import BLINK_EVERY, BLINK_LASTS
from game.render.heroes.figure import Expression, FacePlacement, Figure
from game.render.heroes.idling import wandering_gaze
from game.rules.magnets.board import Friend
from game.rules.magnets.bodies import formation
from game.space.camera import Projection
from game.space.vector import Vec3, middle_of


def height_of(number: int) -> float:
    """In its own orbs."""
    return _shape(number)[0][-1].y + 0.5


def standing_friend(
    costumes: Costumes,
    number: int,
    feet: Vec3,
    size: float,
    projection: Projection,
    seconds: float,
    expression: Expression | None = None,
) -> Figure:
    """In its number's own shape, facing the camera. At 0 `seconds` it is quite still."""
    centres, placement = _shape(number)
    right = projection.right
    own_time = seconds + 1.37 * number if seconds else 0.0
    breath = 1 + 0.02 * math.sin(own_time * 2.2)
    blinks = seconds and own_time % BLINK_EVERY < BLINK_LASTS
    body = {
        orb: Vec3(
            feet.x + right.x * x * size, feet.y + y * size * breath, feet.z + right.z * x * size
        )
        for orb, (x, y, _) in enumerate(centres)
    }
    return Figure(
        friend=Friend(frozenset(body)),
        costume=costumes[number],
        face_placement=placement,
        centres=body,
        colours=dict.fromkeys(body, Vec3(*costumes[number].orb.shares)),
        puff=1.0,
        expression=expression or (Expression.BLINKING if blinks else Expression.NEUTRAL),
        gaze=wandering_gaze(own_time, number) if seconds else (0.0, 0.0),
        flash=0.0,
        dressed=1.0,
        flare=0.0,
        wind=own_time * 3.2,
        in_front=False,
        size=size,
    )


@cache
def _shape(number: int) -> tuple[list[Vec3], FacePlacement]:
    centres = formation(number)
    head, middle = number - 1, middle_of(centres)
    chest = min(range(head), key=lambda orb: math.dist(centres[orb], middle), default=head)
    return centres, FacePlacement(head, chest, 1)

"""The shapes of friends: which orbs touch, and the formation that each number starts in."""

import math
from collections.abc import Iterable, Sequence

from game.rules.magnets.board import Body, OrbId
from game.space.terrain import ORB_RADIUS, ORB_WIDTH
from game.space.vector import Vec3

TOUCH = ORB_WIDTH + 0.03
"""Two orbs with their centres no farther apart than this are touching."""

ROWS = {
    1: (1,),
    2: (1, 1),
    3: (2, 1),
    4: (2, 2),
    5: (2, 2, 1),
    6: (3, 2, 1),
    7: (2, 3, 2),
    8: (3, 3, 2),
    9: (3, 3, 3),
    10: (4, 3, 2, 1),
}
"""Each number's own shape, from the ground up. Goals are pictured in the same shapes."""


def width_of(number: int) -> float:
    return max(ROWS[number]) * ORB_WIDTH


def formation(number: int) -> list[Vec3]:
    """Centres for an upright sheet of orbs that stands on the origin and faces +Z."""
    centres: list[Vec3] = []
    height, below = ORB_RADIUS, 0
    for row in ROWS[number]:
        if below:
            nestles = (row - below) % 2 == 1
            height += ORB_WIDTH * (math.sqrt(3) / 2 if nestles else 1)
        centres += (Vec3((place - (row - 1) / 2) * ORB_WIDTH, height, 0.0) for place in range(row))
        below = row
    return centres


def standing(orbs: Sequence[OrbId], at: Vec3, facing: float = 0.0) -> Body:
    """The orbs in their number's formation, with its feet at `at`."""
    centres = formation(len(orbs))
    return {orb: at + centre.turned(facing) for orb, centre in zip(orbs, centres, strict=True)}


def shifted(body: Body, offset: Vec3) -> Body:
    return {orb: centre + offset for orb, centre in body.items()}


def carried(body: Body, by: OrbId, to: Vec3) -> Body:
    """The body moved whole, so that one of its orbs is at `to`."""
    return shifted(body, to - body[by])


def gap_between(some: Iterable[Vec3], others: Iterable[Vec3]) -> float:
    """The narrowest space between two sets of orbs; negative where they overlap."""
    others = tuple(others)
    distances = (math.dist(centre, other) for centre in some for other in others)
    return min(distances, default=math.inf) - ORB_WIDTH


def pieces_of(body: Body) -> list[Body]:
    """The clumps of touching orbs in a body, largest first."""
    pieces: list[Body] = []
    loose = dict(body)
    while loose:
        clump = [min(loose)]
        del loose[clump[0]]
        for orb in clump:
            touching = [other for other in loose if math.dist(body[orb], body[other]) <= TOUCH]
            clump += touching
            loose = {other: body[other] for other in loose if other not in touching}
        pieces.append({orb: body[orb] for orb in clump})
    return sorted(pieces, key=len, reverse=True)

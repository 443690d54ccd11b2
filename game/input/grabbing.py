"""The parts of a friend, besides its orbs, that a press can take hold of."""

import itertools
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rules.magnets.board import Body, OrbId
from game.space.camera import Pixel, Projection
from game.space.picking import Capsule, is_behind_a_prop
from game.space.terrain import ORB_RADIUS, ORB_WIDTH, Terrain

CAPE_REACH = 1.3
WIDEST_GAP = 2.1 * ORB_WIDTH
"""Between the centres of two orbs. What lies between them, up to this far apart, is the friend."""


class Handle(NamedTuple):
    """A press on the shape drags the orb's whole friend."""

    orb: OrbId
    shape: Capsule


def handles_of(body: Body, head: OrbId, cape_side: int, projection: Projection) -> Iterator[Handle]:
    """The cape, the numeral's medal, a hat, and the gaps between the orbs."""
    neck, outwards, up = body[head], projection.right * cape_side, projection.up
    yield Handle(head, Capsule(neck, neck + outwards * CAPE_REACH, 0.55))
    medal = neck - outwards * 0.48 - up * 0.35
    yield Handle(head, Capsule(medal, medal, 0.4))
    yield Handle(head, Capsule(neck, neck + up * 0.7, 0.4))
    for one, other in itertools.combinations(body, 2):
        if math.dist(body[one], body[other]) <= WIDEST_GAP:
            yield Handle(one, Capsule(body[one], body[other], ORB_RADIUS))


def grabbed_at(
    at: Pixel, handles: Iterable[Handle], terrain: Terrain, projection: Projection
) -> OrbId | None:
    """The orb whose handle is under the pointer, and nearest to the eye."""
    under = [handle for handle in handles if handle.shape.covers(at, projection)]
    for orb, shape in sorted(under, key=lambda handle: projection.depth_of(handle.shape.start)):
        if not is_behind_a_prop(
            projection.point_at(at, projection.scale_at(shape.start)), terrain, projection
        ):
            return orb
    return None

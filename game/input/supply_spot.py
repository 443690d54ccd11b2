"""Where a new orb goes when the basket is only tapped."""

import math

from game.rules.magnets.play import Play
from game.space.camera import Projection
from game.space.terrain import ORB_RADIUS
from game.space.vector import Vec3

SPOTS = tuple(Vec3(x, ORB_RADIUS, z) for z in (2.0, -0.8) for x in (0.0, -1.7, 1.7, -3.4, 3.4))
SPOTS += tuple(Vec3(x, ORB_RADIUS, z) for z in (3.9, -3.4) for x in (-0.85, 0.85, -2.55, 2.55))
"""For a camera at yaw 0, the easiest to reach first."""

ENOUGH_GAP = 1.3
"""A gap on screen, in orb widths, beyond which no spot is better than another."""


def clearest_spot(play: Play, projection: Projection, above: float = 0.0) -> Vec3:
    """Clear of the other orbs as the camera sees them, so that two ones never look like a two.

    The window is covered up to the height `above`, in pixels.
    """
    taken = [projection.pixel_of(centre) for centre in play.board.positions.values()]

    def clearness(spot: Vec3) -> tuple[bool, bool, float]:
        at = projection.pixel_of(spot)
        gaps = (math.dist(at, other) / projection.scale_at(spot) for other in taken)
        return play.terrain.has_room_at(spot), at.y > above, min([ENOUGH_GAP, *gaps])

    return max((spot.turned(projection.camera.yaw) for spot in SPOTS), key=clearness)

"""The space that orbs may occupy: above a flat ground, within reach, and outside the props."""

import math
from dataclasses import dataclass
from functools import cached_property

from game.space.solids import Solid
from game.space.vector import Ray, Vec3

ORB_RADIUS = 0.5
ORB_WIDTH = 2 * ORB_RADIUS

REACH = 5.8
"""How far from the middle of the set an orb's centre may be. A line of ten fits easily."""

CEILING = 9.6
"""How high an orb's centre may be. A tower of ten just fits."""

TOLERANCE = 0.01
"""Overlaps smaller than this are rounding, in a save or in a designer's numbers."""

CLEARANCE = ORB_RADIUS - TOLERANCE


def within_reach(point: Vec3) -> bool:
    return (
        ORB_RADIUS - TOLERANCE <= point.y <= CEILING + TOLERANCE
        and math.hypot(point.x, point.z) <= REACH + TOLERANCE
    )


def brought_within_reach(point: Vec3) -> Vec3:
    shrink = REACH / max(math.hypot(point.x, point.z), REACH)
    return Vec3(point.x * shrink, min(max(point.y, ORB_RADIUS), CEILING), point.z * shrink)


@dataclass(frozen=True)
class Terrain:
    solids: tuple[Solid, ...] = ()

    def has_room_at(self, point: Vec3) -> bool:
        """Whether an orb may have its centre here."""
        if not within_reach(point):
            return False
        for centre, radius, solid in self._bounds:
            if math.dist(point, centre) < radius and solid.crowds(point, CLEARANCE):
                return False
        return True

    def blocks(self, ray: Ray, up_to: float) -> bool:
        return any(solid.blocks(ray, up_to) for solid in self.solids)

    @cached_property
    def _bounds(self) -> list[tuple[Vec3, float, Solid]]:
        """A sphere round each solid, outside which it cannot be in an orb's way."""
        return [(solid.placement.at, solid.extent + CLEARANCE, solid) for solid in self.solids]

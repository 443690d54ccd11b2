"""The simple shapes that stand for a prop when orbs are placed and picked.

Each shape is a signed distance function. That gives both the room left for an orb and, by
marching along a ray, what the shape hides.
"""

import math
from dataclasses import dataclass
from functools import cached_property

from game.space.vector import ORIGIN, Ray, Vec3

GRAZE = 0.01
"""A ray that comes this near a surface has hit it."""


@dataclass(frozen=True)
class Ball:
    """An ellipsoid."""

    size: Vec3

    def distance(self, point: Vec3) -> float:
        radii = self.size * 0.5
        level = math.hypot(*(along / radius for along, radius in zip(point, radii, strict=True)))
        slope = math.hypot(*(along / radius**2 for along, radius in zip(point, radii, strict=True)))
        return level * (level - 1) / slope if slope else -min(radii)


@dataclass(frozen=True)
class Box:
    size: Vec3

    def distance(self, point: Vec3) -> float:
        size = self.size
        return _beyond(
            abs(point.x) - size.x / 2, abs(point.y) - size.y / 2, abs(point.z) - size.z / 2
        )


@dataclass(frozen=True)
class Drum:
    """An upright cylinder, as wide as `size.x`."""

    size: Vec3

    def distance(self, point: Vec3) -> float:
        return _beyond(
            math.hypot(point.x, point.z) - self.size.x / 2, abs(point.y) - self.size.y / 2
        )


Shape = Ball | Box | Drum


def _beyond(*gaps: float) -> float:
    """The distance from a shape with square edges, given how far outside each face a point is."""
    return math.hypot(*(max(gap, 0.0) for gap in gaps)) + min(max(gaps), 0.0)


@dataclass(frozen=True)
class Placement:
    """Where something stands: scaled, then turned about the vertical in degrees, then moved."""

    at: Vec3 = ORIGIN
    turn: float = 0.0
    scale: float = 1.0

    def within(self, outer: "Placement") -> "Placement":
        at = outer.at + self.at.turned(outer.turn) * outer.scale
        return Placement(at, self.turn + outer.turn, self.scale * outer.scale)


@dataclass(frozen=True)
class Solid:
    """A shape, centred on a place."""

    shape: Shape
    placement: Placement

    @cached_property
    def extent(self) -> float:
        """The radius of a sphere that holds the whole solid, for quick rejections."""
        size = self.shape.size
        span = max(size) if isinstance(self.shape, Ball) else size.length()
        return span * self.placement.scale / 2

    def within(self, outer: Placement) -> "Solid":
        return Solid(self.shape, self.placement.within(outer))

    def distance(self, point: Vec3) -> float:
        """How far the point is outside the surface; negative inside."""
        place = self.placement
        local = (point - place.at).turned(-place.turn) * (1 / place.scale)
        return self.shape.distance(local) * place.scale

    def crowds(self, point: Vec3, margin: float) -> bool:
        near = math.dist(point, self.placement.at) < self.extent + margin
        return near and self.distance(point) < margin

    def blocks(self, ray: Ray, up_to: float) -> bool:
        span = ray.through_sphere(self.placement.at, self.extent)
        if span is None:
            return False
        along, end = max(span[0], 0.0), min(span[1], up_to)
        while along < end:
            gap = self.distance(ray.at(along))
            if gap < GRAZE:
                return True
            along += gap
        return False

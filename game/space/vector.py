"""Points, directions and rays."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import NamedTuple

_new = tuple.__new__
"""Makes a named tuple in half the time that calling its class takes."""


class Vec3(NamedTuple):
    x: float
    y: float
    z: float

    def __add__(self, other: Vec3) -> Vec3:  # type: ignore[override]
        return _new(Vec3, (self.x + other.x, self.y + other.y, self.z + other.z))

    def __sub__(self, other: Vec3) -> Vec3:
        return _new(Vec3, (self.x - other.x, self.y - other.y, self.z - other.z))

    def __mul__(self, factor: float) -> Vec3:  # type: ignore[override]
        return _new(Vec3, (self.x * factor, self.y * factor, self.z * factor))

    def dot(self, other: Vec3) -> float:
        return self.x * other.x + self.y * other.y + self.z * other.z

    def cross(self, other: Vec3) -> Vec3:
        return Vec3(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )

    def length(self) -> float:
        return math.hypot(*self)

    def unit(self) -> Vec3:
        """This direction with length 1. A vector too short to have a direction points up."""
        length = self.length()
        return self * (1 / length) if length > 1e-9 else UP

    def towards(self, other: Vec3, share: float) -> Vec3:
        x, y, z = self
        return _new(
            Vec3, (x + (other.x - x) * share, y + (other.y - y) * share, z + (other.z - z) * share)
        )

    def turned(self, degrees: float) -> Vec3:
        """Turned about the vertical axis, anticlockwise when seen from above."""
        sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        return Vec3(self.x * cosine + self.z * sine, self.y, self.z * cosine - self.x * sine)

    def on_ground(self) -> Vec3:
        return Vec3(self.x, 0.0, self.z)


ORIGIN = Vec3(0.0, 0.0, 0.0)
UP = Vec3(0.0, 1.0, 0.0)


def middle_of(points: Collection[Vec3]) -> Vec3:
    return sum(points, ORIGIN) * (1 / len(points))


class Ray(NamedTuple):
    origin: Vec3
    direction: Vec3
    """Of length 1, so that how far along the ray something lies is a distance."""

    def at(self, distance: float) -> Vec3:
        (x, y, z), (dx, dy, dz) = self.origin, self.direction
        return _new(Vec3, (x + dx * distance, y + dy * distance, z + dz * distance))

    def passes(self, point: Vec3) -> tuple[float, float]:
        """How far along the ray it comes closest to the point, and by how much it misses."""
        along = (point - self.origin).dot(self.direction)
        return along, math.dist(point, self.at(along))

    def through_sphere(self, centre: Vec3, radius: float) -> tuple[float, float] | None:
        """How far along the ray it enters and leaves the sphere."""
        along, miss = self.passes(centre)
        if miss > radius:
            return None
        half_chord = math.sqrt(radius * radius - miss * miss)
        return (along - half_chord, along + half_chord) if along + half_chord > 0 else None

    def to_plane(self, point: Vec3, normal: Vec3) -> Vec3 | None:
        slope = self.direction.dot(normal)
        if abs(slope) < 1e-9:
            return None
        distance = (point - self.origin).dot(normal) / slope
        return self.at(distance) if distance > 0 else None

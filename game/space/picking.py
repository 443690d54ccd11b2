"""Which orb a ray lands on, and from where an orb can be found."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from game.space.camera import SMALLEST_WINDOW, Camera, Pixel, Projection
from game.space.terrain import ORB_RADIUS, Terrain
from game.space.vector import Ray, Vec3

Key = TypeVar("Key")

NEAR_MISS = 0.07
"""How far from an orb's middle `in_sight` tries its presses, in orb widths."""
AROUND = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Capsule(NamedTuple):
    """All that lies within a radius of a line in the set. It is judged as it looks on screen."""

    start: Vec3
    end: Vec3
    radius: float

    @property
    def middle(self) -> Vec3:
        return self.start.towards(self.end, 0.5)

    def distance_to(self, pixel: Pixel, projection: Projection) -> float:
        """From its line, in orb widths."""
        start, end = projection.pixel_of(self.start), projection.pixel_of(self.end)
        across, up = end.x - start.x, end.y - start.y
        along = (pixel.x - start.x) * across + (pixel.y - start.y) * up
        share = min(max(along / max(across * across + up * up, 1.0), 0.0), 1.0)
        nearest = self.start.towards(self.end, share)
        on_screen, scale = projection.pixel_and_scale(nearest)
        return math.dist(pixel, on_screen) / scale

    def covers(self, pixel: Pixel, projection: Projection) -> bool:
        return self.distance_to(pixel, projection) <= self.radius


def is_behind_a_prop(
    point: Vec3, terrain: Terrain, projection: Projection, radius: float = ORB_RADIUS
) -> bool:
    """Whether a prop hides the middle of a ball at this point."""
    sight = point - projection.eye
    return terrain.blocks(Ray(projection.eye, sight.unit()), sight.length() - radius)


def pick(ray: Ray, orbs: Mapping[Key, Vec3], terrain: Terrain, slop: float = 0.0) -> Key | None:
    """The first orb that the ray meets; failing that, the one it misses by least, within `slop`."""
    candidates = []
    for orb, centre in orbs.items():
        along, miss = ray.passes(centre)
        if along > 0 and miss <= ORB_RADIUS + slop:
            span = ray.through_sphere(centre, ORB_RADIUS)
            candidates.append((max(miss - ORB_RADIUS, 0.0), span[0] if span else along, orb))
    for _, distance, orb in sorted(candidates, key=lambda candidate: candidate[:2]):
        if not terrain.blocks(ray, distance):
            return orb
    return None


def in_sight(orb: Key, orbs: Mapping[Key, Vec3], terrain: Terrain, projection: Projection) -> bool:
    """Whether a press near the middle of the orb would pick it. A sliver is not enough."""
    (x, y), miss = projection.pixel_of(orbs[orb]), NEAR_MISS * projection.scale_at(orbs[orb])
    around = (Pixel(x + right * miss, y + up * miss) for right, up in AROUND)
    return all(
        projection.contains(at) and pick(projection.ray_through(at), orbs, terrain) == orb
        for at in around
    )


def view_of(
    orb: Key,
    orbs: Mapping[Key, Vec3],
    terrain: Terrain,
    cameras: Iterable[Camera],
    window: tuple[int, int] = SMALLEST_WINDOW,
) -> Camera | None:
    """The first of the cameras that has the orb in sight."""
    return next(
        (camera for camera in cameras if in_sight(orb, orbs, terrain, Projection(camera, *window))),
        None,
    )

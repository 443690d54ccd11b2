"""Which orb a ray lands on, and from where an orb can be found."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.space.camera import Camera, Pixel, Projection
from game.space.terrain import ORB_RADIUS, Terrain
from game.space.vector import Ray, Vec3

Key = TypeVar("Key")

NEAR_MISS = 0.07
"""In orb widths."""

AROUND = ((0, 1), (1, 0), (0, -1), (-1, 0))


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
        projection.frames(at) and pick(projection.ray_through(at), orbs, terrain) == orb
        for at in around
    )


def view_of(
    orb: Key,
    orbs: Mapping[Key, Vec3],
    terrain: Terrain,
    cameras: Iterable[Camera],
    window: tuple[int, int] = (960, 720),
) -> Camera | None:
    """The first of the cameras that has the orb in sight."""
    return next(
        (camera for camera in cameras if in_sight(orb, orbs, terrain, Projection(camera, *window))),
        None,
    )

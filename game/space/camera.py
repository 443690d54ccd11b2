"""A camera that orbits the set, and its projection onto a window's pixels."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.space.vector import UP, Ray, Vec3

HALF_VIEW = math.tan(math.radians(15))
"""Half the height that the camera sees, one unit in front of it."""

NARROWEST_VIEW = 1.55
"""Below this aspect ratio, a window shows more above and below, not less at the sides."""

FOCUS_RISE = 0.075
"""The camera looks higher as it backs away, so that zooming out shows the top of a tower."""

NEAR, FAR = 1.0, 200.0
SMALLEST_WINDOW = (960, 720)
"""Every screen is laid out to fit this. A wider or taller window has more canvas units."""


@dataclass(frozen=True)
class Camera:
    yaw: float = 0.0
    """Degrees round the set. At 0 the camera is on the +Z side, with +X to its right."""
    pitch: float = 24.0
    """Degrees above the horizon."""
    distance: float = 19.0

    @cached_property
    def backward(self) -> Vec3:
        pitch = math.radians(self.pitch)
        return Vec3(0.0, math.sin(pitch), math.cos(pitch)).turned(self.yaw)

    @cached_property
    def eye(self) -> Vec3:
        return (UP * FOCUS_RISE + self.backward) * self.distance


@dataclass(frozen=True)
class CameraLimits:
    lowest_pitch: float
    highest_pitch: float
    nearest: float
    farthest: float

    def clamped(self, camera: Camera) -> Camera:
        return Camera(
            camera.yaw,
            min(max(camera.pitch, self.lowest_pitch), self.highest_pitch),
            min(max(camera.distance, self.nearest), self.farthest),
        )

    def views_from(self, start: Camera) -> Iterator[Camera]:
        """Allowed views from every side, starting with those closest to `start`."""
        start = self.clamped(start)
        pitches = (start.pitch, Camera().pitch, self.highest_pitch, self.lowest_pitch)
        turns = sorted(range(-165, 181, 15), key=abs)
        for distance in dict.fromkeys((start.distance, self.farthest)):
            for pitch, turn in itertools.product(dict.fromkeys(pitches), turns):
                yield Camera(start.yaw + turn, pitch, distance)


class Pixel(NamedTuple):
    """A place in the window, from its bottom left corner."""

    x: float
    y: float


class Projection:
    """What one camera shows in a window of one size."""

    def __init__(self, camera: Camera, width: int, height: int) -> None:
        self.camera = camera
        self.width, self.height = width, height
        self.eye = camera.eye
        self.backward = camera.backward
        self.right = UP.cross(self.backward).unit()
        self.up = self.backward.cross(self.right)
        self.focal_length = min(height, width / NARROWEST_VIEW) / 2 / HALF_VIEW
        self._last_matrix: tuple[Pixel, tuple[float, ...]] | None = None

    def depth_of(self, point: Vec3) -> float:
        eye, back = self.eye, self.backward
        return (eye.x - point.x) * back.x + (eye.y - point.y) * back.y + (eye.z - point.z) * back.z

    def scale_at(self, point: Vec3) -> float:
        """Pixels to one unit, at the point's depth."""
        depth = self.depth_of(point)
        return self.focal_length / (NEAR if depth < NEAR else depth)

    def pixel_of(self, point: Vec3) -> Pixel:
        return self.pixel_and_scale(point)[0]

    def pixel_and_scale(self, point: Vec3) -> tuple[Pixel, float]:
        eye, right, up, scale = self.eye, self.right, self.up, self.scale_at(point)
        x, y, z = point.x - eye.x, point.y - eye.y, point.z - eye.z
        pixel = Pixel(
            self.width / 2 + (x * right.x + y * right.y + z * right.z) * scale,
            self.height / 2 + (x * up.x + y * up.y + z * up.z) * scale,
        )
        return pixel, scale

    def ray_through(self, pixel: Pixel) -> Ray:
        sideways = self.right * (pixel.x - self.width / 2)
        upward = self.up * (pixel.y - self.height / 2)
        return Ray(self.eye, (sideways + upward - self.backward * self.focal_length).unit())

    def point_at(self, pixel: Pixel, pixels_a_unit: float) -> Vec3:
        """The point behind the pixel that is just far enough away to be drawn at this scale."""
        sight = self.ray_through(pixel)
        return sight.at(self.focal_length / pixels_a_unit / -sight.direction.dot(self.backward))

    def contains(self, pixel: Pixel) -> bool:
        return 0 <= pixel.x < self.width and 0 <= pixel.y < self.height

    def matrix(self, shift: Pixel = Pixel(0.0, 0.0)) -> tuple[float, ...]:  # noqa: B008
        """World to clip space, column by column. `shift` offsets it, for antialiasing."""
        if self._last_matrix is None or self._last_matrix[0] is not shift:
            self._last_matrix = shift, self._matrix(shift)
        return self._last_matrix[1]

    def _matrix(self, shift: Pixel) -> tuple[float, ...]:
        forward = self.backward * -1
        across = (self.right * self.focal_length + forward * shift.x) * (2 / self.width)
        upward = (self.up * self.focal_length + forward * shift.y) * (2 / self.height)
        inward = forward * ((FAR + NEAR) / (FAR - NEAR))
        rows = (
            (*across, -across.dot(self.eye)),
            (*upward, -upward.dot(self.eye)),
            (*inward, -inward.dot(self.eye) - 2 * FAR * NEAR / (FAR - NEAR)),
            (*forward, -forward.dot(self.eye)),
        )
        return tuple(row[column] for column in range(4) for row in rows)

"""Props that are baked alone, so that they can stand anywhere and move without a new bake."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.content.colour import WHITE, Colour
from game.content.props import Prop
from game.space.vector import ORIGIN, Vec3

UNSCALED = Vec3(1.0, 1.0, 1.0)


@dataclass(frozen=True)
class PosedProp:
    """It is scaled, rolled, pitched, turned and then moved. Its baked light moves with it."""

    prop: Prop
    paint: Colour = WHITE
    at: Vec3 = ORIGIN
    turn: float = 0.0
    """Degrees about the vertical, anticlockwise from above."""
    roll: float = 0.0
    """Degrees that its right side rises."""
    pitch: float = 0.0
    """Degrees that its front rises."""
    scale: Vec3 = UNSCALED
    """Each above zero."""

    def place_of(self, point: Vec3) -> Vec3:
        """Where a point of the prop is in the set: a seat of a boat, or the end of a plank."""
        scale, at, (roll, pitch, turn) = (
            self.scale,
            self.at,
            _rotations(self.roll, self.pitch, self.turn),
        )
        x, y = _rotated(point.x * scale.x, point.y * scale.y, roll)
        z, y = _rotated(point.z * scale.z, y, pitch)
        z, x = _rotated(z, x, turn)
        return Vec3(x + at.x, y + at.y, z + at.z)

    def matrix(self) -> tuple[float, ...]:
        """From the prop's space to the set's, column by column."""
        return self._matrix

    @cached_property
    def _matrix(self) -> tuple[float, ...]:
        x, y, z = (self.place_of(axis) - self.at for axis in _AXES)
        return (*x, 0.0, *y, 0.0, *z, 0.0, *self.at, 1.0)


_AXES = (Vec3(1.0, 0.0, 0.0), Vec3(0.0, 1.0, 0.0), Vec3(0.0, 0.0, 1.0))


@lru_cache(maxsize=64)
def _rotations(*degrees: float) -> list[tuple[float, float]]:
    """The sine and the cosine of each angle."""
    return [(math.sin(angle), math.cos(angle)) for angle in map(math.radians, degrees)]


def _rotated(along: float, up: float, rotation: tuple[float, float]) -> tuple[float, float]:
    sine, cosine = rotation
    return along * cosine - up * sine, along * sine + up * cosine

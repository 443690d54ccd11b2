"""Props that are baked alone, so that they can stand anywhere and move without a new bake."""

import math
from dataclasses import dataclass
from functools import cached_property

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
        x, y, z = (along * scale for along, scale in zip(point, self.scale, strict=True))
        x, y = _rotated(x, y, self.roll)
        z, y = _rotated(z, y, self.pitch)
        return Vec3(x, y, z).turned(self.turn) + self.at

    def matrix(self) -> tuple[float, ...]:
        """From the prop's space to the set's, column by column."""
        return self._matrix

    @cached_property
    def _matrix(self) -> tuple[float, ...]:
        x, y, z = (self.place_of(Vec3(*axis)) - self.at for axis in _AXES)
        return (*x, 0.0, *y, 0.0, *z, 0.0, *self.at, 1.0)


_AXES = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


def _rotated(along: float, up: float, degrees: float) -> tuple[float, float]:
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return along * cosine - up * sine, along * sine + up * cosine

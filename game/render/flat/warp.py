"""How a picture is squashed, sheared and bent about its foot."""

import math
from collections.abc import Iterator
from typing import NamedTuple

FOOT = 0.457
"""How far below the middle of a foe's picture it stands, as a share of the picture's size."""

STRIPS, LEAST_CURVE = 6, 0.004


class Warp(NamedTuple):
    """Distances are shares of the picture's size."""

    wide: float = 1.0
    tall: float = 1.0
    lean: float = 0.0
    """How far right its top is pushed, in a straight line."""
    bend: float = 0.0
    """The same, in a curve."""
    wave: float = 0.0
    """How far right its lower half is pushed, and how far left its upper half."""
    turn: float = 0.0
    """In degrees, anticlockwise."""

    def strips(self, half_height: float) -> Iterator[tuple[float, float, float, float, float]]:
        """Cuts a picture across, from the bottom up, into sheared strips that follow the curve.

        Each is the middle's place from the foot, right and up; half its shear; and the shares of
        the way up the picture at which it starts and ends.
        """
        _, tall, lean, bend, wave, turn = self
        count = STRIPS if abs(bend) + abs(wave) > LEAST_CURVE else 1
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        step, up = 2 * half_height / count, FOOT - half_height
        lower = up * (lean + up * bend) + wave * math.sin(up * math.tau)
        for strip in range(count):
            up += step
            upper = up * (lean + up * bend) + wave * math.sin(up * math.tau)
            x, y = (lower + upper) / 2, (up - step / 2) * tall
            shear, lower = (upper - lower) / 2, upper
            yield x * cos - y * sin, x * sin + y * cos, shear, strip / count, (strip + 1) / count

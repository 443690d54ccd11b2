"""How a picture is squashed, sheared and bent about its foot."""

import math
from typing import NamedTuple

FOOT = 0.457
"""How far below the middle of a foe's picture it stands, as a share of the picture's size."""

FEWEST_STRIPS, MOST_STRIPS, GENTLE_BEND = 2, 5, 0.08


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

    def offsets(self, half_height: float) -> list[float]:
        """How far right a picture is pushed at evenly spaced heights, from its bottom to its top.

        A gentler curve needs fewer of them.
        """
        _, _, lean, bend, wave, _ = self
        bottom = FOOT - half_height
        if not (bend or wave):
            return [bottom * lean, (FOOT + half_height) * lean]
        strips = MOST_STRIPS if wave or abs(bend) > GENTLE_BEND else FEWEST_STRIPS
        ups = [bottom + 2 * half_height * strip / strips for strip in range(strips + 1)]
        if wave:
            return [up * (lean + up * bend) + wave * math.sin(up * math.tau) for up in ups]
        return [up * (lean + up * bend) for up in ups]

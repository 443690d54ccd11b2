"""Raises what a finger carries, so that the finger does not hide it."""

import math

from game.render.easing import smooth
from game.space.camera import Pixel

LIFT, LEAST_LIFT, MOST_LIFT = 0.09, 44.0, 80.0
"""A share of the window's height, and its limits in pixels: a finger is as wide on any screen."""

RISE_SECONDS = 0.15
RISE_TRAVEL = 1.5
"""In lifts, how far the finger goes before all of it applies. A tap that slips lifts nothing."""


def full_lift(window_height: float) -> float:
    return min(max(LIFT * window_height, LEAST_LIFT), MOST_LIFT)


class FingerLift:
    """For one press."""

    def __init__(self, window_height: float) -> None:
        self._height, self._full = window_height, full_lift(window_height)
        self._share = 0.0

    def rise(self, seconds: float, travelled: float) -> bool:
        """`travelled` is how far the finger is from where it landed. Returns whether it rose."""
        allowed = travelled / (RISE_TRAVEL * self._full)
        before = self._share
        self._share = max(before, min(before + seconds / RISE_SECONDS, allowed, 1.0))
        return self._share > before

    def above(self, finger: Pixel) -> Pixel:
        """The lift shrinks at the bottom edge and stops at the top, so both can be reached."""
        room = min(finger.y, self._height - 1 - finger.y)
        return Pixel(finger.x, finger.y + max(min(self._full * smooth(self._share), room), 0.0))


def finger_under(carried: Pixel, start: Pixel, window_height: float) -> Pixel:
    """Where a finger that set out from `start` is, when what it carries is at this pixel."""
    low, high = carried.y - full_lift(window_height), carried.y
    while high - low > 0.5:
        finger, lift = Pixel(carried.x, (low + high) / 2), FingerLift(window_height)
        lift.rise(RISE_SECONDS, math.dist(start, finger))
        low, high = (finger.y, high) if lift.above(finger).y < carried.y else (low, finger.y)
    return Pixel(carried.x, high)

"""Easing curves. A `share` is the part of the time that has passed, and is clamped to 0..1."""

import math


def clamped(share: float) -> float:
    return 0.0 if share < 0.0 else 1.0 if share > 1.0 else share


def smooth(share: float) -> float:
    share = clamped(share)
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Arrives fast, goes a little too far, and settles."""
    left = clamped(share) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def arc(share: float) -> float:
    """Up to 1 and back down, as a hop."""
    share = clamped(share)
    return 4 * share * (1 - share)


def swell(seconds: float, period: float) -> float:
    """From 0 to 1 and back, for ever."""
    return 0.5 - 0.5 * math.cos(seconds * math.tau / period)


def approach(seconds: float, span: float) -> float:
    """The share of a gap to close in this frame, so that nearly all is closed after `span`."""
    return 1 - math.exp(-4 * seconds / span)

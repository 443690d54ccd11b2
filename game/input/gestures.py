"""Taps, drags and pinches, as scenes receive them."""

from dataclasses import dataclass

from game.space.camera import Pixel


@dataclass(frozen=True)
class Pressed:
    at: Pixel


@dataclass(frozen=True)
class Tapped:
    at: Pixel


@dataclass(frozen=True)
class Dragged:
    since: Pixel
    """Where the last gesture of this press left off."""
    at: Pixel


@dataclass(frozen=True)
class Dropped:
    at: Pixel


@dataclass(frozen=True)
class Pinched:
    spread: float
    """How many times as far apart the fingers are as they were."""


@dataclass(frozen=True)
class Cancelled:
    pass


Gesture = Pressed | Tapped | Dragged | Dropped | Pinched | Cancelled

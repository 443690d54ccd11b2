"""One contact on the glass, and the signs of whether it is playing or only resting."""

import math
from dataclasses import dataclass, field

from game.space.camera import Pixel

PALM_WIDTH = 150.0
"""In window pixels, about 28 mm. No fingertip or thumb is this wide."""

DRIFT_SPEED = 1.0
"""In slops a second. Slower movement than this is not movement."""

SMEAR = 4.0
"""In slops: how far a palm may slide as it lands, shifts or lifts."""


@dataclass(eq=False)
class Touch:
    start: Pixel
    slop: float
    """How many pixels it may move and still be a tap."""
    on_target: bool = False
    """Whether it landed on a button, a friend or a card, and not on scenery."""
    resting: bool = False
    """If so, it never taps or pinches, and drags only by moving farther than a smear."""
    contested: bool = False
    """Whether another touch was new at the same time, so that either may be the palm."""
    crowded: bool = False
    """Whether another touch landed after it, or with it and close by."""
    has_moved: bool = False
    age: float = 0.0
    still_for: float = 0.0
    at: Pixel = field(init=False)
    _anchor: Pixel = field(init=False)
    """Where it last moved to. This follows a slow drift."""

    def __post_init__(self) -> None:
        self.at = self._anchor = self.start

    @property
    def has_gone_far(self) -> bool:
        return self.has_moved and math.dist(self.start, self.at) > SMEAR * self.slop

    @property
    def priority(self) -> int:
        """How many signs there are that it is a finger at play."""
        return self.on_target + self.has_gone_far - self.resting

    def move(self, to: Pixel) -> bool:
        """Returns whether this was more than jitter or drift."""
        self.at = to
        if math.dist(self._anchor, to) <= self.slop * (SMEAR if self.resting else 1.0):
            return False
        self._anchor, self.has_moved, self.still_for = to, True, 0.0
        return True

    def rest(self) -> None:
        self.resting, self._anchor = True, self.at

    def advance(self, seconds: float) -> None:
        self.age += seconds
        self.still_for += seconds
        if gap := math.dist(self._anchor, self.at):
            share, (x, y) = min(DRIFT_SPEED * self.slop * seconds / gap, 1.0), self._anchor
            self._anchor = Pixel(x + (self.at.x - x) * share, y + (self.at.y - y) * share)

    def retreat_from(self, other: "Touch") -> float:
        """How far it has moved away from where the other landed. Towards it is negative."""
        return math.dist(self.at, other.start) - math.dist(self.start, other.start)

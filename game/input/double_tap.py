"""Filters double taps, so that the second neither undoes the first nor hits the next screen."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace

from game.space.camera import Pixel

DOUBLE_TAP_SECONDS = 0.4


@dataclass
class DoubleTapFilter:
    at: Pixel | None = None
    toggled: Hashable = None
    age: float = 0.0
    on_another_screen: bool = False

    def record(self, at: Pixel, toggled: Hashable) -> None:
        self.at, self.toggled, self.age, self.on_another_screen = at, toggled, 0.0, False

    def advance(self, seconds: float) -> None:
        self.age += seconds

    def carried_over(self) -> "DoubleTapFilter":
        return replace(self, toggled=None, on_another_screen=True)

    def undoes(self, toggled: Hashable) -> bool:
        """Compares what was tapped, not where: small orbs lie closer together than a tap slips."""
        return toggled is not None and toggled == self.toggled and self.age < DOUBLE_TAP_SECONDS

    def is_left_over(self, at: Pixel, slop: float) -> bool:
        """Whether a press was meant for the screen before."""
        if self.at is None or not self.on_another_screen:
            return False
        return self.age < DOUBLE_TAP_SECONDS and math.dist(at, self.at) < 2 * slop

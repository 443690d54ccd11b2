"""Buttons. A scene lists the ones it has now; only their squash and pop are remembered."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.content.pictures import Picture
from game.platform.keys import Key
from game.render.easing import approach, overshoot, swell
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import GOLD

SMALL = 96
"""The smallest for a child. Its picture has a margin, which leaves 11% of the window's height."""

CORNER = 60
"""From the window's edges to the middle of a small button in a corner."""

POP_SECONDS = 0.3
SQUASHED = 0.86
HOLD_DOTS = 16


@dataclass(frozen=True)
class Button:
    name: str
    picture: Picture | None
    """None where the scene draws the button's face itself."""
    at: Point
    action: Callable[[], None]
    size: float = SMALL
    width: float | None = None
    """Makes it a strip instead of a disc."""
    keys: tuple[Key, ...] = ()
    beckons: bool = False
    toggles: bool = False
    hold: float = 0.0
    """Seconds that it must be held down."""

    def covers(self, point: Point) -> bool:
        if self.width:
            across, up = abs(point.x - self.at.x), abs(point.y - self.at.y)
            return across <= self.width / 2 and up <= self.size / 2
        return math.dist(point, self.at) <= self.size / 2


class ButtonAnimator:
    def __init__(self) -> None:
        self.pressed: str | None = None
        self.held_for = 0.0
        self._ages: dict[str, float] = {}
        self._squash: dict[str, float] = {}
        self._reduced_motion = False

    def press(self, button: Button) -> None:
        self.pressed, self.held_for = button.name, 0.0
        self._squash[button.name] = SQUASHED

    def was_pressed(self, name: str) -> bool:
        return name in self._squash

    def update(self, seconds: float, buttons: Sequence[Button], *, reduced_motion: bool) -> None:
        self._reduced_motion = reduced_motion
        self.held_for += seconds
        self._ages = {button.name: self._ages.get(button.name, 0.0) + seconds for button in buttons}
        recovery = approach(seconds, 0.2)
        self._squash = {
            name: squash if name == self.pressed else squash + (1 - squash) * recovery
            for name, squash in self._squash.items()
        }

    def grown(self, button: Button) -> float:
        age, squash = self._ages.get(button.name, 0.0), self._squash.get(button.name, 1.0)
        if self._reduced_motion:
            return squash
        pulse = 1 + 0.09 * swell(age, 1.3) * button.beckons
        return squash * pulse * overshoot(age / POP_SECONDS)

    def draw(self, canvas: Canvas, buttons: Sequence[Button]) -> None:
        for button in buttons:
            grown = self.grown(button)
            if button.beckons:
                halo = button.size * 1.9 / 128 * grown
                canvas.picture(Picture.MARK_GLOW, button.at, 128, grown=halo, tint=GOLD)
            if button.picture:
                canvas.picture(button.picture, button.at, button.size, grown=grown)
            if button.hold and button.name == self.pressed:
                _draw_hold(canvas, button, self.held_for / button.hold)


def _draw_hold(canvas: Canvas, button: Button, share: float) -> None:
    for dot in range(math.ceil(min(share, 1.0) * HOLD_DOTS)):
        angle, radius = dot * math.tau / HOLD_DOTS, button.size * 0.5
        at = button.at.moved(math.sin(angle) * radius, math.cos(angle) * radius)
        canvas.picture(Picture.MARK_DOT, at, 20, tint=GOLD)

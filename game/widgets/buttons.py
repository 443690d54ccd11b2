"""Buttons. A scene lists its buttons afresh each frame; only their animation is remembered."""

import math
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from game.content.pictures import Picture
from game.platform.keys import Key
from game.render.battle.night import DEEP, DUSK, LANTERN, RIM, draw_night_panel
from game.render.easing import approach, overshoot, swell
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import GOLD
from game.widgets.layout import Anchor, Extent, Rect
from game.widgets.panels import TextStyle, draw_text

SMALL = 96
"""The smallest for a child. Its picture has a margin, which leaves 11% of the window's height."""
CORNER_MARGIN = 12
POP_SECONDS = 0.3
SQUASHED = 0.86
HOLD_DOTS = 16


class Label(NamedTuple):
    text: str
    style: TextStyle
    offset: Extent = (0.0, 0.0)
    """Right and up from the button's centre."""
    animated: bool = False
    """Whether it squashes and pops with the button."""
    behind: bool = False
    """Whether it lies under the buttons' pictures and their glow."""


class ButtonState(NamedTuple):
    rect: Rect
    grown: float
    focused: bool


Face = Callable[[Canvas, ButtonState], None]


@dataclass(frozen=True)
class Button:
    name: str
    rect: Rect
    action: Callable[[], None]
    picture: Picture | None = None
    _: KW_ONLY
    face: Face | None = None
    """Draws a button that is more than a picture."""
    labels: tuple[Label, ...] = ()
    round: bool = True
    """Whether it is pressed within a circle, or anywhere in its rectangle."""
    keys: tuple[Key, ...] = ()
    beckons: bool = False
    """Whether it glows and pulses, to draw the eye."""
    toggles: bool = False
    """If so, a double tap counts once."""
    hold: float = 0.0
    """Seconds that it must be held down."""

    @property
    def at(self) -> Point:
        return self.rect.centre

    def covers(self, point: Point) -> bool:
        if self.round:
            return math.dist(point, self.rect.centre) <= self.rect.height / 2
        return self.rect.contains(point)


def corner(screen: Rect, anchor: Anchor) -> Rect:
    """Where a small button stands in a corner of the screen."""
    return screen.place(anchor, (SMALL, SMALL), CORNER_MARGIN, CORNER_MARGIN)


def action_corner(screen: Rect, size: float) -> Rect:
    """Where a screen's large button stands, at the bottom right."""
    return Rect.square(screen.point(Anchor.BOTTOM_RIGHT, 76, 78), size)


def night_box(canvas: Canvas, state: ButtonState) -> None:
    """The face of a rectangular button on a night screen."""
    rect, grown = state.rect, min(state.grown + 0.08, 1.0)
    width, height = rect.width * grown, rect.height * grown
    if state.focused:
        glow = (width + 10, height + 10)
        canvas.rounded_rect(rect.centre, glow, LANTERN, radius=26, alpha=0.6, blur=9)
    rim, fill = (LANTERN, DUSK) if state.focused else (RIM, DEEP)
    draw_night_panel(canvas, rect.centre, (width, height), radius=22, rim=rim, fill=fill)


class ButtonAnimator:
    """Pops each new button in, squashes the pressed one, and draws them all."""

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

    def draw(self, canvas: Canvas, buttons: Sequence[Button], focus: str | None) -> None:
        """In layers, so that no button's glow or picture covers another's label."""
        shown = [
            (button, ButtonState(button.rect, self._grown(button), button.name == focus))
            for button in buttons
        ]
        for button, state in shown:
            if button.face:
                button.face(canvas, state)
            _draw_labels(canvas, button, state, behind=True)
        for button, state in shown:
            _draw_picture(canvas, button, state)
            if button.hold and button.name == self.pressed:
                _draw_hold(canvas, button.rect, self.held_for / button.hold)
        for button, state in shown:
            if state.focused and button.picture:
                ring = button.rect.height * 1.04
                canvas.picture(
                    Picture.MARK_RIPPLE, button.at, ring, grown=state.grown, tint=LANTERN
                )
            _draw_labels(canvas, button, state, behind=False)

    def _grown(self, button: Button) -> float:
        age, squash = self._ages.get(button.name, 0.0), self._squash.get(button.name, 1.0)
        if self._reduced_motion:
            return squash
        pulse = 1 + 0.09 * swell(age, 1.3) * button.beckons
        return squash * pulse * overshoot(age / POP_SECONDS)


def _draw_picture(canvas: Canvas, button: Button, state: ButtonState) -> None:
    size = button.rect.height
    if button.beckons:
        halo = size * 1.9 / 128 * state.grown
        canvas.picture(Picture.MARK_GLOW, button.at, 128, grown=halo, tint=GOLD)
    if button.picture:
        canvas.picture(button.picture, button.at, size, grown=state.grown)


def _draw_labels(canvas: Canvas, button: Button, state: ButtonState, *, behind: bool) -> None:
    for label in button.labels:
        if label.behind == behind:
            grown = state.grown if label.animated else 1.0
            draw_text(canvas, label.text, button.at.moved(*label.offset), label.style, grown=grown)


def _draw_hold(canvas: Canvas, rect: Rect, share: float) -> None:
    """A ring of dots that fills while the button is held. On a wide one, it is round the icon."""
    middle = rect.point(Anchor.LEFT, rect.height / 2)
    for dot in range(math.ceil(min(share, 1.0) * HOLD_DOTS)):
        angle, radius = dot * math.tau / HOLD_DOTS, rect.height * 0.5
        at = middle.moved(math.sin(angle) * radius, math.cos(angle) * radius)
        canvas.picture(Picture.MARK_DOT, at, 20, tint=GOLD)

"""Random input through the window's own events."""

import random
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pyglet.window import key, mouse

from benchmarks.tour import Tour
from game.space.camera import Pixel

if TYPE_CHECKING:
    from game.app import App
    from game.platform.desktop.window import DesktopWindow

KEYS = (
    *[key.RIGHT] * 5,
    *[key.SPACE, key.ENTER] * 3,
    *(key.LEFT, key.UP, key.DOWN, key.ESCAPE, key.DELETE, key.TAB, key.F1, key._1, key._2),
)
SIZES = ((480, 360), (560, 315), (630, 270))
"""4:3, 16:9 and 21:9. Small, since in software the pixels are most of a frame's cost."""


class Monkey:
    def __init__(self, app: "App", window: "DesktopWindow", seed: int) -> None:
        self._window = window
        self._app, self._chance = app, random.Random(seed)
        self.tour = Tour(app, self._chance)
        self._pressed_at: Pixel | None = None
        self._held: set[int] = set()

    def act(self) -> None:
        """One frame's worth of input, which is often none."""
        roll = self._chance.random()
        if self._pressed_at:
            self._drag_or_let_go(self._pressed_at)
        elif roll < 0.12:
            self._pressed_at = self.tour.somewhere()
            self._send("on_mouse_motion", *self._pressed_at, 0, 0)
            self._send("on_mouse_press", *self._pressed_at, mouse.LEFT, 0)
        if roll > 0.8:
            self._held ^= {symbol := self._chance.choice(KEYS)}
            self._send("on_key_press" if symbol in self._held else "on_key_release", symbol, 0)
        elif roll > 0.79:
            self._send("on_mouse_scroll", 0, 0, 0, self._chance.uniform(-3, 3))
        elif roll > 0.788:
            self._send("on_deactivate")
        elif roll > 0.786:
            self._send("on_update", 30.0)
        elif roll > 0.785:
            self.resize(self._chance.choice(SIZES))

    def drop(self, path: Path) -> None:
        self._send("on_file_drop", 0, 0, [str(path)])

    def resize(self, size: tuple[int, int]) -> None:
        # Random input can reach the full-screen setting, and such a window cannot be resized.
        self._app.set_preferences(replace(self._app.ui.preferences, full_screen=False))
        self._window.set_size(*size)
        self._send("on_resize", *size)

    def _drag_or_let_go(self, at: Pixel) -> None:
        if self._chance.random() < 0.4:
            self._pressed_at = self.tour.somewhere()
            self._send("on_mouse_drag", *self._pressed_at, 0, 0, mouse.LEFT, 0)
        else:
            self._pressed_at = None
            self._send("on_mouse_release", *at, mouse.LEFT, 0)

    def _send(self, event: str, *arguments: object) -> None:
        self._window.dispatch_event(event, *arguments)
        self._window.dispatch_events()

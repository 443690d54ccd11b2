"""Turns gamepad input into key events, so that all that keys can play, a pad can play too."""

from collections.abc import Callable

from game.platform.events import KeyDown, KeyUp
from game.platform.keys import Key

BUTTONS = {
    "a": Key.ENTER,
    "b": Key.ESCAPE,
    "x": Key.DELETE,
    "y": Key.SPACE,
    "start": Key.PAUSE,
    "leftshoulder": Key.MINUS,
    "rightshoulder": Key.EQUAL,
}
"""By SDL's names for the buttons."""

STICKS = ("leftstick", "dpad")
PUSHED, RELEASED = 0.6, 0.35
"""Hysteresis: a stick held near the threshold does not repeat its key."""


class PadKeys:
    def __init__(self, send: Callable[[KeyDown | KeyUp], None]) -> None:
        self._send = send
        self._held: dict[str, set[Key]] = {stick: set() for stick in STICKS}
        self._buttons_down: set[str] = set()

    def button(self, name: str, *, down: bool) -> None:
        if key := BUTTONS.get(name):
            (self._buttons_down.add if down else self._buttons_down.discard)(name)
            self._send(KeyDown(key) if down else KeyUp(key))

    def stick(self, name: str, right: float, up: float) -> None:
        held = self._held.get(name)
        if held is None:
            return
        for key, push in {Key.LEFT: -right, Key.RIGHT: right, Key.UP: up, Key.DOWN: -up}.items():
            if key in held and push < RELEASED:
                held.remove(key)
                self._send(KeyUp(key))
            elif key not in held and push > PUSHED:
                held.add(key)
                self._send(KeyDown(key))

    def release_all(self) -> None:
        self.release_sticks()
        for name in sorted(self._buttons_down):
            self.button(name, down=False)

    def release_sticks(self) -> None:
        for name in STICKS:
            self.stick(name, 0.0, 0.0)

"""Listens to pyglet's game controllers."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING
from weakref import WeakSet

from game.platform.pads import PadKeys

if TYPE_CHECKING:
    from pyglet.input import Controller
    from pyglet.math import Vec2


class Controllers:
    def __init__(self, keys: PadKeys) -> None:
        self._keys = keys
        self._heard: WeakSet[Controller] = WeakSet()

    def watch(self) -> None:
        """Opens each pad that is plugged in, now or later."""
        # With no input devices, or no display, pyglet raises one of these instead of listing none.
        with suppress(OSError, AttributeError, ImportError):
            from pyglet.input import ControllerManager

            self._manager = ControllerManager()
            self._manager.push_handlers(
                on_connect=self.on_connect, on_disconnect=self.on_disconnect
            )
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Controller) -> None:
        """On Windows, a pad that comes back is the same object, with its handlers still on it."""
        from pyglet.input.base import DeviceException

        if controller not in self._heard:
            self._heard.add(controller)
            controller.push_handlers(self)
        with suppress(OSError, DeviceException):
            controller.open()

    def on_disconnect(self, controller: Controller) -> None:
        self._keys.release_all()

    def on_button_press(self, controller: Controller, name: str) -> None:
        self._keys.button(name, down=True)

    def on_button_release(self, controller: Controller, name: str) -> None:
        self._keys.button(name, down=False)

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._keys.stick("dpad", vector.x, vector.y)

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        self._keys.stick(stick, vector.x, vector.y)

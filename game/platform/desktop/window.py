"""The desktop host: an Arcade window that turns pyglet's events into the game's own.

Importing this module loads OpenGL, so get a window from `opening.open_window`.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import arcade
import pyglet

from game.platform.desktop.audio import PygletAudio
from game.platform.desktop.gpu import ArcadeGpu
from game.platform.desktop.images import PillowImages
from game.platform.desktop.keyboard import ignore_input_methods, key_for
from game.platform.desktop.pads import Controllers
from game.platform.events import (
    LARGEST_FILE,
    Backgrounded,
    FileGiven,
    HostEvent,
    Hover,
    KeyDown,
    KeyUp,
    PacksDropped,
    Pointer,
    PointerDown,
    PointerKind,
    PointerMove,
    PointerUp,
    Resized,
    Scroll,
    TextTyped,
)
from game.platform.host import HostListener
from game.platform.keys import Key
from game.platform.pads import PadKeys
from game.space.camera import Pixel

FRAME_SECONDS = 1 / 60
MOUSE_POINTERS = {
    button: Pointer(button, PointerKind.MOUSE, secondary=button == arcade.MOUSE_BUTTON_RIGHT)
    for button in (arcade.MOUSE_BUTTON_LEFT, arcade.MOUSE_BUTTON_MIDDLE, arcade.MOUSE_BUTTON_RIGHT)
}
"""All three buttons play, since a small hand often presses the wrong one."""


class FileDropWindow(pyglet.window.Window):  # type: ignore[misc]
    """It comes between Arcade's window and pyglet's, since Arcade does not pass this option on."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options, file_drops=True)


class DesktopWindow(arcade.Window, FileDropWindow):
    listener: HostListener | None = None
    browser = None
    images = PillowImages()
    audio = PygletAudio()
    _is_running = False
    _error: BaseException | None = None

    def __init__(self, title: str, size: tuple[int, int], *, visible: bool) -> None:
        self.held_keys: set[Key] = set()
        self.controllers = Controllers(PadKeys(self._send_key))
        ignore_input_methods()
        # Multisampling triples a software frame. Orbs and scenery smooth their own edges.
        super().__init__(
            *size, title, resizable=True, antialiasing=False, vsync=True, visible=visible
        )
        self.gpu = ArcadeGpu(self.ctx)

    @property
    def framebuffer_size(self) -> tuple[int, int]:
        width, height = self.get_framebuffer_size()
        return width, height

    @property
    def pixel_ratio(self) -> float:
        return float(self.get_pixel_ratio())

    def set_title(self, title: str) -> None:
        self.set_caption(title)

    def set_full_screen(self, full_screen: bool) -> None:
        if self.fullscreen != full_screen:
            self.set_fullscreen(full_screen)

    def run_frames(self) -> None:
        # pyglet's clock forgets a callback that has raised, so it is scheduled again.
        self.set_update_rate(FRAME_SECONDS)
        self._is_running = True
        try:
            pyglet.app.run(None)
        finally:
            error, self._error, self._is_running = self._error, None, False
        if error:
            raise error

    def on_update(self, delta_time: float) -> None:
        self._call(lambda listener: listener.update(delta_time))

    def on_draw(self) -> None:
        self._call(lambda listener: listener.draw())

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if pointer := MOUSE_POINTERS.get(button):
            self._send(PointerDown(pointer, Pixel(x, y)))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        for button, pointer in MOUSE_POINTERS.items():
            if buttons & button:
                self._send(PointerMove(pointer, Pixel(x, y)))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if pointer := MOUSE_POINTERS.get(button):
            self._send(PointerUp(pointer, Pixel(x, y)))

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._send(Hover(Pixel(x, y)))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._send(Scroll(scroll_y))

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if key := key_for(symbol):
            self._send_key(KeyDown(key))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if key := key_for(symbol):
            self._send_key(KeyUp(key))

    def on_text(self, text: str) -> None:
        self._send(TextTyped(text))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        packs = [path for path in paths if path.lower().endswith(".zip") or os.path.isdir(path)]  # noqa: PTH112
        if packs:
            self._send(PacksDropped(tuple(map(Path, packs))))
            return
        for path in map(Path, paths[:1]):
            try:
                is_small = path.stat().st_size <= LARGEST_FILE
                data = (path.read_bytes() if path.is_file() else b"") if is_small else None
            except OSError:
                data = b""
            self._send(FileGiven(path.name, data))

    def on_resize(self, width: int, height: int) -> None:
        self._send(Resized())

    def on_scale(self, scale: float, dpi: int) -> None:
        """On a move to a screen of another density, macOS sends this and no resize."""
        self.dispatch_event("on_resize", *self.get_size())

    def on_deactivate(self) -> None:
        self._send(Backgrounded())
        self.held_keys.clear()

    def _send_key(self, event: KeyDown | KeyUp) -> None:
        (self.held_keys.add if isinstance(event, KeyDown) else self.held_keys.discard)(event.key)
        self._send(event)

    def _send(self, event: HostEvent) -> None:
        self._call(lambda listener: listener.on_event(event))

    def _call(self, action: Callable[[HostListener], None]) -> None:
        """Keeps an error for `run_frames` to raise, and ends the loop.

        Windows and macOS call handlers through ctypes, which would print the error and drop it.
        """
        try:
            if self.listener and not self._error:
                action(self.listener)
        except BaseException as error:
            if not self._is_running:
                raise
            self._error = self._error or error
        if self._error:
            pyglet.app.exit()

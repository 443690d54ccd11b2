"""Opens the window, or says in one line why it cannot."""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pyglet

if TYPE_CHECKING:
    from pyglet.display.base import Screen

    from game.platform.desktop.window import DesktopWindow

STANDARD_ERROR = 2
LEAST_DRAWING_THREADS = 4
SMALLEST_SIZE = (720, 540)
DEFAULT_SIZE = (1280, 720)
BARS_HEIGHT = 120
"""Window pixels of the screen's height that are left for the title bar and the task bar."""

OPENGL_ERRORS = (
    *("ConfigException", "ContextException", "GLException", "MissingFunctionException"),
    *("NoOpenGLException", "NoSuchConfigException", "ShaderException"),
)


class NoWindowError(Exception):
    pass


def open_window(
    title: str, size: tuple[int, int] = DEFAULT_SIZE, *, visible: bool = True
) -> DesktopWindow:
    """A visible window is made smaller than `size` if the screen has no room for that."""
    # pyglet otherwise asks OpenGL for errors after each call, which doubles the cost of a draw.
    pyglet.options.debug_gl = False
    # With two cores and two threads, Mesa's software driver often has both threads on one core,
    # and that frame takes 4 ms longer.
    os.environ.setdefault("LP_NUM_THREADS", str(max(os.cpu_count() or 1, LEAST_DRAWING_THREADS)))
    # All sound is WAV. Marked as missing, FFmpeg is neither searched for nor loaded.
    sys.modules.setdefault("pyglet.media.codecs.ffmpeg_lib", None)  # type: ignore[arg-type]
    try:
        # Importing Arcade already loads OpenGL, and on some systems connects to the display.
        with _stderr_silenced():
            from game.platform.desktop.window import DesktopWindow

        screen = pyglet.display.get_display().get_default_screen()
        if visible and not pyglet.options.headless:
            size = fitted(size, screen)
        window = DesktopWindow(title, size, visible=visible)
    except Exception as error:
        raise NoWindowError(_advice(error)) from error
    width, height = window.framebuffer_size
    window.set_minimum_size(min(SMALLEST_SIZE[0], width), min(SMALLEST_SIZE[1], height))
    if sys.platform == "win32":
        # Windows puts each new window lower than the last, even if that is under the task bar.
        left, top = (screen.width - width) // 2, (screen.height - height) // 2
        window.set_location(screen.x + left, screen.y + top)
    return window


def fitted(size: tuple[int, int], screen: Screen) -> tuple[int, int]:
    """The size in window pixels, reduced in proportion until the whole window is on the screen."""
    # macOS measures a screen in window pixels, and other systems in device pixels.
    scale = 1.0 if sys.platform == "darwin" else screen.get_scale()
    width, height = size
    share = min(1.0, screen.width / scale / width, (screen.height / scale - BARS_HEIGHT) / height)
    return round(width * share), round(height * share)


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """With no sound device, ALSA prints a page of errors as it loads. The game just plays on."""
    original = os.dup(STANDARD_ERROR)
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), STANDARD_ERROR)
    try:
        yield
    finally:
        os.dup2(original, STANDARD_ERROR)
        os.close(original)


def _advice(error: Exception) -> str:
    """Compares the class's name: each system has its own, in a module that others cannot load."""
    kind, cause = type(error).__name__, str(error).partition("\n")[0]
    if kind == "NoSuchDisplayException":
        return "There is no display. Start the game from a desktop, or set DISPLAY."
    if kind in OPENGL_ERRORS:
        return f"OpenGL 3.3 is needed. Update the graphics driver. ({cause or kind})"
    if kind == "ImportError" and cause.startswith("Library "):
        return f"{cause} On Debian, install libgl1, libglu1-mesa, libgl1-mesa-dri and fontconfig."
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    modules = [frame.f_globals.get("__name__", "") for frame in frames]
    module = next(name for name in reversed(modules) if not name.startswith("ctypes"))
    return f"The window could not be opened. {kind} in {module}: {cause}"

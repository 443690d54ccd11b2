"""Opens the window, or says in one line why it cannot."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pyglet

if TYPE_CHECKING:
    from game.platform.desktop.window import DesktopWindow

STANDARD_ERROR = 2
SMALLEST_SIZE = (720, 540)
DEFAULT_SIZE = (1280, 720)


class NoWindowError(Exception):
    pass


def open_window(
    title: str, size: tuple[int, int] = DEFAULT_SIZE, *, visible: bool = True
) -> DesktopWindow:
    # pyglet otherwise asks OpenGL for errors after each call, which doubles the cost of a draw.
    pyglet.options.debug_gl = False
    # All sound is WAV. Marked as missing, FFmpeg is neither searched for nor loaded.
    sys.modules.setdefault("pyglet.media.codecs.ffmpeg_lib", None)  # type: ignore[arg-type]
    try:
        # Importing Arcade already loads OpenGL, and on some systems connects to the display.
        with _stderr_silenced():
            from game.platform.desktop.window import DesktopWindow

        window = DesktopWindow(title, size, visible=visible)
    except Exception as error:
        raise NoWindowError(_advice(error)) from error
    window.set_minimum_size(*SMALLEST_SIZE)
    return window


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
    if type(error).__name__ == "NoSuchDisplayException":
        return "There is no display. Start the game from a desktop, or set DISPLAY."
    cause = str(error).partition("\n")[0] or type(error).__name__
    return (
        "OpenGL 3.3 is needed. Update the graphics driver; on Debian, install "
        f"libgl1, libglu1-mesa, libgl1-mesa-dri and fontconfig. ({cause})"
    )

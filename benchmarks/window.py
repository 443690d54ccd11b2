"""The window that the benchmarks draw in."""

import os
import sys
from typing import TYPE_CHECKING

from game.platform.desktop.opening import NoWindowError, open_window

if TYPE_CHECKING:
    from game.platform.desktop.window import DesktopWindow


def benchmark_window() -> "DesktopWindow":
    """Silent, and not held to the screen's rate. With no display, it exits and says why."""
    os.environ.setdefault("ALSOFT_DRIVERS", "null")
    try:
        window = open_window("benchmark")
    except NoWindowError as error:
        sys.exit(str(error))
    window.set_vsync(False)
    return window

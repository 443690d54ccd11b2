"""Plays every screen at random and draws each frame, to find exceptions and leaks."""

import argparse
import gc
import json
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pyglet

from game.app import App
from game.content.folders import default_content
from game.content.library import Content, load_content
from game.content.schema import validator_for
from game.platform.desktop.opening import NoWindowError, open_window
from game.saves.folder import FolderStore
from game.saves.format import decode, encode
from game.saves.save_data import Avatar, SaveData
from game.saves.store import Store
from game.scenes.flow import ToCrash, ToTitle

if TYPE_CHECKING:
    from game.platform.desktop.window import DesktopWindow

FRAME = 1 / 30
GL_KINDS = ("texture", "framebuffer", "buffer", "program", "vertex_array", "geometry")
SAMPLES = 10
MOST_BUFFERS = 20_000


class Sample(NamedTuple):
    frames: int
    python_blocks: int
    gl_objects: int
    players: int
    sound_buffers: int


class Soak:
    def __init__(self, window: "DesktopWindow", content: Content, store: Store, seed: int) -> None:
        from benchmarks.monkey import SIZES, Monkey  # Importing pyglet.window needs a display.

        store.save(SaveData().choosing(Avatar.CAT))
        self.frames: Counter[str] = Counter()
        """The frames drawn on each screen."""
        self.app = App(window, content, store, clock=lambda: self.frames.total() * FRAME, seed=seed)
        self._window, self._monkey = window, Monkey(self.app, window, seed)
        self._destinations = self._monkey.tour.destinations()
        self.app.go(ToTitle())
        self._monkey.resize(SIZES[0])

    def play(self, frames: int, frames_a_screen: int = 150) -> None:
        for number in range(frames):
            if number % frames_a_screen == 0:
                self.app.go(next(self._destinations))
            else:
                self._monkey.act()
            self._frame()

    def sample(self) -> Sample:
        """Always taken on the title screen, so that samples can be compared."""
        from pyglet.media.drivers import get_audio_driver

        self.app.go(ToCrash(Path("crash.log")))
        self._frame()
        self.app.go(ToTitle())
        self._frame()
        gc.collect()
        ctx, driver = self._window.ctx, get_audio_driver()
        ctx.gc()
        alive = sum(made - freed for made, freed in (getattr(ctx.stats, each) for each in GL_KINDS))
        players = len(driver.worker.players)
        return Sample(
            self.frames.total(), sys.getallocatedblocks(), alive, players, sound_buffers()
        )

    def _frame(self) -> None:
        window = self._window
        self.frames[type(self.app.scene).__name__] += 1
        for event in (("on_update", FRAME), ("on_draw",)):
            window.dispatch_event(*event)
            window.dispatch_events()
        window.flip()
        pyglet.app.platform_event_loop.dispatch_posted_events()


def sound_buffers() -> int:
    """The number of live OpenAL buffers. OpenAL numbers them from 1."""
    from pyglet.media.drivers.openal.lib_openal import alIsBuffer

    return sum(alIsBuffer(name) & 1 for name in range(1, MOST_BUFFERS))


def resident_megabytes() -> int:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") >> 20


def rows(soak: Soak, frames: int) -> Iterator[str]:
    yield "  frames  Python blocks  GL objects  sound players  and buffers  resident MB"
    for _ in range(SAMPLES):
        soak.play(frames // SAMPLES)
        save_data = soak.app.services.store.save_data
        validator_for("save").validate(json.loads(encode(save_data)))
        assert decode(encode(save_data)) == save_data
        memory = resident_megabytes() if sys.platform == "linux" else ""
        yield "{:8,} {:14,} {:11} {:14} {:12} {:>12}".format(*soak.sample(), memory)
    yield ", ".join(f"{screen} {count:,}" for screen, count in soak.frames.most_common())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.setdefault("ALSOFT_DRIVERS", "null")
    try:
        window = open_window("soak")
    except NoWindowError as error:
        sys.exit(str(error))
    window.set_vsync(False)
    window.set_minimum_size(1, 1)
    with tempfile.TemporaryDirectory() as folder, closing(FolderStore(Path(folder))) as store:
        soak = Soak(window, load_content(default_content()), store, options.seed)
        for row in rows(soak, options.frames):
            print(row, flush=True)
        soak.app.close()
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Plays every screen at random and draws each frame, to find exceptions, leaks and bad saves.

It plays the desktop's app, with the example pack installed and a real save folder.
"""

import argparse
import gc
import json
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pyglet

from benchmarks.window import benchmark_window
from game.content.folders import default_content
from game.content.schema import validator_for
from game.desktop_app import DesktopApp
from game.installing.folder import PacksFolder
from game.rules.expedition.run.snapshot import restore
from game.rules.expedition.run.state import RunState
from game.saves.folder import FolderStore
from game.saves.format import decode
from game.saves.loading import SAVE
from game.saves.save_data import Avatar, SaveData, SavedRun
from game.scenes.flow import ToCrash, ToGrownups, ToTitle
from game.scenes.grownups.scene import GrownupsScene, Tab
from scripts.environment import ROOT

if TYPE_CHECKING:
    from game.platform.desktop.window import DesktopWindow

FRAME = 1 / 30
GL_KINDS = ("texture", "framebuffer", "buffer", "program", "vertex_array", "geometry")
SAMPLES = 10
MOST_BUFFERS = 20_000
PACK = ROOT / "examples" / "beach"
FIRST_DATE, FRAMES_A_DAY = 740_000, 5000
"""Days pass, so that a daily limit that random input has set ends too."""
PACKS_TAB_EVERY, DROP_EVERY = 24, 1999
"""In screens, and in frames. The drop puts back a pack that was switched off or removed."""


class Sample(NamedTuple):
    frames: int
    python_blocks: int
    gl_objects: int
    players: int
    sound_buffers: int


class Soak:
    def __init__(self, window: "DesktopWindow", folder: Path, seed: int) -> None:
        from benchmarks.monkey import SIZES, Monkey  # Importing pyglet.window needs a display.

        self.frames: Counter[str] = Counter()
        """The frames drawn on each screen."""
        self.restored: Counter[str] = Counter()
        """The saved runs that have been restored, by their phase."""
        self._checked_run: SavedRun | None = None
        self._folder, self._store, self._visits = folder, FolderStore(folder), 0
        packs = PacksFolder(folder, window.images, default_content())
        assert not packs.add(PACK).problem
        self.app = DesktopApp(
            window,
            packs,
            self._store,
            clock=lambda: self.frames.total() * FRAME,
            today=lambda: FIRST_DATE + self.frames.total() // FRAMES_A_DAY,
            seed=seed,
        )
        self._window, self._monkey = window, Monkey(self.app, window, seed)
        self._destinations = self._monkey.tour.destinations()
        self.app.start()
        self._monkey.resize(SIZES[0])

    def play(self, frames: int, frames_a_screen: int) -> None:
        for number in range(frames):
            if number % frames_a_screen == 0:
                self._next_screen()
            elif self.frames.total() % DROP_EVERY == 0:
                self._monkey.drop(PACK)
            else:
                self._monkey.act()
            self._frame()

    def sample(self) -> Sample:
        """Always taken on the title screen, so that samples can be compared."""
        from pyglet.media.drivers import get_audio_driver

        self._check_save_file()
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

    def close(self) -> None:
        self.app.close()
        self._store.close()

    def _frame(self) -> None:
        window = self._window
        self.frames[type(self.app.scene).__name__] += 1
        for event in (("on_update", FRAME), ("on_draw",)):
            window.dispatch_event(*event)
            window.dispatch_events()
        window.flip()
        pyglet.app.platform_event_loop.dispatch_posted_events()
        if self._store.save_data.run is not self._checked_run:
            self._checked_run = self._store.save_data.run
            self._check_run(self._store.save_data)

    def _next_screen(self) -> None:
        if self._store.save_data.playing is None:
            self._store.save(self._store.save_data.choosing(Avatar.CAT))
        self._visits += 1
        if self._visits % PACKS_TAB_EVERY:
            self.app.go(next(self._destinations))
        else:
            self.app.go(ToGrownups())
            assert isinstance(self.app.scene, GrownupsScene)
            self.app.scene.tab = Tab.PACKS

    def _check_save_file(self) -> None:
        self._store.flush()
        raw = (self._folder / SAVE).read_bytes()
        validator_for("save").validate(json.loads(raw))
        written = decode(raw)
        assert (written, self._store.problem) == (self._store.save_data, None)
        for avatar in written.runs:
            self._check_run(written.choosing(avatar))

    def _check_run(self, save_data: SaveData) -> None:
        """Only a change of content may end a saved run. The game would hide any other cause."""
        services, saved = self.app.services, save_data.run
        if saved and saved.fingerprint == services.run_saver.fingerprint:
            state = RunState.from_json(json.loads(saved.state))
            run = restore(services.content.expedition.rules, services.content.stages, state)
            assert run.village == save_data.village
            self.restored[type(run.phase).__name__] += 1


def sound_buffers() -> int:
    """The number of live OpenAL buffers. OpenAL numbers them from 1."""
    from pyglet.media.drivers.openal.lib_openal import alIsBuffer

    return sum(alIsBuffer(name) & 1 for name in range(1, MOST_BUFFERS))


def resident_megabytes() -> int:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") >> 20


def rows(soak: Soak, frames: int, frames_a_screen: int) -> Iterator[str]:
    yield "  frames  Python blocks  GL objects  sound players  and buffers  resident MB"
    for _ in range(SAMPLES):
        soak.play(frames // SAMPLES, frames_a_screen)
        memory = resident_megabytes() if sys.platform == "linux" else ""
        yield "{:8,} {:14,} {:11} {:14} {:12} {:>12}".format(*soak.sample(), memory)
    for title, counts in (("Frames", soak.frames), ("Saved runs restored", soak.restored)):
        yield f"{title}: " + ", ".join(f"{name} {count:,}" for name, count in counts.most_common())
    yield f"{soak.frames.total() / time.process_time():.0f} frames a second of processor time"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=100_000)
    parser.add_argument("--frames-a-screen", type=int, default=150)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    window = benchmark_window()
    window.set_minimum_size(1, 1)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Soak(window, Path(folder), options.seed)) as soak,
    ):
        for row in rows(soak, options.frames, options.frames_a_screen):
            print(row, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""The part of `benchmarks.web` that runs in the browser's Python, and calls each frame itself."""

import itertools
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.islands import furnished_by
from benchmarks.tour import Tour
from benchmarks.workloads import Frame, workloads
from game.rules.child import Child
from game.rules.magnets.progress import Progress
from game.saves.save_data import Avatar, SaveData
from game.scenes.flow import Destination, ToTitle
from game.screens import screen_name
from game.space.camera import Pixel
from game.web_launch import Launch

FRAME = 1 / 30
FINGERS = 3
FRAMES_A_SCREEN = 100


class Driver:
    """For a child who has solved every puzzle, and has a full island."""

    def __init__(self, launch: Launch) -> None:
        self._app, self._host, self._chance = launch.app, launch.host, random.Random(0)
        content = self._app.services.content
        solved = Progress(completed=frozenset(puzzle.id for puzzle in content.puzzles))
        island = furnished_by(content, max(day for day, _ in content.island.plan.schedule))
        child = Child(island=replace(island, unseen=()), finale_seen=True)
        save_data = SaveData({Avatar.CAT: solved}, Avatar.CAT, children={Avatar.CAT: child})
        self._app.services.store.save(save_data)
        self._tour = Tour(self._app, self._chance)
        self._destinations = self._tour.destinations()
        self._next: Destination = ToTitle()
        self._workloads = workloads(self._app, content.puzzles[0])
        self._frames: Iterator[None] = iter(())
        self._touches: dict[int, Pixel] = {}
        self.soaked: Counter[str] = Counter()
        """The frames drawn on each screen."""

    @property
    def screen(self) -> str:
        return screen_name(type(self._app.scene).__name__)

    @property
    def is_painting(self) -> bool:
        return self._host.gpu.uploads.is_busy

    def begin_workload(self) -> str | None:
        """Returns its name, or None when there are no more."""
        frame: Frame
        for name, _, frame in itertools.islice(self._workloads, 1):
            self._frames = map(frame, itertools.count())
            return name
        return None

    def work(self, frames: int) -> None:
        for _ in range(frames):
            self._host.gpu.uploads.begin_frame()
            next(self._frames)

    def choose_screen(self) -> None:
        self._next = next(self._destinations)

    def enter_screen(self) -> None:
        self._app.go(self._next)
        self.frame()

    def frame(self, seconds: float = FRAME) -> None:
        self._host.on_frame(seconds)

    def soak(self, frames: int) -> None:
        """Up to three fingers at random, through the host's own entry points."""
        for _ in range(frames):
            if self.soaked.total() % FRAMES_A_SCREEN == 0:
                self._app.go(next(self._destinations))
            elif self._chance.random() < 0.002:
                self._host.on_background()
            elif self._chance.random() < 0.5:
                self._touch(self._chance.choices(range(FINGERS), (8, 1, 1))[0])
            self.frame()
            self.soaked[self.screen] += 1

    def _touch(self, finger: int) -> None:
        touches, on_touch = self._touches, self._host.on_touch
        if finger in touches and self._chance.random() < 0.5:
            kind = "pointerup" if self._chance.random() < 0.9 else "pointercancel"
            on_touch(kind, finger, *touches.pop(finger), 1.0)
        else:
            kind = "pointermove" if finger in touches else "pointerdown"
            touches[finger] = self._tour.somewhere()
            on_touch(kind, finger, *touches[finger], 1.0)

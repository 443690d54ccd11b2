"""Animations written as generators: each `yield` lets one tick pass."""

from collections.abc import Iterator
from itertools import zip_longest

TICK = 1 / 60
HURRIED_SPEED = 4

Script = Iterator[None]


def shares(seconds: float) -> list[float]:
    """How far through the time each tick is. The last is 1."""
    ticks = max(round(seconds / TICK), 1)
    return [tick / ticks for tick in range(1, ticks + 1)]


def pause(seconds: float) -> Script:
    return (None for _ in range(round(seconds / TICK)))


def together(*scripts: Script) -> Script:
    """Until the longest has ended."""
    return (None for _ in zip_longest(*scripts))


def after(seconds: float, script: Script) -> Script:
    yield from pause(seconds)
    yield from script


class ScriptPlayer:
    """Plays one script at a time. A script always runs to its end, so it never has to tidy up."""

    def __init__(self) -> None:
        self.age = 0.0
        self.hurried = False
        """If so, it runs fast, and must not wait for the voice."""
        self._script: Script | None = None
        self._pending_seconds = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    def play(self, script: Script) -> None:
        self.finish()
        self._script, self.age, self._pending_seconds = script, 0.0, 0.0

    def advance(self, seconds: float) -> None:
        self.age += seconds
        self._pending_seconds += seconds * (HURRIED_SPEED if self.hurried else 1)
        while self._script and self._pending_seconds >= TICK:
            self._pending_seconds -= TICK
            self._step(self._script)

    def finish(self) -> None:
        while self._script:
            self.hurried = True
            self._step(self._script)

    def _step(self, script: Script) -> None:
        try:
            next(script)
        except StopIteration:
            self._script, self.hurried = None, False

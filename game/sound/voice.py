"""Decides which line is spoken when. The rules never wait for speech."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

GAP_SECONDS = 0.08
"""Seconds between lines. It also covers the device's delay, so that no two overlap."""


class Speaker(Protocol):
    def speak(self, line: str) -> float:
        """Starts the line, and returns how many seconds it lasts."""

    def is_speaking(self) -> bool:
        """Whether a line goes on past those seconds: a device's voice cannot say its length."""

    def stop_speaking(self) -> None: ...


@dataclass(frozen=True)
class Utterance:
    line: str
    is_guide: bool


class VoiceQueue:
    """Numbers and praise are heard whole and in order. Any new line interrupts guidance."""

    def __init__(self, speaker: Speaker, clock: Callable[[], float]) -> None:
        self._speaker, self._clock = speaker, clock
        self._waiting: deque[Utterance] = deque()
        self._current: Utterance | None = None
        self._free_at = 0.0
        self.last_finished: str | None = None
        """The latest line that was not cut short."""

    @property
    def speaking(self) -> str | None:
        return self._current.line if self._current else None

    def enqueue(self, *lines: str) -> None:
        """Queues lines that only a change of screen or a loss of focus may drop."""
        self.drop_guidance()
        self._waiting.extend(Utterance(line, is_guide=False) for line in lines)
        self.update()

    def guide(self, *lines: str) -> None:
        """Queues guidance about the board as it is now, in place of any earlier guidance."""
        if [self._current, *self._waiting] == [Utterance(line, is_guide=True) for line in lines]:
            return
        self.drop_guidance()
        self._waiting.extend(Utterance(line, is_guide=True) for line in lines)
        self.update()

    def drop_guidance(self) -> None:
        self._waiting = deque(waiting for waiting in self._waiting if not waiting.is_guide)
        if self._current and self._current.is_guide:
            self._stop()

    def clear(self) -> None:
        self._waiting.clear()
        self._stop()

    def update(self) -> None:
        if self._current and (self._clock() < self._free_at or self._speaker.is_speaking()):
            return
        self.last_finished = self.speaking or self.last_finished
        self._current = self._waiting.popleft() if self._waiting else None
        if self._current:
            seconds = self._speaker.speak(self._current.line)
            self._free_at = self._clock() + seconds + GAP_SECONDS

    def _stop(self) -> None:
        self._speaker.stop_speaking()
        self._current = None

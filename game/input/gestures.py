"""Recognises taps, drags and pinches."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from game.platform.events import PointerId
from game.space.camera import Pixel


@dataclass(frozen=True)
class Pressed:
    at: Pixel


@dataclass(frozen=True)
class Tapped:
    at: Pixel


@dataclass(frozen=True)
class Dragged:
    since: Pixel
    """Where the last gesture of this press left off."""
    at: Pixel


@dataclass(frozen=True)
class Dropped:
    at: Pixel


@dataclass(frozen=True)
class Pinched:
    spread: float
    """How many times as far apart the fingers are as they were."""


@dataclass(frozen=True)
class Cancelled:
    pass


Gesture = Pressed | Tapped | Dragged | Dropped | Pinched | Cancelled


class GesturePhase(Enum):
    IDLE = auto()
    PRESSED = auto()
    DRAGGING = auto()
    PINCHING = auto()
    """Lasts until all the fingers lift, so that the last one starts no drag."""


class GestureRecogniser:
    """Each `Pressed` is ended by exactly one `Tapped`, `Dropped` or `Cancelled`."""

    def __init__(self, slop: float) -> None:
        self.slop = slop
        self._phase = GesturePhase.IDLE
        self._down: dict[PointerId, Pixel] = {}

    @property
    def is_dragging(self) -> bool:
        return self._phase is GesturePhase.DRAGGING

    def press(self, pointer: PointerId, at: Pixel) -> list[Gesture]:
        # A pointer cannot go down twice: its release was lost, to a dialog perhaps.
        gestures = self.cancel() if pointer in self._down else []
        self._down[pointer] = at
        if self._phase is GesturePhase.IDLE:
            self._phase = GesturePhase.PRESSED
            return [*gestures, Pressed(at)]
        interrupted = self._phase is not GesturePhase.PINCHING
        self._phase = GesturePhase.PINCHING
        return [Cancelled()] if interrupted else []

    def move(self, pointer: PointerId, at: Pixel) -> list[Gesture]:
        if pointer not in self._down:
            return []
        since = self._down[pointer]
        if self._phase is GesturePhase.PRESSED and math.dist(since, at) <= self.slop:
            return []
        self._down[pointer] = at
        if self._phase is GesturePhase.PINCHING:
            return self._pinch(pointer, since, at)
        self._phase = GesturePhase.DRAGGING
        return [Dragged(since, at)]

    def release(self, pointer: PointerId, at: Pixel) -> list[Gesture]:
        if pointer not in self._down:
            return []
        gestures = self.move(pointer, at) if at != self._down[pointer] else []
        pressed_at = self._down.pop(pointer)
        if self._phase is GesturePhase.PRESSED:
            gestures.append(Tapped(pressed_at))
        elif self._phase is GesturePhase.DRAGGING:
            gestures.append(Dropped(at))
        if not self._down:
            self._phase = GesturePhase.IDLE
        return gestures

    def cancel(self) -> list[Gesture]:
        under_way = self._phase in (GesturePhase.PRESSED, GesturePhase.DRAGGING)
        self._phase = GesturePhase.IDLE
        self._down.clear()
        return [Cancelled()] if under_way else []

    def _pinch(self, pointer: PointerId, since: Pixel, at: Pixel) -> list[Gesture]:
        others = [place for other, place in self._down.items() if other != pointer]
        if not others:
            return []
        before, after = math.dist(since, others[0]), math.dist(at, others[0])
        return [Pinched(after / before)] if min(before, after) > self.slop else []

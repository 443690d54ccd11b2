"""Paints pictures into textures, spread over several frames if one would take too long."""

import time
from collections import deque
from typing import NamedTuple

from game.platform.web.bridge import Js
from game.platform.web.images import CanvasBitmap

FRAME_BUDGET = 0.03
"""Seconds. Entering a screen can need a hundred pictures, and decoding each takes milliseconds."""


class Upload(NamedTuple):
    texture: Js
    bitmap: CanvasBitmap
    corner: tuple[int, int]


class UploadQueue:
    """It puts work off only on a new screen: in mid-play, pictures must not go missing."""

    def __init__(self) -> None:
        self._waiting: deque[Upload] = deque()
        self._deadline = 0.0
        self._is_entering = False
        self._refilled: list[Js] = []

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def begin_screen(self) -> None:
        self._is_entering, self._refilled = True, []

    def begin_frame(self) -> None:
        self._deadline = time.perf_counter() + FRAME_BUDGET
        while self._waiting and time.perf_counter() < self._deadline:
            _write(self._waiting.popleft())

    def end_frame(self) -> None:
        self._is_entering &= self.is_busy

    def add(self, upload: Upload) -> None:
        """Its place is transparent until then: a write at the corner erases the whole texture."""
        if upload.corner == (0, 0):
            self._begin_refill(upload.texture)
        if self._is_entering and time.perf_counter() > self._deadline:
            self._waiting.append(upload)
        else:
            _write(upload)

    def drop(self, texture: Js) -> None:
        self._waiting = deque(each for each in self._waiting if each.texture is not texture)

    def _begin_refill(self, atlas: Js) -> None:
        """A screen that overflows its atlas again and again can put nothing off."""
        self.drop(atlas)
        atlas.erase()
        if self._is_entering:
            self._is_entering = not any(each is atlas for each in self._refilled)
            self._refilled.append(atlas)


def _write(upload: Upload) -> None:
    upload.texture.write(upload.bitmap.source, *upload.corner)

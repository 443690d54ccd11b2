"""One texture that holds each picture at just the size it is shown at."""

from collections.abc import Hashable
from typing import NamedTuple

from game.platform.gpu import Gpu
from game.platform.images import Bitmap

GUTTER = 1


class Region(NamedTuple):
    width: float
    height: float
    bounds: tuple[float, float, float, float]


class Atlas:
    """Filled in rows. It is emptied when full: a screen's pictures are quick to make again."""

    def __init__(self, gpu: Gpu, size: int) -> None:
        self.size = size
        self.texture = gpu.texture((size, size))
        self.regions: dict[Hashable, Region] = {}
        self._left = self._top = self._row_height = 0

    @property
    def filled(self) -> float:
        """The share of its height that is taken."""
        return (self._top + self._row_height) / self.size

    def add(self, key: Hashable, bitmap: Bitmap) -> Region | None:
        """None if there is no room."""
        padded = bitmap.padded(GUTTER)
        (width, height), (padded_width, padded_height) = bitmap.size, padded.size
        if self._left + padded_width > self.size:
            self._left, self._top, self._row_height = 0, self._top + self._row_height, 0
        if self._top + padded_height > self.size or padded_width > self.size:
            return None
        self.texture.write(padded.pixels(), (self._left, self._top), padded.size)
        left, top = (self._left + GUTTER) / self.size, (self._top + GUTTER) / self.size
        bounds = (left, top, left + width / self.size, top + height / self.size)
        self._left += padded_width
        self._row_height = max(self._row_height, padded_height)
        self.regions[key] = Region(width, height, bounds)
        return self.regions[key]

    def empty(self) -> None:
        self.regions.clear()
        self._left = self._top = self._row_height = 0

"""Art whose files may be replaced, or broken, while the game draws from them."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from math import prod

from game.content.layers import Layers
from game.platform.desktop.decoding import UNDECODABLE
from game.platform.desktop.images import PillowImages
from game.platform.images import Bitmap
from game.render.flat.art import Art

MOST_PIXELS = 12_000_000

Fitted = dict[Hashable, Bitmap]


class ChangingArt(Art):
    """Decoding is most of a reload, so each bitmap made from an unchanged file is cached."""

    def __init__(self, layers: Layers, fitted: Fitted) -> None:
        super().__init__(layers, PillowImages())
        self._fitted = fitted

    def picture(self, picture: str, size: int, *, grey: bool = False) -> Bitmap:
        make = super().picture
        return self._cached(picture, (size, grey), lambda: make(picture, size, grey=grey))

    def stretched(self, picture: str, size: tuple[int, int]) -> Bitmap:
        make = super().stretched
        return self._cached(picture, ("stretched", size), lambda: make(picture, size))

    def covering(self, picture: str, size: tuple[int, int]) -> Bitmap:
        make = super().covering
        return self._cached(picture, ("covering", size), lambda: make(picture, size))

    def _cached(self, picture: str, shape: Hashable, make: Callable[[], Bitmap]) -> Bitmap:
        version = None
        with suppress(OSError):
            status = self._layers.picture(picture).stat()
            version = status.st_ino, status.st_size, status.st_mtime_ns
        key, fitted = (picture, version, shape), self._fitted
        fitted[key] = fitted.pop(key) if key in fitted else make()
        while len(fitted) > 1 and sum(prod(each.size) for each in fitted.values()) > MOST_PIXELS:
            del fitted[next(iter(fitted))]
        return fitted[key]

    def _decode(self, picture: str) -> Bitmap:
        """Blank if it cannot be read. The loader tells the designer why."""
        try:
            return super()._decode(picture)
        except UNDECODABLE:
            return self.images.surface((1, 1)).bitmap()

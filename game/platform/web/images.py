"""Images on the browser's decoder and 2D canvas."""

from __future__ import annotations

import binascii
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from game.platform.images import Bitmap, Pixels, Rgb
from game.platform.web.bridge import Js, asset_name, css_colour

GREYS = bytes(level for level in range(256) for _ in "rgb")
BLURRED_SPREAD = 0.9
"""How far the desktop's silhouette really grows, for each pixel that is asked for."""


@dataclass(frozen=True, eq=False)
class CanvasBitmap:
    images: Js
    source: Js
    """An image or a canvas."""
    size: tuple[int, int]

    def pixels(self) -> Pixels:
        return self.source

    def scaled(self, size: tuple[int, int]) -> CanvasBitmap:
        return self._drawn(size, "high", (0, 0, *size))

    def stretched(self, size: tuple[int, int]) -> CanvasBitmap:
        return self._drawn(size, "low", (0, 0, *size))

    def covering(self, size: tuple[int, int]) -> CanvasBitmap:
        scale = max(size[0] / self.size[0], size[1] / self.size[1])
        width, height = (side * scale for side in self.size)
        corner = (size[0] - width) / 2, (size[1] - height) / 2
        return self._drawn(size, "low", (*corner, width, height))

    def halved(self) -> CanvasBitmap:
        return self.stretched((self.size[0] // 2, self.size[1] // 2))

    def padded(self, margin: int) -> CanvasBitmap:
        width, height = (side + 2 * margin for side in self.size)
        return self._drawn((width, height), "low", (margin, margin, *self.size))

    def greyed(self) -> CanvasBitmap:
        return self._with(self.images.recoloured(self.source, GREYS))

    def colourised(self, dark: Rgb, middle: Rgb, light: Rgb, midpoint: int) -> CanvasBitmap:
        palette = _gradient(dark, middle, midpoint) + _gradient(middle, light, 256 - midpoint)
        return self._with(self.images.recoloured(self.source, palette))

    def silhouette(self, spread: int) -> CanvasBitmap:
        return self._with(self.images.silhouette(self.source, spread * BLURRED_SPREAD))

    def _with(self, source: Js) -> CanvasBitmap:
        return CanvasBitmap(self.images, source, self.size)

    def _drawn(self, size: tuple[int, int], quality: str, box: tuple[float, ...]) -> CanvasBitmap:
        return CanvasBitmap(self.images, self.images.drawn(self.source, *size, quality, *box), size)


def _gradient(first: Rgb, last: Rgb, steps: int) -> bytes:
    ends = list(zip(first, last, strict=True))
    return bytes(
        start + (end - start) * step // steps for step in range(steps) for start, end in ends
    )


class CanvasSurface:
    def __init__(self, images: Js, size: tuple[int, int]) -> None:
        self._images, self._size, self._context = images, size, images.surface(*size)

    def fill_rounded_rect(
        self, edges: tuple[float, float, float, float], radius: float, colour: Rgb
    ) -> None:
        (left, top, right, bottom), context = edges, self._context
        context.fillStyle = css_colour(colour)
        context.beginPath()
        context.roundRect(left, top, right - left, bottom - top, radius)
        context.fill()

    def draw(self, bitmap: Bitmap, corner: tuple[int, int]) -> None:
        self._context.drawImage(cast(CanvasBitmap, bitmap).source, *corner)

    def bitmap(self) -> CanvasBitmap:
        return CanvasBitmap(self._images, self._context.canvas, self._size)


@dataclass(frozen=True)
class CanvasFont:
    images: Js
    name: str

    def width_of(self, text: str, size: int) -> float:
        return float(self.images.widthOf(self.name, text, size))

    def lettering(
        self, text: str, size: int, colour: Rgb, outline: Rgb | None, outline_width: int
    ) -> CanvasBitmap:
        width = round(self.width_of(text, size)) + 2 * outline_width + 4
        height = round(size * 1.3) + 2 * outline_width
        inks = css_colour(colour), css_colour(outline or colour)
        source = self.images.lettering(self.name, text, size, width, height, *inks, outline_width)
        return CanvasBitmap(self.images, source, (width, height))


class CanvasImages:
    def __init__(self, js: Js) -> None:
        self._js = js

    def decode(self, path: Path) -> CanvasBitmap:
        image = self._js.picture(asset_name(path))
        if image is None:
            raise FileNotFoundError(f"{path} has not been downloaded")
        return CanvasBitmap(self._js, image, (image.width, image.height))

    def png(self, path: Path) -> bytes:
        address = self._js.pngAddress(self.decode(path).source)
        return binascii.a2b_base64(address.partition(",")[2])

    def font(self, path: Path) -> CanvasFont:
        return CanvasFont(self._js, asset_name(path))

    def surface(self, size: tuple[int, int]) -> CanvasSurface:
        return CanvasSurface(self._js, size)

    def packed(
        self, size: tuple[int, int], pieces: Iterable[tuple[Bitmap, tuple[int, int]]]
    ) -> CanvasBitmap:
        sheet = self.surface(size)
        for piece, corner in pieces:
            sheet.draw(piece, corner)
        return sheet.bitmap()

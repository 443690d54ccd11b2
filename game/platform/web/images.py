"""Images on the browser's decoder and 2D canvas."""

from __future__ import annotations

import binascii
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, cast

from game.platform.images import Bitmap, Frame, Pixels, Rgb
from game.platform.web.bridge import Js, asset_name, css_colour

GREYS = bytes(level for level in range(256) for _ in "rgb")
BLURRED_SPREAD = 0.9
"""How far the desktop's silhouette really grows, for each pixel that is asked for."""


class Placing(NamedTuple):
    """Another bitmap, scaled into a box: left, top, width and height."""

    bitmap: CanvasBitmap
    quality: str
    box: tuple[float, float, float, float]


@dataclass(frozen=True, eq=False)
class CanvasBitmap:
    """Nothing is decoded or painted until `source` is read, so that the work can be put off."""

    images: Js
    size: tuple[int, int]
    recipe: Placing | Callable[[], Js]

    @cached_property
    def source(self) -> Js:
        """An image or a canvas."""
        if isinstance(self.recipe, Placing):
            bitmap, quality, box = self.recipe
            return self.images.drawn(bitmap.source, *self.size, quality, *box)
        return self.recipe()

    def pixels(self) -> Pixels:
        return self

    def scaled(self, size: tuple[int, int]) -> CanvasBitmap:
        return CanvasBitmap(self.images, size, Placing(self, "high", (0, 0, *size)))

    def stretched(self, size: tuple[int, int]) -> CanvasBitmap:
        return CanvasBitmap(self.images, size, Placing(self, "low", (0, 0, *size)))

    def covering(self, size: tuple[int, int]) -> CanvasBitmap:
        scale = max(size[0] / self.size[0], size[1] / self.size[1])
        width, height = (side * scale for side in self.size)
        corner = (size[0] - width) / 2, (size[1] - height) / 2
        return CanvasBitmap(self.images, size, Placing(self, "low", (*corner, width, height)))

    def halved(self) -> CanvasBitmap:
        return self.stretched((self.size[0] // 2, self.size[1] // 2))

    def padded(self, margin: int) -> CanvasBitmap:
        """Scaling and then padding take one canvas, and not two."""
        size, whole = (self.size[0] + 2 * margin, self.size[1] + 2 * margin), (0, 0, *self.size)
        is_scaled = isinstance(self.recipe, Placing) and self.recipe.box == whole
        placing = cast(Placing, self.recipe) if is_scaled else Placing(self, "low", whole)
        return CanvasBitmap(self.images, size, placing._replace(box=(margin, margin, *self.size)))

    def greyed(self) -> CanvasBitmap:
        return self._filtered(self.images.recoloured, GREYS)

    def colourised(self, dark: Rgb, middle: Rgb, light: Rgb, midpoint: int) -> CanvasBitmap:
        palette = _gradient(dark, middle, midpoint) + _gradient(middle, light, 256 - midpoint)
        return self._filtered(self.images.recoloured, palette)

    def silhouette(self, spread: int) -> CanvasBitmap:
        return self._filtered(self.images.silhouette, spread * BLURRED_SPREAD)

    def _filtered(self, apply: Js, argument: object) -> CanvasBitmap:
        return CanvasBitmap(self.images, self.size, lambda: apply(self.source, argument))


def _gradient(first: Rgb, last: Rgb, steps: int) -> bytes:
    ends = list(zip(first, last, strict=True))
    return bytes(
        start + (end - start) * step // steps for step in range(steps) for start, end in ends
    )


class CanvasSurface:
    def __init__(self, images: Js, size: tuple[int, int]) -> None:
        self._images, self._size = images, size
        self._steps: list[Callable[[Js], None]] = []

    def fill_rounded_rect(
        self, edges: tuple[float, float, float, float], radius: float, colour: Rgb
    ) -> None:
        left, top, right, bottom = edges

        def fill(context: Js) -> None:
            context.fillStyle = css_colour(colour)
            context.beginPath()
            context.roundRect(left, top, right - left, bottom - top, radius)
            context.fill()

        self._steps.append(fill)

    def draw(self, bitmap: Bitmap, corner: tuple[int, int]) -> None:
        piece = cast(CanvasBitmap, bitmap)
        self._steps.append(lambda context: context.drawImage(piece.source, *corner))

    def bitmap(self) -> CanvasBitmap:
        return CanvasBitmap(self._images, self._size, partial(self._paint, tuple(self._steps)))

    def _paint(self, steps: Iterable[Callable[[Js], None]]) -> Js:
        context = self._images.surface(*self._size)
        for step in steps:
            step(context)
        return context.canvas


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
        letters = (self.name, text, size, width, height, *inks, outline_width)
        return CanvasBitmap(self.images, (width, height), partial(self.images.lettering, *letters))


class CanvasImages:
    def __init__(self, js: Js) -> None:
        self._js = js

    def decode(self, path: Path, frame: Frame | None = None) -> CanvasBitmap:
        """The build has fitted each picture to its frame already."""
        image = self._js.picture(asset_name(path))
        if image is None:
            raise FileNotFoundError(f"{path} has not been downloaded")
        return CanvasBitmap(self._js, (image.width, image.height), lambda: image)

    def png(self, path: Path, frame: Frame) -> bytes:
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

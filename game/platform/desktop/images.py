"""Images on Pillow. This module needs no display, so the content checks use it too."""

from __future__ import annotations

import io
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import cast

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from game.platform.desktop.framing import framed
from game.platform.images import Bitmap, Frame, Rgb

STRAIGHT, PREMULTIPLIED = "RGBA", "RGBa"
CACHED_FONT_SIZES = 14
"""About as many as a battle uses. Pillow copies the whole font file for each, which takes 2 ms."""


@dataclass(frozen=True, eq=False)
class PillowBitmap:
    """Converting between the two kinds of alpha loses precision, so it is done only on need."""

    image: Image.Image

    @property
    def size(self) -> tuple[int, int]:
        return self.image.size

    def pixels(self) -> bytes:
        return self.image.tobytes()

    def scaled(self, size: tuple[int, int]) -> PillowBitmap:
        image = _in_mode(self, PREMULTIPLIED)
        return PillowBitmap(image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2))

    def stretched(self, size: tuple[int, int]) -> PillowBitmap:
        return PillowBitmap(_in_mode(self, PREMULTIPLIED).resize(size, Image.Resampling.BILINEAR))

    def covering(self, size: tuple[int, int]) -> PillowBitmap:
        return PillowBitmap(ImageOps.fit(_in_mode(self, STRAIGHT), size, Image.Resampling.BILINEAR))

    def halved(self) -> PillowBitmap:
        return PillowBitmap(_in_mode(self, PREMULTIPLIED).reduce(2))

    def padded(self, margin: int) -> PillowBitmap:
        return PillowBitmap(ImageOps.expand(_in_mode(self, PREMULTIPLIED), margin))

    def greyed(self) -> PillowBitmap:
        return PillowBitmap(_in_mode(self, STRAIGHT).convert("LA").convert(STRAIGHT))

    def colourised(self, dark: Rgb, middle: Rgb, light: Rgb, midpoint: int) -> PillowBitmap:
        image = _in_mode(self, STRAIGHT)
        coloured = ImageOps.colorize(image.convert("L"), dark, light, middle, midpoint=midpoint)
        coloured.putalpha(image.getchannel("A"))
        return PillowBitmap(coloured)

    def silhouette(self, spread: int) -> PillowBitmap:
        shape = self.image.getchannel(3)
        if spread:
            blurred = shape.filter(ImageFilter.GaussianBlur(spread * 0.6))
            shape = blurred.point(lambda level: min(max(level - 8, 0) * 12, 255))
        return PillowBitmap(Image.merge(PREMULTIPLIED, [shape] * 4))


class PillowSurface:
    def __init__(self, size: tuple[int, int]) -> None:
        self._image = Image.new(STRAIGHT, size)

    def fill_rounded_rect(
        self, edges: tuple[float, float, float, float], radius: float, colour: Rgb
    ) -> None:
        ImageDraw.Draw(self._image).rounded_rectangle(edges, radius, colour)

    def draw(self, bitmap: Bitmap, corner: tuple[int, int]) -> None:
        self._image.alpha_composite(_in_mode(bitmap, STRAIGHT), corner)

    def bitmap(self) -> PillowBitmap:
        return PillowBitmap(self._image.convert(PREMULTIPLIED))


class PillowFont:
    def __init__(self, path: Path) -> None:
        font = ImageFont.truetype(io.BytesIO(path.read_bytes()))
        self._at_size = lru_cache(CACHED_FONT_SIZES)(lambda size: font.font_variant(size=size))

    def width_of(self, text: str, size: int) -> float:
        return self._at_size(size).getlength(text)

    def lettering(
        self, text: str, size: int, colour: Rgb, outline: Rgb | None, outline_width: int
    ) -> PillowBitmap:
        font = self._at_size(size)
        width = round(font.getlength(text)) + 2 * outline_width + 4
        height = round(size * 1.3) + 2 * outline_width
        _, top, _, bottom = font.getbbox("8", anchor="ls")
        image = Image.new(STRAIGHT, (width, height), (*(outline or colour), 0))
        baseline = (outline_width + 2, round((height - top - bottom) / 2))
        ImageDraw.Draw(image).text(
            baseline, text, colour, font, "ls", stroke_width=outline_width, stroke_fill=outline
        )
        return PillowBitmap(image.convert(PREMULTIPLIED))


class PillowImages:
    def decode(self, path: Path, frame: Frame | None = None) -> PillowBitmap:
        if frame:
            return PillowBitmap(framed(path, frame).picture)
        with Image.open(path) as image:
            return PillowBitmap(image.convert(STRAIGHT))

    def png(self, path: Path, frame: Frame) -> bytes:
        file = io.BytesIO()
        framed(path, frame).picture.save(file, "PNG")
        return file.getvalue()

    def font(self, path: Path) -> PillowFont:
        return PillowFont(path)

    def surface(self, size: tuple[int, int]) -> PillowSurface:
        return PillowSurface(size)

    def packed(
        self, size: tuple[int, int], pieces: Iterable[tuple[Bitmap, tuple[int, int]]]
    ) -> PillowBitmap:
        sheet = Image.new(PREMULTIPLIED, size)
        for piece, corner in pieces:
            sheet.paste(_in_mode(piece, PREMULTIPLIED), corner)
        return PillowBitmap(sheet)


def _in_mode(bitmap: Bitmap, mode: str) -> Image.Image:
    image = cast(PillowBitmap, bitmap).image
    return image if image.mode == mode else image.convert(mode)

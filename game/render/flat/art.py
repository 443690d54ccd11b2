"""Pictures and lettering as Pillow images, with colours multiplied by alpha."""

import io
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from game.content.colour import WHITE, Colour
from game.content.font import font_path
from game.content.pictures import Picture, picture_path

NIGHT = Colour(40, 20, 90)
MEASURING_SIZE = 100
FONTS_KEPT = 6
SMALLEST_TEXT, LEADING = 9, 1.2


class Art:
    """Text is drawn from the bundled font's own file, so no system font can stand in for it."""

    def __init__(self, content: Path) -> None:
        self._content = content
        font = ImageFont.truetype(io.BytesIO(font_path(content).read_bytes()))
        self._font = lru_cache(FONTS_KEPT)(lambda size: font.font_variant(size=size))
        self._widths: dict[str, float] = {}

    def picture(self, picture: str, size: int, *, grey: bool = False) -> Image.Image:
        image = self._opened(picture)
        return _fitted(image.convert("LA").convert("RGBA") if grey else image, size)

    def silhouette(self, picture: str, size: int, spread: int) -> Image.Image:
        """In white, and `spread` pixels fatter all round."""
        shape = ImageOps.expand(self.picture(picture, size).getchannel(3), spread + 1)
        if spread:
            blurred = shape.filter(ImageFilter.GaussianBlur(spread * 0.6))
            shape = blurred.point(lambda level: min(max(level - 8, 0) * 12, 255))
        return Image.merge("RGBa", [shape] * 4)

    def stretched(self, picture: str, size: tuple[int, int]) -> Image.Image:
        return self._opened(picture).convert("RGBa").resize(size, Image.Resampling.BILINEAR)

    def covering(self, picture: str, size: tuple[int, int]) -> Image.Image:
        return ImageOps.fit(self._opened(picture), size, Image.Resampling.BILINEAR)

    def orb(self, colour: Colour, size: int) -> Image.Image:
        grey = self._opened(Picture.ICON_ORB)
        shadow = colour.towards(NIGHT, 0.6)
        orb = ImageOps.colorize(grey.convert("L"), shadow, WHITE, colour, midpoint=135)
        orb.putalpha(grey.getchannel("A"))
        return _fitted(orb, size)

    def lettering(
        self, text: str, size: int, colour: Colour, outline: Colour | None = None
    ) -> Image.Image:
        """With the middle of a numeral at the middle of the picture."""
        font = self._font(size)
        stroke = round(size * 0.11) if outline else 0
        width, height = round(font.getlength(text)) + 2 * stroke + 4, round(size * 1.3) + 2 * stroke
        _, top, _, bottom = font.getbbox("8", anchor="ls")
        image = Image.new("RGBA", (width, height), (*(outline or colour), 0))
        baseline = (stroke + 2, round((height - top - bottom) / 2))
        ImageDraw.Draw(image).text(
            baseline, text, colour, font, "ls", stroke_width=stroke, stroke_fill=outline
        )
        return image.convert("RGBa")

    def width_of(self, text: str) -> float:
        """At size 1."""
        if text not in self._widths:
            self._widths[text] = self._font(MEASURING_SIZE).getlength(text) / MEASURING_SIZE
        return self._widths[text]

    def wrapped(self, text: str, width: float) -> list[str]:
        """Broken at spaces into lines no wider than this, at size 1."""
        lines: list[str] = []
        for word in text.split():
            if lines and self.width_of(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def size_to_fit(
        self,
        sentences: Sequence[str],
        box: tuple[float, float],
        size: float,
        least: float = SMALLEST_TEXT,
        leading: float = LEADING,
    ) -> float:
        """The largest lettering, from `size` down, at which all fit. Each starts a line."""
        while size > least:
            rows = sum(len(self.wrapped(sentence, box[0] / size)) for sentence in sentences)
            if rows * size * leading <= box[1]:
                break
            size -= 1
        return size

    def _opened(self, picture: str) -> Image.Image:
        with Image.open(picture_path(self._content, picture)) as image:
            opened: Image.Image = image.convert("RGBA")
        return opened


def _fitted(image: Image.Image, size: int) -> Image.Image:
    return image.convert("RGBa").resize((size, size), Image.Resampling.LANCZOS, reducing_gap=2)

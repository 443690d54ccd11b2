"""The content's pictures and font, as bitmaps of the size asked for."""

from collections.abc import Sequence

from game.content.colour import WHITE, Colour
from game.content.font import Fonts, font_for, fonts_of
from game.content.layers import Layers
from game.content.pictures import Picture
from game.platform.images import Bitmap, Font, Images
from game.render.flat.frames import frame_of

NIGHT = Colour(40, 20, 90)
MEASURING_SIZE = 100
SMALLEST_TEXT, LEADING = 9, 1.2


class Art:
    def __init__(self, layers: Layers, images: Images, fonts: Fonts | None = None) -> None:
        """`fonts` are read from the content, unless they are given."""
        self.images = images
        self._layers = layers
        self._letters = fonts or fonts_of(self._layers)
        self._fonts = {path: images.font(path) for path in self._letters}
        self._chosen_fonts: dict[str, Font] = {}
        self._widths: dict[str, float] = {}

    def picture(self, picture: str, size: int, *, grey: bool = False) -> Bitmap:
        bitmap = self._decode(picture)
        return (bitmap.greyed() if grey else bitmap).scaled((size, size))

    def png(self, picture: str) -> bytes:
        return self.images.png(self._layers.picture(picture), frame_of(picture))

    def silhouette(self, picture: str, size: int, spread: int) -> Bitmap:
        """In white, and `spread` pixels wider all round."""
        return self.picture(picture, size).padded(spread + 1).silhouette(spread)

    def stretched(self, picture: str, size: tuple[int, int]) -> Bitmap:
        return self._decode(picture).stretched(size)

    def covering(self, picture: str, size: tuple[int, int]) -> Bitmap:
        return self._decode(picture).covering(size)

    def orb(self, colour: Colour, size: int) -> Bitmap:
        shadow = colour.towards(NIGHT, 0.6)
        orb = self._decode(Picture.ICON_ORB).colourised(shadow, colour, WHITE, midpoint=135)
        return orb.scaled((size, size))

    def lettering(
        self, text: str, size: int, colour: Colour, outline: Colour | None = None
    ) -> Bitmap:
        """With the middle of a numeral at the middle of the picture."""
        outline_width = round(size * 0.11) if outline else 0
        return self._font_for(text).lettering(text, size, colour, outline, outline_width)

    def width_of(self, text: str) -> float:
        """At size 1."""
        if text not in self._widths:
            width = self._font_for(text).width_of(text, MEASURING_SIZE)
            self._widths[text] = width / MEASURING_SIZE
        return self._widths[text]

    def can_draw(self, letter: str) -> bool:
        return any(letter in letters for letters in self._letters.values())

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

    def _font_for(self, text: str) -> Font:
        if text not in self._chosen_fonts:
            self._chosen_fonts[text] = self._fonts[font_for(self._letters, text)]
        return self._chosen_fonts[text]

    def _decode(self, picture: str) -> Bitmap:
        return self.images.decode(self._layers.picture(picture), frame_of(picture))

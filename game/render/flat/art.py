"""The content's pictures and font, as bitmaps of the size asked for."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from game.content.colour import WHITE, Colour
from game.content.font import Fonts, fonts_in, fonts_of, runs_of
from game.content.languages import Languages
from game.content.layers import Layers
from game.content.pictures import Picture
from game.platform.images import Bitmap, Font, Images
from game.render.flat.frames import frame_of
from game.render.flat.line_breaks import pieces_of

NIGHT = Colour(40, 20, 90)
MEASURING_SIZE = 100
SMALLEST_TEXT, LEADING = 9, 1.2

CACHED_PICTURES = 64
"""A foe's is needed again for its outline and its flash, and decoding it can drop a frame."""


class Art:
    def __init__(self, layers: Layers, images: Images, fonts: Fonts | None = None) -> None:
        """`fonts` are read from the content, unless they are given."""
        self.images = images
        self._layers = layers
        self._letters = fonts or fonts_of(self._layers)
        self._fonts = {path: images.font(path) for path in self._letters}
        self._preferred: list[Path] = []
        self._fonts_of_names: dict[str, list[Path]] = {}
        self._runs: dict[str, list[tuple[Font, str]]] = {}
        self._widths: dict[str, float] = {}
        self._scaled: dict[tuple[str, int], Bitmap] = {}

    def use_language(self, tag: str, languages: Languages) -> bool:
        """Prefers its fonts from now on. True if text that was drawn before would now differ."""
        preferred = fonts_in(languages[tag], languages)
        names = {each.name: fonts_in(each, languages) for each in languages.values()}
        if (preferred, names) == (self._preferred, self._fonts_of_names):
            return False
        self._preferred, self._fonts_of_names, self._runs, self._widths = preferred, names, {}, {}
        return True

    def picture(self, picture: str, size: int, *, grey: bool = False) -> Bitmap:
        key = picture, size
        bitmap = self._scaled.pop(key, None) or self._decode(picture).scaled((size, size))
        if len(self._scaled) == CACHED_PICTURES:
            del self._scaled[next(iter(self._scaled))]
        self._scaled[key] = bitmap
        return bitmap.greyed() if grey else bitmap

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
        return self.picture(Picture.ICON_ORB, size).colourised(shadow, colour, WHITE, midpoint=135)

    def lettering(
        self, text: str, size: int, colour: Colour, outline: Colour | None = None
    ) -> Bitmap:
        """With the middle of a numeral at the middle of the picture."""
        outline_width = round(size * 0.11) if outline else 0
        runs = self._runs_of(text)
        pieces = [font.lettering(run, size, colour, outline, outline_width) for font, run in runs]
        if len(pieces) == 1:
            return pieces[0]
        lefts = [0, *accumulate(round(font.width_of(run, size)) for font, run in runs[:-1])]
        line = self.images.surface((lefts[-1] + pieces[-1].size[0], pieces[-1].size[1]))
        for piece, left in zip(pieces, lefts, strict=True):
            line.draw(piece, (left, 0))
        return line.bitmap()

    def width_of(self, text: str) -> float:
        """At size 1."""
        if text not in self._widths:
            width = sum(font.width_of(run, MEASURING_SIZE) for font, run in self._runs_of(text))
            self._widths[text] = width / MEASURING_SIZE
        return self._widths[text]

    def can_draw(self, letter: str) -> bool:
        return any(letter in letters for letters in self._letters.values())

    def wrapped(self, text: str, width: float) -> list[str]:
        """Broken into lines no wider than this, at size 1."""
        lines: list[str] = []
        for joint, piece in pieces_of(text):
            if lines and self.width_of(lines[-1] + joint + piece) <= width:
                lines[-1] += joint + piece
            else:
                lines.append(piece)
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

    def _runs_of(self, text: str) -> list[tuple[Font, str]]:
        """A language's name is in its own font, and bare numbers and sums are in the game's."""
        if text not in self._runs:
            has_words = any(map(str.isalpha, text))
            first = self._fonts_of_names.get(text, self._preferred if has_words else [])
            fonts = {path: self._letters[path] for path in first if path in self._letters}
            runs = runs_of({**fonts, **self._letters}, text)
            self._runs[text] = [(self._fonts[path], run) for path, run in runs]
        return self._runs[text]

    def _decode(self, picture: str) -> Bitmap:
        return self.images.decode(self._layers.picture(picture), frame_of(picture))

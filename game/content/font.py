"""The font, and whether it can draw a text."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from game.content.diagnostics import Location, Report
from game.content.document import Document
from game.content.folders import stamp_of
from game.content.layers import Layers
from game.content.positions import Pointer

FONT_FILE = "fonts/BMJUA.ttf"

Fonts = Mapping[Path, frozenset[str]]
"""Each layer's font, the top one first, with the letters that it draws."""


def font_path(content: Path) -> Path:
    return content / FONT_FILE


def fonts_of(layers: Layers) -> Fonts:
    paths = map(font_path, layers.having(FONT_FILE).folders)
    return {path: drawable_letters(path, Report()) or frozenset() for path in paths}


def font_for(fonts: Fonts, text: str) -> Path:
    """The topmost font that draws the text, or else the one that lacks the fewest of its letters.

    A folder's own font may lack the letters of a text that the folder inherits.
    """
    return min(fonts, key=lambda font: len(set(text) - fonts[font]))


def drawable_letters(path: Path, report: Report) -> frozenset[str] | None:
    try:
        return _letters_in(path, stamp_of(path))
    # A damaged table can make fontTools raise nearly anything.
    except Exception as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        advice = "put a whole TrueType font here, under this name"
        report.error(Location(path), "bad-font", f"the font cannot be read: {cause}", advice)
        return None


@lru_cache(maxsize=4)
def _letters_in(path: Path, stamp: tuple[int, ...]) -> frozenset[str]:
    """The letters that have outlines: the font maps thousands of syllables to blank glyphs."""
    # Imported here, because the web build has no fontTools and is given the letters.
    from fontTools.ttLib import TTFont, TTLibError

    if not path.is_file():
        raise TTLibError("it is not a file")
    with path.open("rb") as file:
        font = TTFont(file, lazy=True)
        tables = font.reader.tables.values()
        if any(table.offset + table.length > path.stat().st_size for table in tables):
            raise TTLibError("it is cut short")
        # Naming each glyph by its index spares reading twelve thousand real names.
        font.setGlyphOrder(list(range(font["maxp"].numGlyphs)))
        starts, glyphs = font["loca"].locations, font.getBestCmap()
    drawn = [chr(code) for code, glyph in glyphs.items() if starts[glyph + 1] > starts[glyph]]
    return frozenset([*drawn, " "])


def check_glyphs(
    document: Document, pointer: Pointer, letters: frozenset[str], shown: str | None = None
) -> None:
    """Reports letters that the font lacks. An inherited text passes: see `font_for`.

    `shown` is the text that is drawn, if that is not the value at the pointer itself.
    """
    blank = sorted(set(shown or document.value(pointer)) - letters)
    if blank and not document.is_inherited(pointer):
        named = ", ".join(f"{letter!r} (U+{ord(letter):04X})" for letter in blank)
        message = f"the font cannot draw {named}"
        is_spacing = all(letter.isspace() for letter in blank)
        advice = "use a plain space" if is_spacing else "say it with other letters"
        document.error(pointer, "missing-glyph", message, advice)

"""The fonts, and whether they can draw a text."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from game.content.diagnostics import Location, Report
from game.content.document import Document
from game.content.folders import stamp_of
from game.content.languages import LanguageDefinition, Languages, read_languages
from game.content.layers import Layers
from game.content.positions import Pointer

FONT_FILE = "fonts/BMJUA.ttf"

SPACES = "\u00a0\u202f"
"""The two that do not break a line. They have no outline, and count if a font maps them."""

Fonts = Mapping[Path, frozenset[str]]
"""Each layer's font, the top one first, then each language's, with the letters that it draws."""

SHAPED_LETTER = "[\u0900-\u109f\u1780-\u18af\u1900-\u1cff\ua800-\uabff]"
"""The scripts of South and South-East Asia, whose letters join, stack or change places."""


def font_path(content: Path) -> Path:
    return content / FONT_FILE


def fonts_of(layers: Layers) -> Fonts:
    paths = [*map(font_path, layers.having(FONT_FILE).folders)]
    paths += (each.font for each in read_languages(layers, Report()).values() if each.font)
    return {path: drawable_letters(path, Report()) or frozenset() for path in paths}


def fonts_in(language: LanguageDefinition, languages: Languages) -> list[Path]:
    """Its own font and those of its fallbacks, which come before the layers' fonts."""
    return [font for tag in language.order if (font := languages[tag].font)]


def letters_by_language(
    layers: Layers, languages: Languages, report: Report
) -> dict[str, frozenset[str]]:
    """A language is left out if one of its fonts cannot be read."""
    common = drawable_letters(font_path(layers.having(FONT_FILE).top), report)
    found = {}
    for tag, language in languages.items():
        own = [drawable_letters(font, report) for font in fonts_in(language, languages)]
        if common and all(own):
            found[tag] = common.union(*filter(None, own)) if own else common
    return found


def font_for(fonts: Fonts, text: str) -> Path:
    """The topmost font that draws the text, or else the one that lacks the fewest of its letters.

    A folder's own font may lack the letters of a text that the folder inherits.
    """
    return min(fonts, key=lambda font: len(set(text) - fonts[font]))


def runs_of(fonts: Fonts, text: str) -> list[tuple[Path, str]]:
    """The text in as few fonts as can draw it: usually one."""
    main = font_for(fonts, text)
    if fonts[main].issuperset(text):
        return [(main, text)]
    ordered = {main: fonts[main], **fonts}
    runs = groupby(text, lambda letter: font_for(ordered, letter))
    return [(font, "".join(letters)) for font, letters in runs]


def drawable_letters(path: Path, report: Report) -> frozenset[str] | None:
    try:
        return _letters_in(path, stamp_of(path))
    # A damaged table can make fontTools raise nearly anything.
    except Exception as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        advice = "put a whole TTF or OTF font here, under this name"
        report.error(Location(path), "bad-font", f"the font cannot be read: {cause}", advice)
        return None


@lru_cache(maxsize=32)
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
        glyphs = font.getBestCmap()
        # PostScript outlines have no table of their sizes, so each is taken to be there.
        starts = range(font["maxp"].numGlyphs + 1) if "CFF " in font else font["loca"].locations
    drawn = [chr(code) for code, glyph in glyphs.items() if starts[glyph + 1] > starts[glyph]]
    return frozenset([*drawn, " ", *(space for space in SPACES if ord(space) in glyphs)])


def check_script(document: Document, pointer: Pointer) -> None:
    """Warns if the text is of a script that the desktop cannot be relied on to lay out."""
    text = document.value(pointer)
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        message = "this script runs from right to left, and the game lays out from left to right"
    elif re.search(SHAPED_LETTER, text):
        message = "this script needs shaping, which the desktop game has only on some computers"
    else:
        return
    advice = "its letters may be unjoined or out of order; look at it on each kind of device"
    document.warning(pointer, "unsupported-script", message, advice)


def check_glyphs(
    document: Document, pointer: Pointer, letters: frozenset[str], shown: str | None = None
) -> None:
    """Reports letters that the font lacks. An inherited text passes: see `font_for`.

    `shown` is the text that is drawn, if that is not the value at the pointer itself.
    """
    undrawn = undrawn_in(shown or document.value(pointer), letters)
    if undrawn and not document.is_inherited(pointer):
        document.error(pointer, "missing-glyph", *undrawn)


def undrawn_in(text: str, letters: frozenset[str]) -> tuple[str, str] | None:
    """A message and advice, if the text has letters that the font lacks."""
    if letters.issuperset(text):
        return None
    blank = sorted(set(text) - letters)
    named = ", ".join(f"{letter!r} (U+{ord(letter):04X})" for letter in blank)
    is_spacing = all(letter.isspace() for letter in blank)
    advice = "use a plain space" if is_spacing else "say it with other letters"
    return f"the font cannot draw {named}", advice

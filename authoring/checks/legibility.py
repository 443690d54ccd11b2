"""Checks that what is drawn can be made out: rules texts, captions and pictures."""

from collections.abc import Mapping
from functools import lru_cache

from authoring.checks.pictures import check_own_pictures
from game.content.battle.library import phrases_path
from game.content.diagnostics import Location, Report
from game.content.document import Document
from game.content.folders import stamp_of
from game.content.font import FONT_FILE, fonts_in, fonts_of
from game.content.library import PartialContent
from game.content.positions import Pointer
from game.content.voice import Catalog
from game.platform.desktop.images import PillowImages
from game.render.battle.rules_text_layout import size_in_inspector, size_on_card
from game.render.flat.art import Art
from game.render.flat.strip_layout import CAPTION_SIZE, SMALLEST_ROW, strip_layout
from game.rules.battle.cards import Card
from game.rules.battle.grid import Side
from game.rules.battle.sheets import Sheet
from game.space.camera import SMALLEST_WINDOW

SMALLEST_LEGIBLE = 10
"""In pixels of a window 720 high."""

SHORT_CAPTION = 60
"""So few letters fit however wide they are, and measuring every spoken sum would be slow."""

TEXTS_REMEMBERED = 4096

_kept_arts: dict[str, tuple[object, Art]] = {}
_size_on_card = lru_cache(TEXTS_REMEMBERED)(size_on_card)
_size_in_inspector = lru_cache(TEXTS_REMEMBERED)(size_in_inspector)


def check_legible(content: PartialContent, report: Report) -> None:
    check_own_pictures(content.layers, report)
    battle, font = content.battle, content.layers.find(FONT_FILE)
    if content.translations.letters.keys() != content.languages.keys():
        return
    try:
        arts = _arts_for(content)
    except OSError as error:
        advice = "put a whole TrueType font here, under this name"
        report.error(Location(font), "bad-font", f"the font cannot be drawn with: {error}", advice)
        return
    for card in battle.cards.values():
        _check_card(card, content, arts)
    for sheet in battle.units.values():
        _check_intents(sheet, content, arts)
    for tag, catalog in content.catalogs.items():
        for own in (catalog.own, *catalog.of_packs.values()) if tag in arts else ():
            _check_captions(own, arts[tag])


def _arts_for(content: PartialContent) -> dict[str, Art]:
    """They are kept while the fonts stay the same, and with them all that they have measured."""
    fonts = fonts_of(content.layers)
    arts = {}
    for tag in content.battle.text:
        preferred = fonts_in(content.languages[tag], content.languages)
        key = [(path, stamp_of(path)) for path in (*preferred, *fonts)]
        if tag not in _kept_arts or _kept_arts[tag][0] != key:
            _kept_arts[tag] = key, Art(content.layers, PillowImages(), fonts)
        arts[tag] = _kept_arts[tag][1]
        arts[tag].use_language(tag, content.languages)
    return arts


def _check_captions(catalog: Catalog, art: Art) -> None:
    """On the narrowest canvas, which is a 4:3 tablet's. Once for each clip or pattern."""
    lines = (line for line in catalog.lines.values() if len(line.text) > SHORT_CAPTION)
    for pointer in {
        line.pointer
        for line in lines
        if strip_layout(art, line.text, CAPTION_SIZE, SMALLEST_WINDOW[0]).size < SMALLEST_ROW
    }:
        message = "this line is too long for its caption to be read on a tablet"
        catalog.source.warning((*pointer, "text"), "small-print", message, "shorten it")


def _check_card(card: Card, content: PartialContent, arts: Mapping[str, Art]) -> None:
    """An upgrade is named only if the card itself can be read."""
    source, texts = content.battle.sources["card", card.id], content.battle.text
    faces = [(card, "effects" if card.effects else "triggers"), (card.upgrade, "upgrade")]
    for face, key in faces:
        if face:
            sizes = {tag: _size_on_card(arts[tag], tuple(texts[tag].card(face))) for tag in texts}
            _check_sizes(sizes, content, source, (key,), "give it fewer effects")
            if min(sizes.values(), default=SMALLEST_LEGIBLE) < SMALLEST_LEGIBLE:
                return


def _check_intents(sheet: Sheet, content: PartialContent, arts: Mapping[str, Art]) -> None:
    source = content.battle.sources["unit", sheet.id]
    side = Side.ALLY if sheet.number else Side.FOE
    phases = [(("phases", place), phase.intents) for place, phase in enumerate(sheet.phases)]
    for at, intents in [((), sheet.intents), *phases]:
        for index, intent in enumerate(intents):
            sizes = {
                tag: _size_in_inspector(arts[tag], tuple(text.intent(intent, side)), len(intents))
                for tag, text in content.battle.text.items()
            }
            advice = "give it fewer effects, or the unit fewer intents to share the room"
            _check_sizes(sizes, content, source, (*at, "intents", index, "effects"), advice)


def _check_sizes(
    sizes: Mapping[str, float],
    content: PartialContent,
    source: Document,
    at: Pointer,
    advice: str,
) -> None:
    if too_small := [language for language, size in sizes.items() if size < SMALLEST_LEGIBLE]:
        message = f"its rules are too long to be read where they are shown ({', '.join(too_small)})"
        source.rests_on(at, [phrases_path(content.folder, language) for language in too_small])
        source.warning(at, "small-print", message, advice)

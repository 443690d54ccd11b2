"""One phase of a foe in the generated rules text: its ward, its intents and its triggers."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.wording import Wording, paragraph_of
from game.content.words import Word
from game.render.battle.badges import badge_of
from game.render.battle.night import DUSK, LANTERN
from game.render.battle.ward import Ward, ward_of
from game.render.flat.art import LEADING
from game.render.flat.canvas import Align, Canvas
from game.rules.battle.grid import Side
from game.rules.expedition.run.spirit_book import SpiritEntry
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

LETTERING, BADGE, ROW_GAP = 26, 38, 8


class SpiritRule(NamedTuple):
    badge: str
    text: str
    title: str = ""


def spirit_rules(wording: Wording, entry: SpiritEntry, phase: int) -> Iterator[SpiritRule]:
    """`phase` is counted from 0."""
    foe, words, rules = entry.sheet, wording.words, wording.rules
    now = foe.phases[phase - 1] if phase else foe
    if (ward := ward_of(now)) and (phase or not entry.always_given):
        yield SpiritRule(Picture.BATTLE_WARD, _ward_text(wording, ward))
    if entry.given_wards and not phase:
        numbers = ", ".join(map(str, entry.given_wards))
        is_fixed = entry.always_given and len(entry.given_wards) == 1
        text = (
            words(Word.BOSS_WARD, count=numbers)
            if is_fixed
            else words(Word.SPIRIT_WARDS, name=numbers)
        )
        yield SpiritRule(Picture.BATTLE_WARD, text)
    for intent in now.intents:
        timing = f"{rules.name(intent.kind)}, {words(Word.EVERY_TURNS, count=intent.cycle)}"
        title = f"{wording.name(intent.name, intent.id)} ({timing})"
        yield SpiritRule(badge_of(intent), paragraph_of(rules.intent(intent, Side.FOE)), title)
    for trigger in foe.triggers:
        yield SpiritRule(Picture.ICON_STAR, paragraph_of(rules.triggers([trigger], Side.FOE)))


def draw_spirit_rules(
    canvas: Canvas, wording: Wording, entry: SpiritEntry, phase: int, area: Rect
) -> None:
    """The lettering shrinks until all of them fit."""
    draw_box(canvas, area, DUSK, radius=18, alpha=0.6)
    rules, inner = list(spirit_rules(wording, entry, phase)), area.inset(10, 8)
    width, texts = inner.width - BADGE - 8, [text for it in rules for text in (it.title, it.text)]
    room = (width, inner.height - ROW_GAP * (len(rules) - 1))
    size = canvas.art.size_to_fit(texts, room, LETTERING)
    filled = sum(len(canvas.art.wrapped(text, width / size)) for text in texts) * size * LEADING
    top_left = inner.point(Anchor.TOP_LEFT, y=max(room[1] - filled, 0) / 2)
    for badge, text, title in rules:
        line, left = size * LEADING, top_left.moved(BADGE + 8)
        title_height = line * bool(title)
        height = line * len(canvas.art.wrapped(text, width / size))
        badge_at = top_left.moved(BADGE / 2, -(title_height + height) / 2)
        canvas.picture(badge, badge_at, min(BADGE, title_height + height + ROW_GAP))
        if title:
            canvas.text(
                title, left.moved(up=-line / 2), size, LANTERN, align=Align.LEFT, within=width
            )
        canvas.paragraph([text], left.moved(up=-title_height), size, WHITE, (width, height + 1))
        top_left = top_left.moved(up=-title_height - height - ROW_GAP)


def _ward_text(wording: Wording, ward: Ward) -> str:
    if isinstance(ward, int):
        return wording.words(Word.BOSS_WARD, count=ward)
    return wording.rules.question(ward)

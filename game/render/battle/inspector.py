"""One unit's details, drawn over the hand of cards so that the field stays in view."""

from collections.abc import Iterator

from game.content.battle.phrases import Term, Topic
from game.content.colour import WHITE
from game.content.pictures import BADGES, Picture
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle.badges import badge_of
from game.render.battle.night import DEEP, DUSK, LANTERN, MIST, RIM, draw_night_panel
from game.render.battle.rules_text_layout import (
    INTENT_LETTERING,
    INTENTS_WIDTH,
    intent_box,
    intent_width,
)
from game.render.flat.canvas import Align, Canvas, Point
from game.rules.battle.sheets import Intent
from game.rules.battle.unit import Unit

SIZE = (936, 168)
ABOUT_WIDTH = SIZE[0] - INTENTS_WIDTH - 8
INTENT_HEIGHT = 150
MOST_NOTES = 4


def middle_of(canvas: Canvas) -> Point:
    return Point(canvas.width / 2, SIZE[1] / 2 + 6)


def intent_boxes(middle: Point, unit: Unit) -> list[tuple[Intent, Point, float]]:
    """Each intent, with the middle and the width of its box."""
    width = intent_width(len(unit.intents))
    first = middle.moved(ABOUT_WIDTH - SIZE[0] / 2 + width / 2)
    return [
        (intent, first.moved(place * width), width - 10)
        for place, intent in enumerate(unit.intents)
    ]


def draw_inspector(
    canvas: Canvas, wording: Wording, unit: Unit, middle: Point, offered: str | None = None
) -> None:
    """`offered` is the id of the intent that the keyboard cursor is on."""
    draw_night_panel(canvas, middle, SIZE, radius=20)
    _draw_about(canvas, wording, unit, middle.moved(18 - SIZE[0] / 2, SIZE[1] / 2))
    for intent, at, width in intent_boxes(middle, unit):
        current = intent is unit.intent
        rim = WHITE if intent.id == offered else LANTERN if current else RIM.towards(DEEP, 0.4)
        draw_night_panel(canvas, at, (width, INTENT_HEIGHT), radius=14, rim=rim, fill=DUSK)
        left = at.moved(10 - width / 2)
        canvas.picture(badge_of(intent), left.moved(14, 52), 30)
        name, colour = wording.name(intent.name, intent.id), LANTERN if current else WHITE
        canvas.text(name, left.moved(33, 52), 23, colour, align=Align.LEFT, within=width - 52)
        every = wording.words(Word.EVERY_TURNS, count=intent.cycle)
        timing = f"{wording.rules.name(intent.kind)}, {every}"
        canvas.text(timing, left.moved(up=24), 17, MIST, align=Align.LEFT, within=width - 20)
        rules, box = wording.rules.intent(intent, unit.side), intent_box(len(unit.intents))
        canvas.paragraph(rules, left.moved(up=8), INTENT_LETTERING, WHITE, box)


def _draw_about(canvas: Canvas, wording: Wording, unit: Unit, corner: Point) -> None:
    words, sheet, room = wording.words, unit.sheet, ABOUT_WIDTH - 28
    name = wording.name(sheet.name, sheet.id)
    canvas.text(name, corner.moved(up=-24), 26, LANTERN, align=Align.LEFT, within=room - 100)
    role = wording.rules.name(Term.BOSS if sheet.is_boss else sheet.role)
    canvas.text(role, corner.moved(room, -24), 17, MIST, align=Align.RIGHT, within=92)
    figures = [
        words(Word.HEALTH, done=unit.hp, total=unit.max_hp),
        words(Word.SPEED, count=unit.speed),
    ]
    if sheet.stun_resistance:
        figures.append(words(Word.RESISTS_STUN, count=sheet.stun_resistance))
    if sheet.slow_resistance:
        figures.append(words(Word.RESISTS_SLOW, count=sheet.slow_resistance))
    canvas.text("   ".join(figures), corner.moved(up=-52), 17, WHITE, align=Align.LEFT, within=room)
    notes = list(dict.fromkeys(_notes_on(unit)))[:MOST_NOTES]
    height = 98 / len(notes)
    for place, (badge, topic) in enumerate(notes):
        top = corner.moved(up=-66 - place * height)
        canvas.picture(badge, top.moved(10, -11), 21)
        note = f"{wording.rules.name(topic)}: {wording.rules.explanation(topic)}"
        canvas.paragraph([note], top.moved(26, -1), 17, MIST, (room - 26, height - 1))


def _notes_on(unit: Unit) -> Iterator[tuple[str, Topic]]:
    if unit.ward:
        yield Picture.BATTLE_WARD, Term.WARD
    if unit.enraged:
        yield Picture.EFFECT_RAGE, Term.RAGE
    yield from ((BADGES[status.type], status.type) for status in unit.statuses)
    if unit.shield:
        yield Picture.EFFECT_SHIELD, Term.SHIELD
    if len(unit.statuses) < 2:
        yield Picture.ICON_STAR, Term.BOSS if unit.sheet.is_boss else unit.sheet.role

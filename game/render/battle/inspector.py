"""One unit's details, on a panel that covers one side's rows and leaves the hand in view.

A foe has a page for the present, one for each phase to come, and one for the waves to come.
"""

from collections.abc import Iterator
from types import MappingProxyType
from typing import NamedTuple

from game.content.battle.phrases import Term, Topic
from game.content.battle.rules_text import RulesText
from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.wording import Wording, paragraph_of
from game.content.words import Word
from game.render.battle.badges import badge_of, draw_portrait
from game.render.battle.field_area import AISLE, FIELD_HEIGHT, field_middle, row_width
from game.render.battle.keywords import (
    draw_keywords,
    keywords_of_effects,
    keywords_of_question,
    keywords_of_triggers,
)
from game.render.battle.night import DEEP, DUSK, LANTERN, MIST, RIM, draw_night_panel
from game.render.battle.rules_text_layout import (
    INTENT_HEADING,
    INTENT_LETTERING,
    in_one_paragraph,
    intent_box,
    intent_height,
)
from game.render.battle.ward import Ward, draw_ward, ward_of
from game.render.battle.waves import draw_waves
from game.render.flat.canvas import Align, Canvas, Point
from game.render.flat.numbers import Costumes
from game.rules.battle.encounter import Wave
from game.rules.battle.grid import Side
from game.rules.battle.questions import WardQuestion
from game.rules.battle.sheets import Intent, IntentKind, Phase, Sheet
from game.rules.battle.unit import Unit

HEIGHT = FIELD_HEIGHT + 12
KEYWORDS_HEIGHT, EXTRA_HEIGHT = 130, 54
"""Where the intents leave less than that for keywords, the panel grows up over the forecast."""

MARGIN, HEADER, TAB_HEIGHT = 10, 60, 42
PORTRAIT, VICTIM, LARGEST_WAVE = 50, 26, 170
DIM_RIM = RIM.towards(DEEP, 0.4)

Box = tuple[Point, float, float]
"""A middle, a width and a height."""


class InspectorState(NamedTuple):
    page: int = 0
    offered: str | None = None
    """The id of the intent that the keyboard cursor is on."""
    waves: tuple[Wave, ...] = ()
    """Those to come."""
    victims: tuple[Sheet, ...] = ()
    """Those whom the present intent would reach."""
    costumes: Costumes = MappingProxyType({})
    present_rules: tuple[tuple[str, ...], ...] = ()
    """The text of each of its present intents, with what the counted amounts come to now."""
    covers: Side | None = None
    """The side that the panel lies over. With None, the side that the unit is not on."""


FIRST_PAGE = InspectorState()


class UnitDetails(NamedTuple):
    """A copy of all that the inspector shows of a unit, so that its drawing can be cached."""

    sheet: Sheet
    side: Side
    hp: int
    max_hp: int
    speed: int
    counter: int
    ward: Ward | None
    intents: tuple[Intent, ...]
    intent: Intent
    phases: tuple[Phase, ...]
    """Those to come."""
    conditions: tuple[Topic, ...]

    @classmethod
    def of(cls, unit: Unit) -> "UnitDetails":
        terms: dict[Topic, object] = {
            Term.UNSTOPPABLE: unit.unstoppable,
            Term.WARD: unit.ward,
            Term.RAGE: unit.enraged,
            Term.SHIELD: unit.shield,
        }
        conditions: tuple[Topic, ...] = (
            *filter(terms.get, terms),
            *(status.type for status in unit.statuses),
        )
        figures = unit.hp, unit.max_hp, unit.speed, unit.counter, ward_of(unit)
        phases = unit.sheet.phases[unit.phase - 1 :]
        return cls(unit.sheet, unit.side, *figures, unit.intents, unit.intent, phases, conditions)


def middle_of(canvas: Canvas) -> Point:
    """The point between the sides. The panel lies to its left or its right."""
    return field_middle(canvas.width, canvas.height)


def panel_box(canvas: Canvas, middle: Point, unit: Unit, covers: Side | None = None) -> Box:
    sheet, width = unit.sheet, 2 * row_width(canvas.width) - 2
    most = max([len(sheet.intents), *(len(phase.intents) for phase in sheet.phases)])
    filled = TAB_HEIGHT * bool(sheet.phases) + most * intent_height(most, width)
    extra = EXTRA_HEIGHT * (HEADER + filled + KEYWORDS_HEIGHT > HEIGHT)
    out = AISLE + 2 + width / 2
    covers_party = covers is Side.ALLY if covers else unit.side is Side.FOE
    return (
        middle.moved(out if covers_party else -out, extra / 2 - 4),
        width,
        HEIGHT + extra,
    )


def page_count(unit: UnitDetails, waves: tuple[Wave, ...]) -> int:
    return 1 + len(unit.phases) + bool(waves and unit.side is Side.FOE)


def tab_boxes(panel: Box, pages: int) -> list[Box]:
    """None for a single page."""
    width = (panel[1] - 2 * MARGIN) / pages
    first = _top_left(panel).moved(width / 2, -HEADER - TAB_HEIGHT / 2)
    tabs = [(first.moved(page * width), width - 8, TAB_HEIGHT - 10.0) for page in range(pages)]
    return tabs if pages > 1 else []


def intent_boxes(panel: Box, intents: int, pages: int = 1) -> list[Box]:
    width, height = panel[1] - 2 * MARGIN, intent_height(intents, panel[1])
    first = _top_left(panel).moved(width / 2, -HEADER - TAB_HEIGHT * (pages > 1) - height / 2)
    return [(first.moved(up=-place * height), width - 4, height - 7) for place in range(intents)]


def draw_inspector(
    canvas: Canvas, wording: Wording, unit: Unit, middle: Point, state: InspectorState = FIRST_PAGE
) -> None:
    panel = panel_box(canvas, middle, unit, state.covers)
    canvas.cached(None, _draw_panel, wording, UnitDetails.of(unit), panel, state)


def _top_left(panel: Box) -> Point:
    middle, width, height = panel
    return middle.moved(MARGIN - width / 2, height / 2)


def _draw_panel(
    canvas: Canvas, wording: Wording, unit: UnitDetails, panel: Box, state: InspectorState
) -> None:
    middle, width, height = panel
    draw_night_panel(canvas, middle, (width, height), radius=20)
    corner, room = _top_left(panel).moved(6), width - 2 * MARGIN - 12
    if unit.side is Side.FOE:
        draw_portrait(canvas, state.costumes, unit.sheet, corner.moved(22, -HEADER / 2), PORTRAIT)
        corner, room = corner.moved(PORTRAIT + 2), room - PORTRAIT - 2
    _draw_header(canvas, wording, unit, corner, room)
    pages = page_count(unit, state.waves)
    tabs = zip(tab_boxes(panel, pages), _tab_labels(wording, unit), strict=False)
    for page, (box, (label, ward)) in enumerate(tabs):
        _draw_tab(canvas, wording.rules, box, label, ward, is_open=page == state.page)
    if state.page > len(unit.phases):
        _draw_coming_waves(canvas, wording.rules, state.waves, panel)
        return
    intents = unit.phases[state.page - 1].intents if state.page else unit.intents
    boxes = intent_boxes(panel, len(intents), pages)
    for intent, box in zip(intents, boxes, strict=True):
        _draw_intent(canvas, wording, unit, intent, box, intent_box(len(intents), width), state)
    top_left = Point(_top_left(panel).x + 4, boxes[-1][0].y - boxes[-1][2] / 2 - 8)
    box_left = (width - 2 * MARGIN - 8, top_left.y - (middle.y - height / 2) - 4)
    keywords, own = _keywords(unit, intents, state.page), _own_rules(wording, unit, state.page)
    draw_keywords(canvas, wording, keywords, top_left, box_left, first=list(own))


def _draw_header(
    canvas: Canvas, wording: Wording, unit: UnitDetails, corner: Point, room: float
) -> None:
    words, sheet = wording.words, unit.sheet
    name = wording.name(sheet.name, sheet.id)
    canvas.text(name, corner.moved(up=-21), 26, LANTERN, align=Align.LEFT, within=room - 150)
    health = words(Word.HEALTH, done=unit.hp, total=unit.max_hp)
    canvas.text(health, corner.moved(room, -21), 21, WHITE, align=Align.RIGHT, within=142)
    optional = {
        Word.RESISTS_STUN: sheet.stun_resistance,
        Word.RESISTS_SLOW: sheet.slow_resistance,
        Word.RAGES_AT: sheet.rage_below,
    }
    figures = [words(Word.SPEED, count=unit.speed)]
    figures += [words(word, count=count) for word, count in optional.items() if count]
    canvas.text("   ".join(figures), corner.moved(up=-46), 19, WHITE, align=Align.LEFT, within=room)


def _tab_labels(wording: Wording, unit: UnitDetails) -> Iterator[tuple[str, Ward | None]]:
    """Each with the ward of its page."""
    yield wording.words(Word.NOW), unit.ward
    for phase in unit.phases:
        yield wording.words(Word.PAGE_PHASE, count=phase.below), ward_of(phase)
    yield wording.words(Word.PAGE_WAVES), None


def _draw_tab(
    canvas: Canvas, rules: RulesText, box: Box, label: str, ward: Ward | None, *, is_open: bool
) -> None:
    at, width, height = box
    fill, ink = (LANTERN, DEEP) if is_open else (DUSK, WHITE)
    draw_night_panel(canvas, at, (width, height), rim=LANTERN if is_open else RIM, fill=fill)
    if ward:
        draw_ward(canvas, rules, ward, at.moved((width - height) / 2), height + 2)
        at, width = at.moved(-height / 2), width - height
    canvas.text(label, at, 19, ink, within=width - 14)


def _draw_intent(
    canvas: Canvas,
    wording: Wording,
    unit: UnitDetails,
    intent: Intent,
    box: Box,
    rules_room: tuple[float, float],
    state: InspectorState,
) -> None:
    at, width, height = box
    current = intent is unit.intent and not state.page
    rim = WHITE if intent.id == state.offered else LANTERN if current else DIM_RIM
    draw_night_panel(canvas, at, (width, height), radius=14, rim=rim, fill=DUSK)
    canvas.picture(badge_of(intent), at.moved(22 - width / 2), min(36, height))
    heading = at.moved(44 - width / 2, (height - INTENT_HEADING) / 2 - 1)
    name, colour = wording.name(intent.name, intent.id), LANTERN if current else WHITE
    canvas.text(name, heading, 20, colour, align=Align.LEFT, within=width * 0.34)
    every = wording.words(Word.EVERY_TURNS, count=intent.cycle)
    timing, right = f"{wording.rules.name(intent.kind)}, {every}", heading.moved(width - 54)
    canvas.text(timing, right, 19, MIST, align=Align.RIGHT, within=width * 0.27)
    if current:
        counter = at.moved(32 - width / 2, -10)
        canvas.text(str(unit.counter), counter, 22, LANTERN, outline=DEEP)
    if current and state.victims:
        after_name = heading.moved(canvas.width_of(name, 20, width * 0.34) + 16)
        _draw_victims(canvas, state, after_name, right.x - width * 0.27 - after_name.x)
    if state.present_rules and not state.page:
        rules = in_one_paragraph(state.present_rules[unit.intents.index(intent)])
    else:
        rules = in_one_paragraph(wording.rules.intent(intent, unit.side))
    top_left, room = heading.moved(up=-INTENT_HEADING / 2), (width - 50, rules_room[1])
    canvas.paragraph(rules, top_left, INTENT_LETTERING, WHITE, room, centred=True)


def _draw_victims(canvas: Canvas, state: InspectorState, left: Point, room: float) -> None:
    canvas.picture(Picture.BATTLE_AIM, left, VICTIM - 6, tint=LANTERN)
    apart = min(VICTIM, (room - VICTIM) / len(state.victims))
    for place, sheet in enumerate(state.victims):
        draw_portrait(canvas, state.costumes, sheet, left.moved(VICTIM - 2 + place * apart), VICTIM)


def _draw_coming_waves(
    canvas: Canvas, rules: RulesText, waves: tuple[Wave, ...], panel: Box
) -> None:
    """One to a line, the next at the top."""
    middle, width, height = panel
    line = min((height - HEADER - TAB_HEIGHT - MARGIN) / len(waves), LARGEST_WAVE)
    first = middle.moved(up=height / 2 - HEADER - TAB_HEIGHT - line / 2)
    for place, wave in enumerate(waves):
        at = first.moved(up=-place * line)
        draw_night_panel(canvas, at, (width - 24, line - 8), radius=14, rim=DIM_RIM, fill=DUSK)
        asked = dict.fromkeys(_questions_of(wave))
        notes = (line - 16) * 0.45 if asked else 0
        draw_waves(canvas, rules, [wave], at.moved(up=notes / 2), (width - 40, line - 16 - notes))
        if asked:
            corner, box = at.moved(24 - width / 2, notes + 6 - line / 2), (width - 48, notes)
            sentences = [*map(rules.question, asked)]
            canvas.paragraph(sentences, corner, 19, MIST, box, centred=True, align=Align.CENTRE)


def _questions_of(wave: Wave) -> list[WardQuestion]:
    """Those with which its foes arrive."""
    return [spawn.sheet.question for spawn in wave if spawn.sheet.question and not spawn.ward]


def _question_on(unit: UnitDetails, page: int) -> WardQuestion | None:
    ward = ward_of(unit.phases[page - 1]) if page else unit.ward
    return ward if isinstance(ward, WardQuestion) else None


def _own_rules(wording: Wording, unit: UnitDetails, page: int) -> Iterator[tuple[str, str]]:
    """The page's question and the unit's triggers, each with a badge."""
    if question := _question_on(unit, page):
        yield Picture.BATTLE_WARD, wording.rules.question(question)
    for trigger in unit.sheet.triggers:
        yield Picture.ICON_STAR, paragraph_of(wording.rules.triggers([trigger], unit.side))


def _keywords(unit: UnitDetails, intents: tuple[Intent, ...], page: int) -> list[Topic]:
    """The unit's conditions, all that the page names, and its role."""
    sheet = unit.sheet
    keywords: list[Topic] = [] if page else [*unit.conditions]
    keywords += [Term.WARD] * any(phase.ward for phase in unit.phases)
    keywords += keywords_of_effects(effect for intent in intents for effect in intent.effects)
    keywords += keywords_of_triggers(sheet.triggers)
    keywords += keywords_of_question(_question_on(unit, page))
    keywords += [intent.kind for intent in intents if intent.kind is IntentKind.SKILL]
    keywords += [Term.RAGE] * bool(sheet.rage_below)
    if _question_on(unit, page):
        # The keyword describes a ward with a number, which would contradict the question.
        keywords = [keyword for keyword in keywords if keyword is not Term.WARD]
    return list(dict.fromkeys([*keywords, Term.BOSS if sheet.is_boss else sheet.role]))

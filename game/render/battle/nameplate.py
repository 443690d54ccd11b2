"""A unit's nameplate: its statuses, name, intent, counter and health, and what is coming to it."""

from typing import NamedTuple

from game.content.battle.rules_text import RulesText
from game.content.colour import WHITE, Colour
from game.content.pictures import BADGES, Picture
from game.content.wording import Wording
from game.content.words import Word, Words
from game.render.battle.badges import badge_of
from game.render.battle.night import (
    DEEP,
    ICE,
    LANTERN,
    MIST,
    RED,
    SIDE_COLOURS,
    YELLOW,
    draw_night_panel,
)
from game.render.battle.ward import draw_ward, ward_of
from game.render.easing import clamped, swell
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.effects import EffectType
from game.rules.battle.sheets import Intent, Phase
from game.rules.battle.unit import Status, Unit

NARROWEST, HEIGHT, LAST_LINE = 100, 122, 26

STATUSES_UP, NAME_UP, INTENT_UP, BAR_UP, MARKS_UP = 50, 32, 5, -23, -46
"""Its lines, from its middle. The last has a friend's coming damage, or a foe's coming wards."""

INTENT_HEIGHT, WIDEST_INTENT = 32, 108
BAR_HEIGHT, BOSS_BAR_HEIGHT = 13, 17
STATUS, COMING_WARD, DAMAGE_HEIGHT = 23, 30, 22
HURT = Colour.of("#b8203f")


class ComingDamage(NamedTuple):
    amount: int
    """The health that it will lose: 0 if its shield will take it all."""
    turns: int
    """The flips until then: 0 if it comes in this turn."""
    knocks_out: bool


class Nameplate(NamedTuple):
    unit: Unit
    name: str
    lagging_hp: float
    """Trails the true health, so that the player can see how much a hit took."""
    foreseen: Unit
    """The unit as it would be after the card being aimed, or after the battle starts."""
    blow: int
    """The most damage that its intent would do to any one unit."""
    winding: float
    coming: ComingDamage | None


class PlateFrame(NamedTuple):
    """Where a nameplate is, and how much it is enlarged. Lengths are given as if it were not."""

    middle: Point
    width: float
    zoom: float

    def at(self, right: float = 0.0, up: float = 0.0) -> Point:
        return self.middle.moved(right * self.zoom, up * self.zoom)

    def size(self, width: float, height: float) -> tuple[float, float]:
        return width * self.zoom, height * self.zoom


def draw_nameplate(
    canvas: Canvas, wording: Wording, plate: Nameplate, frame: PlateFrame, seconds: float
) -> None:
    """With `seconds` held at 0, nothing pulses."""
    unit, after = plate.unit, plate.foreseen
    changes = after.counter != unit.counter or after.held != unit.held
    intent = plate.name, unit.intent, plate.blow, plate.winding, changes
    canvas.cached(unit.id, _draw_intent, frame, *intent)
    look = _counter_look(after.counter, seconds, held=after.held)
    canvas.cached(unit.id, _draw_counter, frame, after.counter, *look)
    _draw_health(canvas, wording.rules, plate, frame, seconds)
    if after.statuses or after.enraged or after.unstoppable:
        states = after.enraged, after.unstoppable
        canvas.cached(unit.id, _draw_statuses, frame, after.statuses, *states)
    if plate.coming:
        canvas.cached(unit.id, _draw_coming_damage, wording.words, frame, plate.coming)


def _draw_intent(
    canvas: Canvas,
    frame: PlateFrame,
    name: str,
    intent: Intent,
    blow: int,
    winding: float,
    changes: bool,
) -> None:
    zoom, length = frame.zoom, min(frame.width, WIDEST_INTENT) - 6
    if not winding:
        room = (frame.width - 4) * zoom
        canvas.text(name, frame.at(up=NAME_UP), 16 * zoom, MIST, within=room, outline=DEEP)
    rim = WHITE if changes else LANTERN if winding else None
    _draw_pill(canvas, frame.at(up=INTENT_UP), frame.size(length, INTENT_HEIGHT), rim)
    badge = frame.at(15 - length / 2, INTENT_UP)
    canvas.picture(badge_of(intent), badge, 34 * zoom, grown=1 + 0.6 * winding)
    if blow:
        at = frame.at(44 - length / 2, INTENT_UP - 4)
        canvas.text(str(blow), at, 19 * zoom, WHITE, within=26 * zoom, outline=DEEP)


def _draw_counter(
    canvas: Canvas, frame: PlateFrame, counter: int, colour: Colour, grown: float, alpha: float
) -> None:
    at, zoom = frame.at(min(frame.width, WIDEST_INTENT) / 2 - 20, INTENT_UP), frame.zoom
    canvas.text(str(counter), at, 33 * zoom, colour, within=28 * zoom, grown=grown, alpha=alpha)


def _counter_look(counter: int, seconds: float, *, held: bool) -> tuple[Colour, float, float]:
    """Its colour, size and opacity. A held counter is grey and still."""
    if held:
        return MIST, 1.0, 0.6
    if counter == 0:
        return LANTERN, 1.4, 1.0
    if counter == 1:
        return RED.towards(WHITE, 0.4 * swell(seconds, 0.5)), 1.0, 1.0
    if counter == 2:
        return YELLOW, 1 + 0.14 * swell(seconds, 0.9), 1.0
    return WHITE, 1.0, 1.0


def _draw_health(
    canvas: Canvas, rules: RulesText, plate: Nameplate, frame: PlateFrame, seconds: float
) -> None:
    """Between the track and the health that is left, the health that is being lost pulses."""
    unit, after = plate.unit, plate.foreseen
    at = frame.at(up=BAR_UP)
    size = frame.size(frame.width - 6, BOSS_BAR_HEIGHT if unit.sheet.is_boss else BAR_HEIGHT)
    canvas.cached(unit.id, _draw_pill, at, size, ICE if unit.shield else None)
    most = max(plate.lagging_hp, unit.hp, after.hp) / unit.max_hp
    _draw_fill(canvas, at, size, most, WHITE, 0.95 - 0.5 * swell(seconds, 0.6))
    least, phases = min(unit.hp, after.hp) / unit.max_hp, unit.sheet.phases[unit.phase - 1 :]
    colour = SIDE_COLOURS[unit.side]
    canvas.cached(unit.id, _draw_fill, at, size, least, colour, 1.0)
    if phases:
        canvas.cached(unit.id, _draw_coming_phases, rules, frame, size, phases)
    canvas.cached(unit.id, _draw_figures, frame, size, after.hp, after.shield)


def _draw_pill(canvas: Canvas, at: Point, size: tuple[float, float], rim: Colour | None) -> None:
    """It has a rim only when that means something."""
    if rim:
        draw_night_panel(canvas, at, size, rim=rim)
    else:
        canvas.rounded_rect(at, (size[0] + 2, size[1] + 2), DEEP)


def _draw_fill(
    canvas: Canvas, at: Point, size: tuple[float, float], share: float, colour: Colour, alpha: float
) -> None:
    if share > 0:
        length, height = size
        width = max((length - 2) * clamped(share), 4)
        middle = at.moved((width - length) / 2 + 1)
        canvas.rounded_rect(middle, (width, height - 2), colour, alpha=alpha)


def _draw_figures(
    canvas: Canvas, frame: PlateFrame, bar: tuple[float, float], hp: int, shield: int
) -> None:
    zoom = frame.zoom
    canvas.text(str(hp), frame.at(up=BAR_UP), bar[1] + 6 * zoom, WHITE, outline=DEEP)
    if shield:
        at = frame.at(frame.width / 2 - 13, BAR_UP)
        canvas.picture(BADGES[EffectType.SHIELD], at, 26 * zoom)
        canvas.text(str(shield), at, 16 * zoom, WHITE, within=24 * zoom, outline=DEEP)


def _draw_coming_phases(
    canvas: Canvas,
    rules: RulesText,
    frame: PlateFrame,
    bar: tuple[float, float],
    phases: tuple[Phase, ...],
) -> None:
    """A notch where each begins, and under it the ward that it brings."""
    length = frame.width - 6
    wards_left = sum(bool(ward_of(phase)) for phase in phases)
    apart = min(COMING_WARD + 8, length / max(wards_left, 1))
    rightmost, badge = (length - apart) / 2, min(COMING_WARD, apart) * frame.zoom
    for phase in phases:
        right = (length - 2) * (phase.below / 100 - 0.5)
        canvas.rounded_rect(frame.at(right, BAR_UP - 2), (4, bar[1] + 6), LANTERN)
        if ward := ward_of(phase):
            wards_left -= 1
            right = min(max(right, (apart - length) / 2 + wards_left * apart), rightmost)
            draw_ward(canvas, rules, ward, frame.at(right, MARKS_UP), badge)
            rightmost = right - apart


def _draw_coming_damage(
    canvas: Canvas, words: Words, frame: PlateFrame, coming: ComingDamage
) -> None:
    """Small and pale until it is one flip away, and then on red."""
    zoom, length, is_near = frame.zoom, frame.width - 6, coming.turns <= 1
    if is_near:
        fill = HURT if coming.amount else DEEP
        canvas.rounded_rect(frame.at(up=MARKS_UP), frame.size(length, DAMAGE_HEIGHT), fill)
    amount_at, when_at = frame.at(-length / 4, MARKS_UP), frame.at(length / 5, MARKS_UP)
    if not coming.amount:
        canvas.picture(Picture.EFFECT_SHIELD, amount_at.moved(-11 * zoom), DAMAGE_HEIGHT * zoom)
        amount_at = amount_at.moved(10 * zoom)
    size, ink, room = (23 if is_near else 19), WHITE if is_near else MIST, (length / 2 - 4) * zoom
    canvas.text(str(-coming.amount), amount_at, size * zoom, ink, within=room, outline=DEEP)
    when = words(Word.IN_TURNS, count=coming.turns) if coming.turns else words(Word.NOW)
    canvas.text(when, when_at, 16 * zoom, ink, within=room, outline=None if is_near else DEEP)


def _draw_statuses(
    canvas: Canvas,
    frame: PlateFrame,
    statuses: tuple[Status, ...],
    enraged: bool,
    unstoppable: bool,
) -> None:
    """Statuses of one type share a badge, with the turns of the longest."""
    states = {Picture.EFFECT_UNSTOPPABLE: unstoppable, Picture.EFFECT_RAGE: enraged}
    turns: dict[str, int] = {badge: 0 for badge in states if states[badge]}
    for status in statuses:
        turns[BADGES[status.type]] = max(turns.get(BADGES[status.type], 0), status.turns)
    apart = min(STATUS + 8, (frame.width - STATUS - 10) / max(len(turns) - 1, 1))
    for place, (badge, left) in enumerate(turns.items()):
        right = apart * (place - (len(turns) - 1) / 2) - 3
        canvas.picture(badge, frame.at(right, STATUSES_UP), STATUS * frame.zoom)
        if left:
            at = frame.at(right + 12, STATUSES_UP - 2)
            canvas.text(str(left), at, 16 * frame.zoom, WHITE, outline=DEEP)

"""A unit's nameplate: its statuses, name, intent, counter and health, and what is coming to it."""

from typing import NamedTuple

from game.content.colour import WHITE, Colour
from game.content.pictures import BADGES, Picture
from game.content.words import Word, Words
from game.render.battle.badges import badge_of
from game.render.battle.night import (
    DEEP,
    DUSK,
    ICE,
    LANTERN,
    MIST,
    RED,
    RIM,
    SIDE_COLOURS,
    YELLOW,
    draw_night_panel,
)
from game.render.battle.ward import draw_ward, mark_of
from game.render.easing import clamped, swell
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.effects import EffectType
from game.rules.battle.sheets import Intent, Phase
from game.rules.battle.unit import Status, Unit

NARROWEST, HEIGHT = 100, 122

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
    width: float
    coming: ComingDamage | None


def draw_nameplate(
    canvas: Canvas, words: Words, plate: Nameplate, middle: Point, seconds: float
) -> None:
    """With `seconds` held at 0, nothing pulses."""
    unit, after, width = plate.unit, plate.foreseen, plate.width
    changes = after.counter != unit.counter or after.held != unit.held
    intent = plate.name, unit.intent, plate.blow, plate.winding, changes
    canvas.cached(unit.id, _draw_intent, middle, width, *intent)
    look = _counter_look(after.counter, seconds, held=after.held)
    canvas.cached(unit.id, _draw_counter, middle, width, after.counter, *look)
    _draw_health(canvas, plate, middle.moved(up=BAR_UP), seconds)
    if after.statuses or after.enraged:
        canvas.cached(unit.id, _draw_statuses, middle, width, after.statuses, after.enraged)
    if plate.coming:
        canvas.cached(unit.id, _draw_coming_damage, words, middle, width, plate.coming)


def _draw_intent(
    canvas: Canvas,
    middle: Point,
    width: float,
    name: str,
    intent: Intent,
    blow: int,
    winding: float,
    changes: bool,
) -> None:
    if not winding:
        canvas.text(name, middle.moved(up=NAME_UP), 16, WHITE, within=width - 4, outline=DEEP)
    at, length = middle.moved(up=INTENT_UP), min(width, WIDEST_INTENT) - 6
    rim = WHITE if changes else LANTERN if winding else RIM
    draw_night_panel(canvas, at, (length, INTENT_HEIGHT), rim=rim)
    canvas.rounded_rect(at.moved(length / 2 - 17), (34, INTENT_HEIGHT), DUSK)
    canvas.picture(badge_of(intent), at.moved(15 - length / 2), 34, grown=1 + 0.6 * winding)
    if blow:
        canvas.text(str(blow), at.moved(44 - length / 2, -4), 19, WHITE, within=26, outline=DEEP)


def _draw_counter(
    canvas: Canvas,
    middle: Point,
    width: float,
    counter: int,
    colour: Colour,
    grown: float,
    alpha: float,
) -> None:
    at = middle.moved(min(width, WIDEST_INTENT) / 2 - 20, INTENT_UP)
    canvas.text(str(counter), at, 33, colour, within=28, grown=grown, alpha=alpha)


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


def _draw_health(canvas: Canvas, plate: Nameplate, at: Point, seconds: float) -> None:
    """Between the track and the health that is left, the health that is being lost pulses."""
    unit, after = plate.unit, plate.foreseen
    size = (plate.width - 6, BOSS_BAR_HEIGHT if unit.sheet.is_boss else BAR_HEIGHT)
    canvas.cached(unit.id, _draw_track, at, size, unit.shield > 0)
    most = max(plate.lagging_hp, unit.hp, after.hp) / unit.max_hp
    _draw_fill(canvas, at, size, most, WHITE, 0.95 - 0.5 * swell(seconds, 0.6))
    least, phases = min(unit.hp, after.hp) / unit.max_hp, unit.sheet.phases[unit.phase - 1 :]
    colour = SIDE_COLOURS[unit.side]
    canvas.cached(
        unit.id, _draw_health_left, at, size, least, colour, phases, after.hp, after.shield
    )


def _draw_track(canvas: Canvas, at: Point, size: tuple[float, float], shielded: bool) -> None:
    draw_night_panel(canvas, at, size, rim=ICE if shielded else RIM)


def _draw_fill(
    canvas: Canvas, at: Point, size: tuple[float, float], share: float, colour: Colour, alpha: float
) -> None:
    if share > 0:
        length, height = size
        width = max((length - 2) * clamped(share), 4)
        middle = at.moved((width - length) / 2 + 1)
        canvas.rounded_rect(middle, (width, height - 2), colour, alpha=alpha)


def _draw_health_left(
    canvas: Canvas,
    at: Point,
    size: tuple[float, float],
    share: float,
    colour: Colour,
    phases: tuple[Phase, ...],
    hp: int,
    shield: int,
) -> None:
    length, height = size
    _draw_fill(canvas, at, size, share, colour, 1.0)
    _draw_coming_phases(canvas, at, size, phases)
    canvas.text(str(hp), at, height + 6, WHITE, outline=DEEP)
    if shield:
        canvas.picture(BADGES[EffectType.SHIELD], at.moved(length / 2 - 10), 26)
        canvas.text(str(shield), at.moved(length / 2 - 10), 16, WHITE, within=24, outline=DEEP)


def _draw_coming_phases(
    canvas: Canvas, bar: Point, size: tuple[float, float], phases: tuple[Phase, ...]
) -> None:
    """A notch where each begins, and under it the ward that it brings."""
    length, height = size
    wards_left = sum(bool(mark_of(phase)) for phase in phases)
    badge = min(COMING_WARD, length / max(wards_left, 1))
    rightmost = (length - badge) / 2
    for phase in phases:
        right = (length - 2) * (phase.below / 100 - 0.5)
        canvas.rounded_rect(bar.moved(right, -2), (4, height + 6), LANTERN)
        if ward := mark_of(phase):
            wards_left -= 1
            right = min(max(right, (badge - length) / 2 + wards_left * badge), rightmost)
            draw_ward(canvas, ward, bar.moved(right, MARKS_UP - BAR_UP), badge)
            rightmost = right - badge


def _draw_coming_damage(
    canvas: Canvas, words: Words, middle: Point, width: float, coming: ComingDamage
) -> None:
    """Red once it is at most one flip away. The time has its own patch, apart from the amount."""
    at, length, is_near = middle.moved(up=MARKS_UP), width - 6, coming.turns <= 1
    rim, fill = (RED, HURT if is_near else DEEP) if coming.amount else (ICE, DEEP)
    draw_night_panel(canvas, at, (length, DAMAGE_HEIGHT), rim=rim, fill=fill)
    half, amount_at, when_at = length / 2, at.moved(-length / 4), at.moved(length / 4)
    canvas.rounded_rect(when_at, (half, DAMAGE_HEIGHT), DUSK)
    when = words(Word.IN_TURNS, count=coming.turns) if coming.turns else words(Word.NOW)
    canvas.text(when, when_at, 16, WHITE if is_near else MIST, within=half - 8)
    if not coming.amount:
        canvas.picture(Picture.EFFECT_SHIELD, amount_at.moved(-11), DAMAGE_HEIGHT)
        amount_at = amount_at.moved(10)
    canvas.text(str(-coming.amount), amount_at, 23, WHITE, within=half - 6, outline=DEEP)


def _draw_statuses(
    canvas: Canvas, middle: Point, width: float, statuses: tuple[Status, ...], enraged: bool
) -> None:
    """Statuses of one type share a badge, with the turns of the longest."""
    turns: dict[str, int] = {Picture.EFFECT_RAGE: 0} if enraged else {}
    for status in statuses:
        turns[BADGES[status.type]] = max(turns.get(BADGES[status.type], 0), status.turns)
    apart = min(STATUS + 8, (width - STATUS - 10) / max(len(turns) - 1, 1))
    first = middle.moved(-apart * (len(turns) - 1) / 2 - 3, STATUSES_UP)
    for place, (badge, left) in enumerate(turns.items()):
        at = first.moved(place * apart)
        canvas.picture(badge, at, STATUS)
        if left:
            canvas.text(str(left), at.moved(12, -2), 16, WHITE, outline=DEEP)

"""The plate over a unit: its name, intent, counter, health and statuses."""

from typing import NamedTuple

from game.content.colour import WHITE, Colour
from game.content.pictures import BADGES, Picture
from game.render.battle.badges import badge_of
from game.render.battle.night import (
    DEEP,
    ICE,
    LANTERN,
    MIST,
    RED,
    RIM,
    SIDE_COLOURS,
    YELLOW,
    draw_night_panel,
)
from game.render.easing import clamped, swell
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import INK
from game.rules.battle.effects import EffectType
from game.rules.battle.sheets import Intent, Phase
from game.rules.battle.unit import Status, Unit

WIDTH, HEIGHT = 100, 68
NAME_UP = 63
"""Where its name is; or, while it acts, the word that says so."""

INTENT_UP = 36
BAR = (96, 13)
BOSS_BAR_HEIGHT = 19
STATUS = 25
STATUSES_A_COLUMN = 4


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
    alarming: bool
    room: float
    """The width available for its health bar. A boss's bar fills it."""


def draw_nameplate(canvas: Canvas, plate: Nameplate, foot: Point, seconds: float) -> None:
    """`foot` is the middle of its lower edge. With `seconds` held at 0, nothing pulses."""
    unit, after = plate.unit, plate.foreseen
    changes = after.counter != unit.counter or after.held != unit.held
    canvas.cached(
        unit.id, _draw_intent, foot, plate.name, unit.intent, plate.blow, plate.winding, changes
    )
    canvas.cached(
        unit.id,
        _draw_counter,
        foot,
        after.counter,
        *_counter_look(after.counter, seconds, held=after.held),
    )
    _draw_health(canvas, plate, foot, seconds)
    if after.statuses or after.enraged:
        canvas.cached(unit.id, _draw_statuses, foot, after.statuses, after.enraged)
    if unit.ward:
        canvas.cached(unit.id, _draw_ward, foot, unit.ward)
    if plate.alarming:
        grown = 1 + 0.15 * swell(seconds, 0.5)
        canvas.picture(Picture.BATTLE_DANGER, foot.moved(WIDTH / 2 - 2, 44), 32, grown=grown)


def _draw_intent(
    canvas: Canvas, foot: Point, name: str, intent: Intent, blow: int, winding: float, changes: bool
) -> None:
    if not winding:
        canvas.text(name, foot.moved(up=NAME_UP), 15, WHITE, within=WIDTH + 4, outline=DEEP)
    at = foot.moved(up=INTENT_UP)
    draw_night_panel(canvas, at, (84, 34), rim=WHITE if changes else LANTERN if winding else RIM)
    canvas.picture(badge_of(intent), at.moved(-27), 36, grown=1 + 0.6 * winding)
    if blow:
        canvas.text(str(blow), at.moved(-11, -10), 17, WHITE, outline=DEEP)


def _draw_counter(
    canvas: Canvas, foot: Point, counter: int, colour: Colour, grown: float, alpha: float
) -> None:
    at = foot.moved(20, INTENT_UP)
    canvas.text(str(counter), at, 33, colour, within=30, grown=grown, alpha=alpha)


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


def _draw_health(canvas: Canvas, plate: Nameplate, foot: Point, seconds: float) -> None:
    """Between the track and the health that is left, the health that is being lost pulses."""
    unit, after = plate.unit, plate.foreseen
    size = (plate.room, BOSS_BAR_HEIGHT) if unit.sheet.is_boss else BAR
    at = foot.moved(up=8).moved(up=(BAR[1] - size[1]) / 2)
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
    for phase in phases:
        notch = at.moved((length - 2) * (phase.below / 100 - 0.5), -6)
        canvas.rounded_rect(notch, (4, height + 12), LANTERN)
    canvas.text(str(hp), at, height + 2, WHITE, outline=DEEP)
    if shield:
        canvas.picture(BADGES[EffectType.SHIELD], at.moved(length / 2 - 6), 27)
        canvas.text(str(shield), at.moved(length / 2 - 6), 16, WHITE, outline=DEEP)


def _draw_ward(canvas: Canvas, foot: Point, ward: int) -> None:
    at = foot.moved(WIDTH / 2 - 8, -24)
    canvas.picture(Picture.BATTLE_WARD, at, 50)
    canvas.text(str(ward), at, 27, INK, within=24)


def _draw_statuses(
    canvas: Canvas, foot: Point, statuses: tuple[Status, ...], enraged: bool
) -> None:
    """Down the unit's side. Statuses of one type share a badge, with the turns of the longest."""
    top = foot.moved(-WIDTH / 2 + 4, -14)
    turns: dict[str, int] = {Picture.EFFECT_RAGE: 0} if enraged else {}
    for status in statuses:
        turns[BADGES[status.type]] = max(turns.get(BADGES[status.type], 0), status.turns)
    for place, (badge, left) in enumerate(turns.items()):
        column, row = divmod(place, STATUSES_A_COLUMN)
        at = top.moved(column * STATUS, -row * STATUS)
        canvas.picture(badge, at, STATUS + 1)
        if left:
            canvas.text(str(left), at.moved(11, -7), 15, WHITE, outline=DEEP)

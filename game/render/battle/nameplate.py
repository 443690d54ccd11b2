"""The plate over a unit: its name, intent, counter, health and statuses."""

from dataclasses import dataclass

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
from game.render.easing import swell
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import INK
from game.rules.battle.effects import EffectType
from game.rules.battle.unit import Unit

WIDTH, HEIGHT = 100, 68
NAME_UP = 63
"""Where its name is; or, while it acts, the word that says so."""

BAR = (96, 13)
BOSS_BAR_HEIGHT = 19
STATUS = 25
STATUSES_A_COLUMN = 4

COUNTER_COLOURS = {0: LANTERN, 1: RED, 2: YELLOW}


@dataclass(frozen=True)
class Nameplate:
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
    if not plate.winding:
        canvas.text(plate.name, foot.moved(up=NAME_UP), 15, WHITE, within=WIDTH + 4, outline=DEEP)
    _draw_intent(canvas, plate, foot.moved(up=36), seconds)
    _draw_health(canvas, plate, foot.moved(up=8), seconds)
    unit = plate.unit
    _draw_statuses(canvas, plate.foreseen, foot.moved(-WIDTH / 2 + 4, -14))
    if unit.ward:
        at = foot.moved(WIDTH / 2 - 8, -24)
        canvas.picture(Picture.BATTLE_WARD, at, 50)
        canvas.text(str(unit.ward), at, 27, INK, within=24)
    if plate.alarming:
        grown = 1 + 0.15 * swell(seconds, 0.5)
        canvas.picture(Picture.BATTLE_DANGER, foot.moved(WIDTH / 2 - 2, 44), 32, grown=grown)


def _draw_intent(canvas: Canvas, plate: Nameplate, at: Point, seconds: float) -> None:
    unit, counter = plate.unit, plate.foreseen.counter
    changes = (counter, plate.foreseen.held) != (unit.counter, unit.held)
    draw_night_panel(
        canvas, at, (84, 34), rim=WHITE if changes else LANTERN if plate.winding else RIM
    )
    canvas.picture(badge_of(unit.intent), at.moved(-27), 36, grown=1 + 0.6 * plate.winding)
    if plate.blow:
        canvas.text(str(plate.blow), at.moved(-11, -10), 17, WHITE, outline=DEEP)
    colour, grown, alpha = _counter_look(counter, seconds, held=plate.foreseen.held)
    canvas.text(str(counter), at.moved(20), 33, colour, within=30, grown=grown, alpha=alpha)


def _counter_look(counter: int, seconds: float, *, held: bool) -> tuple[Colour, float, float]:
    """Its colour, size and opacity. A held counter is grey and still."""
    if held:
        return MIST, 1.0, 0.6
    grown = {0: 1.4, 2: 1 + 0.14 * swell(seconds, 0.9)}.get(counter, 1.0)
    blink = 0.4 * swell(seconds, 0.5) if counter == 1 else 0.0
    return COUNTER_COLOURS.get(counter, WHITE).towards(WHITE, blink), grown, 1.0


def _draw_health(canvas: Canvas, plate: Nameplate, at: Point, seconds: float) -> None:
    unit, left = plate.unit, plate.foreseen.hp
    length, height = (plate.room, BOSS_BAR_HEIGHT) if unit.sheet.is_boss else BAR
    at = at.moved(up=(BAR[1] - height) / 2)
    draw_night_panel(canvas, at, (length, height), rim=ICE if unit.shield else RIM)
    stretches = (
        (max(plate.lagging_hp, unit.hp, left), WHITE, 0.95 - 0.5 * swell(seconds, 0.6)),
        (min(unit.hp, left), SIDE_COLOURS[unit.side], 1.0),
    )
    for hp, colour, alpha in stretches:
        if hp > 0:
            width = max((length - 2) * min(hp / unit.max_hp, 1), 4)
            middle = at.moved((width - length) / 2 + 1)
            canvas.rounded_rect(middle, (width, height - 2), colour, alpha=alpha)
    for phase in unit.sheet.phases[unit.phase - 1 :]:
        notch = at.moved((length - 2) * (phase.below / 100 - 0.5), -6)
        canvas.rounded_rect(notch, (4, height + 12), LANTERN)
    canvas.text(str(left), at, height + 2, WHITE, outline=DEEP)
    if shield := plate.foreseen.shield:
        canvas.picture(BADGES[EffectType.SHIELD], at.moved(length / 2 - 6), 27)
        canvas.text(str(shield), at.moved(length / 2 - 6), 16, WHITE, outline=DEEP)


def _draw_statuses(canvas: Canvas, unit: Unit, top: Point) -> None:
    """Down the unit's side. Statuses of one type share a badge, with the turns of the longest."""
    turns: dict[str, int] = {Picture.EFFECT_RAGE: 0} if unit.enraged else {}
    for status in unit.statuses:
        turns[BADGES[status.type]] = max(turns.get(BADGES[status.type], 0), status.turns)
    for place, (badge, left) in enumerate(turns.items()):
        column, row = divmod(place, STATUSES_A_COLUMN)
        at = top.moved(column * STATUS, -row * STATUS)
        canvas.picture(badge, at, STATUS + 1)
        if left:
            canvas.text(str(left), at.moved(11, -7), 15, WHITE, outline=DEEP)

"""Who acts when: the forecast of the next turns, and the order within this one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.content.colour import WHITE
from game.content.pictures import BADGES, Picture
from game.render.battle.badges import badge_of, draw_portrait
from game.render.battle.night import DEEP, DUSK, LANTERN, MIST, SIDE_COLOURS, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.render.flat.numbers import Costumes
from game.rules.battle.effects import EffectType
from game.rules.battle.forecast import FORECAST_TURNS, Forecast, Foreseen
from game.rules.battle.grid import Side
from game.rules.battle.sheets import Sheet
from game.rules.battle.unit import Unit

PORTRAIT = 30
WIDEST = 1100
BELOW_TOP = 122


class ForecastChange(Enum):
    NONE = auto()
    GAINED = auto()
    LOST = auto()


@dataclass(frozen=True)
class ForecastEntry:
    action: Foreseen
    change: ForecastChange


Columns = Mapping[int, tuple[ForecastEntry, ...]]


def columns_of(turn: int, present: Forecast, proposed: Forecast | None) -> Columns:
    """By turn. The present turn has a column only if a proposal would change what is left of it."""
    columns = {}
    for coming in range(turn, turn + FORECAST_TURNS + 1):
        before = [action for action in present.actions if action.turn == coming]
        after = [action for action in (proposed or present).actions if action.turn == coming]
        had, has = ({(each.unit, each.fizzles) for each in side} for side in (before, after))
        entries = [
            ForecastEntry(
                each,
                ForecastChange.NONE if (each.unit, each.fizzles) in had else ForecastChange.GAINED,
            )
            for each in after
        ]
        entries += [
            ForecastEntry(each, ForecastChange.LOST)
            for each in before
            if (each.unit, each.fizzles) not in has
        ]
        if coming > turn or had != has:
            columns[coming] = tuple(entries)
    return columns


def draw_forecast(canvas: Canvas, costumes: Costumes, columns: Columns) -> None:
    canvas.cached(None, _draw_columns, costumes, columns)


def draw_order(canvas: Canvas, costumes: Costumes, waiting: Sequence[Unit], top: Point) -> None:
    """Down the middle of the field, with their speeds. Those still waiting are translucent."""
    units = [(unit.sheet, unit.side, unit.speed) for unit in waiting]
    canvas.cached(None, _draw_waiting, costumes, units, top)


def _draw_columns(canvas: Canvas, costumes: Costumes, columns: Columns) -> None:
    """Busy turns take more of the width than quiet ones."""
    shares = {turn: len(entries) + 1.2 for turn, entries in columns.items()}
    whole = min(canvas.width - 24, WIDEST, sum(shares.values()) * (PORTRAIT + 8))
    left, y = (canvas.width - whole) / 2, canvas.height - BELOW_TOP
    for turn, entries in columns.items():
        width = whole * shares[turn] / sum(shares.values())
        changed = any(entry.change is not ForecastChange.NONE for entry in entries)
        middle = Point(left + width / 2, y)
        if changed:
            draw_night_panel(canvas, middle, (width - 9, 35), rim=WHITE)
        else:
            canvas.rounded_rect(middle, (width - 6, 38), DEEP, alpha=0.85)
        canvas.text(str(turn), Point(left + 22, y), 21, MIST, within=22)
        spacing = min(PORTRAIT + 6, (width - 80) / max(len(entries) - 1, 1))
        for place, entry in reversed(list(enumerate(entries))):
            _draw_entry(canvas, costumes, entry, Point(left + 54 + place * spacing, y))
        left += width


def _draw_waiting(
    canvas: Canvas, costumes: Costumes, units: Sequence[tuple[Sheet, Side, int]], top: Point
) -> None:
    for place, (sheet, side, speed) in enumerate(units):
        at, alpha = top.moved(up=-place * (PORTRAIT + 2)), 0.55 if place else 1.0
        rim = SIDE_COLOURS[side] if place else LANTERN
        draw_night_panel(canvas, at, (70, PORTRAIT - 4), rim=rim, alpha=alpha)
        draw_portrait(canvas, costumes, sheet, at.moved(-20), PORTRAIT, alpha)
        canvas.text(str(speed), at.moved(14), 19, WHITE, within=32, alpha=alpha)


def _draw_entry(canvas: Canvas, costumes: Costumes, entry: ForecastEntry, at: Point) -> None:
    action = entry.action
    faint = entry.change is ForecastChange.LOST or action.fizzles
    alpha, side = 0.4 if faint else 1.0, SIDE_COLOURS[action.side]
    canvas.rounded_rect(
        at, (PORTRAIT + 1, PORTRAIT + 1), DUSK if faint else side.towards(DEEP, 0.25)
    )
    draw_portrait(canvas, costumes, action.sheet, at, PORTRAIT, alpha)
    mark = {ForecastChange.GAINED: Picture.ADD, ForecastChange.LOST: Picture.NO}.get(entry.change)
    doing = Picture.EFFECT_SILENCE if action.fizzles else badge_of(action.intent)
    # Most actions are attacks, so only the others are marked.
    if mark or doing != BADGES[EffectType.DAMAGE]:
        canvas.picture(mark or doing, at.moved(10, -11), 23 if mark else 16)

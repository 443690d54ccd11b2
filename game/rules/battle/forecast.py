"""Looking ahead: who acts in the next turns, and whom an intent would hit."""

from dataclasses import dataclass
from typing import overload

from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.commands import Command, Flip, Start
from game.rules.battle.counting import worked_out
from game.rules.battle.definitions.base import amount_of
from game.rules.battle.effects import AREAS, WHOLE_SIDES
from game.rules.battle.events import Acted, Event, Fizzled
from game.rules.battle.grid import Side
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.sheets import Intent, Sheet
from game.rules.battle.targets import AMONG_FOES, Use, targets_of
from game.rules.battle.turns import advance
from game.rules.battle.unit import Unit, UnitId

FORECAST_TURNS = 5


@dataclass(frozen=True)
class Foreseen:
    turn: int
    unit: UnitId
    side: Side
    sheet: Sheet
    """The unit may not be in the real battle yet, so its sheet is given too."""
    intent: Intent
    fizzles: bool


@dataclass(frozen=True)
class Forecast:
    actions: tuple[Foreseen, ...]
    """In order, beginning with any still to come in the present turn."""
    events: tuple[Event, ...]
    ending: Battle
    """The copy, as the last turn leaves it."""


@overload
def forecast(battle: Battle, turns: int = ..., after: None = None) -> Forecast: ...
@overload
def forecast(
    battle: Battle, turns: int = ..., after: Command | None = ...
) -> Forecast | Refusal: ...
def forecast(
    battle: Battle, turns: int = FORECAST_TURNS, after: Command | None = None
) -> Forecast | Refusal:
    """What happens if the player gives that command and then no other: the real rules on a copy."""
    future, last_turn = battle.copy(), battle.turn + turns
    events = perform(future, after) if after else []
    if isinstance(events, Refusal):
        return events
    actions: list[Foreseen] = []
    while not future.over and (future.busy or future.turn < last_turn):
        if future.busy:
            events += _advance_and_record(future, actions)
        else:
            outcome = perform(future, Start() if future.stage is BattlePhase.PREPARING else Flip())
            assert not isinstance(outcome, Refusal)
            events += outcome
    return Forecast(tuple(actions), tuple(events), future)


def _advance_and_record(battle: Battle, actions: list[Foreseen]) -> list[Event]:
    waiting = {unit.id: (unit.side, unit.sheet) for unit in battle.waiting}
    events = advance(battle)
    if events and isinstance(action := events[0], Acted | Fizzled):
        side, sheet = waiting[action.unit]
        fizzles = isinstance(action, Fizzled)
        actions.append(Foreseen(battle.turn, action.unit, side, sheet, action.intent, fizzles))
    return events


@dataclass(frozen=True)
class Threat:
    """What a unit's intent would do to the other side, were it to act now."""

    damage: dict[UnitId, int]
    """For each unit that it would reach, before wards and shields; 0 if it does other harm."""
    heavy: bool
    area: bool


def threat_of(battle: Battle, unit: Unit) -> Threat:
    damage: dict[UnitId, int] = {}
    area, use = False, Use(unit)
    for effect in unit.intent.effects:
        definition = effect.type.definition
        if effect.target not in AMONG_FOES or not definition.has_target:
            continue
        for victim in targets_of(battle, effect.target, use):
            landing = worked_out(battle, effect, use, victim)
            if isinstance(landing, Refusal):
                continue
            area = area or effect.target in AREAS or effect.target in WHOLE_SIDES
            force = amount_of(battle, landing, use) if definition.is_blow else 0
            damage[victim.id] = damage.get(victim.id, 0) + force
    heavy = any(_is_heavy(battle, force, battle.units[victim]) for victim, force in damage.items())
    return Threat(damage, heavy, area)


def _is_heavy(battle: Battle, force: int, victim: Unit) -> bool:
    knocks_out = force >= victim.hp + victim.shield
    return knocks_out or force * 100 >= victim.max_hp * battle.settings.heavy_percent

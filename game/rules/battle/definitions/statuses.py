"""Effects that last: how they are resisted, how they stack, and how they wear off."""

from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.definitions.base import Rule, Use
from game.rules.battle.effects import (
    CYCLE_CHANGES,
    HOLDS,
    MEASURED,
    SPEED_CHANGES,
    STATUSES,
    Effect,
    EffectType,
    Stacking,
)
from game.rules.battle.events import StatusEnded, StatusGained
from game.rules.battle.refusal import Refusal
from game.rules.battle.unit import Status, Unit


def wear_off(battle: Battle, unit: Unit) -> None:
    """Those at 0 end together, so that a haste and a slow ending at once cut no counter."""
    turn, kept, ended = battle.turn, [], []
    for status in unit.statuses:
        if status.since == turn:
            kept.append(status)
        elif status.turns > 1:
            kept.append(Status(status.type, status.value, status.turns - 1, status.since))
        else:
            ended.append(StatusEnded(unit.id, status.type))
    unit.statuses = tuple(kept)
    if ended:
        battle.events += ended
        unit.refresh(battle.settings)


def _obstacle(battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
    turns = _duration_on(unit, effect)
    if turns == 0:
        return Refusal.RESISTED
    if not unit.statuses:
        return None
    if effect.type in SPEED_CHANGES and unit.has(EffectType.SPEED_LOCK):
        return Refusal.SPEED_LOCKED
    present = [status for status in unit.statuses if status.type is effect.type]
    if not present or _stacks(effect):
        return None
    if effect.stacking is Stacking.IGNORE:
        return Refusal.ALREADY_AFFECTED
    first, *others = present
    # While units act, even an equal status is a renewal: it spares the turn about to be lost.
    renews = battle.stage is BattlePhase.ACTING and first.since != battle.turn
    is_equal = not others and (first.value, first.turns) == (_value_in(battle, effect), turns)
    return Refusal.ALREADY_AFFECTED if is_equal and not renews else None


def _land(battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
    value, turns = _value_in(battle, effect), _duration_on(unit, effect)
    kept = tuple(status for status in unit.statuses if status.type is not effect.type)
    if _stacks(effect) and effect.type in MEASURED:
        kept = unit.statuses
    elif _stacks(effect):
        # With no value to add up, it is the turns that do.
        turns += sum(status.turns for status in unit.statuses if status.type is effect.type)
    unit.statuses = (*kept, Status(effect.type, value, turns, battle.turn))
    unit.refresh(battle.settings)
    battle.events.append(StatusGained(unit.id, effect.type, value, turns))


def _stacks(effect: Effect) -> bool:
    return effect.stacking is Stacking.STACK and effect.type not in CYCLE_CHANGES


def _duration_on(unit: Unit, effect: Effect) -> int:
    if effect.type in HOLDS:
        return effect.duration * (100 - unit.sheet.stun_resistance) // 100
    if effect.type is EffectType.SLOW:
        return effect.duration * (100 - unit.sheet.slow_resistance) // 100
    return effect.duration


def _value_in(battle: Battle, effect: Effect) -> int:
    if battle.battlefield and effect.type in SPEED_CHANGES:
        return effect.value * battle.battlefield.speed_percent // 100
    return effect.value


STATUS_RULES = dict.fromkeys(STATUSES, Rule(_obstacle, _land))

"""What moves a counter between flips: trigger, quicken, delay, reset and a switch of intent.

A unit has one trigger between two flips. That alone is why effects cannot set each other off for
ever: apart from the hourglass, only a trigger brings a counter to 0.
"""

from game.rules.battle.battle import Battle
from game.rules.battle.definitions.base import Rule, Use
from game.rules.battle.effects import Effect, EffectType, Stacking
from game.rules.battle.events import CounterChanged, Switched
from game.rules.battle.refusal import Refusal
from game.rules.battle.sheets import Intent
from game.rules.battle.unit import Unit


def switch(battle: Battle, unit: Unit, intent: Intent) -> None:
    unit.intend(intent, battle.settings)
    unit.trigger_spent = True
    battle.events.append(Switched(unit.id, intent))


def _cannot_trigger(battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
    if unit.counter == 0:
        return Refusal.ALREADY_DUE
    return Refusal.TRIGGER_SPENT if unit.trigger_spent else None


def _trigger(battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
    unit.trigger_spent = True
    _set(battle, effect, unit, 0)


def _cannot_quicken(battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
    return None if unit.counter > 1 else _cannot_trigger(battle, effect, unit, use)


def _quicken(battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
    if unit.counter <= effect.value and not unit.trigger_spent:
        _trigger(battle, effect, unit, use)
    else:
        _set(battle, effect, unit, max(unit.counter - effect.value, 1))


def _cannot_put_back(battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
    return Refusal.COUNTER_FULL if unit.counter == unit.cycle else None


def _cannot_delay(battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
    """Delays that cost nothing must not add up, or enough of them would hold a unit for ever."""
    if effect.stacking is Stacking.IGNORE and unit.delayed:
        return Refusal.ALREADY_AFFECTED
    return _cannot_put_back(battle, effect, unit, use)


def _delay(battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
    unit.delayed |= effect.stacking is Stacking.IGNORE
    _set(battle, effect, unit, min(unit.counter + effect.value, unit.cycle))


def _reset(battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
    _set(battle, effect, unit, unit.cycle)


def _set(battle: Battle, effect: Effect, unit: Unit, counter: int) -> None:
    battle.events.append(CounterChanged(unit.id, effect.type, unit.counter, counter))
    unit.counter = counter


COUNTER_RULES = {
    EffectType.TRIGGER: Rule(_cannot_trigger, _trigger),
    EffectType.QUICKEN: Rule(_cannot_quicken, _quicken),
    EffectType.DELAY: Rule(_cannot_delay, _delay),
    EffectType.RESET: Rule(_cannot_put_back, _reset),
}

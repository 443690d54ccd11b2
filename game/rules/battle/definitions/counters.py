"""The effects that move a counter between flips.

A unit has one trigger between two flips. That alone is why effects cannot set each other off for
ever: apart from the hourglass, only a trigger brings a counter to 0.
"""

from game.rules.battle.battle import Battle
from game.rules.battle.definitions.base import Purpose, UnitEffect, amount_of, defines
from game.rules.battle.effects import Effect, EffectType, Stacking
from game.rules.battle.events import CounterChanged
from game.rules.battle.refusal import Refusal
from game.rules.battle.settings import Settings
from game.rules.battle.targets import Use
from game.rules.battle.unit import Unit


@defines(EffectType.TRIGGER)
class TriggerEffect(UnitEffect):
    purpose = Purpose.HURRY
    moves_counter = True
    cost = (3, 4)
    priced_for_whole_side = False

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        return _cannot_trigger(unit)

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        _trigger(battle, effect, unit)

    def turns_saved(self, effect: Effect, settings: Settings) -> int:
        return settings.longest_boss_cycle


@defines(EffectType.QUICKEN)
class QuickenEffect(UnitEffect):
    purpose = Purpose.HURRY
    has_value = True
    moves_counter = True
    cost = (1, 2)

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        return None if unit.counter > 1 else _cannot_trigger(unit)

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        quicken(battle, effect, unit, amount_of(battle, effect, use))

    def turns_saved(self, effect: Effect, settings: Settings) -> int:
        return effect.usual_value


@defines(EffectType.DELAY)
class DelayEffect(UnitEffect):
    purpose = Purpose.HINDER
    has_value = True
    stackings = (Stacking.IGNORE,)
    moves_counter = True
    cost = (1, 2)

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        """Delays that cost no energy must not add up, or they could hold a unit for ever."""
        if effect.stacking is Stacking.IGNORE and unit.delayed:
            return Refusal.ALREADY_AFFECTED
        return _cannot_raise_counter(unit)

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        unit.delayed |= effect.stacking is Stacking.IGNORE
        counter = unit.counter + amount_of(battle, effect, use)
        _set_counter(battle, effect, unit, min(counter, unit.cycle))


@defines(EffectType.RESET)
class ResetEffect(UnitEffect):
    purpose = Purpose.HINDER
    moves_counter = True
    cost = (2, 3)
    must_spare_bosses = True

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        return _cannot_raise_counter(unit)

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        _set_counter(battle, effect, unit, unit.cycle)


def quicken(battle: Battle, effect: Effect, unit: Unit, turns: int) -> None:
    """Reaching 0 is a trigger. With that spent, the counter stops at 1."""
    counter = unit.counter - turns
    if counter <= 0 and not unit.trigger_spent:
        _trigger(battle, effect, unit)
    else:
        _set_counter(battle, effect, unit, max(counter, 1))


def _cannot_trigger(unit: Unit) -> Refusal | None:
    if unit.counter == 0:
        return Refusal.ALREADY_DUE
    return Refusal.TRIGGER_SPENT if unit.trigger_spent else None


def _cannot_raise_counter(unit: Unit) -> Refusal | None:
    if unit.unstoppable:
        return Refusal.UNSTOPPABLE
    return Refusal.COUNTER_FULL if unit.counter == unit.cycle else None


def _trigger(battle: Battle, effect: Effect, unit: Unit) -> None:
    unit.trigger_spent = True
    _set_counter(battle, effect, unit, 0)


def _set_counter(battle: Battle, effect: Effect, unit: Unit, counter: int) -> None:
    battle.events.append(CounterChanged(unit.id, effect.type, unit.counter, counter))
    unit.counter = counter

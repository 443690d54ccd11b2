"""Works out an effect's condition and its counted amount, at the moment that it lands."""

from functools import lru_cache

from game.rules.battle.battle import Battle
from game.rules.battle.definitions.conditions import is_met
from game.rules.battle.effects import Effect
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import Use, friend_of
from game.rules.battle.unit import Unit

_plain_effect = lru_cache(1024)(Effect)
"""A frozen dataclass is slow to make, and a battle lands the same few again and again."""


def worked_out(
    battle: Battle, effect: Effect, use: Use, unit: Unit | None = None
) -> Effect | Refusal:
    """The effect with a plain value, as it would land on that unit now; or why it would not."""
    if effect.condition and not is_met(battle, effect.condition, _read(battle, effect, use, unit)):
        return Refusal.CONDITION_UNMET
    if effect.amount is None:
        return effect
    if value := counted_value(battle, effect, use, unit):
        return _plain_effect(effect.type, value, effect.duration, effect.target, effect.stacking)
    return Refusal.NOTHING_COUNTED


def counted_value(battle: Battle, effect: Effect, use: Use, unit: Unit | None = None) -> int | None:
    """Before rage and battlefields. None if it reads a friend, and there is none."""
    amount, friend = effect.amount, None
    if amount is None:
        return effect.value
    count = amount.per.definition
    if count.reads_friend and (friend := _read(battle, effect, use, unit)) is None:
        return None
    return amount.at(count.count(battle, friend))


def _read(battle: Battle, effect: Effect, use: Use, unit: Unit | None) -> Unit | None:
    if effect.each:
        return unit if unit and unit.sheet.number else None
    return friend_of(battle, use)

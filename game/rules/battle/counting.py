"""Works out an effect's condition and its counted amount, at the moment that it lands."""

from functools import lru_cache

from game.rules.battle.battle import Battle
from game.rules.battle.effects import Effect
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import Use, friend_of
from game.rules.battle.unit import Unit

CONDITION_UNMET, NOTHING_COUNTED = Refusal.CONDITION_UNMET, Refusal.NOTHING_COUNTED

_plain_effect = lru_cache(1024)(Effect)
"""A frozen dataclass is slow to make, and a battle lands the same few again and again."""


def worked_out(
    battle: Battle, effect: Effect, use: Use, unit: Unit | None = None
) -> Effect | Refusal:
    """The effect with a plain value, as it would land on that unit now; or why it would not."""
    condition, amount = effect.condition, effect.amount
    friend = _as_friend(unit) if effect.each else friend_of(battle, use)
    if condition is not None and not condition.test.is_met(battle, friend):
        return CONDITION_UNMET
    if amount is None:
        return effect
    count = amount.per.definition
    if (friend or not count.reads_friend) and (value := amount.at(count.count(battle, friend))):
        return _plain_effect(effect.type, value, effect.duration, effect.target, effect.stacking)
    return NOTHING_COUNTED


def counted_value(battle: Battle, effect: Effect, use: Use, unit: Unit | None = None) -> int | None:
    """Before rage and battlefields. None if it reads a friend, and there is none."""
    if effect.amount is None:
        return effect.value
    count = effect.amount.per.definition
    friend = _as_friend(unit) if effect.each else friend_of(battle, use)
    if friend is None and count.reads_friend:
        return None
    return effect.amount.at(count.count(battle, friend))


def _as_friend(unit: Unit | None) -> Unit | None:
    return unit if unit and unit.sheet.number else None

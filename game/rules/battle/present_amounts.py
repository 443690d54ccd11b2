"""What a card's or an intent's counted amounts come to now, for its rules text."""

from dataclasses import replace

from game.rules.battle.battle import Battle
from game.rules.battle.commands import NO_AIM, Aim
from game.rules.battle.counting import counted_value
from game.rules.battle.effects import CHOSEN, Effect
from game.rules.battle.resolving import resolve
from game.rules.battle.targets import Use, targets_of
from game.rules.battle.unit import Unit


def present_amounts(
    battle: Battle, effects: tuple[Effect, ...], aim: Aim = NO_AIM, user: Unit | None = None
) -> list[int | None]:
    """One for each effect, as the effects before it leave the battle.

    None if it is not counted, depends on an aim not yet given, or differs between its targets.
    Like a plain value in rules text, it is before rage, statuses and battlefields.
    """
    return [
        _amount_after(battle, effects[:place], effect, aim, user) if effect.amount else None
        for place, effect in enumerate(effects)
    ]


def _amount_after(
    battle: Battle, earlier: tuple[Effect, ...], effect: Effect, aim: Aim, user: Unit | None
) -> int | None:
    use = Use(user, aim)
    if aim.unit is None and any(e.type.definition.aiming and e.target in CHOSEN for e in earlier):
        return None
    if earlier:
        battle = battle.copy()
        use = replace(use, user=user and battle.units[user.id])
        resolve(battle, earlier, use)
    if not effect.each:
        return counted_value(battle, effect, use)
    reached = targets_of(battle, effect.target, use)
    values = {counted_value(battle, effect, use, unit) for unit in reached} or {
        counted_value(battle, effect, use)
    }
    return values.pop() if len(values) == 1 else None

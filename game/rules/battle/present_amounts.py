"""What a card's or an intent's counted amounts come to now, for its rules text."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from game.rules.battle.battle import Battle
from game.rules.battle.cards import Aiming, Card
from game.rules.battle.commands import NO_AIM, Aim
from game.rules.battle.counting import counted_value, worked_out
from game.rules.battle.effects import CHOSEN, CHOSEN_ALLIES, Effect
from game.rules.battle.resolving import resolve, why_no_effect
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


def possible_amounts(battle: Battle, card: Card, aim: Aim) -> list[set[int] | None]:
    """One for each effect: what it would land with, over the friends and aims that it works for.

    None if the effect is not counted, or if it waits for a choice of orbs or of a cell.
    """
    is_unknown = aim.unit is None and card.aiming in (Aiming.ORBS, Aiming.UNIT_AND_CELL)
    if is_unknown or not any(effect.amount for effect in card.effects):
        return [None] * len(card.effects)
    aims = _possible_aims(battle, card) if aim.unit is None else [aim]
    return [
        {value for each in aims for value in _values(battle, card, place, each)}
        if effect.amount
        else None
        for place, effect in enumerate(card.effects)
    ]


def _amount_after(
    battle: Battle, earlier: tuple[Effect, ...], effect: Effect, aim: Aim, user: Unit | None
) -> int | None:
    if aim.unit is None and any(e.type.definition.aiming and e.target in CHOSEN for e in earlier):
        return None
    battle, use = _after(battle, earlier, Use(user, aim))
    if not effect.each:
        return counted_value(battle, effect, use)
    reached = targets_of(battle, effect.target, use)
    values = {counted_value(battle, effect, use, unit) for unit in reached} or {
        counted_value(battle, effect, use)
    }
    return values.pop() if len(values) == 1 else None


def _possible_aims(battle: Battle, card: Card) -> list[Aim]:
    """Each friend, or one pair of friends for each two numbers. The choice of a foe is left out."""
    if card.aiming is Aiming.TWO_ALLIES:
        pairs = permutations(battle.allies, 2)
        aims = {Aim(one.id, two.id): (len(one.orbs), len(two.orbs)) for one, two in pairs}
        return list({aims[aim]: aim for aim in aims if _works(battle, card, aim)}.values())
    if card.chosen_targets & CHOSEN_ALLIES:
        return [aim for friend in battle.allies if _works(battle, card, aim := Aim(friend.id))]
    return [NO_AIM]


def _works(battle: Battle, card: Card, aim: Aim) -> bool:
    return why_no_effect(battle, card.refusable_effects, Use(aim=aim)) is None


def _values(battle: Battle, card: Card, place: int, aim: Aim) -> Iterator[int]:
    """Those that the effect in that place would land with, after the effects before it."""
    effect = card.effects[place]
    battle, use = _after(battle, card.effects[:place], Use(aim=aim))
    for unit in targets_of(battle, effect.target, use) if effect.each else [None]:
        if isinstance(landing := worked_out(battle, effect, use, unit), Effect):
            yield landing.value


def _after(battle: Battle, effects: tuple[Effect, ...], use: Use) -> tuple[Battle, Use]:
    """A copy of the battle with the effects resolved, and the use as it is in that copy."""
    if effects:
        battle = battle.copy()
        use = replace(use, user=use.user and battle.units[use.user.id])
        resolve(battle, effects, use)
    return battle, use

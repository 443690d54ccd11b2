"""Applies a list of effects. Those of cards, intents, perks and battlefields all land here."""

from collections.abc import Iterable

from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.definitions.base import UnitEffect
from game.rules.battle.effects import Effect
from game.rules.battle.events import Lost, Resisted, Won
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import Use, targets_of
from game.rules.battle.unit import Unit

REPORTED_REFUSALS = frozenset(
    {Refusal.RESISTED, Refusal.SPEED_LOCKED, Refusal.ROOTED, Refusal.TRIGGER_SPENT}
)
"""These cause a `Resisted` event. Others need no explaining, such as a heal on an unhurt unit."""


def resolve(battle: Battle, effects: Iterable[Effect], use: Use) -> None:
    """Consecutive effects with the same target reach the same units, even if one has fallen."""
    target = None
    reached: list[Unit] = []
    for effect in effects:
        definition = effect.type.definition
        if not definition.has_target:
            if definition.refusal(battle, effect, use) is None:
                definition.apply(battle, effect, use)
            continue
        if effect.target is not target:
            target, reached = effect.target, targets_of(battle, effect.target, use)
        for unit in reached:
            if not unit.hp:
                continue
            refusal = definition.refusal(battle, effect, unit, use)
            if refusal is None:
                definition.apply(battle, effect, unit, use)
            elif refusal in REPORTED_REFUSALS:
                battle.events.append(Resisted(unit.id, effect.type, refusal))


def why_no_effect(battle: Battle, effects: Iterable[Effect], use: Use) -> Refusal | None:
    """The first refusal, if none of the effects would do anything."""
    first = None
    for effect in effects:
        definition = effect.type.definition
        if definition.has_target:
            refusal = _refusal_by_all_targets(battle, definition, effect, use)
        else:
            refusal = definition.refusal(battle, effect, use)
        # An aimed move, merge or split must be possible, whatever else the card would do.
        if refusal is None or (definition.aiming and use.aim.unit is not None):
            return refusal
        first = first or refusal
    return first


def end_if_decided(battle: Battle) -> None:
    """End the battle if a side has fallen for good. If both have, the party has lost."""
    if not battle.allies:
        _end(battle, BattlePhase.LOST)
        battle.events.append(Lost())
    elif not battle.foes and battle.wave >= len(battle.waves):
        _end(battle, BattlePhase.WON)
        battle.events.append(Won())


def _refusal_by_all_targets(
    battle: Battle, definition: UnitEffect, effect: Effect, use: Use
) -> Refusal | None:
    refusal: Refusal | None = Refusal.NO_TARGET
    for unit in targets_of(battle, effect.target, use):
        refusal = definition.refusal(battle, effect, unit, use)
        if refusal is None:
            break
    return refusal


def _end(battle: Battle, ending: BattlePhase) -> None:
    battle.stage = ending
    for unit in battle.allies + battle.foes:
        unit.statuses, unit.shield = (), 0
        unit.refresh(battle.settings)

"""Applies a list of effects. Those of cards, intents, perks and battlefields all land here."""

from collections.abc import Iterable

from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.counting import worked_out
from game.rules.battle.definitions.base import PartyEffect, UnitEffect
from game.rules.battle.effects import Effect
from game.rules.battle.events import Lost, Won
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import FINDERS, Use
from game.rules.battle.unit import Unit


def resolve(battle: Battle, effects: Iterable[Effect], use: Use) -> None:
    """Consecutive effects with the same target reach the same units, even if one has fallen."""
    target = None
    reached: list[Unit] = []
    for effect in effects:
        definition = effect.type.definition
        if not definition.has_target:
            landing = _party_effect_or_refusal(battle, definition, effect, use)
            if isinstance(landing, Effect):
                definition.apply(battle, landing, use)
            continue
        if effect.target is not target:
            target = effect.target
            reached = FINDERS[target](battle, use)
        if effect.amount is not None or effect.condition is not None:
            if effect.each:
                _land_on_each(battle, definition, effect, reached, use)
                continue
            if not reached or not isinstance(landing := worked_out(battle, effect, use), Effect):
                continue
            effect = landing
        for unit in reached:
            if unit.hp:
                definition.land(battle, effect, unit, use)


def why_no_effect(battle: Battle, effects: Iterable[Effect], use: Use) -> Refusal | None:
    """The first refusal, if none of the effects would do anything."""
    first = None
    for effect in effects:
        definition = effect.type.definition
        if definition.has_target:
            refusal = _refusal_by_all_targets(battle, definition, effect, use)
        else:
            landing = _party_effect_or_refusal(battle, definition, effect, use)
            refusal = None if isinstance(landing, Effect) else landing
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


def _land_on_each(
    battle: Battle, definition: UnitEffect, effect: Effect, units: list[Unit], use: Use
) -> None:
    """All are read before any of it lands, so that one target cannot change the next."""
    landings = [(unit, worked_out(battle, effect, use, unit)) for unit in units]
    for unit, landing in landings:
        if unit.hp and isinstance(landing, Effect):
            definition.land(battle, landing, unit, use)


def _party_effect_or_refusal(
    battle: Battle, definition: PartyEffect, effect: Effect, use: Use
) -> Effect | Refusal:
    is_plain = effect.amount is None and effect.condition is None
    landing = effect if is_plain else worked_out(battle, effect, use)
    if isinstance(landing, Effect):
        return definition.refusal(battle, landing, use) or landing
    return landing


def _refusal_by_all_targets(
    battle: Battle, definition: UnitEffect, effect: Effect, use: Use
) -> Refusal | None:
    refusal, reached = None, FINDERS[effect.target](battle, use)
    if not reached:
        return Refusal.NO_TARGET
    is_plain = effect.amount is None and effect.condition is None
    for unit in reached:
        landing = effect if is_plain else worked_out(battle, effect, use, unit)
        if not isinstance(landing, Effect):
            refusal = landing
        elif (refusal := definition.refusal(battle, landing, unit, use)) is None:
            break
    return refusal


def _end(battle: Battle, ending: BattlePhase) -> None:
    battle.stage = ending
    for unit in battle.allies + battle.foes:
        unit.shield = 0
        if unit.statuses:
            unit.statuses = ()
            unit.refresh(battle.settings)

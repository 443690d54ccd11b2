"""From a list of effects to what they do, whether a card, an intent or a battlefield has them."""

from collections.abc import Iterable

from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.definitions.base import Use
from game.rules.battle.definitions.counters import COUNTER_RULES
from game.rules.battle.definitions.health import HEALTH_RULES
from game.rules.battle.definitions.regrouping import REGROUPING_RULES
from game.rules.battle.definitions.statuses import STATUS_RULES
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.events import Drew, Lost, Resisted, Shuffled, Won
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import targets_of
from game.rules.battle.unit import Unit

RULES = COUNTER_RULES | STATUS_RULES | HEALTH_RULES | REGROUPING_RULES
"""For each effect that lands on a unit, which is all but `draw`."""

WORTH_TELLING = frozenset(
    {Refusal.RESISTED, Refusal.SPEED_LOCKED, Refusal.ROOTED, Refusal.TRIGGER_SPENT}
)
"""Obstacles that a player would wonder about, unlike a heal passing over the unhurt."""


def resolve(battle: Battle, effects: Iterable[Effect], use: Use) -> None:
    """Effects in a row with the same target reach the same units, even if one has fallen."""
    target = None
    reached: list[Unit] = []
    for effect in effects:
        rule = RULES.get(effect.type)
        if rule is None:
            draw(battle, effect.value)
            continue
        if effect.target is not target:
            target, reached = effect.target, targets_of(battle, effect.target, use)
        for unit in reached:
            if not unit.hp:
                continue
            obstacle = rule.obstacle(battle, effect, unit, use)
            if obstacle is None:
                rule.land(battle, effect, unit, use)
            elif obstacle in WORTH_TELLING:
                battle.events.append(Resisted(unit.id, effect.type, obstacle))


def why_no_effect(battle: Battle, effects: Iterable[Effect], use: Use) -> Refusal | None:
    """The first reason why not, if none of the effects would do anything."""
    reason = None
    for effect in effects:
        if effect.type in REGROUPING_RULES and use.aim.unit is not None:
            # Who aims a regrouping means it, whatever else the card would do.
            units = targets_of(battle, effect.target, use)
            return _obstacle_to_all(battle, effect, units, use)
        if effect.type is EffectType.DRAW:
            piles = battle.piles
            obstacle = None if piles.deck or piles.graveyard else Refusal.NOTHING_TO_DRAW
        else:
            obstacle = _obstacle_to_all(battle, effect, targets_of(battle, effect.target, use), use)
        if obstacle is None:
            return None
        reason = reason or obstacle
    return reason


def draw(battle: Battle, count: int) -> None:
    piles = battle.piles
    for _ in range(count):
        if not piles.can_draw:
            return
        if not piles.deck:
            piles.refill(battle.chance)
            battle.events.append(Shuffled())
        battle.events.append(Drew(piles.draw()))


def judge(battle: Battle) -> None:
    """End the battle if a side has fallen for good. If both have, the party has lost."""
    if not battle.allies:
        _end(battle, BattlePhase.LOST)
        battle.events.append(Lost())
    elif not battle.foes and battle.wave >= len(battle.waves):
        _end(battle, BattlePhase.WON)
        battle.events.append(Won())


def _obstacle_to_all(battle: Battle, effect: Effect, units: list[Unit], use: Use) -> Refusal | None:
    obstacle: Refusal | None = Refusal.NO_TARGET
    for unit in units:
        obstacle = RULES[effect.type].obstacle(battle, effect, unit, use)
        if obstacle is None:
            break
    return obstacle


def _end(battle: Battle, ending: BattlePhase) -> None:
    battle.stage = ending
    for unit in battle.allies + battle.foes:
        unit.statuses, unit.shield = (), 0
        unit.refresh(battle.settings)

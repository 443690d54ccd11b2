"""Damage, poison, healing and shields. Damage meets a ward first, then a shield, then health."""

from game.rules.battle.battle import Battle
from game.rules.battle.definitions.base import Boost, Purpose, UnitEffect, amount_of, defines
from game.rules.battle.definitions.statuses import StatusEffect
from game.rules.battle.definitions.wards import strike_ward
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.events import Healed, Hit, KnockedOut, Shielded
from game.rules.battle.phases_and_rage import react_to_wounds
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import Use
from game.rules.battle.unit import Unit

LEAST_DAMAGE = 1
"""A ward never stops all of a blow, so a party with the wrong numbers can still win, slowly."""


@defines(EffectType.DAMAGE)
class DamageEffect(UnitEffect):
    purpose = Purpose.ATTACK
    has_value = True
    value_is_health = True
    is_blow = True
    boosts = (Boost.MIGHT,)

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        damage, blocked, warded = amount_of(battle, effect, use), 0, 0
        if (unit.ward or unit.question) and not strike_ward(battle, unit, use):
            warded = _stopped_by_ward(battle, damage)
            damage -= warded
        if unit.shield:
            blocked = damage if damage < unit.shield else unit.shield
            unit.shield -= blocked
            damage -= blocked
        lost = damage if damage < unit.hp else unit.hp
        source = None if use.user is None else use.user.id
        unit.hp -= lost
        battle.events.append(Hit(unit.id, source, lost, blocked, warded, unit.hp))
        if not unit.hp or unit.sheet.phases or unit.sheet.rage_below:
            _after_wound(battle, unit)

    land = apply
    """Nothing refuses damage."""


@defines(EffectType.POISON)
class PoisonStatus(StatusEffect):
    purpose = Purpose.ATTACK
    has_value = True
    value_is_health = True
    boosts = (Boost.MIGHT, Boost.VENOM)
    copied_by_split = False

    def end_of_turn(self, battle: Battle, unit: Unit, value: int) -> None:
        """A ward reduces poison, but a shield does not."""
        if value:
            warded = _stopped_by_ward(battle, value) if unit.is_warded else 0
            lost = min(value - warded, unit.hp)
            unit.hp -= lost
            battle.events.append(Hit(unit.id, None, lost, 0, warded, unit.hp, poison=True))
            _after_wound(battle, unit)


@defines(EffectType.HEAL)
class HealEffect(UnitEffect):
    purpose = Purpose.HEAL
    has_value = True
    value_is_health = True
    boosts = (Boost.MENDING,)

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        return Refusal.UNHURT if unit.hp >= unit.max_hp else None

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        gained = min(amount_of(battle, effect, use), unit.max_hp - unit.hp)
        unit.hp += gained
        battle.events.append(Healed(unit.id, gained, unit.hp))


@defines(EffectType.SHIELD)
class ShieldEffect(UnitEffect):
    purpose = Purpose.GUARD
    has_value = True
    value_is_health = True
    boosts = (Boost.MENDING,)

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        return Refusal.SHIELD_FULL if unit.shield >= unit.max_hp else None

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        gained = min(amount_of(battle, effect, use), unit.max_hp - unit.shield)
        unit.shield += gained
        battle.events.append(Shielded(unit.id, gained, unit.shield))


def _stopped_by_ward(battle: Battle, damage: int) -> int:
    through = damage * battle.settings.ward_percent // 100
    return damage - (through if through > LEAST_DAMAGE else LEAST_DAMAGE)


def _after_wound(battle: Battle, unit: Unit) -> None:
    if unit.hp == 0:
        unit.statuses, unit.shield, unit.held = (), 0, False
        battle.allies = [ally for ally in battle.allies if ally.hp]
        battle.foes = [foe for foe in battle.foes if foe.hp]
        battle.events.append(KnockedOut(unit.id))
    elif unit.sheet.phases or unit.sheet.rage_below:
        react_to_wounds(battle, unit)

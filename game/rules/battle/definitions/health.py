"""Damage, and what stands in its way: first a ward, then a shield. Healing and poison too."""

from game.rules.battle.battle import Battle
from game.rules.battle.definitions.base import Rule, Use
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.events import Healed, Hit, KnockedOut, Shielded, WardBroken
from game.rules.battle.phases_and_rage import react_to_wounds
from game.rules.battle.refusal import Refusal
from game.rules.battle.unit import Unit

LEAST_DAMAGE = 1
"""A ward never stops all of a blow, so a party with the wrong numbers can still win, slowly."""


def force_of(battle: Battle, effect: Effect, user: Unit | None) -> int:
    """The damage that a blow sets out with. Rage keeps growing, so no healer outlasts it."""
    if not (user and user.enraged):
        return effect.value
    settings = battle.settings
    overtime = max(battle.turn - (battle.rage_turn or battle.turn), 0)
    return effect.value * (settings.rage_percent + settings.rage_growth * overtime) // 100


def tick_poison(battle: Battle, unit: Unit) -> None:
    """Poison is already inside, so a shield does not stop it."""
    dose = sum([status.value for status in unit.statuses if status.type is EffectType.POISON])
    if dose:
        warded = _warded(battle, unit, dose)
        lost = min(dose - warded, unit.hp)
        _wound(battle, unit, Hit(unit.id, None, lost, 0, warded, unit.hp - lost, poison=True))


def _never(battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
    return None


def _strike(battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
    user = use.user
    if unit.ward and user and user.number == unit.ward:
        battle.events.append(WardBroken(unit.id, unit.ward, user.id))
        unit.ward = None
    force = force_of(battle, effect, user)
    warded = _warded(battle, unit, force)
    blocked = min(force - warded, unit.shield)
    unit.shield -= blocked
    lost = min(force - warded - blocked, unit.hp)
    source = user.id if user else None
    _wound(battle, unit, Hit(unit.id, source, lost, blocked, warded, unit.hp - lost))


def _warded(battle: Battle, unit: Unit, force: int) -> int:
    if unit.ward is None:
        return 0
    return force - max(force * battle.settings.ward_percent // 100, LEAST_DAMAGE)


def _wound(battle: Battle, unit: Unit, hit: Hit) -> None:
    unit.hp = hit.hp
    battle.events.append(hit)
    if unit.hp == 0:
        unit.statuses, unit.shield, unit.held = (), 0, False
        battle.allies = [ally for ally in battle.allies if ally.hp]
        battle.foes = [foe for foe in battle.foes if foe.hp]
        battle.events.append(KnockedOut(unit.id))
    elif unit.sheet.phases or unit.sheet.rage_below:
        react_to_wounds(battle, unit)


def _cannot_heal(battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
    return Refusal.UNHURT if unit.hp >= unit.max_hp else None


def _heal(battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
    gained = min(effect.value, unit.max_hp - unit.hp)
    unit.hp += gained
    battle.events.append(Healed(unit.id, gained, unit.hp))


def _cannot_shield(battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
    return Refusal.SHIELD_FULL if unit.shield >= unit.max_hp else None


def _shield(battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
    gained = min(effect.value, unit.max_hp - unit.shield)
    unit.shield += gained
    battle.events.append(Shielded(unit.id, gained, unit.shield))


HEALTH_RULES = {
    EffectType.DAMAGE: Rule(_never, _strike),
    EffectType.HEAL: Rule(_cannot_heal, _heal),
    EffectType.SHIELD: Rule(_cannot_shield, _shield),
}

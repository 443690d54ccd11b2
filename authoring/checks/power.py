"""Warns of a card or a perk that is far too strong. The guides are wide, and catch only slips."""

from collections.abc import Iterable, Sequence

from authoring.checks.battle import weight_of
from game.content.document import Document
from game.content.expedition.run.library import ExpeditionContent
from game.content.library import PartialContent
from game.content.positions import Pointer
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.settings import Settings
from game.rules.expedition.run.perks import Modifier, Perk

ORBS_FOR_EACH_ENERGY = 5
"""A free card or a perk may be worth the health of so many orbs, and each energy as many more."""

MOST_ENERGY_GAINED = 4
MOST_PERCENT = 100
PERCENTAGES = (
    Modifier.MIGHT,
    Modifier.SMALL_MIGHT,
    Modifier.LARGE_MIGHT,
    Modifier.EVEN_MIGHT,
    Modifier.ODD_MIGHT,
    Modifier.CARD_MIGHT,
    Modifier.MENDING,
    Modifier.VENOM,
)


def check_power(content: PartialContent) -> None:
    battle, expedition = content.battle, content.expedition
    if battle.rulebook is None:
        return
    settings = battle.rulebook.settings
    for card in battle.cards.values():
        source = battle.sources["card", card.id]
        # An upgrade is named only if the card itself passes.
        for face, key in (
            (card, "effects" if card.effects else "triggers"),
            (card.upgrade, "upgrade"),
        ):
            if face and not _check_effects(face.all_effects, face.cost, settings, source, (key,)):
                break
    if isinstance(expedition, ExpeditionContent) and expedition.written:
        for perk, source, at in expedition.written.perks():
            _check_perk(perk, settings, source, at)


def _check_perk(perk: Perk, settings: Settings, source: Document, at: Pointer) -> None:
    """One rank of it."""
    triggered = (effect for trigger in perk.triggers for effect in trigger.effects)
    _check_effects((*(perk.aid.effects if perk.aid else ()), *triggered), 0, settings, source, at)
    guides = {**dict.fromkeys(PERCENTAGES, MOST_PERCENT), Modifier.ORB_HEALTH: settings.orb_health}
    for modifier, most in guides.items():
        if (added := perk.modifiers.get(modifier, 0)) > most:
            message = f"one rank of a perk usually adds at most {most} to {modifier}, not {added}"
            source.warning((*at, "adds", modifier.value), "unusual-power", message, "lower it")


def _check_effects(
    effects: Sequence[Effect], cost: int, settings: Settings, source: Document, at: Pointer
) -> bool:
    """Whether they passed."""
    power, most = _power_of(effects), ORBS_FOR_EACH_ENERGY * settings.orb_health * (cost + 1)
    energy = sum(_top_value(effect) for effect in effects if effect.type is EffectType.ENERGY)
    held = max((it.duration for it in effects if it.type.definition.holds_back), default=0)
    if power > most:
        message = f"its power can be {power:,g}; for a cost of {cost} the guide is at most {most:,}"
        advice = "lower its damage, healing, shields, poison or empowering"
    elif energy - cost > MOST_ENERGY_GAINED:
        message = f"it can give {energy} energy for a cost of {cost}"
        advice = f"the guide is a gain of at most {MOST_ENERGY_GAINED}"
    elif held > settings.longest_boss_cycle:
        message = f"it holds a unit back for {held} turns"
        advice = f"the guide is at most {settings.longest_boss_cycle}, the longest cycle of a boss"
    else:
        return True
    source.warning(at, "unusual-power", message, advice)
    return False


def _power_of(effects: Iterable[Effect]) -> float:
    """In points of health, over all of a poison's turns."""
    power = 0.0
    for effect in effects:
        definition = effect.type.definition
        if definition.value_is_health or definition.adds_to_blows:
            turns = max(effect.duration, 1) if definition.harms else 1
            power += _top_value(effect) * turns * weight_of(effect)
    return power


def _top_value(effect: Effect) -> int:
    """With an amount's count at its usual value, or at 1 if that is more."""
    return max(effect.usual_value, effect.amount.at(1)) if effect.amount else effect.value

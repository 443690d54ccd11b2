"""Heroes, cards and foes with their numbers changed for a run.

The numbers change before the battle, so the battle needs no rule for perks, and the rules text of
a card or an intent shows what it will really do.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules.battle.amounts import raised
from game.rules.battle.cards import Card
from game.rules.battle.definitions.base import Boost
from game.rules.battle.effects import Effect
from game.rules.battle.encounter import Rulebook
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Sheet
from game.rules.battle.triggers import changed_triggers
from game.rules.expedition.run.perks import Modifier, Perks, total

LARGEST_SMALL_FRIEND = 2
SMALLEST_LARGE_FRIEND = 5


def outfitted_settings(settings: Settings, perks: Perks) -> Settings:
    energy = settings.starting_energy + total(perks, Modifier.ENERGY)
    piercing = settings.ward_percent + total(perks, Modifier.PIERCING)
    patience = total(perks, Modifier.PATIENCE)
    regroup_turns = settings.regroup_turns
    if regroup_turns is not None:
        regroup_turns = max(regroup_turns + total(perks, Modifier.REGROUP_TURNS), 1)
    return replace(
        settings,
        regroup_turns=regroup_turns,
        orb_health=max(settings.orb_health + total(perks, Modifier.ORB_HEALTH), 1),
        starting_energy=min(max(energy, 0), settings.most_energy),
        ward_percent=min(max(piercing, 0), 100),
        rage_after=max(settings.rage_after + patience, 1),
        boss_rage_after=max(settings.boss_rage_after + patience, 1),
    )


def outfitted_rulebook(rulebook: Rulebook, perks: Perks) -> Rulebook:
    heroes = {number: _hero(sheet, number, perks) for number, sheet in rulebook.heroes.items()}
    return Rulebook(outfitted_settings(rulebook.settings, perks), heroes)


def outfitted_card(card: Card, perks: Perks) -> Card:
    boost = _booster(total(perks, Modifier.CARD_MIGHT), perks)
    effects = tuple(map(boost, card.effects))
    return replace(card, effects=effects, triggers=changed_triggers(card.triggers, boost))


def strengthened(foe: Sheet, health: int, force: int) -> Sheet:
    """The foe at these percentages of its health, and of its damage, healing and shields."""

    def stronger(effect: Effect) -> Effect:
        if effect.unit:
            return replace(effect, unit=strengthened(effect.unit, health, force))
        return _boosted(effect, force - 100, force - 100)

    return replace(foe.with_effects(stronger), hp=raised(foe.hp, health - 100))


def _hero(sheet: Sheet, number: int, perks: Perks) -> Sheet:
    applies = {
        Modifier.MIGHT: True,
        Modifier.SMALL_MIGHT: number <= LARGEST_SMALL_FRIEND,
        Modifier.LARGE_MIGHT: number >= SMALLEST_LARGE_FRIEND,
        Modifier.EVEN_MIGHT: number % 2 == 0,
        Modifier.ODD_MIGHT: number % 2 == 1,
    }
    might = sum(total(perks, modifier) for modifier in applies if applies[modifier])
    boosted = sheet.with_effects(_booster(might, perks))
    return replace(boosted, speed=sheet.speed + total(perks, Modifier.SPEED))


def _booster(might: int, perks: Perks) -> Callable[[Effect], Effect]:
    mending, venom = total(perks, Modifier.MENDING), total(perks, Modifier.VENOM)
    return partial(_boosted, might=might, mending=mending, venom=venom)


def _boosted(effect: Effect, might: int, mending: int, venom: int = 0) -> Effect:
    percents = {Boost.MIGHT: might, Boost.MENDING: mending, Boost.VENOM: venom}
    percent = sum(percents[boost] for boost in effect.type.definition.boosts)
    if not percent:
        return effect
    if amount := effect.amount:
        return replace(effect, amount=replace(amount, percent=amount.percent + percent))
    return replace(effect, value=raised(effect.value, percent))

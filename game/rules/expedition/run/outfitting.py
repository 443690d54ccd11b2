"""Heroes, cards and foes with their numbers changed for a run.

The numbers change before the battle, so the battle needs no rule for perks, and the rules text of
a card or an intent shows what it will really do.
"""

from collections import Counter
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
from game.rules.expedition.run.perks import Modifier, Perks, totals

LARGEST_SMALL_FRIEND = 2
SMALLEST_LARGE_FRIEND = 5


def outfitted_settings(settings: Settings, perks: Perks) -> Settings:
    added = totals(perks)
    energy = settings.starting_energy + added[Modifier.ENERGY]
    piercing = settings.ward_percent + added[Modifier.PIERCING]
    patience = added[Modifier.PATIENCE]
    regroup_turns = settings.regroup_turns
    if regroup_turns is not None:
        regroup_turns = max(regroup_turns + added[Modifier.REGROUP_TURNS], 1)
    return replace(
        settings,
        regroup_turns=regroup_turns,
        orb_health=max(settings.orb_health + added[Modifier.ORB_HEALTH], 1),
        starting_energy=min(max(energy, 0), settings.most_energy),
        ward_percent=min(max(piercing, 0), 100),
        rage_after=max(settings.rage_after + patience, 1),
        boss_rage_after=max(settings.boss_rage_after + patience, 1),
    )


def outfitted_rulebook(rulebook: Rulebook, perks: Perks) -> Rulebook:
    added = totals(perks)
    heroes = {number: _hero(sheet, number, added) for number, sheet in rulebook.heroes.items()}
    return Rulebook(outfitted_settings(rulebook.settings, perks), heroes)


def outfitted_card(card: Card, perks: Perks) -> Card:
    added = totals(perks)
    boost = _booster(added[Modifier.CARD_MIGHT], added)
    effects = tuple(map(boost, card.effects))
    return replace(card, effects=effects, triggers=changed_triggers(card.triggers, boost))


def strengthened(foe: Sheet, health: int, force: int) -> Sheet:
    """The foe at these percentages of its health, and of its damage, healing and shields."""

    def stronger(effect: Effect) -> Effect:
        if effect.unit:
            return replace(effect, unit=strengthened(effect.unit, health, force))
        return _boosted(effect, force - 100, force - 100)

    return replace(foe.with_effects(stronger), hp=raised(foe.hp, health - 100))


def _hero(sheet: Sheet, number: int, added: Counter[Modifier]) -> Sheet:
    applies = {
        Modifier.MIGHT: True,
        Modifier.SMALL_MIGHT: number <= LARGEST_SMALL_FRIEND,
        Modifier.LARGE_MIGHT: number >= SMALLEST_LARGE_FRIEND,
        Modifier.EVEN_MIGHT: number % 2 == 0,
        Modifier.ODD_MIGHT: number % 2 == 1,
    }
    might = sum(added[modifier] for modifier in applies if applies[modifier])
    boosted = sheet.with_effects(_booster(might, added))
    return replace(boosted, speed=sheet.speed + added[Modifier.SPEED])


def _booster(might: int, added: Counter[Modifier]) -> Callable[[Effect], Effect]:
    mending, venom = added[Modifier.MENDING], added[Modifier.VENOM]
    return partial(_boosted, might=might, mending=mending, venom=venom)


def _boosted(effect: Effect, might: int, mending: int, venom: int = 0) -> Effect:
    percents = {Boost.MIGHT: might, Boost.MENDING: mending, Boost.VENOM: venom}
    percent = sum(percents[boost] for boost in effect.type.definition.boosts)
    if not percent:
        return effect
    if amount := effect.amount:
        return replace(effect, amount=replace(amount, percent=amount.percent + percent))
    return replace(effect, value=raised(effect.value, percent))

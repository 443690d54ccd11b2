"""Heroes, cards and foes with their numbers changed for a run.

The numbers change before the battle, so the battle needs no rule for perks, and the rules text of
a card or an intent shows what it will really do.
"""

from dataclasses import replace

from game.rules.battle.cards import Card
from game.rules.battle.definitions.base import Boost
from game.rules.battle.effects import Effect
from game.rules.battle.encounter import Rulebook
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Intent, Sheet
from game.rules.expedition.run.perks import Modifier, Perks, raised, total

LARGEST_SMALL_FRIEND = 2
SMALLEST_LARGE_FRIEND = 5


def outfitted_settings(settings: Settings, perks: Perks) -> Settings:
    energy = settings.starting_energy + total(perks, Modifier.ENERGY)
    piercing = settings.ward_percent + total(perks, Modifier.PIERCING)
    patience = total(perks, Modifier.PATIENCE)
    return replace(
        settings,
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
    might = total(perks, Modifier.CARD_MIGHT)
    return replace(card, effects=_outfitted(card.effects, might, perks))


def strengthened(foe: Sheet, health: int, force: int) -> Sheet:
    """The foe at these percentages of its health, and of its damage, healing and shields."""

    def scaled_intents(intents: tuple[Intent, ...]) -> tuple[Intent, ...]:
        more = force - 100
        return tuple(replace(each, effects=_scaled(each.effects, more, more)) for each in intents)

    phases = tuple(replace(phase, intents=scaled_intents(phase.intents)) for phase in foe.phases)
    hp = raised(foe.hp, health - 100)
    return replace(foe, hp=hp, intents=scaled_intents(foe.intents), phases=phases)


def _hero(sheet: Sheet, number: int, perks: Perks) -> Sheet:
    applies = {
        Modifier.MIGHT: True,
        Modifier.SMALL_MIGHT: number <= LARGEST_SMALL_FRIEND,
        Modifier.LARGE_MIGHT: number >= SMALLEST_LARGE_FRIEND,
        Modifier.EVEN_MIGHT: number % 2 == 0,
        Modifier.ODD_MIGHT: number % 2 == 1,
    }
    might = sum(total(perks, modifier) for modifier in applies if applies[modifier])
    intents = (
        replace(intent, effects=_outfitted(intent.effects, might, perks))
        for intent in sheet.intents
    )
    return replace(sheet, intents=tuple(intents), speed=sheet.speed + total(perks, Modifier.SPEED))


def _outfitted(effects: tuple[Effect, ...], might: int, perks: Perks) -> tuple[Effect, ...]:
    return _scaled(effects, might, total(perks, Modifier.MENDING), total(perks, Modifier.VENOM))


def _scaled(
    effects: tuple[Effect, ...], might: int, mending: int, venom: int = 0
) -> tuple[Effect, ...]:
    percents = {Boost.MIGHT: might, Boost.MENDING: mending, Boost.VENOM: venom}
    return tuple(
        replace(effect, value=raised(effect.value, percent))
        if (percent := sum(percents[boost] for boost in effect.type.definition.boosts))
        else effect
        for effect in effects
    )

"""Who haunts a stage, what they are worth, and which of them stands where in one run."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules.battle.cards import Card
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Battlefield, Encounter
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.stage import OPENING, Spot, SpotKind, Stage


class Tier(StrEnum):
    OPENING = "opening"
    BUILD_UP = "buildUp"
    ELITE = "elites"
    BOSS = "boss"


@dataclass(frozen=True)
class Pool:
    """The fights of one tier, and what a win over any of them gives."""

    fights: tuple[Encounter, ...]
    experience: int
    coins: int


@dataclass(frozen=True)
class Kit:
    """What a party has when it enters the stage straight from the village."""

    party: tuple[int, ...]
    level: int = 1
    cards: tuple[Card, ...] = ()
    """Beside the starting deck."""
    improvements: tuple[Perk, ...] = ()
    """Once for each rank."""


@dataclass(frozen=True)
class Roster:
    id: str
    kit: Kit
    pools: Mapping[Tier, Pool]
    coin: int = 1
    """What a coin on the road is worth."""
    battlefields: tuple[Battlefield, ...] = ()
    battlefield_percent: int = 0
    """How often one of them holds, from the end of the opening to the end of the stage."""


@dataclass(frozen=True)
class StageEncounters:
    """A stage as one run finds it."""

    encounters: Mapping[int, Encounter]
    """By the index of the spot."""
    battlefield: Battlefield | None


def tier_of(spot: Spot) -> Tier | None:
    """None for a spot where there is no fight."""
    match spot.kind:
        case SpotKind.FOE:
            return Tier.OPENING if spot.section == OPENING else Tier.BUILD_UP
        case SpotKind.ELITE:
            return Tier.ELITE
        case SpotKind.BOSS:
            return Tier.BOSS
    return None


def draw_encounters(stage: Stage, roster: Roster, chance: Chance) -> StageEncounters:
    battlefield = None
    if roster.battlefields and chance.below(100) < roster.battlefield_percent:
        battlefield = roster.battlefields[chance.below(len(roster.battlefields))]
    encounters = {}
    for tier, pool in roster.pools.items():
        spots = [spot for spot in stage.spots if tier_of(spot) is tier]
        rule = None if tier is Tier.OPENING else battlefield
        for spot, fight in zip(spots, _drawn(pool.fights, len(spots), chance), strict=True):
            encounters[spot.index] = replace(fight, battlefield=rule)
    return StageEncounters(encounters, battlefield)


def _drawn(fights: tuple[Encounter, ...], count: int, chance: Chance) -> list[Encounter]:
    """In the roster's order, which a designer makes easiest first. None repeats until all came."""
    places = list(range(len(fights)))
    chance.shuffle(places)
    return [fights[place] for place in sorted(places[each % len(places)] for each in range(count))]

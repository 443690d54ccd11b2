"""A stage's possible fights and their rewards, and which fight stands where in one run."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules.battle.cards import Card
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Battlefield, Encounter
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.prizes import NO_PRIZE, GateSplit, Prize
from game.rules.expedition.run.trial import way_through
from game.rules.expedition.stage import OPENING, Spot, SpotKind, Stage

MORE_THAN_ALL_STAGES = 1000
OTHER_SPLITS = 2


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
    draft: int = 0
    """How many cards are offered, of which the player may take one."""


@dataclass(frozen=True)
class Kit:
    """What a party has when it enters the stage straight from the village."""

    party: tuple[int, ...]
    level: int = 1
    cards: tuple[Card, ...] = ()
    """In addition to the starting deck."""
    improvements: tuple[Perk, ...] = ()
    """Each is listed once for each of its ranks."""
    liked_cards: int = 0
    """How many of the cards that the party likes it has, in place of the drafts that it missed."""


@dataclass(frozen=True)
class Roster:
    id: str
    kit: Kit
    pools: Mapping[Tier, Pool]
    coin: int = 1
    """What a coin on the road is worth."""
    battlefields: tuple[Battlefield, ...] = ()
    battlefield_percent: int = 0
    """The chance that one of them applies, from the end of the opening to the end of the stage."""
    items: int | None = None
    """How many of the stage's item spots give an item. Those found later give a draft."""
    gate_prize: Prize = NO_PRIZE
    """For the numbers that a gate shows."""
    gate_splits: tuple[GateSplit, ...] = ()
    """Other numbers that its gates take, for other prizes."""

    def splits_of(self, gate: Spot, friends: tuple[int, ...], seed: int) -> tuple[GateSplit, ...]:
        """The gate's own numbers; then others that this party can make, picked by the seed."""
        own = tuple(sorted(gate.numbers))
        others = [split for split in self.gate_splits if split.numbers != own]
        Chance.seeded(seed + gate.index).shuffle(others)
        possible = [split for split in others if way_through(friends, split.numbers) is not None]
        return GateSplit(gate.numbers, self.gate_prize), *possible[:OTHER_SPLITS]


@dataclass(frozen=True)
class StageEncounters:
    """The fights and the battlefield rule that one run has drawn for a stage."""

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


def draw_encounters(stage: Stage, roster: Roster, seed: int) -> StageEncounters:
    """They depend on the run's seed alone, not on what the player did before."""
    chance = Chance.seeded(seed * MORE_THAN_ALL_STAGES + stage.number)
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
    """In the roster's order, which is easiest first. A fight repeats only if all were drawn."""
    places = list(range(len(fights)))
    chance.shuffle(places)
    return [fights[place] for place in sorted(places[each % len(places)] for each in range(count))]

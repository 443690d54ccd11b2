"""The content that every run shares: rosters, perks, cards and tuning numbers."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.rules.battle.amounts import raised
from game.rules.battle.cards import Card
from game.rules.battle.encounter import Aid, Rulebook
from game.rules.expedition.run.deeds import Unlock
from game.rules.expedition.run.moons import Hardship, Moon, hardened, hardships_of
from game.rules.expedition.run.outfitting import outfitted_settings
from game.rules.expedition.run.perks import Modifier, Perk
from game.rules.expedition.run.prizes import Prize, Ware
from game.rules.expedition.run.roster import Roster, StageEncounters, draw_encounters, tier_of
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.expedition.run.tales import Tale
from game.rules.expedition.run.village import Village
from game.rules.expedition.stage import Stage

FIRST_LEVEL = 1


@dataclass(frozen=True)
class Odds:
    """The relative weight of each kind of offer at a level-up."""

    orb: int
    card: int
    removal: int
    improvement: int
    upgrade: int = 0


@dataclass(frozen=True)
class Expedition:
    rulebook: Rulebook
    rosters: Mapping[str, Roster]
    """By the name that a stage gives as its `roster`."""
    items: Mapping[str, Perk]
    traits: Mapping[str, Perk]
    improvements: Mapping[str, Perk]
    cards: tuple[Card, ...]
    """The cards that can be offered."""
    starting_deck: tuple[Card, ...]
    """For content that has no parties."""
    smallest_deck: int
    levels: tuple[int, ...]
    """The total experience at which level 2 is reached, then level 3, and so on."""
    odds: Odds
    orbs_a_stage: int
    """How many orbs the level-ups of one stage can give."""
    head_start: Aid
    stumble: int
    """The health that a pit or a hazard takes from each orb."""
    revival_percent: int
    rest: int
    """The health that each orb gets back after a win."""
    boss_rest_percent: int
    parties: Mapping[str, StartingParty] = field(default_factory=dict)
    """In the order shown."""
    items_a_run: int | None = None
    """How many of the items one run's seed lets it find. None for all."""
    liked_odds: int = 1
    """How many times as often a draft offers a card that the party likes."""
    first_purse: int = 0
    """The coins that a player's first run begins with."""
    fire: tuple[Prize, ...] = ()
    """The party takes one of these."""
    wares: tuple[Ware, ...] = ()
    tales: Mapping[str, Tale] = field(default_factory=dict)
    moons: tuple[Moon, ...] = ()
    unlocks: tuple[Unlock, ...] = ()
    hardships: Counter[Hardship] = field(default_factory=Counter)
    locked_cards: frozenset[str] = frozenset()
    locked_items: frozenset[str] = frozenset()
    """`for_village` sets these three."""

    def open_moons(self, village: Village) -> tuple[Moon, ...]:
        return self.moons[: village.records.moon + 1]

    def moon_of(self, village: Village) -> int:
        """The number of the chosen one, or of the last that is open. 0 if there are no moons."""
        return min(village.moon, len(self.open_moons(village)))

    def for_village(self, village: Village) -> Expedition:
        """As that village's next run finds it: under its moon, and less what is still locked."""
        locked = [each for each in self.unlocks if not each.deed.is_done(village.records)]
        if not (locked or self.moons):
            return self
        hardships = hardships_of(self.moons[: self.moon_of(village)])
        changes = {
            Modifier.ENERGY: -hardships[Hardship.LESS_ENERGY],
            Modifier.PATIENCE: -hardships[Hardship.SOONER_RAGE],
            Modifier.REGROUP_TURNS: hardships[Hardship.SLOWER_MAGNET],
        }
        settings = outfitted_settings(self.rulebook.settings, {Perk("moon", changes): 1})
        dearer = hardships[Hardship.HIGHER_PRICES]
        return replace(
            self,
            rulebook=replace(self.rulebook, settings=settings),
            rest=self.rest - hardships[Hardship.LESS_REST],
            boss_rest_percent=max(self.boss_rest_percent - hardships[Hardship.LESS_BOSS_REST], 0),
            wares=tuple(replace(ware, price=raised(ware.price, dearer)) for ware in self.wares),
            hardships=hardships,
            locked_cards=frozenset(card.id for each in locked for card in each.cards),
            locked_items=frozenset(item.id for each in locked for item in each.items),
        )

    def encounters_for(self, stage: Stage, seed: int) -> StageEncounters:
        """The fights that the seed picks, as strong as the moon makes them."""
        drawn = draw_encounters(stage, self.rosters[stage.roster], seed)
        fights = {
            spot.index: hardened(drawn.encounters[spot.index], tier, self.hardships)
            for spot in stage.spots
            if (tier := tier_of(spot))
        }
        return replace(drawn, encounters=fights)

    def party_of(self, village: Village) -> StartingParty | None:
        """The chosen one if it is open, or else the first that is."""
        opened = {name: party for name, party in self.parties.items() if party.is_open(village)}
        return opened.get(village.party or "") or next(iter(opened.values()), None)

    def purse_for(self, village: Village) -> int:
        return 0 if village.records.runs else self.first_purse

    def level_at(self, experience: int) -> int:
        return FIRST_LEVEL + bisect_right(self.levels, experience)

    def experience_for(self, level: int) -> int:
        """The experience needed for that level, or for the last level if it is beyond that."""
        return (0, *self.levels)[min(level - FIRST_LEVEL, len(self.levels))]

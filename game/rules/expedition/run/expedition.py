"""The content that every run shares: rosters, perks, cards and tuning numbers."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules.battle.cards import Card
from game.rules.battle.encounter import Aid, Rulebook
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.roster import Roster
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.expedition.run.village import Village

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

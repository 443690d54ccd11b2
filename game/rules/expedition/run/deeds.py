"""What a player must have done for something to open, and the cards and items that wait for it."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.rules.battle.cards import Card
from game.rules.battle.sheets import Name
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.village import Records


class DeedKind(StrEnum):
    RUNS = "runs"
    FIGHTS_WON = "fightsWon"
    BOSS_WINS = "bossWins"
    PARTY_BOSS_WINS = "partyBossWins"
    FARTHEST_STAGE = "farthestStage"
    HIGHEST_LEVEL = "highestLevel"
    CLEARS = "clears"
    MOON = "moon"
    SPIRITS = "spirits"
    TALES = "tales"
    RIDDLES = "riddles"


@dataclass(frozen=True)
class Deed:
    """It is judged from the records, so a save from before it was written gets credit too."""

    kind: DeedKind
    at_least: int
    party: str | None = None
    """For `PARTY_BOSS_WINS`."""

    def progress(self, records: Records) -> int:
        """At most `at_least`."""
        reached = {
            DeedKind.RUNS: records.runs,
            DeedKind.FIGHTS_WON: records.fights_won,
            DeedKind.BOSS_WINS: sum(records.bosses.values()),
            DeedKind.PARTY_BOSS_WINS: records.party_bosses.get(self.party or "", 0),
            DeedKind.FARTHEST_STAGE: records.farthest_stage,
            DeedKind.HIGHEST_LEVEL: records.highest_level,
            DeedKind.CLEARS: records.clears,
            DeedKind.MOON: records.moon,
            DeedKind.SPIRITS: sum(map(bool, records.spirits.values())),
            DeedKind.TALES: len(records.tales),
            DeedKind.RIDDLES: records.riddles,
        }
        return min(reached[self.kind], self.at_least)

    def is_done(self, records: Records) -> bool:
        return self.progress(records) == self.at_least


@dataclass(frozen=True)
class Unlock:
    """Cards and items that no run offers until a deed is done."""

    deed: Deed
    cards: tuple[Card, ...] = ()
    items: tuple[Perk, ...] = ()
    name: Name = field(default_factory=dict, compare=False, repr=False)

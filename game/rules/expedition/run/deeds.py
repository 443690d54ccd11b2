"""What a player must have done for something to open."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.expedition.run.village import Records


class DeedKind(StrEnum):
    RUNS = "runs"
    FIGHTS_WON = "fightsWon"
    BOSS_WINS = "bossWins"
    FARTHEST_STAGE = "farthestStage"
    HIGHEST_LEVEL = "highestLevel"
    CLEARS = "clears"


@dataclass(frozen=True)
class Deed:
    """It is judged from the records, so a save from before it was written gets credit too."""

    kind: DeedKind
    at_least: int

    def progress(self, records: Records) -> int:
        """At most `at_least`."""
        reached = {
            DeedKind.RUNS: records.runs,
            DeedKind.FIGHTS_WON: records.fights_won,
            DeedKind.BOSS_WINS: sum(records.bosses.values()),
            DeedKind.FARTHEST_STAGE: records.farthest_stage,
            DeedKind.HIGHEST_LEVEL: records.highest_level,
            DeedKind.CLEARS: records.clears,
        }
        return min(reached[self.kind], self.at_least)

    def is_done(self, records: Records) -> bool:
        return self.progress(records) == self.at_least

"""One run's way through one stage."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.rules.battle.chance import Chance
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.roster import Roster, StageEncounters, draw_encounters, tier_of
from game.rules.expedition.stage import SpotKind, Stage

MORE_THAN_ALL_STAGES = 1000


@dataclass
class Visit:
    stage: Stage
    roster: Roster
    stage_encounters: StageEncounters
    cleared: set[int] = field(default_factory=set)
    """The indexes of spots."""
    orbs_chosen: int = 0

    @classmethod
    def to(cls, stage: Stage, expedition: Expedition, seed: int) -> Visit:
        """Its foes depend on the run's seed alone, not on what the player did before."""
        roster = expedition.rosters[stage.roster]
        chance = Chance.seeded(seed * MORE_THAN_ALL_STAGES + stage.number)
        return cls(stage, roster, draw_encounters(stage, roster, chance))

    @property
    def progress(self) -> float:
        """Up to the last fight or gate that is cleared, so dodging a foe does not count against."""
        trials = [spot for spot in self.stage.spots if tier_of(spot) or spot.kind is SpotKind.GATE]
        behind = (place for place, spot in enumerate(trials, 1) if spot.index in self.cleared)
        return max(behind, default=0) / max(len(trials), 1)

"""A run's events: what an input did besides changing the phase, for the screen to show."""

from dataclasses import dataclass

from game.rules.expedition.run.perks import Perk
from game.rules.expedition.stage import Stage


@dataclass(frozen=True)
class CoinsGained:
    coins: int
    """Negative if they were spent."""


@dataclass(frozen=True)
class ExperienceGained:
    experience: int


@dataclass(frozen=True)
class OrbGained:
    orbs: int
    """How many the party has now."""


@dataclass(frozen=True)
class ItemFound:
    item: Perk


@dataclass(frozen=True)
class HealthChanged:
    change: int
    """For the whole party."""


@dataclass(frozen=True)
class StageEntered:
    stage: Stage


Event = CoinsGained | ExperienceGained | OrbGained | ItemFound | HealthChanged | StageEntered

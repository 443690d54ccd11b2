"""The numbers that every battle shares. `content/battle.json` sets them; its schema explains."""

from dataclasses import dataclass
from enum import StrEnum


class TieBreaker(StrEnum):
    ALLY_FIRST = "allyFirst"
    ENEMY_FIRST = "enemyFirst"
    SLOT_ORDER = "slotOrder"


@dataclass(frozen=True, slots=True)
class Settings:
    turn_seconds: float = 3.0
    shortest_cycle: int = 1
    longest_cycle: int = 7
    longest_boss_cycle: int = 10
    lowest_speed: int = 1
    highest_speed: int = 100
    tie_breaker: TieBreaker = TieBreaker.ALLY_FIRST
    opening_hand: int = 4
    starting_energy: int = 3
    most_energy: int = 10
    orb_health: int = 12
    ward_percent: int = 25
    heavy_percent: int = 35
    rage_after: int = 16
    boss_rage_after: int = 45
    rage_haste: int = 1
    rage_percent: int = 150
    rage_growth: int = 10
    regroup_turns: int | None = None
    """The turns from one free merge or split to the next. With None, each takes a card."""
    keeps_count: bool = False
    """Whether friends that the party regroups keep the turns that they have counted."""
    boss_patience: int | None = None
    """The turns by which a boss can be overdue before it is unstoppable. With None, it never is."""
    played_cards_wait: bool = False
    """Whether a card stays in the graveyard until the flip after it was played."""

    def longest_cycle_for(self, is_boss: bool) -> int:
        return self.longest_boss_cycle if is_boss else self.longest_cycle

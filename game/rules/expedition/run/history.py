"""How a run ended, and what the village remembers of it."""

from dataclasses import dataclass
from enum import Enum, auto

RUNS_REMEMBERED = 20


class Fate(int, Enum):
    """It is an `int` too, so that a `Village` is plain data."""

    WENT_HOME = auto()
    CLEARED = auto()
    DEFEATED = auto()
    QUIT = auto()


@dataclass(frozen=True)
class PastRun:
    """Content is named by id, and may have gone since."""

    seed: int
    party: str | None
    moon: int
    """0 for content that has no moons."""
    first_stage: str
    last_stage: str
    fate: Fate
    bosses: int
    level: int
    coins: int
    """Those kept."""
    cards: tuple[str, ...]
    items: tuple[str, ...]
    lost_to: str | None = None
    """The leader of the fight that ended it."""

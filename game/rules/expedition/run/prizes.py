"""What a fire, a tale, the peddler or a gate gives or takes."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.battle.cards import Card
from game.rules.expedition.run.perks import Perk

FULL_HEALTH = 100


class CardChange(StrEnum):
    """What happens to a card that the player picks from the deck."""

    UPGRADE = "upgrade"
    REMOVE = "remove"
    COPY = "copy"


class PartyCount(StrEnum):
    ORBS = "orbs"
    FRIENDS = "friends"
    LARGEST = "largest"


@dataclass(frozen=True)
class Prize:
    """As a designer wrote it. `awards.py` fits it to a party, and draws its card and its item."""

    coins: int = 0
    """A negative number is a cost."""
    coins_per: PartyCount | None = None
    health: int = 0
    """A percentage of each orb's full health. A negative one never takes an orb's last."""
    experience: int = 0
    orb: bool = False
    random_item: bool = False
    random_card: bool = False
    draft: int = 0
    """How many cards are offered."""
    rare: bool = False
    """Whether its random card and its draft are of rare cards only."""
    change: CardChange | None = None
    perk: Perk | None = None
    """An improvement, or the item that was drawn."""
    card: Card | None = None
    """The card that was drawn."""


NO_PRIZE = Prize()


@dataclass(frozen=True)
class Ware:
    """Something that the peddler sells for this run's coins."""

    price: int
    prize: Prize


@dataclass(frozen=True)
class GateSplit:
    """Friends that open a gate, and what it gives for them."""

    numbers: tuple[int, ...]
    prize: Prize = NO_PRIZE

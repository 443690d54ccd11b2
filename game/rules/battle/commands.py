"""What a player, a bot or a forecast can ask of a battle."""

from dataclasses import dataclass

from game.rules.battle.cards import CardId
from game.rules.battle.grid import Cell
from game.rules.battle.unit import UnitId
from game.rules.magnets.board import OrbId


@dataclass(frozen=True, slots=True)
class Aim:
    """What is chosen for a card. `Card.aiming` says which of these it needs."""

    unit: UnitId | None = None
    other: UnitId | None = None
    """The ally that `unit` merges onto."""
    orbs: tuple[OrbId, ...] = ()
    """The orbs to split off `unit`."""
    cell: Cell | None = None
    """Where `unit` moves, on its own side; or where the orbs go, if not to any free cell."""


NO_AIM = Aim()


@dataclass(frozen=True, slots=True)
class Merge:
    """While `battle.can_regroup`. The two stand as one in the cell of `onto`."""

    unit: UnitId
    onto: UnitId


@dataclass(frozen=True, slots=True)
class Split:
    """While `battle.can_regroup`. With no cell, the orbs take the nearest free one."""

    orbs: tuple[OrbId, ...]
    cell: Cell | None = None


@dataclass(frozen=True, slots=True)
class Place:
    """In preparation. Whoever is in the cell swaps with the unit."""

    unit: UnitId
    cell: Cell


@dataclass(frozen=True, slots=True)
class Start:
    """Ends preparation, and lets the sand run towards the first flip."""


@dataclass(frozen=True, slots=True)
class Flip:
    pass


@dataclass(frozen=True, slots=True)
class PlayCard:
    card: CardId
    aim: Aim = NO_AIM


@dataclass(frozen=True, slots=True)
class Mark:
    """Marks a card for discard, or takes the mark off."""

    card: CardId
    marked: bool = True


@dataclass(frozen=True, slots=True)
class Switch:
    unit: UnitId
    intent: str
    """The intent's id."""


Command = Merge | Split | Place | Start | Flip | PlayCard | Mark | Switch

"""The player's commands, and the events that report their results."""

from dataclasses import dataclass

from game.rules.magnets.board import Friend, OrbId
from game.space.vector import Vec3


@dataclass(frozen=True)
class Move:
    orb: OrbId
    to: Vec3


@dataclass(frozen=True)
class Merge:
    orb: OrbId
    onto: OrbId
    at: Vec3 | None = None


@dataclass(frozen=True)
class Split:
    chosen: tuple[OrbId, ...]
    to: Vec3 | None = None


@dataclass(frozen=True)
class Collect:
    orb: OrbId
    facing: float = 0.0


@dataclass(frozen=True)
class Count:
    orb: OrbId


@dataclass(frozen=True)
class Supply:
    at: Vec3


@dataclass(frozen=True)
class Return:
    orb: OrbId


@dataclass(frozen=True)
class StartOver:
    pass


Command = Move | Merge | Split | Collect | Count | Supply | Return | StartOver


@dataclass(frozen=True)
class Merged:
    parts: tuple[Friend, Friend]
    whole: Friend


@dataclass(frozen=True)
class Parted:
    whole: Friend
    parts: tuple[Friend, Friend]


@dataclass(frozen=True)
class Collected:
    friend: Friend


@dataclass(frozen=True)
class Counted:
    orb: OrbId
    number: int


@dataclass(frozen=True)
class Supplied:
    orb: OrbId


@dataclass(frozen=True)
class Returned:
    friend: Friend


@dataclass(frozen=True)
class Strayed:
    """A merge or split that came no nearer to the goal."""


@dataclass(frozen=True)
class Solved:
    pass


@dataclass(frozen=True)
class Opened:
    """The board now has a gate's numbers."""


Event = Merged | Parted | Collected | Counted | Supplied | Returned | Strayed | Solved | Opened

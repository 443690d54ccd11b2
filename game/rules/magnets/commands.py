"""The player's commands, and the events that report their results."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.magnets.board import Friend, OrbId
from game.rules.magnets.sums import Sum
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


@dataclass(frozen=True)
class Send:
    """A rescue's answer: the orb's friend goes to a job, such as one side of the seesaw."""

    orb: OrbId
    job: int = 0


Command = Move | Merge | Split | Collect | Count | Supply | Return | StartOver | Send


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
    """A merge or split that leads away from the goal, and will have to be undone."""


@dataclass(frozen=True)
class Solved:
    pass


@dataclass(frozen=True)
class Opened:
    """The board now has a gate's numbers."""


@dataclass(frozen=True)
class Served:
    """The friend has left the board for a plate. Nothing is judged yet."""

    friend: Friend
    job: int


@dataclass(frozen=True)
class Rescued:
    """The sending was right. The friend has left the board to do the deed."""

    friend: Friend
    job: int
    filled: tuple[int, ...]
    """The orbs in each job, with the friend's laid in."""
    sum: Sum
    first_try: bool
    """With no miss and no help before it."""


class MissReason(Enum):
    SHORT = auto()
    OVER = auto()
    OTHER_SIDE = auto()
    """It went to the heavier side of the seesaw."""
    UNEQUAL = auto()
    """A plate has more than its share. What is on the plates comes back to the board."""
    MORE_TO_SHARE = auto()
    """A plate has less than its share. The plates keep what they have, and this friend too."""


@dataclass(frozen=True)
class Missed:
    """The sending was wrong. The friend stays on the board, unless there is more to share."""

    friend: Friend
    job: int
    reason: MissReason
    sent: int
    """In a share, what is on the fullest or the emptiest plate, whichever the reason is about."""
    wanted: int
    filled: tuple[int, ...]
    """The orbs in each job, with the friend's laid in."""

    @property
    def short(self) -> int:
        return max(self.wanted - self.sent, 0)

    @property
    def over(self) -> int:
        return max(self.sent - self.wanted, 0)


Event = (
    Merged | Parted | Collected | Counted | Supplied | Returned | Strayed | Solved | Opened
    | Served | Rescued | Missed
)  # fmt: skip

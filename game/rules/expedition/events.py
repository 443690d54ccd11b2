"""What can happen in one tick on the road."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.expedition.fixtures import CrackedFloor, Plate, PlateDoor
from game.rules.expedition.runner import Cling
from game.rules.expedition.stage import Mover, Section, Spot
from game.rules.expedition.terrain import RoadPoint, TileCell


class Harm(StrEnum):
    PIT = "pit"
    HAZARD = "hazard"


@dataclass(frozen=True)
class Jumped:
    pass


@dataclass(frozen=True)
class Landed:
    speed: float
    """Downward, in tiles a second."""


@dataclass(frozen=True)
class Sprang:
    spring: TileCell


@dataclass(frozen=True)
class Hurt:
    """The runner is already back on safe ground. `Run.hurt` takes the health."""

    by: Harm
    where: RoadPoint


@dataclass(frozen=True)
class Entered:
    """Reported once for each section after the opening."""

    section: Section


@dataclass(frozen=True)
class DoorShut:
    """The boss room's."""


@dataclass(frozen=True)
class Touched:
    """Reported on every tick, until the spot is cleared or the runner leaves it."""

    spot: Spot
    from_above: bool = False


@dataclass(frozen=True)
class OrbLeft:
    plate: Plate
    count: int
    """How many are now on it."""


@dataclass(frozen=True)
class OrbsTakenBack:
    plate: Plate
    count: int


@dataclass(frozen=True)
class NoOrbToSpare:
    """The hero alone pressed an empty plate."""

    plate: Plate


@dataclass(frozen=True)
class OrbsReturned:
    """All the left orbs have come back by themselves."""

    plates: tuple[Plate, ...]
    """For each orb, where it was."""


@dataclass(frozen=True)
class PlateDoorOpened:
    door: PlateDoor


@dataclass(frozen=True)
class PlateDoorShut:
    door: PlateDoor


@dataclass(frozen=True)
class LiftStarted:
    lift: Mover


@dataclass(frozen=True)
class LiftStopped:
    """It now goes back to where it is drawn."""

    lift: Mover


@dataclass(frozen=True)
class FloorBroke:
    floor: CrackedFloor


@dataclass(frozen=True)
class FloorRestored:
    floor: CrackedFloor


@dataclass(frozen=True)
class CaughtUpdraft:
    pass


@dataclass(frozen=True)
class Clung:
    """Also on rolling from a wall on to a ceiling."""

    to: Cling


@dataclass(frozen=True)
class LeftIron:
    """Also on rolling over the top of a wall, or off the end of a ceiling."""


Event = (
    Jumped | Landed | Sprang | Hurt | Entered | DoorShut | Touched
    | OrbLeft | OrbsTakenBack | NoOrbToSpare | OrbsReturned
    | PlateDoorOpened | PlateDoorShut | LiftStarted | LiftStopped
    | FloorBroke | FloorRestored | CaughtUpdraft | Clung | LeftIron
)  # fmt: skip

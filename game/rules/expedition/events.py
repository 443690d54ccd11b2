"""What can happen in one tick on the road."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.expedition.stage import Section, Spot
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
    pass


@dataclass(frozen=True)
class Touched:
    """Reported on every tick, until the spot is cleared or the runner leaves it."""

    spot: Spot
    from_above: bool = False


Event = Jumped | Landed | Sprang | Hurt | Entered | DoorShut | Touched

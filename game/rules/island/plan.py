"""What is the same on every child's island: the schedule of gifts, and the free ground."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from game.space.vector import Vec3


class GiftKind(StrEnum):
    ANIMAL = auto()
    COSTUME = auto()
    PROP = auto()
    PLINTH = auto()
    """Room for one statue."""


@dataclass(frozen=True)
class Gift:
    kind: GiftKind
    id: str


@dataclass(frozen=True)
class IslandPlan:
    schedule: tuple[tuple[int, Gift], ...]
    """Each gift with its day. Only days on which the child played are counted, from 1."""
    radius: float
    """Props stand within this distance of the origin."""
    footprints: Mapping[str, float]
    """The radius of each prop, by its id."""
    reserved: tuple[tuple[Vec3, float], ...] = ()
    """The centre and radius of each patch of ground where no prop may stand."""

    def gifts_by(self, day: int) -> list[Gift]:
        """The gifts of this day and of all before it, earliest first."""
        in_order = sorted(self.schedule, key=lambda entry: entry[0])
        return [gift for first_day, gift in in_order if first_day <= day]

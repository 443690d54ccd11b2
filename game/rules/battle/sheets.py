"""A unit as its file describes it. A battle never changes a sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from game.rules.battle.effects import Effect

DEFAULT_CYCLE = 3
DEFAULT_SPEED = 50

Name = Mapping[str, str]
"""By language code. The rules never read it."""


class Role(StrEnum):
    ASSASSIN = "assassin"
    HEALER = "healer"
    SUPPORTER = "supporter"
    DEALER = "dealer"
    TANK = "tank"


class IntentKind(StrEnum):
    ATTACK = "attack"
    SKILL = "skill"


@dataclass(frozen=True)
class Intent:
    id: str
    effects: tuple[Effect, ...]
    kind: IntentKind = IntentKind.ATTACK
    cycle: int = DEFAULT_CYCLE
    name: Name = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def force(self) -> int:
        """Its damage plus all of its poison, against a unit that every effect reaches."""
        return sum(each.total_value for each in self.effects if each.type.definition.harms)


@dataclass(frozen=True)
class Phase:
    below: int
    """It begins when health falls to this percentage, or lower."""
    intents: tuple[Intent, ...]
    ward: int | None = None


@dataclass(frozen=True)
class Sheet:
    id: str
    intents: tuple[Intent, ...]
    hp: int = 0
    """A hero has none of its own: health belongs to its orbs."""
    number: int | None = None
    """Only heroes have one."""
    role: Role = Role.DEALER
    speed: int = DEFAULT_SPEED
    stun_resistance: int = 0
    slow_resistance: int = 0
    is_boss: bool = False
    ward: int | None = None
    phases: tuple[Phase, ...] = ()
    """Those after the first, which is `intents`."""
    rage_below: int = 0
    """It enrages when health falls to this percentage."""
    art: str | None = None
    name: Name = field(default_factory=dict, compare=False, repr=False)

"""A unit as its file describes it. A battle never changes a sheet."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from game.rules.battle.effects import Effect
from game.rules.battle.questions import WardQuestion
from game.rules.battle.triggers import Trigger, changed_triggers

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
    question: WardQuestion | None = None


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
    question: WardQuestion | None = None
    """A ward that asks for something other than one number."""
    triggers: tuple[Trigger, ...] = ()

    @property
    def summons(self) -> list["Sheet"]:
        return [effect.unit for effect in self._effects() if effect.unit]

    def with_effects(self, change: Callable[[Effect], Effect]) -> "Sheet":
        """With the change made to every effect of its intents, its phases and its triggers."""

        def changed(intents: tuple[Intent, ...]) -> tuple[Intent, ...]:
            return tuple(replace(it, effects=tuple(map(change, it.effects))) for it in intents)

        return replace(
            self,
            intents=changed(self.intents),
            phases=tuple(replace(each, intents=changed(each.intents)) for each in self.phases),
            triggers=changed_triggers(self.triggers, change),
        )

    def _effects(self) -> Iterator[Effect]:
        for intents in (self.intents, *(phase.intents for phase in self.phases)):
            for intent in intents:
                yield from intent.effects
        for trigger in self.triggers:
            yield from trigger.effects

"""Triggers: effects that land when something happens in a battle."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game.rules.battle.amounts import Condition
from game.rules.battle.effects import Effect

if TYPE_CHECKING:
    from game.rules.battle.definitions.moments import MomentDefinition


class Moment(StrEnum):
    FLIP = "flip"
    CARD_PLAYED = "cardPlayed"
    ACT = "act"
    FOE_ACT = "foeAct"
    MERGE = "merge"
    SPLIT = "split"
    PASS = "pass"
    WARD_BROKEN = "wardBroken"
    KNOCK_OUT = "knockOut"
    FOE_KNOCK_OUT = "foeKnockOut"

    @cached_property
    def definition(self) -> MomentDefinition:
        # Imported late: definitions read battles, which are built from triggers.
        from game.rules.battle.definitions.moments import MOMENTS

        return MOMENTS[self]


@dataclass(frozen=True, slots=True)
class Trigger:
    on: Moment
    effects: tuple[Effect, ...]
    condition: Condition | None = None
    own: bool = False
    """Only what happens to the unit that has the trigger sets it off."""
    limit: int | None = None
    """How often it can fire between two flips."""


class TriggerId(NamedTuple):
    unit: int | None
    """The unit that has it, or None for the party."""
    place: int
    """Among that unit's triggers, or the party's."""


def changed_triggers(
    triggers: tuple[Trigger, ...], change: Callable[[Effect], Effect]
) -> tuple[Trigger, ...]:
    return tuple(replace(each, effects=tuple(map(change, each.effects))) for each in triggers)

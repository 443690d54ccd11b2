"""Wards that ask for something other than one number."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game.rules.battle.amounts import Condition

if TYPE_CHECKING:
    from game.rules.battle.definitions.wards import QuestionDefinition


class QuestionKind(StrEnum):
    FROM = "from"
    EQUAL_BLOWS = "equalBlows"
    SUM = "sum"

    @cached_property
    def definition(self) -> QuestionDefinition:
        # Imported late: definitions read battles, which are built from questions.
        from game.rules.battle.definitions.wards import QUESTIONS

        return QUESTIONS[self]


@dataclass(frozen=True, slots=True)
class WardQuestion:
    kind: QuestionKind
    number: int = 0
    """How many equal blows, or the sum."""
    condition: Condition | None = None
    """What the friend must be."""
    stays: bool = False
    """The answer lands in full, and the ward then asks again."""


class Blow(NamedTuple):
    """One action of a friend on a foe. It counts as the friend's number, whatever its damage."""

    unit: int
    number: int

"""Amounts that count something in the battle, and conditions on what is counted."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.rules.battle.definitions.conditions import ConditionDefinition, ConditionTest
    from game.rules.battle.definitions.counts import CountDefinition


class Countable(StrEnum):
    NUMBER = "number"
    CYCLE = "cycle"
    STEP = "step"
    FRIENDS = "friends"
    TWINS = "twins"
    STAIR = "stair"
    EVENS = "evens"
    ODDS = "odds"
    LARGEST = "largest"
    ACTED = "acted"
    FOES = "foes"
    CARDS = "cards"
    TURN = "turn"

    @cached_property
    def definition(self) -> CountDefinition:
        # Imported late: definitions read battles, which are built from amounts.
        from game.rules.battle.definitions.counts import COUNTS

        return COUNTS[self]


@dataclass(frozen=True, slots=True)
class Amount:
    per: Countable
    times: int = 1
    plus: int = 0
    most: int | None = None
    percent: int = 0
    """A run's boost. It raises the total, since a small `times` would lose it to rounding."""

    def at(self, count: int) -> int:
        """Never below 0."""
        total = self.times * count + self.plus
        if total <= 0:
            return 0
        if self.most is not None and total > self.most:
            total = self.most
        return raised(total, self.percent) if self.percent else total


class ConditionKind(StrEnum):
    EVEN = "even"
    ODD = "odd"
    TWIN = "twin"
    ALONE = "alone"
    EXACTLY = "exactly"
    AT_LEAST = "atLeast"
    AT_MOST = "atMost"

    @cached_property
    def definition(self) -> ConditionDefinition:
        from game.rules.battle.definitions.conditions import CONDITIONS

        return CONDITIONS[self]


COMPARISONS = (ConditionKind.EXACTLY, ConditionKind.AT_LEAST, ConditionKind.AT_MOST)
NAMED_CONDITIONS = tuple(kind for kind in ConditionKind if kind not in COMPARISONS)
"""Those that a file writes as one word."""


@dataclass(frozen=True)
class Condition:
    kind: ConditionKind
    number: int = 0
    """What a comparison compares the count with."""
    count: Countable = Countable.NUMBER

    @cached_property
    def test(self) -> ConditionTest:
        return self.kind.definition.test_of(self)

    @property
    def reads_friend(self) -> bool:
        return self.test.reads_friend


def raised(amount: int, percent: int) -> int:
    """To the nearest whole number. A penalty never takes an amount below 1."""
    result = (amount * (100 + percent) + 50) // 100
    return result if result > 0 else max(result, min(amount, 1))

"""When each condition holds."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from game.rules.battle.amounts import Condition, ConditionKind, Countable
from game.rules.battle.battle import Battle
from game.rules.battle.definitions.table import DefinitionTable
from game.rules.battle.targets import twins_of
from game.rules.battle.unit import Unit


@dataclass(frozen=True, slots=True)
class ConditionTest:
    """One condition with its rules looked up, since a battle tests a dozen of them a turn."""

    reads_friend: bool
    count: Callable[[Battle, Unit | None], int]
    accepts: Callable[[int, int], bool]
    number: int

    def is_met(self, battle: Battle, friend: Unit | None) -> bool:
        """A condition on a friend is not met if there is none."""
        if friend is None and self.reads_friend:
            return False
        count, accepts = self.count, self.accepts
        return accepts(count(battle, friend), self.number)


class ConditionDefinition(ABC):
    @abstractmethod
    def test_of(self, condition: Condition) -> ConditionTest:
        """It is pickled with the content, so it can hold no lambda."""


class CountCondition(ConditionDefinition):
    """It depends on nothing but a count, so the loader can tell whether it could ever hold."""

    def test_of(self, condition: Condition) -> ConditionTest:
        counted = condition.count.definition
        return ConditionTest(counted.reads_friend, counted.count, self.accepts, condition.number)

    @abstractmethod
    def accepts(self, count: int, number: int, /) -> bool: ...


CONDITIONS: DefinitionTable[ConditionKind, ConditionDefinition] = DefinitionTable()


@CONDITIONS.defines(ConditionKind.EVEN)
class EvenCondition(CountCondition):
    def accepts(self, count: int, number: int) -> bool:
        return count % 2 == 0


@CONDITIONS.defines(ConditionKind.ODD)
class OddCondition(CountCondition):
    def accepts(self, count: int, number: int) -> bool:
        return count % 2 == 1


@CONDITIONS.defines(ConditionKind.EXACTLY)
class ExactlyCondition(CountCondition):
    accepts = staticmethod(operator.eq)


@CONDITIONS.defines(ConditionKind.AT_LEAST)
class AtLeastCondition(CountCondition):
    accepts = staticmethod(operator.ge)


@CONDITIONS.defines(ConditionKind.AT_MOST)
class AtMostCondition(CountCondition):
    accepts = staticmethod(operator.le)


@CONDITIONS.defines(ConditionKind.TWIN)
class TwinCondition(ConditionDefinition):
    def test_of(self, condition: Condition) -> ConditionTest:
        return ConditionTest(True, self._twins, operator.ge, 1)

    def _twins(self, battle: Battle, friend: Unit | None) -> int:
        return len(twins_of(battle, friend)) if friend else 0


@CONDITIONS.defines(ConditionKind.ALONE)
class AloneCondition(ConditionDefinition):
    def test_of(self, condition: Condition) -> ConditionTest:
        return ConditionTest(False, Countable.FRIENDS.definition.count, operator.eq, 1)


CONDITIONS.check_complete(ConditionKind)

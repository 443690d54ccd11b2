"""When each condition holds."""

from abc import ABC, abstractmethod

from game.rules.battle.amounts import Condition, ConditionKind
from game.rules.battle.battle import Battle
from game.rules.battle.definitions.table import DefinitionTable
from game.rules.battle.targets import twins_of
from game.rules.battle.unit import Unit


class ConditionDefinition(ABC):
    def reads_friend(self, condition: Condition) -> bool:
        return condition.count.definition.reads_friend

    @abstractmethod
    def holds(self, battle: Battle, condition: Condition, friend: Unit | None) -> bool:
        """There is a friend if `reads_friend`."""


class CountCondition(ConditionDefinition):
    """It depends on nothing but a count, so the loader can tell whether it could ever hold."""

    def holds(self, battle: Battle, condition: Condition, friend: Unit | None) -> bool:
        return self.accepts(condition.count.definition.count(battle, friend), condition.number)

    @abstractmethod
    def accepts(self, count: int, number: int) -> bool: ...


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
    def accepts(self, count: int, number: int) -> bool:
        return count == number


@CONDITIONS.defines(ConditionKind.AT_LEAST)
class AtLeastCondition(CountCondition):
    def accepts(self, count: int, number: int) -> bool:
        return count >= number


@CONDITIONS.defines(ConditionKind.AT_MOST)
class AtMostCondition(CountCondition):
    def accepts(self, count: int, number: int) -> bool:
        return count <= number


@CONDITIONS.defines(ConditionKind.TWIN)
class TwinCondition(ConditionDefinition):
    def holds(self, battle: Battle, condition: Condition, friend: Unit | None) -> bool:
        return friend is not None and bool(twins_of(battle, friend))


@CONDITIONS.defines(ConditionKind.ALONE)
class AloneCondition(ConditionDefinition):
    def reads_friend(self, condition: Condition) -> bool:
        return False

    def holds(self, battle: Battle, condition: Condition, friend: Unit | None) -> bool:
        return len(battle.allies) == 1


CONDITIONS.check_complete(ConditionKind)


def is_met(battle: Battle, condition: Condition, friend: Unit | None) -> bool:
    """A condition on a friend is not met if there is none."""
    definition = condition.kind.definition
    if friend is None and definition.reads_friend(condition):
        return False
    return definition.holds(battle, condition, friend)

"""What each count counts. Only standing friends are counted."""

from abc import ABC, abstractmethod
from operator import attrgetter, countOf

from game.rules.battle.amounts import Countable
from game.rules.battle.battle import Battle
from game.rules.battle.definitions.table import DefinitionTable
from game.rules.battle.grid import CELLS
from game.rules.battle.party import MOST_FRIENDS
from game.rules.battle.unit import Unit
from game.rules.magnets.board import MOST_ORBS

LONGEST_CYCLE = 20
"""The most that battle.json can allow."""

LONGEST_STAIR = 4
"""1 + 2 + 3 + 4 takes all ten orbs."""

_ACTED_IN = attrgetter("acted_in")


class CountDefinition(ABC):
    reads_friend = False
    least = 0
    most: int | None
    """None if the rules set no bound, so that an amount must give its own."""
    usual = 2
    """What the balance guides and the bots' ratings take it to be."""
    restarts_at_flip = False

    @abstractmethod
    def count(self, battle: Battle, friend: Unit | None) -> int:
        """There is a friend if `reads_friend`."""


COUNTS: DefinitionTable[Countable, CountDefinition] = DefinitionTable(needs="most")


@COUNTS.defines(Countable.NUMBER)
class NumberCount(CountDefinition):
    reads_friend = True
    least, usual, most = 1, 3, MOST_ORBS

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return (friend and friend.sheet.number) or 0


@COUNTS.defines(Countable.CYCLE)
class CycleCount(CountDefinition):
    reads_friend = True
    least, usual, most = 1, 3, LONGEST_CYCLE

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return friend.cycle if friend else 0


@COUNTS.defines(Countable.STEP)
class StepCount(CountDefinition):
    """The friend's place in its stair, from the bottom: of 2, 3 and 4, Four is step 3."""

    reads_friend = True
    least, most = 1, LONGEST_STAIR

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return _steps_up_to((friend and friend.sheet.number) or 0, _numbers(battle))


@COUNTS.defines(Countable.FRIENDS)
class FriendsCount(CountDefinition):
    usual, most = 3, MOST_FRIENDS

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return len(battle.allies)


@COUNTS.defines(Countable.TWINS)
class TwinsCount(CountDefinition):
    """Pairs of equal friends. A friend is in at most one pair."""

    usual, most = 1, MOST_FRIENDS // 2

    def count(self, battle: Battle, friend: Unit | None) -> int:
        pairs = 0
        unpaired: list[int | None] = []
        for ally in battle.allies:
            if (number := ally.sheet.number) in unpaired:
                unpaired.remove(number)
                pairs += 1
            elif number:
                unpaired.append(number)
        return pairs


@COUNTS.defines(Countable.STAIR)
class StairCount(CountDefinition):
    """The longest run of consecutive numbers, wherever it starts."""

    most = LONGEST_STAIR

    def count(self, battle: Battle, friend: Unit | None) -> int:
        # Bit n is set if a friend has the number n. Each pass shortens every run by one.
        present = longest = 0
        for ally in battle.allies:
            if number := ally.sheet.number:
                present |= 1 << number
        while present:
            present, longest = present & (present << 1), longest + 1
        return longest


@COUNTS.defines(Countable.EVENS)
class EvensCount(CountDefinition):
    most = MOST_ORBS // 2

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return sum(number % 2 == 0 for number in _numbers(battle))


@COUNTS.defines(Countable.ODDS)
class OddsCount(CountDefinition):
    most = MOST_FRIENDS

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return sum(number % 2 for number in _numbers(battle))


@COUNTS.defines(Countable.LARGEST)
class LargestCount(CountDefinition):
    usual, most = 4, MOST_ORBS

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return max(_numbers(battle), default=0)


@COUNTS.defines(Countable.ACTED)
class ActedCount(CountDefinition):
    """Friends that have finished an action since the flip."""

    usual, most = 1, MOST_FRIENDS
    restarts_at_flip = True

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return countOf(map(_ACTED_IN, battle.allies), battle.turn)


@COUNTS.defines(Countable.FOES)
class FoesCount(CountDefinition):
    most = len(CELLS)

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return len(battle.foes)


@COUNTS.defines(Countable.CARDS)
class CardsCount(CountDefinition):
    """Cards whose effects have landed since the flip."""

    usual, most = 1, None
    restarts_at_flip = True

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return battle.cards_played


@COUNTS.defines(Countable.TURN)
class TurnCount(CountDefinition):
    usual, most = 6, None

    def count(self, battle: Battle, friend: Unit | None) -> int:
        return battle.turn


COUNTS.check_complete(Countable)


def _numbers(battle: Battle) -> list[int]:
    return [number for ally in battle.allies if (number := ally.sheet.number)]


def _steps_up_to(number: int, numbers: list[int]) -> int:
    steps = 1
    while number - steps in numbers:
        steps += 1
    return steps

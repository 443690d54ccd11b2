"""What breaks a ward: a friend of its number, the answer to its question, or an effect."""

from abc import ABC, abstractmethod

from game.rules.battle.battle import Battle
from game.rules.battle.definitions.base import Purpose, UnitEffect, defines
from game.rules.battle.definitions.table import DefinitionTable
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.events import BlowCounted, WardBroken
from game.rules.battle.questions import Blow, QuestionKind, WardQuestion
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import Use, friend_of
from game.rules.battle.triggers import Moment
from game.rules.battle.unit import Unit

Blows = tuple[Blow, ...]


class QuestionDefinition(ABC):
    def counted(self, question: WardQuestion, earlier: Blows, blow: Blow) -> Blows:
        """The blows that still count towards an answer after this one."""
        return ()

    @abstractmethod
    def is_answered(
        self, battle: Battle, question: WardQuestion, blows: Blows, friend: Unit
    ) -> bool: ...


QUESTIONS: DefinitionTable[QuestionKind, QuestionDefinition] = DefinitionTable()


@QUESTIONS.defines(QuestionKind.FROM)
class FromQuestion(QuestionDefinition):
    def is_answered(
        self, battle: Battle, question: WardQuestion, blows: Blows, friend: Unit
    ) -> bool:
        return question.condition is None or question.condition.test.is_met(battle, friend)


@QUESTIONS.defines(QuestionKind.EQUAL_BLOWS)
class EqualBlowsQuestion(QuestionDefinition):
    """From different friends. Other blows may come between them."""

    def counted(self, question: WardQuestion, earlier: Blows, blow: Blow) -> Blows:
        return (*(each for each in earlier if each.unit != blow.unit), blow)

    def is_answered(
        self, battle: Battle, question: WardQuestion, blows: Blows, friend: Unit
    ) -> bool:
        return sum(each.number == friend.number for each in blows) >= question.number


@QUESTIONS.defines(QuestionKind.SUM)
class SumQuestion(QuestionDefinition):
    """Of the latest blows. Going over the sum drops the oldest, so it never has to be reset."""

    def counted(self, question: WardQuestion, earlier: Blows, blow: Blow) -> Blows:
        blows = (*earlier, blow)
        while sum(each.number for each in blows) > question.number:
            blows = blows[1:]
        return blows

    def is_answered(
        self, battle: Battle, question: WardQuestion, blows: Blows, friend: Unit
    ) -> bool:
        return sum(each.number for each in blows) == question.number


QUESTIONS.check_complete(QuestionKind)


@defines(EffectType.BREAK_WARD)
class BreakWardEffect(UnitEffect):
    purpose = Purpose.HINDER
    causes = Moment.WARD_BROKEN

    def refusal(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> Refusal | None:
        return None if unit.is_warded else Refusal.NO_WARD

    def apply(self, battle: Battle, effect: Effect, unit: Unit, use: Use) -> None:
        _break(battle, unit, friend_of(battle, use))


def strike_ward(battle: Battle, unit: Unit, use: Use) -> bool:
    """Tests a blow against the unit's ward, which may break. Returns whether it lands in full."""
    user, question = use.user, unit.question
    if user is None or (number := user.sheet.number) is None:
        return False
    if question is None:
        if number == unit.ward:
            _break(battle, unit, user)
        return unit.ward is None
    # An action that hits several times is one blow.
    if unit.id in use.struck:
        return unit.id in use.answered
    use.struck += (unit.id,)
    definition = question.kind.definition
    blows = definition.counted(question, unit.blows, Blow(user.id, number))
    is_answered = definition.is_answered(battle, question, blows, user)
    if blows or unit.blows:
        numbers = tuple(each.number for each in blows)
        battle.events.append(BlowCounted(unit.id, numbers, is_answered))
    unit.blows = () if is_answered else blows
    if is_answered and question.stays:
        use.answered += (unit.id,)
    elif is_answered:
        _break(battle, unit, user)
    return is_answered


def _break(battle: Battle, unit: Unit, by: Unit | None) -> None:
    battle.events.append(WardBroken(unit.id, unit.ward, by.id if by else None))
    unit.set_ward(None, None)

"""The battle tutorial: one lesson at a time, each shown when it first matters."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game.content.words import Word
from game.rules.battle.aims import why_unplayable
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.cards import HAND_SIZE
from game.rules.battle.events import Event, Marked, Merged, Parted, Played, Started, Switched


class LessonSubject(Enum):
    """What a lesson points at."""

    FOE = auto()
    ALLY = auto()
    START = auto()
    HOURGLASS = auto()
    CARD = auto()
    FORECAST = auto()
    GRAVEYARD = auto()
    WARD = auto()
    QUESTION = auto()
    SPLIT = auto()
    MAGNET = auto()


@dataclass(frozen=True)
class Lesson:
    word: Word
    subject: LessonSubject
    is_due: Callable[[Battle], bool]
    done_by: tuple[type[Event], ...] = ()
    """The events that complete it. Any lesson can also be dismissed."""


def _preparing(battle: Battle) -> bool:
    return battle.stage is BattlePhase.PREPARING


def _can_merge(battle: Battle) -> bool:
    return _preparing(battle) and len(battle.allies) > 1


def _can_only_split(battle: Battle) -> bool:
    return _preparing(battle) and len(battle.allies) == 1 and len(battle.allies[0].orbs) > 1


def _from_turn(turn: int) -> Callable[[Battle], bool]:
    return lambda battle: battle.turn >= turn and not battle.busy


def _can_play(battle: Battle) -> bool:
    return not battle.busy and any(why_unplayable(battle, card) is None for card in battle.hand)


def _foe_is_about_to_act(battle: Battle) -> bool:
    return not battle.busy and any(foe.counter == 1 and not foe.held for foe in battle.foes)


def _hand_is_full(battle: Battle) -> bool:
    return _from_turn(5)(battle) and len(battle.piles.hand) == HAND_SIZE


def _meets_a_ward(battle: Battle) -> bool:
    return not battle.busy and any(foe.ward for foe in battle.foes)


def _meets_a_question(battle: Battle) -> bool:
    return not battle.busy and any(foe.question for foe in battle.foes)


def _must_regroup(battle: Battle) -> bool:
    return _preparing(battle) and battle.has_unmatched_ward


def _can_use_magnet(battle: Battle) -> bool:
    """Once friends have counted turns, which a regrouping would keep."""
    return _from_turn(2)(battle) and battle.can_regroup


def _needs_magnet(battle: Battle) -> bool:
    return _from_turn(1)(battle) and battle.can_regroup and battle.has_unmatched_ward


LESSONS = (
    Lesson(Word.LESSON_COUNTER, LessonSubject.FOE, _preparing),
    Lesson(Word.LESSON_FIRST_SPLIT, LessonSubject.SPLIT, _can_only_split, (Parted,)),
    Lesson(Word.LESSON_REGROUP, LessonSubject.ALLY, _can_merge, (Merged,)),
    Lesson(Word.LESSON_START, LessonSubject.START, _preparing),
    Lesson(Word.LESSON_FLIP, LessonSubject.HOURGLASS, _from_turn(1)),
    Lesson(
        Word.LESSON_CARD,
        LessonSubject.CARD,
        lambda battle: battle.turn > 0 and _can_play(battle),
        (Played,),
    ),
    Lesson(Word.LESSON_WARNING, LessonSubject.FOE, _foe_is_about_to_act, (Played,)),
    Lesson(Word.LESSON_MAGNET, LessonSubject.MAGNET, _can_use_magnet, (Merged, Parted)),
    Lesson(Word.LESSON_FORECAST, LessonSubject.FORECAST, _from_turn(3)),
    Lesson(Word.LESSON_SWITCH, LessonSubject.ALLY, _from_turn(4), (Switched,)),
    Lesson(Word.LESSON_DISCARD, LessonSubject.GRAVEYARD, _hand_is_full, (Marked,)),
)

WARD_LESSONS = (
    Lesson(Word.LESSON_WARD, LessonSubject.WARD, _meets_a_ward),
    Lesson(Word.LESSON_QUESTION, LessonSubject.QUESTION, _meets_a_question),
    Lesson(Word.LESSON_SPLIT, LessonSubject.SPLIT, _must_regroup, (Parted,)),
    Lesson(Word.LESSON_MAGNET, LessonSubject.MAGNET, _needs_magnet, (Merged, Parted)),
)


class Tutorial:
    def __init__(self, lessons: Iterable[Lesson]) -> None:
        self.lesson: Lesson | None = None
        self._left = list(lessons)

    def dismiss(self) -> None:
        self.lesson = None

    def react(self, events: Iterable[Event]) -> None:
        done = (Started, *self.lesson.done_by) if self.lesson else ()
        if any(type(event) in done for event in events):
            self.lesson = None

    def advance(self, battle: Battle) -> None:
        if battle.over:
            self.lesson = None
        elif self.lesson is None:
            self.lesson = next((lesson for lesson in self._left if lesson.is_due(battle)), None)
            if self.lesson:
                self._left = [each for each in self._left if each.word is not self.lesson.word]

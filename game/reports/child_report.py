"""One child's record in figures and words. The screen and both exports say the same things."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.words import Word, Words
from game.rules.child import Child
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import Puzzle
from game.rules.magnets.sums import Sum, SumForm
from game.rules.magnets.ways import Pair
from game.rules.rescues.learner import FACTS_TO_TEN, TEEN_FACTS, Mastery
from game.saves.save_data import Avatar, SaveData

FACT_GROUPS = {Word.FACTS_TO_TEN: FACTS_TO_TEN, Word.FACTS_PAST_TEN: TEEN_FACTS}
FACTS = sorted((*FACTS_TO_TEN, *TEEN_FACTS), key=lambda fact: (fact.whole, fact.smaller))
MASTERY_WORDS = {
    Mastery.KNOWN: Word.FACT_KNOWN,
    Mastery.GROWING: Word.FACT_GROWING,
    Mastery.NOT_MET: Word.FACT_NOT_MET,
}
TASK_WORDS = {
    SumForm.MERGE: Word.TASK_MERGE,
    SumForm.SPLIT: Word.TASK_SPLIT,
    SumForm.REGROUP: Word.TASK_MIXED,
}
WEEK, DAYS_SHOWN = 7, 14
FIRST_FACT = Pair(2, 3)
"""What to try at home before the game knows anything of the child."""


@dataclass(frozen=True)
class ChildReport:
    avatar: Avatar
    child: Child
    progress: Progress

    @classmethod
    def of(cls, save_data: SaveData, avatar: Avatar) -> "ChildReport":
        return cls(avatar, save_data.child_of(avatar), save_data.profiles[avatar])

    def name(self, words: Words) -> str:
        return self.child.name or picture_name(words, self.avatar)

    def count(self, mastery: Mastery) -> int:
        return sum(self.child.learner.mastery(fact) is mastery for fact in FACTS)

    def solved(self, puzzles: Sequence[Puzzle]) -> int:
        return sum(puzzle.id in self.progress.completed for puzzle in puzzles)

    def minutes_this_week(self, today: int) -> int:
        return sum(minutes for _, minutes in self.child.play_time.minutes_by_day(today, WEEK))

    def help_asked(self, words: Words) -> list[tuple[str, int]]:
        """What the child was trying to do, and how often help was asked. The most first."""
        asked = [(task_text(words, task), times) for task, times in self.progress.helped.items()]
        return sorted(asked, key=lambda entry: (-entry[1], entry[0]))

    def fact_to_practise(self) -> Pair:
        """The hardest. With none: a pair that needed help in a puzzle, or the next to learn."""
        learner, helped = self.child.learner, self.progress.helped
        in_puzzles = [task.pair for task in sorted(helped, key=lambda task: -helped[task])]
        unknown = [fact for fact in FACTS if learner.mastery(fact) is not Mastery.KNOWN]
        growing = [fact for fact in unknown if learner.mastery(fact) is Mastery.GROWING]
        wanted = [fact for fact in (*in_puzzles, *growing, FIRST_FACT) if fact and fact in unknown]
        return (*learner.hardest(), *wanted, *unknown, FACTS[-1])[0]


def class_list(save_data: SaveData) -> list[ChildReport]:
    """By name, and then those without one in the order of their pictures."""
    reports = [
        ChildReport.of(save_data, avatar) for avatar in Avatar if avatar in save_data.profiles
    ]
    return sorted(reports, key=lambda each: (not each.child.name, each.child.name.casefold()))


def by_whole(facts: Sequence[Pair]) -> dict[int, list[Pair]]:
    wholes = sorted({fact.whole for fact in facts})
    return {whole: sorted(fact for fact in facts if fact.whole == whole) for whole in wholes}


def picture_name(words: Words, avatar: Avatar) -> str:
    return words(Word(f"avatar_{avatar}"))


def parts_text(fact: Pair) -> str:
    return f"{fact.smaller}+{fact.larger}"


def sum_text(fact: Pair) -> str:
    return f"{fact.smaller} + {fact.larger} = {fact.whole}"


def task_text(words: Words, task: Sum) -> str:
    if task.form is SumForm.COUNT:
        return words(Word.TASK_COUNT, count=task.whole)
    return words(TASK_WORDS[task.form], sum=task.text) if task.form in TASK_WORDS else task.text


def home_activity(words: Words, fact: Pair) -> str:
    """One thing to do with beans or fingers, in this fact's own numbers."""
    if fact.whole > 10:
        word = Word.HOME_COUNT_ON if fact.larger == 10 else Word.HOME_FILL_TEN
    elif fact.whole in (5, 10):
        word = Word.HOME_FINGERS
    else:
        word = Word.HOME_SHARE if fact.smaller == fact.larger else Word.HOME_HIDE
    numbers = {"whole": fact.whole, "part": fact.smaller, "rest": fact.larger}
    return words(word, **numbers, moved=10 - fact.larger, ones=fact.whole - 10)

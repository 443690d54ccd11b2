"""The whole sum that a puzzle or a rescue is about, to show, say and record on success."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.magnets.board import MOST_ORBS
from game.rules.magnets.ways import Pair, Step, Tool

Term = int | str
"""A number, or one of "+", "-" and "="."""


class SumForm(Enum):
    COUNT = auto()
    """4"""
    MERGE = auto()
    """6 + 2 = 8"""
    SPLIT = auto()
    """5 = 2 + 3"""
    REGROUP = auto()
    """6 + 4 = 5 + 5"""
    TAKE = auto()
    """8 - 3 = 5. The parts are what is taken and what is left."""
    SHARE = auto()
    """7 = 3 + 3 + 1. The parts are the equal shares, without what is left over."""
    TEEN = auto()
    """8 + 5 = 10 + 3 = 13"""
    TWIN = auto()
    """4 = 4"""


@dataclass(frozen=True)
class Sum:
    form: SumForm
    whole: int
    parts: tuple[int, ...] = ()
    before: tuple[int, ...] = ()
    """The numbers that were regrouped into the parts."""

    @classmethod
    def between(cls, start: tuple[int, ...], goal: tuple[int, ...]) -> "Sum":
        if len(goal) == 1:
            return cls(SumForm.MERGE, sum(goal), start)
        if len(start) == 1:
            return cls(SumForm.SPLIT, sum(goal), goal)
        return cls(SumForm.REGROUP, sum(goal), goal, start)

    @property
    def terms(self) -> tuple[Term, ...]:
        return _joined(self._sides(), "=")

    @property
    def text(self) -> str:
        return " ".join(map(str, self.terms))

    @property
    def pair(self) -> Pair | None:
        """The two numbers that the child is trying for, if there are two."""
        return _pair_of(self.parts)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The number book's stickers that the sum earns, whichever moves led to it."""
        if self.whole > MOST_ORBS or self.whole != sum(self.parts):
            return ()
        tool = Tool.MERGE if self.form is SumForm.MERGE else Tool.SPLIT
        pairs = ((Tool.MERGE, _pair_of(self.before)), (tool, self.pair))
        return tuple(Step(tool, pair) for tool, pair in pairs if pair)

    def _sides(self) -> tuple[tuple[Term, ...], ...]:
        whole, parts, before = (self.whole,), _added(self.parts), _added(self.before)
        match self.form:
            case SumForm.COUNT:
                return (whole,)
            case SumForm.MERGE:
                return parts, whole
            case SumForm.SPLIT:
                return whole, parts
            case SumForm.REGROUP:
                return before, parts
            case SumForm.TAKE:
                return (self.whole, "-", self.parts[0]), self.parts[1:]
            case SumForm.SHARE:
                return whole, _added(filter(None, (*self.parts, self.whole - sum(self.parts))))
            case SumForm.TEEN:
                return (before, parts, whole) if before else (parts, whole)
            case SumForm.TWIN:
                return whole, whole


def _pair_of(numbers: tuple[int, ...]) -> Pair | None:
    return Pair.of(*numbers) if len(numbers) == 2 and all(numbers) else None


def _added(numbers: Iterable[int]) -> tuple[Term, ...]:
    return _joined(((number,) for number in numbers), "+")


def _joined(groups: Iterable[tuple[Term, ...]], sign: str) -> tuple[Term, ...]:
    return tuple(term for group in groups for term in (sign, *group))[1:]

"""The shortest ways from one set of numbers to another, by merging and splitting."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from game.rules.magnets.board import Goal
from game.rules.magnets.puzzle import Tool

Numbers = tuple[int, ...]
"""The numbers of the friends on a board, smallest first."""


@dataclass(frozen=True, order=True)
class Pair:
    """Two numbers that make a third."""

    smaller: int
    larger: int

    @classmethod
    def of(cls, one: int, other: int) -> "Pair":
        return cls(min(one, other), max(one, other))

    @property
    def whole(self) -> int:
        return self.smaller + self.larger


def pairs_making(whole: int) -> list[Pair]:
    return [Pair(smaller, whole - smaller) for smaller in range(1, whole // 2 + 1)]


@dataclass(frozen=True)
class Step:
    tool: Tool
    pair: Pair


Steps = tuple[Step, ...]


@cache
def ways_from(start: Numbers, tools: frozenset[Tool]) -> Mapping[Numbers, Steps]:
    """A shortest way to each arrangement that can be reached. Ten orbs have only 42."""
    ways: dict[Numbers, Steps] = {start: ()}
    frontier = [start]
    for numbers in frontier:
        for step, after in steps_from(numbers, tools):
            if after not in ways:
                ways[after] = (*ways[numbers], step)
                frontier.append(after)
    return ways


def shortest_way(start: Numbers, goal: Goal, tools: frozenset[Tool]) -> Steps | None:
    return ways_from(start, tools).get(goal.numbers)


def steps_from(numbers: Numbers, tools: frozenset[Tool]) -> Iterator[tuple[Step, Numbers]]:
    """Splits come first: taking one off and handing it over is how a child evens two friends."""
    if Tool.SPLIT in tools:
        for whole in sorted(set(numbers), reverse=True):
            for pair in pairs_making(whole):
                yield Step(Tool.SPLIT, pair), _swap(numbers, (whole,), (pair.smaller, pair.larger))
    if Tool.MERGE in tools:
        for parts in sorted(set(itertools.combinations(numbers, 2))):
            yield Step(Tool.MERGE, Pair(*parts)), _swap(numbers, parts, (sum(parts),))


def _swap(numbers: Numbers, old: Numbers, new: Numbers) -> Numbers:
    kept = list(numbers)
    for number in old:
        kept.remove(number)
    return tuple(sorted((*kept, *new)))

"""The shortest ways from one set of numbers to another, by merging and splitting."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from game.rules.magnets.board import Goal

Numbers = tuple[int, ...]
"""The numbers of the friends on a board, smallest first."""


class Tool(StrEnum):
    MERGE = "merge"
    SPLIT = "split"


ALL_TOOLS = frozenset(Tool)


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


def in_words(way: Steps) -> str:
    """For messages to designers: "split 1 off 3, then merge 1 and 1"."""
    return ", then ".join(
        f"merge {step.pair.smaller} and {step.pair.larger}"
        if step.tool is Tool.MERGE
        else f"split {step.pair.smaller} off {step.pair.whole}"
        for step in way
    )


def contains(numbers: Iterable[int], wanted: Iterable[int]) -> bool:
    return not Counter(wanted) - Counter(numbers)


@cache
def ways_from(
    start: Numbers, tools: frozenset[Tool], most_friends: int | None = None
) -> Mapping[Numbers, Steps]:
    """A shortest way to each reachable arrangement, nearest first. Ten orbs have only 42."""
    ways: dict[Numbers, Steps] = {start: ()}
    frontier = [start]
    for numbers in frontier:
        for step, after in steps_from(numbers, tools):
            if after not in ways and (most_friends is None or len(after) <= most_friends):
                ways[after] = (*ways[numbers], step)
                frontier.append(after)
    return ways


def shortest_way(start: Numbers, goal: Goal, tools: frozenset[Tool]) -> Steps | None:
    return ways_from(start, tools).get(goal.numbers)


def way_to_any(
    start: Numbers,
    accepts: Callable[[Numbers], bool],
    tools: frozenset[Tool],
    most_friends: int | None = None,
) -> Steps | None:
    """A shortest way to the nearest arrangement that is accepted."""
    ways = ways_from(start, tools, most_friends)
    return next((way for numbers, way in ways.items() if accepts(numbers)), None)


def way_to_make(number: int, numbers: Numbers) -> Steps | None:
    """A short way to one friend of this number; None if there are too few orbs.

    Merging is preferred, since some rescues open before splitting is taught. It does not search
    the arrangements, of which twenty orbs have hundreds.
    """
    if sum(numbers) < number:
        return None
    if parts := _fewest_making(number, numbers):
        merges = map(Pair.of, itertools.accumulate(parts), parts[1:])
        return tuple(Step(Tool.MERGE, pair) for pair in merges)
    if larger := [other for other in numbers if other > number]:
        return (Step(Tool.SPLIT, Pair.of(number, larger[0] - number)),)
    missing = number - numbers[-1]
    way = way_to_make(missing, numbers[:-1]) or ()
    return (*way, Step(Tool.MERGE, Pair.of(missing, numbers[-1])))


def _fewest_making(total: int, numbers: Numbers) -> Numbers:
    """Empty if no choice of the numbers adds up to the total."""
    fewest: dict[int, Numbers] = {0: ()}
    for number in reversed(numbers):
        for made, parts in list(fewest.items()):
            known = fewest.get(made + number)
            if known is None or len(parts) + 1 < len(known):
                fewest[made + number] = (*parts, number)
    return fewest.get(total, ())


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
    rest = list(numbers)
    for number in old:
        rest.remove(number)
    return tuple(sorted((*rest, *new)))

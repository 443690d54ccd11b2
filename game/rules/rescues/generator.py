"""Makes a rescue from a spec and a seed, laid out so that the board does not betray the answer."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement, cycle, islice
from random import Random

from game.rules.magnets.board import MOST_ORBS, MOST_RESCUE_ORBS
from game.rules.magnets.objectives.rescue import RescueSetup
from game.rules.magnets.objectives.rescue_kinds import TEN
from game.rules.magnets.objectives.share import double_in
from game.rules.magnets.puzzle import Kind, Puzzle
from game.rules.magnets.ways import Numbers, Pair
from game.rules.rescues.levels import RescueLevel, RescueLevels
from game.rules.rescues.spec import RescueSpec

Drawn = tuple[tuple[int, ...], tuple[int, ...]]
"""The starting friends, and the numbers that are given."""

SMALLER_PART_ODDS = 0.3
"""How often the answer is a fact's smaller part. At 0.5, the smallest friend is a good guess."""

TWO_SMALLEST_WEIGHT = 0.25
"""On a short gap the two smallest friends are nearly always right. This offsets that on others."""


def generate(
    levels: RescueLevels, spec: RescueSpec, seed: int, animal: str | None = None
) -> Puzzle:
    level = levels.level(spec.kind, spec.level)
    random = Random(f"{spec.kind} {spec.level} {seed}")
    fact = spec.fact
    if fact is None and spec not in (specs := levels.specs_of(spec.kind, spec.level)):
        fact = random.choice(specs).fact
    start, given = _DRAWS[spec.kind](level, fact, random)
    setup = RescueSetup(spec.level, level.support, given, animal)
    return Puzzle.of_rescue("rescue", 0, spec.kind, tuple(random.sample(start, len(start))), setup)


def has_another_way(puzzle: Puzzle) -> bool:
    """Whether three or four of a bridge's friends span its gap too. No other two ever do."""
    groups = (group for size in (3, 4) for group in combinations(puzzle.start, size))
    return puzzle.kind is Kind.BRIDGE and any(
        sum(group) == puzzle.objective.sum.whole for group in groups
    )


def draw_rescues(levels: RescueLevels, count: int, seed: int) -> Iterator[Puzzle]:
    """The kinds take turns, and so do each kind's levels, so that a few dozen cover them all."""
    random = Random(str(seed))
    turns = {
        kind: cycle(random.sample(levels.levels_of(kind), len(levels.levels_of(kind))))
        for kind in random.sample(levels.kinds, len(levels.kinds))
    }
    for kind in islice(cycle(turns), count):
        spec = random.choice(levels.specs_of(kind, next(turns[kind])))
        yield generate(levels, spec, random.getrandbits(32))


def _bridge(level: RescueLevel, fact: Pair | None, random: Random) -> Drawn:
    """Where the right two stand in order of size is drawn first, so that no size is a clue."""
    assert fact
    boards = _bridge_boards(fact)
    weights = [TWO_SMALLEST_WEIGHT if (0, 1) in ranks else len(ranks) ** -2 for ranks in boards]
    (ranks,) = random.choices(list(boards), weights)
    return random.choice(boards[ranks]), (fact.whole,)


@cache
def _bridge_boards(fact: Pair) -> dict[tuple[tuple[int, int], ...], list[Numbers]]:
    """Four friends of which only the fact's numbers span the gap, by the ranks that do."""
    gap, boards = fact.whole, defaultdict(list)
    others = (number for number in range(1, min(gap + 3, MOST_ORBS)) if number != gap)
    for extra in combinations_with_replacement(others, 2):
        board = tuple(sorted((fact.smaller, fact.larger, *extra)))
        ranks = tuple((a, b) for a, b in combinations(range(4), 2) if board[a] + board[b] == gap)
        if sum(board) <= MOST_RESCUE_ORBS and all(board[a] == fact.smaller for a, _ in ranks):
            boards[ranks].append(board)
    return {ranks: found for ranks, found in boards.items() if len(ranks) <= 2}


def _ferry(level: RescueLevel, fact: Pair | None, random: Random) -> Drawn:
    """If possible, the friend is neither twice the answer nor just one orb more than it."""
    assert fact
    taken, empty = random.sample((fact.smaller, fact.larger), 2)
    sizes = range(max(empty + 2, 4), min(fact.whole + 2, MOST_ORBS) + 1)
    friend = random.choice([size for size in sizes if size != 2 * empty] or [MOST_ORBS])
    return (friend,), (fact.whole, taken)


def _hide(level: RescueLevel, fact: Pair | None, random: Random) -> Drawn:
    assert fact
    return _building_friends(max(level.wholes[-1], fact.whole) - 1, random), (
        fact.whole,
        _shown(fact, random),
    )


def _seesaw(level: RescueLevel, fact: Pair | None, random: Random) -> Drawn:
    assert fact
    sides = random.sample((fact.whole, _shown(fact, random)), 2)
    return _building_friends(max(level.wholes[-1], fact.whole) - 1, random), tuple(sides)


def _peek(level: RescueLevel, fact: Pair | None, random: Random) -> Drawn:
    return _building_friends(level.wholes[-1], random), (random.choice(level.wholes),)


def _share(level: RescueLevel, fact: Pair | None, random: Random) -> Drawn:
    plates = level.plates
    totals = [total for total in level.totals_to_share if double_in(total, plates) == fact]
    if fact and not totals:
        return (fact.whole,), (2,)
    total = random.choice(totals)
    if total <= MOST_ORBS:
        return (total,), (plates,)
    starts = [(first, total - first) for first in range(total - MOST_ORBS, MOST_ORBS + 1)]
    without_a_share = [start for start in starts if total // plates not in start]
    return random.choice(without_a_share or [(*_ten_in_two(random), total - TEN)]), (plates,)


def _door(level: RescueLevel, fact: Pair | None, random: Random) -> Drawn:
    if fact is None:
        whole = random.choice(level.wholes)
        return (whole,), (whole,)
    return (fact.whole,), (random.choice((fact.smaller, fact.larger)),)


def _teen(level: RescueLevel, fact: Pair | None, random: Random) -> Drawn:
    """A Ten starts in two parts, or there would be nothing to decide."""
    assert fact
    parts = (
        _ten_in_two(random) if part == TEN else (part,) for part in (fact.smaller, fact.larger)
    )
    return tuple(number for part in parts for number in part), ()


def _ten_in_two(random: Random) -> tuple[int, int]:
    part = random.randrange(1, TEN)
    return part, TEN - part


def _shown(fact: Pair, random: Random) -> int:
    """The part that the set shows. The child must find the other."""
    return fact.larger if random.random() < SMALLER_PART_ODDS else fact.smaller


def _building_friends(most: int, random: Random) -> Numbers:
    """Friends to build the answer from. They are drawn without knowing it."""
    return random.choice(_building_sets(most))


@cache
def _building_sets(most: int) -> list[Numbers]:
    """Each can make any number up to `most` with one merge at most."""
    friends, largest = (4 if most <= 7 else 5), max(most - 3, 3)
    return [
        numbers
        for numbers in combinations_with_replacement(range(1, largest + 1), friends)
        if sum(numbers) <= MOST_RESCUE_ORBS
        and len(set(numbers)) >= friends - 1
        and {*numbers, *map(sum, combinations(numbers, 2))} >= set(range(1, most + 1))
    ]


_DRAWS: dict[Kind, Callable[[RescueLevel, Pair | None, Random], Drawn]] = {
    Kind.BRIDGE: _bridge,
    Kind.FERRY: _ferry,
    Kind.HIDE: _hide,
    Kind.SEESAW: _seesaw,
    Kind.SHARE: _share,
    Kind.DOOR: _door,
    Kind.PEEK: _peek,
    Kind.TEEN: _teen,
}

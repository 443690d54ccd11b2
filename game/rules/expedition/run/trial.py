"""A number gate: the party on a magnet board, to be merged and split until it has the numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from game.rules.battle.party import MOST_FRIENDS
from game.rules.expedition.run.refusal import Refusal
from game.rules.magnets.board import Goal
from game.rules.magnets.commands import Merged, Parted
from game.rules.magnets.play import Outcome, Play
from game.rules.magnets.puzzle import ALL_TOOLS, Kind, Layout, Puzzle
from game.rules.magnets.ways import Numbers, Steps, steps_from


def contains(numbers: Iterable[int], wanted: Iterable[int]) -> bool:
    return not Counter(wanted) - Counter(numbers)


@cache
def way_through(start: Numbers, wanted: Numbers) -> Steps | None:
    """The fewest merges and splits that give the numbers, with never a seventh friend."""
    ways: dict[Numbers, Steps] = {start: ()}
    frontier = [start]
    for numbers in frontier:
        if contains(numbers, wanted):
            return ways[numbers]
        for step, after in steps_from(numbers, ALL_TOOLS):
            if after not in ways and len(after) <= MOST_FRIENDS:
                ways[after] = (*ways[numbers], step)
                frontier.append(after)
    return None


@dataclass(frozen=True)
class Trial:
    play: Play
    """Free play, so that it judges nothing itself. Give each of its outcomes to `after`."""
    numbers: Numbers
    moves_allowed: int | None = None
    moves_made: int = 0
    """Merges and splits. Carrying a friend about is free."""

    @classmethod
    def begin(
        cls, party: Iterable[int], numbers: Iterable[int], spare_moves: int | None = None
    ) -> Trial:
        start, goal = tuple(party), Goal(*numbers)
        way = way_through(tuple(sorted(start)), goal.numbers)
        allowed = None if spare_moves is None or way is None else len(way) + spare_moves
        return cls(_free_play(Puzzle("gate", 0, Kind.MIXED, start, goal)), goal.numbers, allowed)

    @property
    def is_open(self) -> bool:
        return contains(self.play.board.numbers, self.numbers)

    @property
    def moves_left(self) -> int | None:
        """None if the gate sets no limit."""
        return None if self.moves_allowed is None else self.moves_allowed - self.moves_made

    @property
    def way(self) -> Steps | None:
        """The shortest from here, for a hint."""
        return way_through(self.play.board.numbers, self.numbers)

    @property
    def needs_retry(self) -> bool:
        """Whether the moves that are left can no longer open the gate."""
        left, way = self.moves_left, self.way
        return left is not None and way is not None and len(way) > left

    def retry(self) -> Trial:
        """The party as it came, and all the moves again."""
        return self.on(self.play.puzzle.layout)

    def on(self, layout: Layout) -> Trial:
        """The same trial from its start, on this terrain. The friends line up by themselves."""
        puzzle = replace(self.play.puzzle, layout=replace(layout, spots=()))
        return replace(self, play=_free_play(puzzle), moves_made=0)

    def refusal_of(self, outcome: Outcome) -> Refusal | None:
        """What free play allows and a gate does not."""
        board = outcome.play.board
        if board.positions.keys() != self.play.board.positions.keys():
            return Refusal.NOT_THE_PARTY
        if len(board.friends) > MOST_FRIENDS:
            return Refusal.TOO_MANY_FRIENDS
        return Refusal.NO_MOVES_LEFT if self.moves_left == 0 and _is_a_move(outcome) else None

    def after(self, outcome: Outcome) -> Trial:
        """Unchanged, if `refusal_of` has a reason."""
        if self.refusal_of(outcome):
            return self
        return replace(self, play=outcome.play, moves_made=self.moves_made + _is_a_move(outcome))


def _free_play(puzzle: Puzzle) -> Play:
    return Play(puzzle, puzzle.starting_board(), free=True)


def _is_a_move(outcome: Outcome) -> bool:
    return any(isinstance(event, Merged | Parted) for event in outcome.events)

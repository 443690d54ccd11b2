"""The party at a number gate. The gate's rules are in the `Gate` objective."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from game.rules.battle.party import MOST_FRIENDS
from game.rules.expedition.run.refusal import Refusal
from game.rules.magnets.board import Goal
from game.rules.magnets.objectives.gate import Gate
from game.rules.magnets.play import Outcome, Play
from game.rules.magnets.puzzle import Kind, Layout, Puzzle
from game.rules.magnets.ways import ALL_TOOLS, Numbers, Steps, contains, way_to_any

__all__ = ["Trial", "contains", "way_through"]


@cache
def way_through(start: Numbers, wanted: Numbers) -> Steps | None:
    """The fewest merges and splits that give the numbers, without making a seventh friend."""
    return way_to_any(start, lambda numbers: contains(numbers, wanted), ALL_TOOLS, MOST_FRIENDS)


@dataclass(frozen=True)
class Trial:
    """Play `gate_play`, which enforces the gate's rules, and hand the result to `with_play`."""

    play: Play
    """The board as free play, for callers that make a move first and then ask `refusal_of` and
    `after`. They rely on it to refuse none of the moves that only the gate forbids."""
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
    def gate_play(self) -> Play:
        return Play(self.play.puzzle, self.play.board, current_objective=self._gate)

    def with_play(self, play: Play) -> Trial:
        """The trial with the board and the move count of a play that came from `gate_play`."""
        gate = play.objective
        if not isinstance(gate, Gate):
            raise ValueError("this play has no gate: start from `Trial.gate_play`")
        return replace(self, play=replace(self.play, board=play.board), moves_made=gate.moves_made)

    @property
    def is_open(self) -> bool:
        return self._gate.is_met(self.play.board)

    @property
    def moves_left(self) -> int | None:
        """None if the gate sets no limit."""
        return self._gate.moves_left

    @property
    def way(self) -> Steps | None:
        """The shortest way from here, for a hint."""
        return self._gate.way_from(self.play.board.numbers)

    @property
    def needs_retry(self) -> bool:
        """Whether the moves that are left can no longer open the gate."""
        return self._gate.is_dead_end(self.play.board.numbers)

    def retry(self) -> Trial:
        """The party as it arrived, with no moves made."""
        return self.on(self.play.puzzle.layout)

    def on(self, layout: Layout) -> Trial:
        """The same trial from its start, on this layout's terrain, with the friends in a row."""
        puzzle = replace(self.play.puzzle, layout=replace(layout, spots=()))
        return replace(self, play=_free_play(puzzle), moves_made=0)

    def refusal_of(self, outcome: Outcome) -> Refusal | None:
        """Why the gate forbids an outcome of `play`, if it does."""
        board = outcome.play.board
        if board.positions.keys() != self.play.board.positions.keys():
            return Refusal.NOT_THE_PARTY
        refusal = self._gate.refusal_of(board, outcome.events)
        return Refusal[refusal.name] if refusal else None

    def after(self, outcome: Outcome) -> Trial:
        """The trial after an outcome of `play`; unchanged if `refusal_of` has a reason."""
        if self.refusal_of(outcome):
            return self
        gate = self._gate.charged_for(outcome.events)
        return replace(self, play=outcome.play, moves_made=gate.moves_made)

    @property
    def _gate(self) -> Gate:
        puzzle = self.play.puzzle
        return Gate(puzzle, self.numbers, MOST_FRIENDS, self.moves_allowed, self.moves_made)


def _free_play(puzzle: Puzzle) -> Play:
    return Play(puzzle, puzzle.starting_board(), free=True)

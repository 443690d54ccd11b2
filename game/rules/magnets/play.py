"""A board and the objective that it is played for. All commands come through `Play.apply`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.rules.magnets import moves
from game.rules.magnets.board import Board, Goal
from game.rules.magnets.commands import (
    Collect,
    Collected,
    Command,
    Count,
    Counted,
    Event,
    Merge,
    Merged,
    Parted,
    Return,
    Returned,
    Solved,
    Split,
    Supplied,
    Supply,
)
from game.rules.magnets.objectives.free_play import FreePlay
from game.rules.magnets.objectives.objective import Objective
from game.rules.magnets.objectives.rescue import Rescue, Tries
from game.rules.magnets.puzzle import Kind, Layout, Puzzle
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ring import Ring
from game.rules.magnets.ways import Steps, Tool
from game.space.terrain import Terrain


@dataclass(frozen=True)
class Outcome:
    play: Play
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Play:
    puzzle: Puzzle
    board: Board
    free: bool = False
    """The puzzle has been solved. The objective is free play, on the puzzle's terrain."""
    current_objective: Objective | None = None
    """Only where it differs from `puzzle.objective`: a gate, or one whose state has changed."""

    @classmethod
    def begin(cls, puzzle: Puzzle) -> Play:
        return cls(puzzle, puzzle.starting_board())

    @classmethod
    def resume(cls, puzzle: Puzzle, board: Board, tries: Tries) -> Play:
        """A rescue as it was left."""
        return cls(puzzle, board)._with_objective(replace(puzzle.rescue, tries=tries))

    @classmethod
    def begin_free(cls, start: tuple[int, ...], layout: Layout) -> Play:
        """Free play that follows no puzzle. Its `puzzle` only holds the start and the layout."""
        puzzle = Puzzle("free_play", 0, Kind.MIXED, start, Goal(*start), layout=layout)
        return cls(puzzle, puzzle.starting_board(), free=True)

    @property
    def objective(self) -> Objective:
        if self.free:
            return FreePlay(self.puzzle)
        return self.current_objective or self.puzzle.objective

    @property
    def rescue(self) -> Rescue | None:
        """The objective, if this is a rescue; also once it is solved."""
        objective = self.current_objective or self.puzzle.objective
        return objective if isinstance(objective, Rescue) else None

    @property
    def terrain(self) -> Terrain:
        return self.puzzle.layout.terrain

    @property
    def tools(self) -> frozenset[Tool]:
        return self.objective.tools

    @property
    def ring(self) -> Ring | None:
        return self.objective.ring

    @property
    def way_to_goal(self) -> Steps | None:
        """The fewest merges and splits left."""
        return self.objective.way_from(self.board.numbers)

    @property
    def is_dead_end(self) -> bool:
        return self.objective.is_dead_end(self.board.numbers)

    def preview(self, command: Command) -> Board | Refusal:
        """The board that the command would make. `apply` may still refuse it, for a limit."""
        return self.objective.board_after(self.board, command)

    def apply(self, command: Command) -> Outcome | Refusal:
        objective, board = self.objective, self.preview(command)
        if isinstance(board, Refusal):
            return board
        events = tuple(_events(command, self.board, board))
        if refusal := objective.refusal_of(board, events):
            return refusal
        events += objective.judge(self.board, command, board)
        play = replace(self, board=board, free=self.free or Solved() in events)
        if (updated := objective.after(command, events)) != objective:
            play = play._with_objective(updated)
        return Outcome(play, events)

    def with_help(self) -> Play:
        """After help has been shown. A rescue's next sending is then no first try."""
        if self.free or (rescue := self.rescue) is None:
            return self
        return self._with_objective(replace(rescue, tries=replace(rescue.tries, helped=True)))

    def _with_objective(self, objective: Objective) -> Play:
        is_initial = objective == self.puzzle.objective
        return replace(self, current_objective=None if is_initial else objective)


def _events(command: Command, before: Board, after: Board) -> Iterator[Event]:
    gone = [friend for friend in before.friends if friend not in after.friends]
    new = [friend for friend in after.friends if friend not in before.friends]
    match command:
        case Collect(orb):
            yield Collected(before.friend_of(orb))
        case Count(orb):
            yield Counted(orb, len(after.counted))
        case Supply():
            yield Supplied(moves.next_orb(before))
        case Return(orb):
            yield Returned(before.friend_of(orb))
        case Split(chosen):
            taken = after.friend_of(chosen[0])
            new.remove(taken)
            yield Parted(gone[0], (new[0], taken))
    if isinstance(command, Merge | Collect) and gone:
        mover = before.friend_of(command.orb)
        gone.remove(mover)
        yield Merged((gone[0], mover), new[0])

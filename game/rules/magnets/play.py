"""One go at a puzzle, and the free play that follows it. All commands come through here."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.rules.magnets import moves
from game.rules.magnets.board import Board
from game.rules.magnets.commands import (
    Collect,
    Collected,
    Command,
    Count,
    Counted,
    Event,
    Merge,
    Merged,
    Move,
    Parted,
    Return,
    Returned,
    Solved,
    Split,
    StartOver,
    Strayed,
    Supplied,
    Supply,
)
from game.rules.magnets.puzzle import ALL_TOOLS, Puzzle, Tool
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ring import Ring
from game.rules.magnets.ways import Steps, shortest_way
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
    """The puzzle has been solved, and now only lends its set."""

    @classmethod
    def begin(cls, puzzle: Puzzle) -> Play:
        return cls(puzzle, puzzle.starting_board())

    @property
    def terrain(self) -> Terrain:
        return self.puzzle.layout.terrain

    @property
    def tools(self) -> frozenset[Tool]:
        return ALL_TOOLS if self.free else self.puzzle.tools

    @property
    def ring(self) -> Ring | None:
        return None if self.free else self.puzzle.ring

    @property
    def way_to_goal(self) -> Steps | None:
        """The fewest merges and splits left. The ring merges friends whatever the tools are."""
        tools = self.tools | {Tool.MERGE} if self.ring else self.tools
        return shortest_way(self.board.numbers, self.puzzle.goal, tools)

    def apply(self, command: Command) -> Outcome | Refusal:
        board = self._board_after(command)
        if isinstance(board, Refusal):
            return board
        after = replace(self, board=board)
        events = tuple(_events(command, self.board, board))
        if self.free:
            return Outcome(after, events)
        if after._goal_is_met():
            return Outcome(replace(after, free=True), (*events, Solved()))
        if isinstance(command, Merge | Split) and not after._is_nearer_than(self):
            return Outcome(after, (*events, Strayed()))
        return Outcome(after, events)

    def _board_after(self, command: Command) -> Board | Refusal:
        board, terrain = self.board, self.terrain
        match command:
            case Move(orb, to):
                return moves.move(board, orb, to, terrain)
            case Merge(orb, onto, at) if Tool.MERGE in self.tools:
                return moves.merge(board, orb, onto, at, terrain)
            case Split(chosen, to) if Tool.SPLIT in self.tools:
                return moves.split(board, chosen, to, terrain)
            case Merge() | Split():
                return Refusal.TOOL_WITHHELD
            case Collect(orb, facing) if self.ring:
                return moves.collect(board, orb, self.ring, facing, terrain)
            case Count(orb) if self.ring:
                return moves.count(board, orb)
            case Collect() | Count():
                return Refusal.NOT_COUNTING
            case Supply(at) if self.free:
                return moves.supply(board, at, terrain)
            case Return(orb) if self.free:
                return moves.send_back(board, orb)
            case Supply() | Return():
                return Refusal.NOT_FREE_PLAY
            case StartOver():
                return Refusal.ALREADY_SOLVED if self.free else self.puzzle.starting_board()

    def _goal_is_met(self) -> bool:
        all_counted = len(self.board.counted) == len(self.board.positions)
        return self.board.matches(self.puzzle.goal) and (all_counted or not self.ring)

    def _is_nearer_than(self, earlier: Play) -> bool:
        way, earlier_way = self.way_to_goal, earlier.way_to_goal
        return way is not None and earlier_way is not None and len(way) < len(earlier_way)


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

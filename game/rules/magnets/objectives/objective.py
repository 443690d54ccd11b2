"""The base class of objectives. By default the goal's numbers are made by merging and splitting."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Self

from game.rules.magnets import moves
from game.rules.magnets.board import MOST_ORBS, Board, OrbId
from game.rules.magnets.bodies import width_of
from game.rules.magnets.commands import (
    Collect,
    Command,
    Count,
    Event,
    Merge,
    Move,
    Return,
    Send,
    Solved,
    Split,
    StartOver,
    Strayed,
    Supply,
)
from game.rules.magnets.hints import Advice, Hint, hint_at
from game.rules.magnets.objectives.description import Banner, Description, Reply, Speech
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ring import Ring
from game.rules.magnets.sums import Sum
from game.rules.magnets.ways import Numbers, Steps, Tool, way_to_any
from game.space.terrain import ORB_WIDTH, REACH
from game.space.vector import Vec3

if TYPE_CHECKING:
    from game.rules.magnets.puzzle import Puzzle

ROW_GAP = 1.7
"""The gap between friends in the default row."""


@dataclass(frozen=True)
class KindMismatch:
    """Why a puzzle's numbers do not suit its kind, for the validator to report."""

    key: str
    """The key of the puzzle file to point at."""
    message: str
    advice: str


@dataclass(frozen=True)
class Objective(ABC):
    """Immutable. An objective that has state keeps it in fields, and updates them in `after`."""

    most_orbs: ClassVar[int] = MOST_ORBS

    puzzle: Puzzle

    # Commands

    @property
    def tools(self) -> frozenset[Tool]:
        return self.puzzle.tools

    @property
    def ring(self) -> Ring | None:
        """A ring to draw on the ground and to drop friends into, if there is one."""
        return None

    def board_after(self, board: Board, command: Command) -> Board | Refusal:
        """The board that the command would make. Override it to allow further commands."""
        terrain = self.puzzle.layout.terrain
        match command:
            case Move(orb, to):
                return moves.move(board, orb, to, terrain)
            case Merge(orb, onto, at) if Tool.MERGE in self.tools:
                return moves.merge(board, orb, onto, at, terrain)
            case Split(chosen, to) if Tool.SPLIT in self.tools:
                return moves.split(board, chosen, to, terrain)
            case Merge() | Split():
                return Refusal.TOOL_WITHHELD
            case Collect() | Count():
                return Refusal.NOT_COUNTING
            case Supply() | Return():
                return Refusal.NOT_FREE_PLAY
            case Send():
                return Refusal.NOT_A_RESCUE
            case StartOver():
                return self.puzzle.starting_board()

    def refusal_of(self, board: Board, events: tuple[Event, ...]) -> Refusal | None:
        """A limit that refuses the move which made this board. A drag still previews the move."""
        return None

    def after(self, command: Command, events: tuple[Event, ...]) -> Self:
        """The objective with its state updated for an accepted command."""
        return self

    # Judging

    def accepts(self, numbers: Numbers) -> bool:
        """Whether these are numbers to finish with."""
        return numbers == self.puzzle.goal.numbers

    def is_met(self, board: Board) -> bool:
        return self.accepts(board.numbers)

    def way_from(self, numbers: Numbers) -> Steps | None:
        """The fewest merges and splits to numbers that it accepts; None if there is no way."""
        return way_to_any(numbers, self.accepts, self.tools)

    def is_dead_end(self, numbers: Numbers) -> bool:
        return self.way_from(numbers) is None

    def judge(self, before: Board, command: Command, after: Board) -> tuple[Event, ...]:
        """Events to add to the move's own. `Solved` ends the puzzle and starts free play."""
        if self.is_met(after):
            return (Solved(),)
        if isinstance(command, Merge | Split) and self._strays(before.numbers, after.numbers):
            return (Strayed(),)
        return ()

    def hint(self, board: Board, hidden: Set[OrbId]) -> Hint | None:
        """The next move on a shortest way, with orbs in sight preferred to `hidden` ones."""
        way = self.way_from(board.numbers)
        if way and not self.is_dead_end(board.numbers):
            return hint_at(way[0], board, hidden)
        return Hint(Advice.START_OVER, (), StartOver())

    # The start

    def default_spots(self) -> Iterator[Vec3]:
        """Where the starting friends stand if the layout does not say: in a row."""
        widths = [width_of(number) for number in self.puzzle.start]
        gap = min(ROW_GAP, (2 * REACH - 1 - sum(widths)) / max(len(widths) - 1, 1))
        left = -(sum(widths) + gap * (len(widths) - 1)) / 2
        for place, width in enumerate(widths):
            # A crowded row zigzags, to keep its friends apart.
            forward = 1.0 if gap > ORB_WIDTH / 2 or place % 2 else -0.6
            yield Vec3(left + width / 2, 0.0, forward).turned(self.puzzle.layout.camera.yaw)
            left += width + gap

    def mismatch(self) -> KindMismatch | None:
        """Why the puzzle's start or goal does not suit this objective, if it does not."""
        return None

    # Presentation

    @property
    def description(self) -> Description:
        return Description()

    @property
    def sum(self) -> Sum:
        """The puzzle's own sum, whichever moves the child makes."""
        return Sum.between(self.puzzle.start, self.puzzle.goal.numbers)

    @abstractmethod
    def banner(self, board: Board) -> Banner: ...

    def prompt(self, board: Board) -> Speech | None:
        """What to say about this board in place of the opening line, if anything."""
        return None

    def tap(self, board: Board, orb: OrbId) -> Command | Reply | None:
        """What a tap on the orb means. By default its friend says its number."""
        return Reply(board.friend_of(orb).number)

    def _strays(self, before: Numbers, after: Numbers) -> bool:
        """A longer way is still a way, as when a child moves orbs across one at a time.

        So a move strays only if it also breaks up a friend that the goal wants, or makes one that
        is larger than any that it wants.
        """
        way, earlier_way = self.way_from(after), self.way_from(before)
        if way is None or earlier_way is None:
            return True
        goal = self.puzzle.goal.numbers
        had, has = ((Counter(numbers) & Counter(goal)).total() for numbers in (before, after))
        overshoots = max(after) > max(*before, *goal)
        return len(way) > len(earlier_way) and (has < had or overshoots)

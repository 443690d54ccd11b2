"""A number gate: some of the friends must have its numbers, within a limit of moves."""

from collections.abc import Set
from dataclasses import dataclass, replace
from typing import Self

from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.commands import Command, Event, Merged, Opened, Parted, StartOver
from game.rules.magnets.hints import Hint
from game.rules.magnets.objectives.description import Banner, chips_for
from game.rules.magnets.objectives.objective import Objective
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ways import ALL_TOOLS, Numbers, Steps, contains, way_to_any

LIMITS = (Refusal.TOO_MANY_FRIENDS, Refusal.NO_MOVES_LEFT)
"""The refusals that come from a gate's own limits."""


@dataclass(frozen=True)
class Gate(Objective):
    numbers: Numbers
    most_friends: int
    moves_allowed: int | None = None
    moves_made: int = 0
    """Merges and splits. Carrying a friend about is free."""

    @property
    def moves_left(self) -> int | None:
        """None if the gate sets no limit."""
        return None if self.moves_allowed is None else self.moves_allowed - self.moves_made

    def refusal_of(self, board: Board, events: tuple[Event, ...]) -> Refusal | None:
        if len(board.friends) > self.most_friends:
            return Refusal.TOO_MANY_FRIENDS
        return Refusal.NO_MOVES_LEFT if self.moves_left == 0 and _uses_a_move(events) else None

    def after(self, command: Command, events: tuple[Event, ...]) -> Self:
        if isinstance(command, StartOver):
            return replace(self, moves_made=0)
        return self.charged_for(events)

    def charged_for(self, events: tuple[Event, ...]) -> Self:
        """With one more move made, if the events include a merge or a split."""
        return replace(self, moves_made=self.moves_made + _uses_a_move(events))

    def accepts(self, numbers: Numbers) -> bool:
        return contains(numbers, self.numbers)

    def way_from(self, numbers: Numbers) -> Steps | None:
        return way_to_any(numbers, self.accepts, ALL_TOOLS, self.most_friends)

    def is_dead_end(self, numbers: Numbers) -> bool:
        """Whether there is a way, but too few moves are left for it, so that a retry would help."""
        left, way = self.moves_left, self.way_from(numbers)
        return left is not None and way is not None and len(way) > left

    def judge(self, before: Board, command: Command, after: Board) -> tuple[Event, ...]:
        """`Opened`, not `Solved`: no free play follows, and the limits still hold."""
        return (Opened(),) if self.is_met(after) and not self.is_met(before) else ()

    def hint(self, board: Board, hidden: Set[OrbId]) -> Hint | None:
        """None once the gate is open, or if this party can never open it."""
        return super().hint(board, hidden) if self.way_from(board.numbers) else None

    def banner(self, board: Board) -> Banner:
        return Banner(("buttons/gate",), chips_for(self.numbers, board.numbers))

    def tap(self, board: Board, orb: OrbId) -> None:
        return None


def _uses_a_move(events: tuple[Event, ...]) -> bool:
    return any(isinstance(event, Merged | Parted) for event in events)

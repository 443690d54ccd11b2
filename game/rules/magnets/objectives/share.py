"""The rescue that shares the board's orbs out equally, one sending at a time."""

from dataclasses import replace
from functools import partial
from typing import Self

from game.rules.magnets.board import MOST_ORBS, Board, Body, Friend
from game.rules.magnets.bodies import standing
from game.rules.magnets.commands import (
    Command,
    Event,
    Missed,
    MissReason,
    Rescued,
    Served,
    StartOver,
)
from game.rules.magnets.moves import room_for
from game.rules.magnets.objectives.description import Speech
from game.rules.magnets.objectives.objective import KindMismatch
from game.rules.magnets.objectives.rescue import Rescue, placed_in_row
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.sums import Sum, SumForm
from game.rules.magnets.ways import Numbers, Pair, Steps

PLATE_SPACING = 3.6


class Share(Rescue):
    """A friend sent to a plate stays there. The plates are judged once each has some.

    If one has too many, all come back. If they only have too few, that is one miss, but they keep
    what they have: a child who deals one at a time gets there without being stopped again.
    """

    GIVEN = ("plates",)
    JOB_NAMES = ("plate 1", "plate 2", "plate 3")

    @property
    def plates(self) -> int:
        return self.setup.given[0]

    @property
    def total(self) -> int:
        return sum(self.puzzle.start)

    @property
    def each(self) -> int:
        return self.total // self.plates

    @property
    def left_over(self) -> int:
        return self.total % self.plates

    @property
    def filled(self) -> tuple[int, ...]:
        return self.tries.served or (0,) * self.plates

    @property
    def wanted(self) -> tuple[int, ...]:
        return tuple(max(self.each - orbs, 0) for orbs in self.filled)

    @property
    def answer(self) -> tuple[int, ...]:
        return (self.each,) * self.plates

    @property
    def sum(self) -> Sum:
        return Sum(SumForm.SHARE, self.total, self.answer)

    @property
    def fact(self) -> Pair | None:
        return double_in(self.total, self.plates)

    def verdict(self, friend: Friend, job: int) -> Rescued | Missed | Served:
        filled = self._filled_with(friend, job)
        if filled == self.answer:
            return Rescued(friend, job, filled, self.sum, self.tries.is_first_try)
        if not all(filled) and sum(filled) < self.total:
            return Served(friend, job)
        if max(filled) > self.each:
            return Missed(friend, job, MissReason.UNEQUAL, max(filled), self.each, filled)
        if all(self.filled):
            return Served(friend, job)
        return Missed(friend, job, MissReason.MORE_TO_SHARE, min(filled), self.each, filled)

    def after(self, command: Command, events: tuple[Event, ...]) -> Self:
        served = () if isinstance(command, StartOver) else self.tries.served
        for event in events:
            match event:
                case Missed(reason=MissReason.UNEQUAL):
                    served = ()
                case Served(friend, job) | Missed(friend, job) | Rescued(friend, job):
                    served = self._filled_with(friend, job)
        return replace(self, tries=replace(super().after(command, events).tries, served=served))

    def way_from(self, numbers: Numbers) -> Steps | None:
        """None once a plate has too many, so that help offers a fresh start."""
        return None if max(self.filled) > self.each else super().way_from(numbers)

    def is_dead_end(self, numbers: Numbers) -> bool:
        """Never: the start-over sign would show that a plate is wrong before all have some."""
        return False

    def mismatch(self) -> KindMismatch | None:
        if self.each:
            return None
        message = f"{self.plates} plates cannot each get some of {self.total}"
        return KindMismatch("start", message, f"give it at least {self.plates} orbs")

    def prompt(self, board: Board) -> Speech | None:
        return "miss_more_to_share" if all(self.filled) else None

    def _advised(self) -> tuple[int, ...]:
        """Begun plates are finished first, since serving the last empty one has them judged."""
        begun = tuple(
            more if orbs else 0 for orbs, more in zip(self.filled, self.wanted, strict=True)
        )
        return begun if any(begun) else self.wanted

    def _board_after_sending(self, board: Board, friend: Friend, job: int) -> Board | Refusal:
        verdict = self.verdict(friend, job)
        if not isinstance(verdict, Missed) or verdict.reason is not MissReason.UNEQUAL:
            return board.without(friend)
        for plate, orbs in enumerate(self.filled):
            for done in range(0, orbs, MOST_ORBS):
                body = self._back_from(plate, min(orbs - done, MOST_ORBS), board)
                if body is None:
                    return Refusal.NO_ROOM
                board = board.regrouped(body)
        return board

    def _back_from(self, plate: int, number: int, board: Board) -> Body | None:
        """A friend of orbs that are off the board, at the free place nearest to its plate."""
        orbs = sorted(set(range(1, self.total + 1)) - board.positions.keys())[:number]
        plate_x = (plate - (self.plates - 1) / 2) * PLATE_SPACING
        room = room_for(board, self.puzzle.layout.terrain)
        return placed_in_row(partial(standing, orbs), number, plate_x, room)


def double_in(total: int, plates: int) -> Pair | None:
    """The fact of a share: only halves of ten or fewer have one."""
    return Pair(total // 2, total // 2) if plates == 2 and total <= MOST_ORBS else None

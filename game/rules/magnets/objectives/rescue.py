"""The base class of rescues: the child builds a friend, and only sending it to a job is judged."""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, Self

from game.rules.magnets.board import MOST_RESCUE_ORBS, Board, Body, Friend, OrbId
from game.rules.magnets.bodies import shifted, width_of
from game.rules.magnets.commands import (
    Command,
    Event,
    Missed,
    MissReason,
    Move,
    Rescued,
    Send,
    Served,
    Solved,
    Split,
    StartOver,
)
from game.rules.magnets.hints import Advice, Hint, easiest_orb, hint_at
from game.rules.magnets.moves import room_for
from game.rules.magnets.objectives.description import Banner, Description
from game.rules.magnets.objectives.objective import KindMismatch, Objective
from game.rules.magnets.placement import Room, settle
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.sums import Sum
from game.rules.magnets.ways import Numbers, Pair, Steps, way_to_make
from game.space.camera import Camera
from game.space.terrain import ORB_RADIUS, REACH
from game.space.vector import Vec3, middle_of

RESCUE_CAMERA = Camera(0.0, 30.0, 21.0)

MISSES_BEFORE_HELP = 2

JOB_FRONT = 0.3
"""The job has the ground behind this z."""

ROW_FRONT, ROW_WIDTH, WIDEST_GAP = 3.4, 11.8, 1.4
"""The friends' row: its z in the middle, the most that it spans, and the most between two."""
PLACES_IN_ROW = tuple(half / 2 for half in range(-10, 11))

HIGHEST_REST = 2.6
"""How high a friend's lowest orb may stay when it is let go."""


class Support(StrEnum):
    """How a job shows its numbers, from the most help to the least."""

    MARKS = "marks"
    """A mark to count for each orb, and the numeral."""
    FIVES = "fives"
    """Groups of five."""
    NUMERAL = "numeral"


@dataclass(frozen=True)
class RescueSetup:
    """What a rescue has that other puzzles do not."""

    level: int
    support: Support
    given: tuple[int, ...] = ()
    """The numbers that the set shows, in the order of the objective's `GIVEN`."""
    animal: str | None = None


@dataclass(frozen=True)
class Tries:
    """All that a rescue remembers apart from its board."""

    misses: int = 0
    helped: bool = False
    served: tuple[int, ...] = ()
    """The orbs on each plate of a share; empty while none has any."""
    made_from: tuple[tuple[Friend, int], ...] = ()
    """Each friend made as long as a bridge's gap, and the largest friend that went into it."""

    @property
    def is_first_try(self) -> bool:
        return not self.misses and not self.helped


@dataclass(frozen=True)
class Rescue(Objective):
    GIVEN: ClassVar[tuple[str, ...]] = ()
    """The keys of "given" in a file of this kind."""

    JOB_NAMES: ClassVar[tuple[str, ...]]
    """For messages to designers."""

    most_orbs: ClassVar[int] = MOST_RESCUE_ORBS

    tries: Tries = Tries()

    # What each kind defines

    @property
    @abstractmethod
    def wanted(self) -> tuple[int, ...]:
        """The right number to send to each job; 0 where nothing should go."""

    @property
    @abstractmethod
    def sum(self) -> Sum: ...

    @property
    def filled(self) -> tuple[int, ...]:
        """The orbs that are in each job now, including those that the set starts with."""
        return (0,) * self.jobs

    @property
    def answer(self) -> tuple[int, ...]:
        """The numbers to send, from the start."""
        return tuple(filter(None, self.wanted))

    @property
    def fact(self) -> Pair | None:
        return self.sum.pair

    def verdict(self, friend: Friend, job: int) -> Rescued | Missed | Served:
        filled, wanted = self._filled_with(friend, job), self.wanted[job]
        if friend.number == wanted:
            return Rescued(friend, job, filled, self.sum, self.tries.is_first_try)
        reason = MissReason.SHORT if friend.number < wanted else MissReason.OVER
        return Missed(friend, job, reason, friend.number, wanted, filled)

    # The same for all kinds

    @property
    def setup(self) -> RescueSetup:
        if self.puzzle.setup is None:
            raise ValueError(f"a {self.puzzle.kind} puzzle needs a RescueSetup")
        return self.puzzle.setup

    @property
    def given(self) -> dict[str, int]:
        return dict(zip(self.GIVEN, self.setup.given, strict=True))

    @property
    def level(self) -> int:
        return self.setup.level

    @property
    def animal(self) -> str | None:
        return self.setup.animal

    @property
    def jobs(self) -> int:
        return len(self.wanted)

    @property
    def needs_help(self) -> bool:
        return self.tries.misses >= MISSES_BEFORE_HELP

    @property
    def support(self) -> Support:
        return Support.MARKS if self.needs_help else self.setup.support

    def board_after(self, board: Board, command: Command) -> Board | Refusal:
        if not isinstance(command, Send):
            after = super().board_after(board, command)
            match command, after:
                case (Move(orb) | Split((orb, *_), Vec3()), Board() as moved):
                    return self._dropped_into_row(moved, moved.friend_of(orb))
            return after
        if command.orb not in board.positions:
            return Refusal.UNKNOWN_ORB
        if command.job not in range(self.jobs):
            return Refusal.NO_SUCH_JOB
        return self._board_after_sending(board, board.friend_of(command.orb), command.job)

    def judge(self, before: Board, command: Command, after: Board) -> tuple[Event, ...]:
        if not isinstance(command, Send):
            return ()
        verdict = self.verdict(before.friend_of(command.orb), command.job)
        return (verdict, Solved()) if isinstance(verdict, Rescued) else (verdict,)

    def after(self, command: Command, events: tuple[Event, ...]) -> Self:
        misses = self.tries.misses + any(isinstance(event, Missed) for event in events)
        return replace(self, tries=replace(self.tries, misses=misses))

    def accepts(self, numbers: Numbers) -> bool:
        """Whether one of these friends is ready to send."""
        return any(number in numbers for number in self.wanted)

    def is_met(self, board: Board) -> bool:
        """No board meets a rescue. Only a sending does."""
        return False

    def way_from(self, numbers: Numbers) -> Steps | None:
        """The merges and splits that make the next friend to send."""
        ways = (way_to_make(number, numbers) for number in self._advised() if number)
        return min((way for way in ways if way is not None), key=len, default=None)

    def hint(self, board: Board, hidden: Set[OrbId]) -> Hint:
        way = self.way_from(board.numbers)
        if way is None:
            return Hint(Advice.START_OVER, (), StartOver())
        if way:
            return hint_at(way[0], board, hidden)
        job = next(job for job, number in enumerate(self._advised()) if number in board.numbers)
        ready = (friend for friend in board.friends if friend.number == self.wanted[job])
        orb = easiest_orb((orb for friend in ready for orb in friend.orbs), board, hidden)
        others = sorted(board.friend_of(orb).orbs - {orb})
        return Hint(Advice.SEND, (orb, *others), Send(orb, job))

    def default_spots(self) -> Iterator[Vec3]:
        """One row in front of the job, so that no friend hides another."""
        start = self.puzzle.start
        orbs_across = sum(map(width_of, start))
        gap = min(WIDEST_GAP, (ROW_WIDTH - orbs_across) / max(len(start) - 1, 1))
        left = -(orbs_across + gap * (len(start) - 1)) / 2
        for number in start:
            yield _spot_in_row(left + width_of(number) / 2, number)
            left += width_of(number) + gap

    def mismatch(self) -> KindMismatch | None:
        """A kind whose numbers can be impossible checks those first. The key may be in `GIVEN`."""
        total, needed = sum(self.puzzle.start), max(self.wanted)
        if total >= needed:
            return None
        message = f"the answer is {needed}, but the start's orbs add up to only {total}"
        return KindMismatch("start", message, f"add at least {needed - total} to the start")

    @property
    def description(self) -> Description:
        return Description((f"icons/{self.puzzle.kind}",), f"rescue_{self.puzzle.kind}")

    def banner(self, board: Board) -> Banner:
        """It has no number and no tick, which would give the answer away."""
        return Banner(self.description.emblems, ())

    def _advised(self) -> tuple[int, ...]:
        """As `wanted`, with 0 for a job that help should leave until later."""
        return self.wanted

    def _dropped_into_row(self, board: Board, friend: Friend) -> Board:
        """A friend let go in the sky or over the job comes down into the row.

        The view is fixed, so up there it could hide the job, or be lost behind a panel.
        """
        body = board.body_of(friend.orbs)
        lowest = min(body.values(), key=lambda centre: centre.y)
        if lowest.y <= HIGHEST_REST and lowest.z >= JOB_FRONT:
            return board
        feet = Vec3(middle_of(body.values()).x, lowest.y - ORB_RADIUS, lowest.z)
        room = room_for(board, self.puzzle.layout.terrain, friend)
        landed = placed_in_row(lambda spot: shifted(body, spot - feet), friend.number, feet.x, room)
        return board.regrouped(landed or body)

    def _board_after_sending(self, board: Board, friend: Friend, job: int) -> Board | Refusal:
        return board if isinstance(self.verdict(friend, job), Missed) else board.without(friend)

    def _filled_with(self, friend: Friend, job: int) -> tuple[int, ...]:
        return tuple(orbs + friend.number * (at == job) for at, orbs in enumerate(self.filled))


def placed_in_row(
    body_at: Callable[[Vec3], Body], number: int, near_x: float, room: Room
) -> Body | None:
    """A friend at the row's free place nearest to `near_x`; in a full row, wherever it fits."""
    places = sorted(PLACES_IN_ROW, key=lambda x: abs(x - near_x))
    bodies = [body_at(_spot_in_row(x, number)) for x in places]
    return next(filter(room.fits, bodies), None) or settle(bodies[0], room)


def _spot_in_row(x: float, number: int) -> Vec3:
    """Where a friend has its feet. The row curves back at its ends, to stay within reach."""
    outermost = abs(x) + width_of(number) / 2 - ORB_RADIUS
    return Vec3(x, 0.0, min(ROW_FRONT, math.sqrt(max(REACH**2 - outermost**2, 0.0))))

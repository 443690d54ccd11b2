"""The rescues that are answered by one sending. `share.py` has the one that takes several."""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from game.rules.magnets.board import Friend
from game.rules.magnets.commands import (
    Command,
    Event,
    Merged,
    Missed,
    MissReason,
    Parted,
    Rescued,
    Served,
    StartOver,
)
from game.rules.magnets.objectives.objective import KindMismatch
from game.rules.magnets.objectives.rescue import Rescue
from game.rules.magnets.sums import Sum, SumForm
from game.rules.magnets.ways import Pair

TEN = 10
BOAT_SIZES = (5, 10)


@dataclass(frozen=True)
class Bridge(Rescue):
    """Send a friend that is as long as the gap."""

    GIVEN = ("gap",)
    JOB_NAMES = ("the gap",)

    @property
    def gap(self) -> int:
        return self.setup.given[0]

    @property
    def wanted(self) -> tuple[int, ...]:
        return (self.gap,)

    @property
    def sum(self) -> Sum:
        """Of the first two starting friends that span the gap, if any two do."""
        for parts in combinations(self.puzzle.start, 2):
            if sum(parts) == self.gap:
                return Sum(SumForm.MERGE, self.gap, parts)
        return Sum(SumForm.TWIN, self.gap)

    def verdict(self, friend: Friend, job: int) -> Rescued | Missed | Served:
        verdict = super().verdict(friend, job)
        if isinstance(verdict, Rescued):
            return replace(verdict, sum=self._sum_that_made(friend))
        return verdict

    def after(self, command: Command, events: tuple[Event, ...]) -> Self:
        made = {} if isinstance(command, StartOver) else dict(self.tries.made_from)
        for event in events:
            match event:
                case Merged(parts=parts, whole=whole) if whole.number == self.gap:
                    made[whole] = max(part.number for part in parts)
                case Parted(whole=whole, parts=parts):
                    made |= {part: whole.number for part in parts if part.number == self.gap}
        updated = super().after(command, events)
        return replace(updated, tries=replace(updated.tries, made_from=tuple(made.items())))

    def _sum_that_made(self, sent: Friend) -> Sum:
        """The merge or split that made the friend, or a twin sum if it was there from the start."""
        gap, source = self.gap, dict(self.tries.made_from).get(sent, self.gap)
        if source < gap:
            return Sum(SumForm.MERGE, gap, (source, gap - source))
        if source > gap:
            return Sum(SumForm.TAKE, source, (source - gap, gap))
        return Sum(SumForm.TWIN, gap)


class Ferry(Rescue):
    """Send as many as there are empty seats."""

    GIVEN = ("seats", "taken")
    JOB_NAMES = ("the boat",)

    @property
    def seats(self) -> int:
        return self.setup.given[0]

    @property
    def taken(self) -> int:
        return self.setup.given[1]

    @property
    def wanted(self) -> tuple[int, ...]:
        return (self.seats - self.taken,)

    @property
    def filled(self) -> tuple[int, ...]:
        return (self.taken,)

    @property
    def sum(self) -> Sum:
        return Sum(SumForm.MERGE, self.seats, (self.taken, *self.wanted))

    def mismatch(self) -> KindMismatch | None:
        if self.taken >= self.seats:
            message = f"with {self.taken} of {self.seats} seats taken, none is empty"
            return KindMismatch("taken", message, f"write a number from 1 to {self.seats - 1}")
        return super().mismatch()


class Hide(Rescue):
    """A friend on the set splits, and one part hides. Send that part's twin."""

    GIVEN = ("whole", "seen")
    JOB_NAMES = ("the bush",)

    @property
    def whole(self) -> int:
        return self.setup.given[0]

    @property
    def seen(self) -> int:
        return self.setup.given[1]

    @property
    def hidden(self) -> int:
        return self.whole - self.seen

    @property
    def wanted(self) -> tuple[int, ...]:
        return (self.hidden,)

    @property
    def sum(self) -> Sum:
        return Sum(SumForm.SPLIT, self.whole, (self.seen, self.hidden))

    def mismatch(self) -> KindMismatch | None:
        if self.seen >= self.whole:
            message = f"with {self.seen} of {self.whole} in sight, none can be hiding"
            return KindMismatch("seen", message, f"write a number less than {self.whole}")
        return super().mismatch()


class Seesaw(Rescue):
    """Send the lighter side what makes the seesaw level. Job 0 is the left side."""

    GIVEN = ("left", "right")
    JOB_NAMES = ("the left side", "the right side")

    @property
    def left(self) -> int:
        return self.setup.given[0]

    @property
    def right(self) -> int:
        return self.setup.given[1]

    @property
    def wanted(self) -> tuple[int, ...]:
        return tuple(max(self.filled) - orbs for orbs in self.filled)

    @property
    def filled(self) -> tuple[int, ...]:
        return (self.left, self.right)

    @property
    def sum(self) -> Sum:
        return Sum(SumForm.MERGE, max(self.filled), (min(self.filled), max(self.wanted)))

    def verdict(self, friend: Friend, job: int) -> Rescued | Missed | Served:
        verdict = super().verdict(friend, job)
        if isinstance(verdict, Missed) and not verdict.wanted:
            return replace(verdict, reason=MissReason.OTHER_SIDE)
        return verdict

    def mismatch(self) -> KindMismatch | None:
        if self.left == self.right:
            return KindMismatch("right", "the seesaw is level already", "give one side more")
        return super().mismatch()


class Door(Rescue):
    """Send those who fit to the door, or those who stay behind to the bench. Either is right."""

    GIVEN = ("fits",)
    JOB_NAMES = ("the door", "the bench")
    DOOR, BENCH = 0, 1

    @property
    def whole(self) -> int:
        return sum(self.puzzle.start)

    @property
    def fits(self) -> int:
        return self.setup.given[0]

    @property
    def behind(self) -> int:
        return self.whole - self.fits

    @property
    def wanted(self) -> tuple[int, ...]:
        return (self.fits, self.behind)

    @property
    def answer(self) -> tuple[int, ...]:
        """How many stay behind. It may be zero, and then all go to the door."""
        return (self.behind,)

    @property
    def sum(self) -> Sum:
        return Sum(SumForm.TAKE, self.whole, (self.behind, self.fits))

    def verdict(self, friend: Friend, job: int) -> Rescued | Missed | Served:
        """On success, the rest of the board goes to the other job."""
        verdict = super().verdict(friend, job)
        return replace(verdict, filled=self.wanted) if isinstance(verdict, Rescued) else verdict

    def mismatch(self) -> KindMismatch | None:
        if len(self.puzzle.start) > 1:
            advice = f"{[min(self.whole, TEN)]} would work"
            return KindMismatch("start", "one friend comes to the door", advice)
        if self.fits > self.whole:
            message = f"the door fits {self.fits}, which is more than the {self.whole} who come"
            return KindMismatch("fits", message, f"write {self.whole} or less")
        return None


class Peek(Rescue):
    """A friend on the set is shown for a moment. Send its twin."""

    GIVEN = ("hidden",)
    JOB_NAMES = ("its twin",)

    @property
    def hidden(self) -> int:
        return self.setup.given[0]

    @property
    def wanted(self) -> tuple[int, ...]:
        return (self.hidden,)

    @property
    def sum(self) -> Sum:
        return Sum(SumForm.TWIN, self.hidden)


class Teen(Rescue):
    """Send a Ten to the frame. What stays on the board is the ones."""

    JOB_NAMES = ("the ten-frame",)

    @property
    def total(self) -> int:
        return sum(self.puzzle.start)

    @property
    def ones(self) -> int:
        return self.total - TEN

    @property
    def wanted(self) -> tuple[int, ...]:
        return (TEN,)

    @property
    def sum(self) -> Sum:
        start = tuple(sorted(self.puzzle.start, reverse=True))
        is_regrouped = len(start) == 2 and TEN not in start
        return Sum(SumForm.TEEN, self.total, (TEN, self.ones), start if is_regrouped else ())

    @property
    def fact(self) -> Pair:
        return Pair.of(*(self.sum.before or self.sum.parts))

    def mismatch(self) -> KindMismatch | None:
        if self.total > TEN:
            return None
        message = f"a teen is ten and some more, but the start has {self.total}"
        return KindMismatch("start", message, "give it 11 to 20 orbs; [8, 5] would work")

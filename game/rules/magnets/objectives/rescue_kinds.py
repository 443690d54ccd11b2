"""The rescues that are answered by one sending. `share.py` has the one that takes several."""

from dataclasses import replace
from itertools import combinations

from game.rules.magnets.board import Friend
from game.rules.magnets.commands import Missed, MissReason, Rescued, Served
from game.rules.magnets.objectives.rescue import Rescue
from game.rules.magnets.sums import Sum, SumForm
from game.rules.magnets.ways import Pair

TEN = 10
BOAT_SIZES = (5, 10)


class Bridge(Rescue):
    """Send a friend that is as long as the gap."""

    GIVEN = ("gap",)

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

    def _sum_that_made(self, sent: Friend) -> Sum:
        """The child may have found a way of her own, and the sum must be the one that she made."""
        starters = self.puzzle.board_as_written().friends
        source = max(starters, key=lambda friend: len(friend.orbs & sent.orbs))
        if (most := len(source.orbs & sent.orbs)) < self.gap:
            return Sum(SumForm.MERGE, self.gap, (most, self.gap - most))
        if source.number > self.gap:
            return Sum(SumForm.TAKE, source.number, (source.number - self.gap, self.gap))
        return Sum(SumForm.TWIN, self.gap)


class Ferry(Rescue):
    """Send as many as there are empty seats."""

    GIVEN = ("seats", "taken")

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


class Hide(Rescue):
    """A friend on the set splits, and one part hides. Send that part's twin."""

    GIVEN = ("whole", "seen")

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


class Seesaw(Rescue):
    """Send the lighter side what makes the seesaw level. Job 0 is the left side."""

    GIVEN = ("left", "right")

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


class Door(Rescue):
    """Send those who fit to the door, or those who stay behind to the bench. Either is right."""

    GIVEN = ("fits",)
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


class Peek(Rescue):
    """A friend on the set is shown for a moment. Send its twin."""

    GIVEN = ("hidden",)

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

"""A child's days: today's rescues, and the time played.

A `date` is a day's number in the calendar, such as `datetime.date.toordinal` gives. Dates are only
compared for equality, so a clock that jumps either way just begins another day.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

RESCUES_A_DAY = 6
MOST_DATES_KEPT = 400


@dataclass(frozen=True)
class Day:
    """The latest day on which the child went on a rescue."""

    number: int = 0
    """How many such days there have been. Gifts and reviews follow it, and not the calendar."""
    date: int = 0
    rescued: tuple[str, ...] = ()
    """The animal of each of its rescues."""

    def on(self, date: int) -> Day:
        """The day for a rescue on this date. A day with no rescue finished is not counted."""
        if date == self.date and self.number:
            return self
        return Day(self.number + 1 if self.rescued else max(self.number, 1), date)

    def having_rescued(self, animal: str) -> Day:
        return replace(self, rescued=(*self.rescued, animal))

    def rescued_on(self, date: int) -> tuple[str, ...]:
        return self.rescued if date == self.date else ()

    def is_dusk(self, date: int) -> bool:
        return len(self.rescued_on(date)) >= RESCUES_A_DAY

    def dusk_falls(self, date: int) -> bool:
        """Whether the last rescue was the one that ends the day. The child may still go on."""
        return len(self.rescued_on(date)) == RESCUES_A_DAY


@dataclass(frozen=True)
class PlayTime:
    seconds: Mapping[int, int] = field(default_factory=dict)
    """By date, for the last `MOST_DATES_KEPT` dates played, in the order they were played."""
    total_seconds: int = 0
    limit: int | None = None
    """Minutes a day."""
    extension: tuple[int, int] | None = None
    """A date on which a grown-up allowed more, and the seconds of play allowed on it in all."""

    @property
    def total_minutes(self) -> int:
        return _minutes(self.total_seconds)

    def adding(self, date: int, seconds: int) -> PlayTime:
        if seconds <= 0:
            return self
        by_date = dict(self.seconds)
        by_date[date] = by_date.pop(date, 0) + seconds
        if len(by_date) > MOST_DATES_KEPT:
            del by_date[next(iter(by_date))]
        return replace(self, seconds=by_date, total_seconds=self.total_seconds + seconds)

    def minutes_on(self, date: int) -> int:
        return _minutes(self.seconds.get(date, 0))

    def minutes_by_day(self, date: int, days: int) -> list[tuple[int, int]]:
        """Each of the `days` dates that end with this one, and its minutes."""
        return [(each, self.minutes_on(each)) for each in range(date - days + 1, date + 1)]

    def seconds_left(self, date: int) -> int | None:
        """None if there is no limit."""
        if self.limit is None:
            return None
        allowed = 60 * self.limit
        if self.extension and self.extension[0] == date:
            allowed = max(allowed, self.extension[1])
        return max(0, allowed - self.seconds.get(date, 0))

    def minutes_left(self, date: int) -> int | None:
        """Rounded so that it and `minutes_on` add up to the limit, but 0 only at bedtime."""
        left = self.seconds_left(date)
        if not left:
            return left
        return max(1, _minutes(self.seconds.get(date, 0) + left) - self.minutes_on(date))

    def is_bedtime(self, date: int) -> bool:
        return self.seconds_left(date) == 0

    def allowing_more(self, date: int, minutes: int) -> PlayTime:
        """Adds to the time that is left on this date, even if play has run past the limit."""
        until = self.seconds.get(date, 0) + (self.seconds_left(date) or 0) + 60 * minutes
        return replace(self, extension=(date, until))


def _minutes(seconds: int) -> int:
    """To the nearest minute, except that any play at all is at least one."""
    return max(1, round(seconds / 60)) if seconds else 0

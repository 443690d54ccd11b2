"""Counts a child's minutes of play, and decides when the daily limit ends the day."""

from collections.abc import Callable

from game.saves.profile import ActiveProfile
from game.scenes.flow import (
    Destination,
    ToBedtime,
    ToCrash,
    ToFinale,
    ToGrownups,
    ToLoading,
    ToProfiles,
    ToTitle,
)

NOT_PLAY = (ToTitle, ToProfiles, ToGrownups, ToBedtime, ToLoading, ToCrash)
NEVER_CUT_SHORT = (ToFinale,)
"""It is seen only once. A run is saved, and goes on another day."""

SAVE_EVERY_SECONDS = 15
AWAY_AFTER_SECONDS = 60
"""With no input for this long, the child has walked away and the time no longer counts."""
GRACE_SECONDS = 120
"""How long play goes on past the limit on one screen, so that a puzzle can be finished."""


class PlayTimer:
    def __init__(self, profile: ActiveProfile, today: Callable[[], int]) -> None:
        self._profile, self._today = profile, today
        self._destination: Destination = ToTitle()
        self._unsaved = self._since_input = self._overtime = 0.0

    @property
    def is_overdue(self) -> bool:
        """Whether the grace is over, so that the present screen must give way to bedtime."""
        return self._overtime >= GRACE_SECONDS

    def enter(self, destination: Destination) -> Destination:
        """Where play really goes: to bedtime instead, once the limit is reached."""
        self.save()
        self._destination = ToBedtime() if self._must_stop(destination) else destination
        self._overtime = 0.0
        return self._destination

    def note_input(self) -> None:
        self._since_input = 0.0

    def pause(self) -> None:
        """Stops counting until the next input."""
        self._since_input = AWAY_AFTER_SECONDS
        self.save()

    def advance(self, seconds: float) -> None:
        self._since_input += seconds
        if self._since_input < AWAY_AFTER_SECONDS and not isinstance(self._destination, NOT_PLAY):
            self._unsaved += seconds
        if self._unsaved >= SAVE_EVERY_SECONDS:
            self._overtime += self._unsaved * self._must_stop(self._destination)
            self.save()

    def save(self) -> None:
        """Adds the whole seconds counted so far to the child's day."""
        whole, self._unsaved = divmod(self._unsaved, 1)
        if whole:
            self._profile.add_play_time(self._today(), int(whole))

    def _must_stop(self, destination: Destination) -> bool:
        may_go_on = isinstance(destination, NOT_PLAY + NEVER_CUT_SHORT)
        return not may_go_on and self._profile.child.play_time.is_bedtime(self._today())

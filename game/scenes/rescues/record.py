"""What a rescue on screen saves, and where it leads: one of the day's, or a listed puzzle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from game.content.pictures import Picture
from game.rules.magnets.commands import Solved
from game.rules.magnets.play import Outcome, Play
from game.rules.rescues.planner import RescuePlanner
from game.saves.profile import ActiveProfile
from game.scenes.flow import Destination, ToIsland, ToMap, ToRescue
from game.scenes.playground.setup import PuzzleSetup


@dataclass(frozen=True)
class WayOn:
    picture: Picture
    destination: Callable[[], Destination]


class RescueRecord(Protocol):
    @property
    def home(self) -> Destination: ...

    @property
    def way_on(self) -> WayOn:
        """After the success."""

    @property
    def rescued_today(self) -> tuple[str, ...] | None:
        """The animals, if this rescue is one of the day's."""

    @property
    def intro(self) -> str | None:
        """A voice line to say in place of the kind's own opening."""

    def save(self, outcome: Outcome) -> None: ...

    def save_help(self, play: Play) -> None: ...


@dataclass(frozen=True)
class DayRecord:
    planner: RescuePlanner
    profile: ActiveProfile
    date: int
    book: Destination | None = None
    """The page of the number book that asked for this rescue, if one did."""

    @property
    def home(self) -> Destination:
        return self.book or ToMap()

    @property
    def way_on(self) -> WayOn:
        if self.profile.child.day.dusk_falls(self.date):
            return WayOn(Picture.ISLAND, ToIsland)
        if self.book:
            return WayOn(Picture.BOOK, lambda: self.home)
        return WayOn(Picture.NEXT, ToRescue)

    @property
    def rescued_today(self) -> tuple[str, ...]:
        return self.profile.child.day.rescued_on(self.date)

    @property
    def intro(self) -> None:
        return None

    def save(self, outcome: Outcome) -> None:
        child = self.planner.after(self.profile.child, outcome)
        self.profile.save_child(child, self.profile.progress.with_pairs_of(outcome))

    def save_help(self, play: Play) -> None:
        self.profile.save_child(self.planner.helped(self.profile.child))


@dataclass(frozen=True)
class PuzzleRecord:
    """A designer's rescue counts as that puzzle, and not towards the day.

    Its board is not saved: a puzzle's slot holds ten orbs at most, and no misses or plates.
    """

    profile: ActiveProfile
    setup: PuzzleSetup

    @property
    def home(self) -> Destination:
        return self.setup.home

    @property
    def way_on(self) -> WayOn:
        return WayOn(Picture.NEXT, self.setup.next_screen or (lambda: self.home))

    @property
    def rescued_today(self) -> None:
        return None

    @property
    def intro(self) -> str | None:
        return self.setup.intro

    def save(self, outcome: Outcome) -> None:
        after = self.profile.progress.with_pairs_of(outcome)
        if self.setup.is_listed and Solved() in outcome.events:
            after = replace(after, completed=after.completed | {outcome.play.puzzle.id})
        self.profile.save_progress(after)

    def save_help(self, play: Play) -> None:
        self.profile.save_progress(self.profile.progress.helped_with(play.puzzle))

"""What the Playground needs to know about a puzzle besides its rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from game.content.library import Content
from game.content.themes import SetDesign
from game.rules.island.plan import IslandPlan
from game.rules.magnets.puzzle import Demo, Puzzle
from game.saves.profile import ActiveProfile
from game.scenes.flow import Destination, ToFinale, ToMap, ToPlayground


@dataclass(frozen=True)
class PuzzleSetup:
    set_design: SetDesign
    intro: str | None = None
    """The id of a voice line to say in place of the objective's opening line."""
    demo: Demo | None = None
    next_screen: Callable[[], Destination] | None = None
    """Called when the arrow is pressed after a success. With None, there is no arrow."""
    home: Destination = field(default=ToMap())
    is_listed: bool = False
    """Whether the puzzle is on the map. If not, neither its board nor its success is saved."""
    is_last: bool = False
    """Whether it is the last puzzle on the map. Its first success goes on with no press."""
    island_plan: Callable[[], IslandPlan] | None = None
    """Called when a statue is made. With None, free play has no statue button."""


def listed_setup(puzzle: Puzzle, content: Content, profile: ActiveProfile) -> PuzzleSetup:
    """For one of `content.puzzles`."""
    file, following = content.file_of(puzzle), content.puzzle_after(puzzle)

    def next_screen() -> Destination:
        return ToPlayground(*profile.progress.resume(following)) if following else ToFinale()

    return PuzzleSetup(
        file.set_design,
        file.intro,
        file.demo,
        next_screen,
        ToMap(puzzle.number),
        is_listed=True,
        is_last=following is None,
        island_plan=lambda: content.island.plan,
    )

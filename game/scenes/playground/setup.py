"""What the Playground needs to know about a puzzle besides its rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from game.content.library import Content
from game.content.themes import SetDesign
from game.rules.island.plan import IslandPlan
from game.rules.magnets.puzzle import Demo, Puzzle
from game.rules.pack_ids import pack_of
from game.saves.profile import ActiveProfile
from game.scenes.flow import Destination, ToFinale, ToMap, ToPlayground, ToRescue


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
    """Whether it is the last puzzle before any pack's. Its first success goes on with no press."""
    island_plan: Callable[[], IslandPlan] | None = None
    """Called when a statue is made. With None, free play has no statue button."""
    leads_to_rescues: bool = False
    """Whether `next_screen` is a rescue, which the voice then announces."""


def listed_setup(puzzle: Puzzle, content: Content, profile: ActiveProfile) -> PuzzleSetup:
    """For one of `content.puzzles`."""
    file, following = content.file_of(puzzle), content.puzzle_after(puzzle)

    is_of_base = not pack_of(puzzle.id)
    leads_to_rescues = (
        is_of_base and following is not None and _opens_rescues(puzzle, content, profile)
    )

    def next_screen() -> Destination:
        if leads_to_rescues:
            return ToRescue()
        if following:
            return ToPlayground(*profile.progress.resume(following))
        return ToFinale() if is_of_base else ToMap(puzzle.number)

    return PuzzleSetup(
        file.set_design,
        file.intro,
        file.demo,
        next_screen,
        ToMap(puzzle.number),
        is_listed=True,
        is_last=is_of_base and following is None,
        island_plan=lambda: content.island.plan,
        leads_to_rescues=leads_to_rescues,
    )


def _opens_rescues(puzzle: Puzzle, content: Content, profile: ActiveProfile) -> bool:
    """The puzzle that opens them does, the first time; later ones do until she has tried one."""
    first = min(map(content.rescues.opens_after, content.rescues.kinds))
    if puzzle.number == first and puzzle.id not in profile.progress.completed:
        return True
    return puzzle.number >= first and not profile.child.demos_seen

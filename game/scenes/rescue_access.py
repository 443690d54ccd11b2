"""What the title and the map know about the rescues and the island, to offer the way there."""

from dataclasses import dataclass

from game.content.library import Content
from game.saves.profile import ActiveProfile

LAST_DUSK = 0.85
"""How far dusk has come in the day's last rescue. The rest of it falls on the island."""


@dataclass(frozen=True)
class RescueAccess:
    is_open: bool = False
    is_new: bool = False
    """Open, but not yet tried. The voice announces it."""
    is_suggested: bool = False
    """Whether its button beckons in place of the puzzles'."""
    is_due: bool = False
    """Open, with some of today's rescues still to do. The title offers them before the puzzles."""
    has_island: bool = False
    has_gifts: bool = False
    """Something new waits on the island, so its button beckons."""

    @classmethod
    def of(cls, profile: ActiveProfile, content: Content, today: int) -> "RescueAccess":
        child, progress = profile.child, profile.progress
        solved = progress.last_solved(content.puzzles)
        is_open = bool(child.learner.open_kinds(content.rescues, solved))
        is_new = is_open and not child.island.animals
        all_done = all(puzzle.id in progress.completed for puzzle in content.puzzles)
        has_island = is_open or bool(child.island.animals)
        is_suggested = is_new or (is_open and all_done)
        is_due = is_open and not child.day.is_dusk(today)
        return cls(is_open, is_new, is_suggested, is_due, has_island, bool(child.island.unseen))

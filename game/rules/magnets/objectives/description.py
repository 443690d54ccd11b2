"""Plain data by which an objective tells the scenes what to draw and say."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.magnets.hints import Hint

PictureName = str
"""The value of a `content.pictures.Picture`, such as "icons/ring"."""

Speech = str | int | Hint
"""Something to say: a voice line's id, a number, or the line that help has for a hint."""

ARROW = "icons/arrow"


@dataclass(frozen=True)
class Description:
    """The parts of an objective's presentation that do not depend on the board."""

    emblems: tuple[PictureName, ...] = ()
    """Shown on the puzzle's medal on the map."""
    opening: Speech | None = None
    """Said on entering a puzzle that has no intro of its own."""
    says_totals: bool = True
    """Whether a merge says the new friend's number aloud. If not, it says the prompt."""


@dataclass(frozen=True)
class Chip:
    """A number, drawn as its orbs and its numeral."""

    number: int
    ticked: bool = False


@dataclass(frozen=True)
class Banner:
    """The goal at the top of the screen, from left to right."""

    given: tuple[Chip | PictureName, ...]
    wanted: tuple[Chip | PictureName, ...]
    """Once the puzzle is solved, every chip here is ticked."""


@dataclass(frozen=True)
class Reply:
    """How a friend answers a tap that is not a move."""

    speech: Speech
    puzzled: bool = False


def chips_for(wanted: Iterable[int], made: Iterable[int] = ()) -> tuple[Chip, ...]:
    """A chip for each wanted number. Each number in `made` ticks one chip."""
    unused, chips = Counter(made), []
    for number in wanted:
        chips.append(Chip(number, ticked=unused[number] > 0))
        unused[number] -= 1
    return tuple(chips)

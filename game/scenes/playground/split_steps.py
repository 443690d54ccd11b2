"""A split takes several steps: the button, the choice of orbs, the pull. Which one is next?"""

from dataclasses import dataclass
from enum import Enum, auto

from game.input.split_selection import SplitSelection
from game.render.flat.canvas import Point
from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.hints import Hint
from game.widgets.layout import Rect

SPLIT = Rect.square(Point(80, 82), 136)
"""Where the split button is."""


class SplitAction(Enum):
    PRESS_BUTTON = auto()
    CHOOSE = auto()
    UNCHOOSE = auto()
    PULL = auto()


@dataclass(frozen=True)
class SplitStep:
    action: SplitAction
    orbs: tuple[OrbId, ...] = ()
    """The orbs to tap, or to pull."""


def next_split_step(hint: Hint, board: Board, selection: SplitSelection) -> SplitStep:
    """Any orbs that give the hint's two numbers will do, not only those that it names."""
    if not selection.splitting:
        return SplitStep(SplitAction.PRESS_BUTTON)
    friend, wanted, chosen = board.friend_of(hint.orbs[0]), len(hint.orbs), selection.orbs
    if chosen and board.friend_of(chosen[0]).number == friend.number:
        if len(chosen) in (wanted, friend.number - wanted):
            return SplitStep(SplitAction.PULL, chosen)
        if len(chosen) > wanted:
            return SplitStep(SplitAction.UNCHOOSE, chosen[-1:])
        own = board.friend_of(chosen[0]).orbs
        rest = [orb for orb in (*hint.orbs, *sorted(own)) if orb in own and orb not in chosen]
        return SplitStep(SplitAction.CHOOSE, tuple(dict.fromkeys(rest))[: wanted - len(chosen)])
    return SplitStep(SplitAction.CHOOSE, hint.orbs)

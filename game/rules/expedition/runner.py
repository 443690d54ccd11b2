"""The party on the road, as one body, and the keys that move it."""

from enum import IntEnum
from typing import NamedTuple

from game.rules.expedition.stage import Mover
from game.rules.expedition.terrain import TileCell

WIDTH = 0.75
HEIGHT = 0.9
HALF_WIDTH = WIDTH / 2


class Keys(NamedTuple):
    """What is held during one tick."""

    left: bool = False
    right: bool = False
    jump: bool = False
    down: bool = False


class Cling(IntEnum):
    """What iron a runner holds on to."""

    NONE = 0
    WALL = 1
    """The one that it faces."""
    CEILING = 2


class Runner(NamedTuple):
    """In tiles, and tiles a second, with y up."""

    x: float
    y: float
    """The middle of its feet."""
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1
    on_ground: bool = True
    riding: Mover | None = None
    grace: int = 0
    """Ticks for which it may still jump, having left the ground."""
    buffered: int = 0
    """Ticks for which an early press of jump will still jump on landing."""
    jump_held: bool = False
    jumping: bool = False
    """Whether it is in the air by its own jump, which releasing the key cuts short."""
    cling: Cling = Cling.NONE

    @classmethod
    def standing_in(cls, cell: TileCell) -> "Runner":
        """Jump counts as held, so that the key that closed a menu does not also jump."""
        return cls(cell.column + 0.5, cell.row, jump_held=True)

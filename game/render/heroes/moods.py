"""How friends react to events on the board."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.content.tuning import Timing
from game.render.easing import arc
from game.render.heroes.figure import Expression
from game.rules.magnets.board import Board, Friend, OrbId
from game.rules.magnets.commands import (
    Collected,
    Counted,
    Event,
    Merged,
    Parted,
    Solved,
    Strayed,
    Supplied,
)

HOP_SECONDS = 0.5
BRIEF_SECONDS = 0.8
ENCOURAGING_SECONDS = 2.2


@dataclass(frozen=True)
class Mood:
    expression: Expression
    lasts: float
    hops: int = 0
    flashes: bool = False
    looks_at: OrbId | None = None

    def hop(self, age: float) -> float:
        """From 0 on the ground to 1 at the top. Hopping waits until the orbs have arrived."""
        hops_done = (age - 0.2) / HOP_SECONDS
        return arc(hops_done % 1) if 0 < hops_done < self.hops else 0.0


GREETING = Mood(Expression.SMILING, BRIEF_SECONDS + 0.2, hops=1)
PUZZLED = Mood(Expression.CURIOUS, BRIEF_SECONDS)


def moods_after(event: Event, board: Board, timing: Timing) -> Iterator[tuple[Friend, Mood]]:
    match event:
        case Merged(whole=whole):
            yield whole, Mood(Expression.CELEBRATING, timing.merge, hops=1, flashes=True)
        case Parted(parts=(one, other)):
            yield one, Mood(Expression.SMILING, timing.split, looks_at=min(other.orbs))
            yield other, Mood(Expression.SMILING, timing.split, looks_at=min(one.orbs))
        case Collected(friend):
            yield friend, GREETING
        case Supplied(orb):
            yield board.friend_of(orb), GREETING
        case Counted(orb):
            yield board.friend_of(orb), Mood(Expression.SMILING, BRIEF_SECONDS, looks_at=orb)
        case Strayed():
            for friend in board.friends:
                yield friend, Mood(Expression.ENCOURAGING, ENCOURAGING_SECONDS)
        case Solved():
            for friend in board.friends:
                yield friend, Mood(Expression.CELEBRATING, timing.celebration, 4, flashes=True)

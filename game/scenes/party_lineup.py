"""The party's friends, standing about on a night screen."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.render.flat.canvas import Point
from game.render.heroes.animator import Attention, FriendAnimator
from game.render.heroes.moods import Mood
from game.render.heroes.painter import Marks
from game.rules.expedition.run.pack import Pack
from game.rules.magnets.board import Board, Friend
from game.rules.magnets.bodies import ROWS, standing
from game.scenes.battle.party_view import LANTERN_LIGHT
from game.scenes.kit import Kit
from game.space.camera import Projection

FEET = 18
CAPE_ROOM = 1.7
"""In orbs, between one friend and the next."""


class Stand(NamedTuple):
    friend: Friend
    feet: Point
    orb: float


def room_for(friend: Friend) -> float:
    """Across, in orbs."""
    return max(ROWS[friend.number]) + CAPE_ROOM


class PartyLineup:
    def __init__(self, kit: Kit, pack: Pack, mood: Mood | None = None) -> None:
        self.animator = FriendAnimator(kit.content.tuning)
        self._kit = kit
        self._friends: Sequence[Friend] = pack.party.board.friends
        for friend in self._friends:
            if mood:
                self.animator.feel(friend, mood)

    def in_a_row(self, middle: Point, width: float, tallest: float) -> Iterator[Stand]:
        """All their orbs are one size: the largest at which they fit that much room."""
        widths = [room_for(friend) for friend in self._friends]
        rows = max(2, *(len(ROWS[friend.number]) for friend in self._friends))
        orb = min(tallest / rows, width / sum(widths))
        left = -sum(widths) * orb / 2
        for friend, wide in zip(self._friends, widths, strict=True):
            yield Stand(friend, middle.moved(left + wide * orb / 2), orb)
            left += wide * orb

    def along_the_foot(self, tallest: float) -> Iterator[Stand]:
        width = self._kit.canvas.width
        return self.in_a_row(Point(width / 2, FEET), width * 0.75, tallest)

    def advance(self, seconds: float, projection: Projection, stands: Iterable[Stand]) -> None:
        canvas = self._kit.canvas
        bodies = [
            standing(
                sorted(friend.orbs), projection.point_at(canvas.pixel_of(feet), orb * canvas.scale)
            )
            for friend, feet, orb in stands
        ]
        self.animator.reduced_motion = self._kit.reduced_motion
        self.animator.update(seconds, Board().regrouped(*bodies), projection, Attention())

    def draw(self, projection: Projection) -> None:
        self._kit.canvas.flush()
        self._kit.heroes.draw(self.animator.figures, Marks(), LANTERN_LIGHT, projection)

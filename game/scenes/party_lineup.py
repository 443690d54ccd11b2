"""The party's friends, standing in a row on a night menu."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.render.flat.canvas import Point
from game.render.heroes.animator import Attention, FriendAnimator
from game.render.heroes.moods import Mood
from game.render.heroes.painter import HeroPainter, Marks
from game.rules.battle.party import Party
from game.rules.magnets.board import Board, Friend
from game.rules.magnets.bodies import ROWS, standing
from game.scenes.battle.party_view import LANTERN_LIGHT, VIEW
from game.scenes.ui import Ui
from game.widgets.layout import Anchor, Rect

BOTTOM_MARGIN = 18
CORNER_ROOM = 236
"""The width left free at each side of the screen, for buttons."""
CAPE_ROOM = 1.7
"""In orb widths, between one friend and the next."""


class LineupSpot(NamedTuple):
    friend: Friend
    feet: Point
    orb_size: float


def width_in_orbs(friend: Friend) -> float:
    return max(ROWS[friend.number]) + CAPE_ROOM


class PartyLineup:
    def __init__(self, ui: Ui, heroes: HeroPainter, party: Party, mood: Mood | None = None) -> None:
        self.animator = FriendAnimator(ui.tuning)
        self._ui, self._heroes, self._friends = ui, heroes, party.board.friends
        for friend in self._friends:
            if mood:
                self.animator.feel(friend, mood)

    def spots_in(self, area: Rect) -> Iterator[LineupSpot]:
        """Along the area's bottom edge, with all orbs at the largest size that fits."""
        widths = [width_in_orbs(friend) for friend in self._friends]
        rows = max(2, *(len(ROWS[friend.number]) for friend in self._friends))
        orb_size = min(area.height / rows, area.width / sum(widths))
        left = -sum(widths) * orb_size / 2
        for friend, width in zip(self._friends, widths, strict=True):
            feet = area.point(Anchor.BOTTOM, left + width * orb_size / 2)
            yield LineupSpot(friend, feet, orb_size)
            left += width * orb_size

    def spots_along_the_bottom(self, height: float) -> Iterator[LineupSpot]:
        screen = self._ui.screen
        area = screen.place(
            Anchor.BOTTOM, (screen.width - 2 * CORNER_ROOM, height), y=BOTTOM_MARGIN
        )
        return self.spots_in(area)

    def advance(self, seconds: float, spots: Iterable[LineupSpot]) -> None:
        canvas = self._ui.canvas
        projection = canvas.projection(VIEW)
        bodies = [
            standing(
                sorted(friend.orbs),
                projection.point_at(canvas.pixel_of(feet), orb_size * canvas.scale),
            )
            for friend, feet, orb_size in spots
        ]
        self.animator.reduced_motion = self._ui.reduced_motion
        self.animator.update(seconds, Board().regrouped(*bodies), projection, Attention())

    def draw(self) -> None:
        canvas = self._ui.canvas
        canvas.flush()
        self._heroes.draw(self.animator.figures, Marks(), LANTERN_LIGHT, canvas.projection(VIEW))

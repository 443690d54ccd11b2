"""What the child can see and press, for help: not behind a prop, an orb, a button or a panel."""

from collections.abc import Callable
from dataclasses import replace

from game.rules.magnets.board import OrbId
from game.rules.magnets.hints import Advice, Hint, hint_for
from game.scenes.playground.table import OVER_CAPTION, UNDER_GOAL, Table
from game.space.camera import Camera, Lens, Pixel
from game.space.picking import in_sight

PANELS_REACH = 0.45
"""How far the goal and the caption reach either side of the middle, as a share of the height."""

EDGE = 0.08
"""Nearer than this share of the height to the window's edge, an orb is cut, or its arrow is."""


class Sight:
    def __init__(self, table: Table, is_on_button: Callable[[Pixel], bool]) -> None:
        self._table, self._is_on_button = table, is_on_button

    def hint_from(self, camera: Camera) -> Hint | None:
        return hint_for(self._table.play, self._hidden_from(camera))

    def shows_a_move(self, camera: Camera) -> bool:
        """The whole of one: both ends of a merge. With no move to make, any view will do."""
        hint = self.hint_from(camera)
        return hint is None or hint.advice is not Advice.FIND

    def view_for_a_move(self) -> Camera:
        """The present one, or else the nearest to it."""
        rig = self._table.rig
        aside = replace(rig.confirmed, yaw=rig.confirmed.yaw + 90)
        return next(filter(self.shows_a_move, rig.limits.survey(rig.confirmed)), aside)

    def _hidden_from(self, camera: Camera) -> set[OrbId]:
        play, lens = self._table.play, Lens(camera, self._table.lens.width, self._table.lens.height)
        positions = play.board.positions
        return {
            orb
            for orb, centre in positions.items()
            if self._is_covered(lens.pixel_of(centre), lens)
            or not in_sight(orb, positions, play.terrain, lens)
        }

    def _is_covered(self, at: Pixel, lens: Lens) -> bool:
        is_central = abs(at.x - lens.width / 2) < PANELS_REACH * lens.height
        is_clear = OVER_CAPTION < at.y / lens.height < 1 - UNDER_GOAL
        from_edge = min(at.x, at.y, lens.width - at.x, lens.height - at.y) / lens.height
        return (is_central and not is_clear) or from_edge < EDGE or self._is_on_button(at)

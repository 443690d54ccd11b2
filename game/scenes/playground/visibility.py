"""Finds the orbs that a prop, an orb, a button or a panel hides, so that help can avoid them."""

from collections.abc import Callable
from dataclasses import replace

from game.rules.magnets.board import OrbId
from game.rules.magnets.hints import Advice, Hint, hint_for
from game.scenes.playground.board_view import OVER_CAPTION, UNDER_GOAL, BoardView
from game.space.camera import Camera, Pixel, Projection
from game.space.picking import in_sight

PANELS_REACH = 0.45
"""How far the goal and the caption reach either side of the middle, as a share of the height."""

EDGE = 0.08
"""Nearer than this share of the height to the window's edge, an orb or its arrow is cut off."""


class Visibility:
    def __init__(self, board_view: BoardView, is_on_button: Callable[[Pixel], bool]) -> None:
        self._board_view, self._is_on_button = board_view, is_on_button

    def hint_from(self, camera: Camera) -> Hint | None:
        return hint_for(self._board_view.play, self._hidden_from(camera))

    def shows_a_move(self, camera: Camera) -> bool:
        """Whether a hinted move is fully in sight. With no move to make, any view will do."""
        hint = self.hint_from(camera)
        return hint is None or hint.advice is not Advice.FIND

    def view_for_a_move(self) -> Camera:
        """The camera nearest to the present one that shows a move."""
        rig = self._board_view.rig
        aside = replace(rig.confirmed, yaw=rig.confirmed.yaw + 90)
        return next(filter(self.shows_a_move, rig.limits.survey(rig.confirmed)), aside)

    def _hidden_from(self, camera: Camera) -> set[OrbId]:
        play, projection = (
            self._board_view.play,
            Projection(
                camera, self._board_view.projection.width, self._board_view.projection.height
            ),
        )
        positions = play.board.positions
        return {
            orb
            for orb, centre in positions.items()
            if self._is_covered(projection.pixel_of(centre), projection)
            or not in_sight(orb, positions, play.terrain, projection)
        }

    def _is_covered(self, at: Pixel, projection: Projection) -> bool:
        is_central = abs(at.x - projection.width / 2) < PANELS_REACH * projection.height
        is_clear = OVER_CAPTION < at.y / projection.height < 1 - UNDER_GOAL
        from_edge = (
            min(at.x, at.y, projection.width - at.x, projection.height - at.y) / projection.height
        )
        return (is_central and not is_clear) or from_edge < EDGE or self._is_on_button(at)

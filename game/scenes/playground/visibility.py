"""Finds what a prop, an orb, a button or a panel hides, so that help can avoid it."""

from collections.abc import Sequence
from dataclasses import replace

from game.render.flat.canvas import Canvas
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import StartOver
from game.rules.magnets.hints import Advice, Hint, hint_for
from game.rules.magnets.ring import RING_RADIUS, Ring
from game.scenes.playground.board_view import OVER_CAPTION, UNDER_GOAL, BoardView
from game.space.camera import Camera, Pixel, Projection
from game.space.picking import in_sight, is_behind_a_prop, pick
from game.space.terrain import Terrain
from game.space.vector import ORIGIN, UP, Vec3
from game.widgets.buttons import Button

RING_SPOTS = (ORIGIN, *(Vec3(0.0, 0.0, RING_RADIUS * 0.6).turned(60 * n) for n in range(6)))
"""From the ring's centre. The ring is in sight if most of them are."""

PANELS_REACH = 0.45
"""How far the goal and the caption reach either side of the middle, as a share of the height."""

EDGE = 0.08
"""Nearer than this share of the height to the window's edge, an orb or its arrow is cut off."""


def clear_spots(ring: Ring, terrain: Terrain, projection: Projection) -> list[Vec3]:
    """Places in the ring that no prop hides, its centre first."""
    spots = (ring.centre + offset + UP * 0.1 for offset in RING_SPOTS)
    return [spot for spot in spots if not is_behind_a_prop(spot, terrain, projection, 0.0)]


class Visibility:
    def __init__(self, board_view: BoardView, canvas: Canvas, buttons: Sequence[Button]) -> None:
        self._board_view, self._canvas, self._buttons = board_view, canvas, buttons

    def hint_from(self, camera: Camera) -> Hint | None:
        """A hint to find no orb in particular is a hint to find the ring."""
        play, shown = self._board_view.play, self._board_view.projection
        projection = Projection(camera, shown.width, shown.height)
        hint = hint_for(play, self._hidden_orbs(projection))
        if hint and hint.advice is Advice.FIND and self._board_view.locked:
            return self._hint_without_turning(projection)
        if hint and hint.advice is Advice.COLLECT and play.ring:
            spots = clear_spots(play.ring, play.terrain, projection)
            if len(spots) <= len(RING_SPOTS) / 2:
                return Hint(Advice.FIND, (), hint.command)
        return hint

    def shows_a_move(self, camera: Camera) -> bool:
        """Whether a hinted move is fully in sight. With no move to make, any view will do."""
        hint = self.hint_from(camera)
        return hint is None or hint.advice is not Advice.FIND

    def view_for_a_move(self) -> Camera:
        """The camera nearest to the present one that shows a move."""
        rig = self._board_view.rig
        aside = replace(rig.confirmed, yaw=rig.confirmed.yaw + 90)
        return next(filter(self.shows_a_move, rig.limits.views_from(rig.confirmed)), aside)

    def _hint_without_turning(self, projection: Projection) -> Hint | None:
        """A fresh start, if a press where help would point takes hold of another friend."""
        play = self._board_view.play
        board, hint = play.board, hint_for(play)
        for orb in hint.orbs if hint else ():
            ray = projection.ray_through(projection.pixel_of(board.positions[orb]))
            pressed = pick(ray, board.positions, play.terrain)
            if pressed is not None and pressed not in board.friend_of(orb).orbs:
                return Hint(Advice.START_OVER, (), StartOver())
        return hint

    def _hidden_orbs(self, projection: Projection) -> set[OrbId]:
        play = self._board_view.play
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
        on_button = any(button.covers(self._canvas.point_of(at)) for button in self._buttons)
        return (is_central and not is_clear) or from_edge < EDGE or on_button

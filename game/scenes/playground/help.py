"""Shows a hint with arrows and the ghost hand, and times how long the child has been idle."""

import math

from game.content.pictures import Picture
from game.content.tuning import Timing
from game.render.easing import arc, swell
from game.render.flat.canvas import Canvas, Point
from game.rules.magnets.board import OrbId
from game.rules.magnets.hints import Advice, Hint
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.strokes import Stroke, draw_hand, stroke_for, turning_stroke
from game.space.camera import Camera
from game.space.terrain import ORB_RADIUS
from game.space.vector import middle_of

ARROW = 62
STROKE_SECONDS = 2.0
EDGE = 50
SHORTEST_TURN = 20


class Help:
    def __init__(self, timing: Timing) -> None:
        self.hint: Hint | None = None
        self.view: Camera | None = None
        """Where to look from, if the hint is to find an orb."""
        self._timing = timing
        self._age = self._idle = 0.0

    @property
    def beckons(self) -> bool:
        return self.hint is None and self._idle > self._timing.beckon_after

    def show(self, hint: Hint | None, view: Camera | None = None) -> None:
        self.hint, self.view, self._age, self._idle = hint, view, 0.0, 0.0

    def stroke(self, board_view: BoardView) -> Stroke | None:
        """What the ghost hand does. A split is not shown until its orbs are chosen."""
        hint = self.hint
        if self.view:
            stroke = turning_stroke(
                board_view.projection, self.view, board_view.board_input.handling
            )
            return stroke if math.dist(stroke.start, stroke.end) > SHORTEST_TURN else None
        if hint is None or (
            hint.advice is Advice.SPLIT
            and set(hint.orbs) != set(board_view.board_input.selection.orbs)
        ):
            return None
        return stroke_for(hint, board_view.play, board_view.projection)

    def keep_showing(self) -> None:
        """Restarts the timers, because the child is active."""
        self._age %= STROKE_SECONDS
        self._idle = 0.0

    def advises(self, advice: Advice) -> bool:
        return self.hint is not None and self.hint.advice is advice

    def advance(self, seconds: float) -> None:
        self._age += seconds
        self._idle += seconds
        if self.hint and self._age > self._timing.hint:
            self.show(None)

    def draw(self, canvas: Canvas, board_view: BoardView, *, reduced_motion: bool) -> None:
        hint = self.hint
        if hint is None or board_view.drop:
            return
        bob = 0.0 if reduced_motion else 10 * swell(self._age, 0.8)
        for orb in hint.orbs:
            if orb not in board_view.board_input.selection.orbs:
                _draw_arrow(canvas, board_view, orb, bob)
        if stroke := self.stroke(board_view):
            if self.view:
                canvas.picture(Picture.MARK_TURN, canvas.point_of(stroke.at(0.5)), 200)
            share = self._age % STROKE_SECONDS / STROKE_SECONDS
            travelled = (share - 0.25) * 2
            alpha = min(3 * arc(share), 0.9)
            draw_hand(canvas, stroke.at(travelled), pressing=-0.2 < travelled < 1.1, alpha=alpha)


def _draw_arrow(canvas: Canvas, board_view: BoardView, orb: OrbId, bob: float) -> None:
    """From outside the friend, so that it covers none of its other orbs."""
    board, projection = board_view.play.board, board_view.projection
    centre = board.positions[orb]
    outward = centre - middle_of(board.body_of(board.friend_of(orb).orbs).values())
    across, up = outward.dot(projection.right), max(outward.dot(projection.up), 0.0) + 0.25
    angle = math.atan2(across, up)
    reach = ORB_RADIUS * projection.scale_at(centre) / canvas.scale + ARROW * 0.42 + bob
    at = canvas.point_of(projection.pixel_of(centre)).moved(
        math.sin(angle) * reach, math.cos(angle) * reach
    )
    inside = Point(
        min(max(at.x, EDGE), canvas.width - EDGE), min(max(at.y, EDGE), canvas.height - EDGE)
    )
    canvas.picture(Picture.MARK_HINT, inside, ARROW, turn=-math.degrees(angle))

"""Shows a hint with arrows and the ghost hand, and times how long the child has been idle."""

import math

from game.content.lines import Say, line_of
from game.content.pictures import Picture
from game.render.easing import arc, clamped, swell
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import GOLD
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import Command, Split
from game.rules.magnets.hints import Advice, Hint
from game.scenes.finger_lift import finger_under
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.split_steps import SPLIT, SplitAction, SplitStep, next_split_step
from game.scenes.playground.strokes import Stroke, draw_hand, stroke_for, turning_stroke
from game.scenes.ui import Ui
from game.space.camera import Camera
from game.space.terrain import ORB_RADIUS
from game.space.vector import middle_of

ARROW = 62
STROKE_SECONDS = 2.0
HOLD_SECONDS, HOLDS_SHOWN = 3.0, 2
HOLD_DOTS = 12
EDGE = 50
SHORTEST_TURN = 20

SPLIT_LINES = {
    SplitAction.PRESS_BUTTON: Say.GUIDE_SPLIT_BUTTON,
    SplitAction.UNCHOOSE: Say.GUIDE_UNCHOOSE,
    SplitAction.PULL: Say.GUIDE_PULL,
}


class Help:
    def __init__(self, ui: Ui, board_view: BoardView) -> None:
        self.hint: Hint | None = None
        self.view: Camera | None = None
        """Where to look from, if the hint is to find an orb or the ring."""
        self.held_orb: OrbId | None = None
        """The orb on which the ghost hand shows how to hold one and pull it off."""
        self.idle_seconds = 0.0
        self._ui, self._board_view = ui, board_view
        self._age = 0.0
        self._last_stroke: tuple[object, Stroke | None] = (None, None)

    @property
    def beckons(self) -> bool:
        return self.hint is None and self.idle_seconds > self._ui.tuning.timing.beckon_after

    @property
    def split_step(self) -> SplitStep | None:
        view = self._board_view
        if self.hint and self.hint.advice is Advice.SPLIT:
            return next_split_step(self.hint, view.play.board, view.board_input.selection)
        return None

    @property
    def pointed_orbs(self) -> tuple[OrbId, ...]:
        if step := self.split_step:
            return () if step.action is SplitAction.PULL else step.orbs
        return self.hint.orbs if self.hint else ()

    def show(self, hint: Hint | None, view: Camera | None = None) -> None:
        self.hint, self.view, self.held_orb, self._age = hint, view, None, 0.0

    def show_hold(self, orb: OrbId) -> None:
        self.show(None)
        self.held_orb = orb

    def lines(self) -> list[str]:
        """What the voice says about the step that is to be done now."""
        hint, step = self.hint, self.split_step
        if hint is None:
            return []
        if step and step.action in SPLIT_LINES:
            return [SPLIT_LINES[step.action]]
        if self.view and not hint.orbs:
            return [Say.GUIDE_FIND_RING]
        return [line_of(hint, self._board_view.play.board)]

    def stroke(self) -> Stroke | None:
        """What the ghost hand does: the step that is to be done now."""
        view, projection = self._board_view, self._board_view.projection
        if self.view:
            stroke = turning_stroke(projection, self.view, view.board_input.handling)
            return stroke if math.dist(stroke.start, stroke.end) > SHORTEST_TURN else None
        match self.split_step:
            case SplitStep(SplitAction.PRESS_BUTTON):
                at = self._ui.canvas.pixel_of(SPLIT.centre)
            case SplitStep(SplitAction.PULL, orbs):
                return self._as_played(self._stroke_for(Split(orbs)))
            case SplitStep(_, (orb, *_)):
                at = projection.pixel_of(view.play.board.positions[orb])
            case _:
                return self._as_played(self._stroke_for(self.hint.command)) if self.hint else None
        return Stroke(at, at)

    def keep_showing(self) -> None:
        """Restarts the timers, because the child is active."""
        self._age %= STROKE_SECONDS
        self.idle_seconds, self.held_orb = 0.0, None

    def advises(self, advice: Advice) -> bool:
        return self.hint is not None and self.hint.advice is advice

    def advance(self, seconds: float) -> None:
        self._age += seconds
        self.idle_seconds += seconds
        # A split has several steps, and a child may pause between them.
        lasts = self._ui.tuning.timing.hint * (3 if self.advises(Advice.SPLIT) else 1)
        if self._age > (lasts if self.hint else HOLD_SECONDS * HOLDS_SHOWN):
            self.show(None)

    def draw(self) -> None:
        canvas, view = self._ui.canvas, self._board_view
        if view.drop:
            return
        if self.held_orb is not None:
            self._draw_hold(self.held_orb)
        bob = 0.0 if self._ui.reduced_motion else 10 * swell(self._age, 0.8)
        for orb in self.pointed_orbs:
            _draw_arrow(canvas, view, orb, bob)
        if self.split_step == SplitStep(SplitAction.PRESS_BUTTON):
            over_button = SPLIT.centre.moved(up=SPLIT.height / 2 + ARROW * 0.5 + bob)
            canvas.picture(Picture.MARK_HINT, over_button, ARROW)
        if stroke := self.stroke():
            if self.view:
                canvas.picture(Picture.MARK_TURN, canvas.point_of(stroke.at(0.5)), 200)
            share = self._age % STROKE_SECONDS / STROKE_SECONDS
            travelled = (share - 0.25) * 2
            is_tap = stroke.start == stroke.end
            pressing = 0.3 < travelled < 0.7 if is_tap else -0.2 < travelled < 1.1
            alpha = min(3 * arc(share), 0.9)
            draw_hand(canvas, stroke.at(travelled), pressing=pressing, alpha=alpha)

    def _as_played(self, stroke: Stroke | None) -> Stroke | None:
        """A finger carries a friend above itself, so a child who copies the hand ends lower."""
        if stroke is None or stroke.start == stroke.end or not self._ui.by_touch:
            return stroke
        height = self._board_view.projection.height
        return Stroke(stroke.start, finger_under(stroke.end, stroke.start, height))

    def _stroke_for(self, command: Command) -> Stroke | None:
        """Cached, since finding it tries out several drops."""
        view = self._board_view
        key = (command, view.play.board, view.projection)
        if self._last_stroke[0] != key:
            self._last_stroke = key, stroke_for(command, view)
        return self._last_stroke[1]

    def _draw_hold(self, orb: OrbId) -> None:
        """The hand waits while a ring of dots fills, then pulls a see-through orb away."""
        canvas, view = self._ui.canvas, self._board_view
        stroke, share = self._stroke_for(Split((orb,))), self._age % HOLD_SECONDS / HOLD_SECONDS
        if stroke is None:
            return
        held, travelled = clamped((share - 0.1) / 0.4), (share - 0.55) / 0.3
        at, alpha = stroke.at(travelled), min(5 * arc(share), 0.9)
        width = view.projection.scale_at(view.play.board.positions[orb]) / canvas.scale
        middle = canvas.point_of(at)
        if held == 1:
            colour = self._ui.costumes[1].orb
            canvas.orb(colour, middle, 96, grown=width / 96, alpha=alpha * 0.85)
        for dot in range(math.ceil(held * HOLD_DOTS) if travelled < 0 else 0):
            angle = dot * math.tau / HOLD_DOTS
            on_rim = middle.moved(math.sin(angle) * width * 0.62, math.cos(angle) * width * 0.62)
            canvas.picture(Picture.MARK_DOT, on_rim, 20, tint=GOLD)
        draw_hand(canvas, at, pressing=0.1 < share < 0.9, alpha=alpha)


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

"""The ghost hand makes a move, with real gestures, on a temporary copy of the board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.input.board_input import Touching
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pressed, Tapped
from game.render.flat.canvas import Canvas
from game.rules.magnets.hints import Advice, hint_for
from game.rules.magnets.play import Outcome
from game.rules.magnets.puzzle import Demo
from game.scenes.finger_lift import finger_under
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.strokes import Stroke, draw_hand, stroke_for, turning_stroke
from game.scenes.script import TICK, pause, shares
from game.space.camera import Pixel

REACH_SECONDS, PRESS_SECONDS, DRAG_SECONDS, PAUSE_SECONDS = 0.8, 0.3, 1.3, 1.1
TURN_SHOWN = 70
MOVES_SHOWN = {Demo.COUNT: 2, Demo.MERGE: 1, Demo.SPLIT: 1, Demo.TURN: 0}
MOST_MOVES = 12

GestureScript = Iterator[Gesture | None]
"""One item for each tick."""


@dataclass
class GhostHand:
    at: Pixel
    pressing: bool = False
    lowered: float = 0.0
    """How many pixels below `at` a finger would be."""


class Demonstration:
    def __init__(self, demo: Demo | None, board_view: BoardView, split_button: Pixel) -> None:
        """With no `demo`, it makes every hinted move, up to the success."""
        self.board_view = board_view
        self.finished = False
        self._hand = GhostHand(Pixel(board_view.projection.width * 0.7, 0.0))
        self._split_button = split_button
        self._script = self._full_script(demo)
        self._pending_seconds = 0.0

    def advance(self, seconds: float) -> list[Outcome]:
        outcomes: list[Outcome] = []
        self._pending_seconds += seconds
        while self._pending_seconds >= TICK and not self.finished:
            self._pending_seconds -= TICK
            if gesture := next(self._script, None):
                outcomes += self.board_view.handle(gesture).outcomes
        return outcomes

    def draw(self, canvas: Canvas, *, by_touch: bool) -> None:
        """For a child who touches, the hand carries a friend above itself, as her finger will."""
        hand = self._hand
        at = Pixel(hand.at.x, hand.at.y - hand.lowered * by_touch)
        draw_hand(canvas, at, pressing=hand.pressing)

    def hand_over(self, board_view: BoardView, pressed_at: Pixel | None = None) -> None:
        """The friends and the camera glide back to the real board.

        A press takes hold of the friend that is seen under it, wherever the hand has moved it to.
        """
        if pressed_at:
            if drop := self.board_view.drop:
                self.board_view.play = replace(self.board_view.play, board=drop.board)
            self.board_view.handle(Pressed(pressed_at))
            board_view.handle(Pressed(pressed_at))
            seen = self.board_view.board_input.grip
            if isinstance(seen, Touching) and seen.orb in board_view.play.board.positions:
                board_view.board_input.grip = seen
        board_view.animator = self.board_view.animator
        board_view.rig.shown = self.board_view.rig.shown

    def _full_script(self, demo: Demo | None) -> GestureScript:
        yield from pause(PAUSE_SECONDS)
        if demo is Demo.TURN:
            yield from self._turn()
        for _ in range(MOVES_SHOWN[demo] if demo else MOST_MOVES):
            yield from self._move()
        self.finished = True

    def _turn(self) -> GestureScript:
        projection = self.board_view.projection
        aside = replace(projection.camera, yaw=projection.camera.yaw + TURN_SHOWN)
        stroke = turning_stroke(projection, aside, self.board_view.board_input.handling)
        yield from self._reach(stroke.start)
        self._hand.pressing = True
        # No `Pressed` on the board: an orb might lie just there.
        self.board_view.board_input.begin_orbit()
        yield from self._drag(stroke)
        yield from pause(PAUSE_SECONDS)
        yield from self._drag(Stroke(stroke.end, stroke.start))
        yield Cancelled()

    def _move(self) -> GestureScript:
        board_view = self.board_view
        hint = hint_for(board_view.play)
        stroke = stroke_for(hint.command, board_view) if hint else None
        if hint is None or stroke is None:
            return
        if hint.advice is Advice.SPLIT:
            yield from self._press(self._split_button)
            board_view.board_input.selection.set_splitting(True)
            for orb in hint.orbs:
                at = board_view.projection.pixel_of(board_view.play.board.positions[orb])
                yield from self._perform(Stroke(at, at))
        yield from self._perform(stroke)
        yield from pause(PAUSE_SECONDS)

    def _perform(self, stroke: Stroke) -> GestureScript:
        yield from self._press(stroke.start)
        yield Pressed(stroke.start)
        if stroke.start == stroke.end:
            yield Tapped(stroke.end)
        else:
            hand, height = self._hand, self.board_view.projection.height
            for gesture in self._drag(stroke):
                hand.lowered = hand.at.y - finger_under(hand.at, stroke.start, height).y
                yield gesture
            yield from pause(PRESS_SECONDS)
            yield Dropped(stroke.end)
        self._hand.pressing = False

    def _press(self, at: Pixel) -> GestureScript:
        yield from self._reach(at)
        self._hand.pressing = True
        yield from pause(PRESS_SECONDS)

    def _reach(self, to: Pixel) -> GestureScript:
        self._hand.pressing = False
        way, lowered = Stroke(self._hand.at, to), self._hand.lowered
        for share in shares(REACH_SECONDS):
            self._hand.at, self._hand.lowered = way.at(share), lowered * (1 - share)
            yield None

    def _drag(self, stroke: Stroke) -> GestureScript:
        for share in shares(DRAG_SECONDS):
            since, self._hand.at = self._hand.at, stroke.at(share)
            yield Dragged(since, self._hand.at)

"""A board on screen: its rules state, input handling and camera."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.content.lines import line_of
from game.content.themes import SetDesign
from game.input.board_input import (
    Action,
    BoardInput,
    Choose,
    Dragging,
    LetGo,
    Orbit,
    Orbiting,
    Tap,
    Touching,
    Zoom,
)
from game.input.dragging import DropPreview, DropTarget
from game.input.gestures import Cancelled, Dropped, Gesture, Pressed
from game.render.heroes.animator import Attention, FriendAnimator
from game.render.heroes.moods import GREETING, PUZZLED
from game.render.heroes.painter import HeroPainter, Marks
from game.render.heroes.picking import friend_dressed_at
from game.render.scenery.backdrop import Backdrop
from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.commands import Command, Parted, Solved
from game.rules.magnets.objectives.description import Reply
from game.rules.magnets.play import Outcome, Play
from game.rules.magnets.refusal import Refusal
from game.scenes.playground.camera_rig import CameraRig
from game.scenes.ui import Ui
from game.space.camera import Camera, Pixel, Projection
from game.space.picking import AROUND
from game.space.vector import Vec3, middle_of

FRAME_MARGIN = 0.6
"""In orb widths, between the window's edge and the middle of an orb that was just put down."""

LOOSE_GAP, WIGGLE = 0.25, 0.22
"""In orb widths: how far a loose orb stands out from its friend, and how far it swings."""

UNDER_GOAL, OVER_CAPTION, BESIDE_BUTTONS = 0.16, 0.11, 0.17
"""The edges that the goal, the caption and the buttons take, as shares of the window's height."""


@dataclass(frozen=True)
class Response:
    action: Action | None = None
    outcomes: tuple[Outcome, ...] = ()
    refusal: Refusal | None = None
    """Why the command after the last outcome was not carried out, or a drop did not stick."""
    line: str | None = None
    """The voice line with which a tapped friend replies."""


class BoardView:
    def __init__(
        self,
        ui: Ui,
        backdrop: Backdrop,
        heroes: HeroPainter,
        design: SetDesign,
        play: Play,
        camera: Camera,
        *,
        locked: bool = False,
    ) -> None:
        """With `locked`, the child can neither turn the view nor zoom it."""
        tuning = ui.tuning
        self.play, self.locked = play, locked
        self.board_input = BoardInput(tuning.handling)
        self.rig = CameraRig(camera, tuning.camera)
        self.animator = FriendAnimator(tuning)
        self.drop: DropPreview | None = None
        """What dropping the dragged orbs, if there are any, would do."""
        self._ui, self._backdrop, self._heroes, self._design = ui, backdrop, heroes, design
        self._seconds = 0.0

    @property
    def projection(self) -> Projection:
        return self._ui.canvas.projection(self.rig.shown)

    @property
    def is_carrying(self) -> bool:
        return isinstance(self.board_input.grip, Dragging)

    def has_friend_at(self, at: Pixel) -> bool:
        touching = self.board_input.touch_at(at, self.play, self.projection, self._dressed_at(at))
        return touching is not None

    def handle(self, gesture: Gesture) -> Response:
        dressed = self._dressed_at(gesture.at) if isinstance(gesture, Pressed) else None
        action = self.board_input.handle(gesture, self.play, self.projection, dressed)
        match action:
            case Orbit(yaw, pitch) if not self.locked:
                self.rig.orbit(yaw, pitch)
            case Zoom(nearer) if not self.locked:
                self.rig.zoom(nearer)
            case Tap(orb, on_orb=False):
                self.animator.feel(self.play.board.friend_of(orb), GREETING)
            case Tap(orb) | Choose(orb):
                return replace(self._tap(orb, may_reply=isinstance(action, Tap)), action=action)
            case LetGo(orb, commands, refusal):
                response = self.apply(commands)
                self.keep_in_frame(orb)
                return replace(response, action=action, refusal=response.refusal or refusal)
        if isinstance(gesture, Dropped):
            self.rig.confirm()
        elif isinstance(gesture, Cancelled):
            self.rig.restore()
        return Response(action)

    def apply(self, commands: Iterable[Command]) -> Response:
        """Applies them in order, up to a refusal or a success. Nothing else changes the play."""
        outcomes: list[Outcome] = []
        for command in commands:
            outcome = self.play.apply(command)
            if isinstance(outcome, Refusal):
                return Response(outcomes=tuple(outcomes), refusal=outcome)
            outcomes.append(outcome)
            if outcome.play.board.friends != self.play.board.friends:
                self.board_input.selection.orbs = ()
            self.play = outcome.play
            self.animator.react(outcome.events, self.play.board)
            if any(isinstance(event, Parted | Solved) for event in outcome.events):
                self.board_input.selection.set_splitting(False)
            if Solved() in outcome.events:
                break
        return Response(outcomes=tuple(outcomes))

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self.rig.advance(seconds, dragging=isinstance(self.board_input.grip, Orbiting))
        self.drop = drop = self.board_input.preview(self.projection)
        board = drop.board if drop else self._with_loose_orb()
        self.animator.reduced_motion = self._ui.reduced_motion
        self.animator.update(seconds, board, self.projection, self._attention())

    def paint_set(self) -> None:
        ui, ring = self._ui, self.play.ring
        self._backdrop.draw(self._design, self.projection)
        if ring:
            welcoming = self.drop is not None and self.drop.landing is DropTarget.RING
            turn = 0.0 if ui.reduced_motion else self._seconds * 2
            self._heroes.draw_ring(ring, turn, float(welcoming), self.projection)
        self._heroes.draw_ground(self.animator.figures, self._design.theme, self.projection)

    def paint_heroes(self) -> None:
        """Draws over everything on the canvas so far, so that no effect can hide an orb."""
        self._ui.canvas.flush()
        ghosts = self.drop.ghost.values() if self.drop else ()
        loose = self.board_input.loose
        chosen = self.board_input.selection.orbs if loose is None else (loose,)
        marks = Marks(() if self.drop else chosen, self.play.board.counted, ghosts)
        self._heroes.draw(self.animator.figures, marks, self._design.theme.bounce, self.projection)

    def _dressed_at(self, at: Pixel) -> OrbId | None:
        """The head of the friend whose cape, numeral or hat is at the pixel, or just beside it."""
        projection, figures = self.projection, self.animator.figures
        slop = self._ui.tuning.handling.tap_slop * projection.height
        for right, up in ((0, 0), *AROUND):
            near = Pixel(at.x + right * slop, at.y + up * slop)
            if figure := friend_dressed_at(figures, near, projection, self._heroes.outfits):
                return figure.face_placement.head
        return None

    def _with_loose_orb(self) -> Board:
        """The board as it is drawn: an orb that has come loose stands out, and wiggles."""
        board, orb = self.play.board, self.board_input.loose
        if orb is None:
            return board
        body = board.body_of(board.friend_of(orb).orbs)
        outwards = (body[orb] - middle_of(body.values())).unit()
        swing = 0.0 if self._ui.reduced_motion else WIGGLE * math.sin(self._seconds * 20)
        at = body[orb] + outwards * LOOSE_GAP + self.projection.right * swing
        return board.regrouped({**body, orb: at._replace(y=max(at.y, body[orb].y))})

    def _tap(self, orb: OrbId, *, may_reply: bool) -> Response:
        """A tap that chooses an orb for a split can still be a command, but gets no reply."""
        board = self.play.board
        meaning = self.play.objective.tap(board, orb)
        if isinstance(meaning, Command):
            return self.apply([meaning])
        if isinstance(meaning, Reply) and may_reply:
            self.animator.feel(board.friend_of(orb), PUZZLED if meaning.puzzled else GREETING)
            return Response(line=line_of(meaning.speech, board))
        return Response()

    def _attention(self) -> Attention:
        if self.drop:
            return Attention(self.drop.held, self.drop.partner)
        grip = self.board_input.grip
        touched = (grip.orb,) if isinstance(grip, Touching) else self.board_input.selection.orbs
        return Attention(touched=self.play.board.friend_of(touched[0]) if touched else None)

    def keep_in_frame(self, orb: OrbId) -> None:
        """Backs the camera away from a friend that has grown out of the picture."""
        board = self.play.board
        if orb not in board.positions:
            return
        while self.rig.confirmed.distance < self.rig.limits.farthest:
            projection = Projection(
                self.rig.confirmed, self.projection.width, self.projection.height
            )
            if all(
                _is_framed(board.positions[own], projection) for own in board.friend_of(orb).orbs
            ):
                return
            self.rig.zoom(0.96)


def _is_framed(centre: Vec3, projection: Projection) -> bool:
    (x, y), margin = projection.pixel_of(centre), FRAME_MARGIN * projection.scale_at(centre)
    side, top = (
        projection.height * BESIDE_BUTTONS + margin,
        projection.height * (1 - UNDER_GOAL) - margin,
    )
    return side < x < projection.width - side and projection.height * OVER_CAPTION < y < top

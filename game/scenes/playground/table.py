"""A play, the hands on it and the view of it: all of a board that is neither voice nor save."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.content.themes import SetDesign
from game.input.carrying import Drop, Landing
from game.input.gestures import Cancelled, Dropped, Gesture
from game.input.hands import Action, Choose, Hands, LetGo, Orbit, Orbiting, Tap, Touching, Zoom
from game.render.heroes.painter import Marks
from game.render.heroes.troupe import Attention, Troupe
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import Command, Count, Parted, Solved
from game.rules.magnets.play import Outcome, Play
from game.rules.magnets.refusal import Refusal
from game.scenes.kit import Kit
from game.scenes.playground.rig import Rig
from game.space.camera import Camera, Lens
from game.space.vector import Vec3

FRAME_MARGIN = 0.6
"""In orb widths, between the window's edge and the middle of an orb that was just put down."""

UNDER_GOAL, OVER_CAPTION, BESIDE_BUTTONS = 0.16, 0.11, 0.17
"""The edges that the goal, the caption and the buttons take, as shares of the window's height."""


@dataclass(frozen=True)
class Response:
    action: Action | None = None
    outcomes: tuple[Outcome, ...] = ()


class Table:
    def __init__(
        self,
        kit: Kit,
        design: SetDesign,
        play: Play,
        camera: Camera,
        lens_for: Callable[[Camera], Lens],
    ) -> None:
        tuning = kit.content.tuning
        self.play = play
        self.hands = Hands(tuning.handling)
        self.rig = Rig(camera, tuning.camera)
        self.troupe = Troupe(tuning)
        self.drop: Drop | None = None
        """What the orbs in hand, if any, are about to do."""
        self.allows: Callable[[Outcome], bool] = lambda _: True
        """A further rule of the place, such as a gate's limit on moves."""
        self._kit, self._design, self._lens_for = kit, design, lens_for
        self._seconds = 0.0

    @property
    def lens(self) -> Lens:
        return self._lens_for(self.rig.shown)

    def handle(self, gesture: Gesture) -> Response:
        action = self.hands.handle(gesture, self.play, self.lens)
        match action:
            case Orbit(yaw, pitch):
                self.rig.orbit(yaw, pitch)
            case Zoom(nearer):
                self.rig.zoom(nearer)
            case Tap(orb) | Choose(orb):
                return Response(action, self.apply([Count(orb)]))
            case LetGo(orb, commands):
                outcomes = self.apply(commands)
                self.keep_in_frame(orb)
                return Response(action, outcomes)
        if isinstance(gesture, Dropped):
            self.rig.confirm()
        elif isinstance(gesture, Cancelled):
            self.rig.restore()
        return Response(action)

    def apply(self, commands: Iterable[Command]) -> tuple[Outcome, ...]:
        """In order, as far as a refusal or a success. The only way that the play changes."""
        outcomes = []
        for command in commands:
            outcome = self.play.apply(command)
            if isinstance(outcome, Refusal) or not self.allows(outcome):
                break
            outcomes.append(outcome)
            if outcome.play.board.friends != self.play.board.friends:
                self.hands.choice.orbs = ()
            self.play = outcome.play
            self.troupe.react(outcome.events, self.play.board)
            if any(isinstance(event, Parted | Solved) for event in outcome.events):
                self.hands.choice.set_splitting(False)
            if Solved() in outcome.events:
                break
        return tuple(outcomes)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self.rig.advance(seconds, in_hand=isinstance(self.hands.grip, Orbiting))
        self.drop = drop = self.hands.preview(self.lens)
        board = drop.board if drop else self.play.board
        self.troupe.calm = self._kit.calm
        self.troupe.update(seconds, board, self.lens, self._attention())

    def paint_set(self) -> None:
        kit, ring = self._kit, self.play.ring
        kit.backdrop.draw(self._design, self.lens)
        if ring:
            welcoming = self.drop is not None and self.drop.landing is Landing.RING
            kit.heroes.add_ring(ring, 0.0 if kit.calm else self._seconds * 2, float(welcoming))
        kit.heroes.draw_ground(self.troupe.figures, self._design.theme, self.lens)

    def paint_heroes(self) -> None:
        """Over all that is on the canvas so far, so that no effect can hide an orb."""
        self._kit.canvas.flush()
        ghosts = self.drop.ghost.values() if self.drop else ()
        marks = Marks(() if self.drop else self.hands.choice.orbs, self.play.board.counted, ghosts)
        self._kit.heroes.draw(self.troupe.figures, marks, self._design.theme.bounce, self.lens)

    def _attention(self) -> Attention:
        if self.drop:
            return Attention(self.drop.held, self.drop.partner)
        grip = self.hands.grip
        touched = (grip.orb,) if isinstance(grip, Touching) else self.hands.choice.orbs
        return Attention(touched=self.play.board.friend_of(touched[0]) if touched else None)

    def keep_in_frame(self, orb: OrbId) -> None:
        """Backs the camera away from a friend that has grown out of the picture."""
        board = self.play.board
        if orb not in board.positions:
            return
        while self.rig.confirmed.distance < self.rig.limits.farthest:
            lens = Lens(self.rig.confirmed, self.lens.width, self.lens.height)
            if all(_is_framed(board.positions[own], lens) for own in board.friend_of(orb).orbs):
                return
            self.rig.zoom(0.96)


def _is_framed(centre: Vec3, lens: Lens) -> bool:
    (x, y), margin = lens.pixel_of(centre), FRAME_MARGIN * lens.scale_at(centre)
    side, top = lens.height * BESIDE_BUTTONS + margin, lens.height * (1 - UNDER_GOAL) - margin
    return side < x < lens.width - side and lens.height * OVER_CAPTION < y < top

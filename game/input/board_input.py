"""Interprets each press on the board as an orbit, a tap or a drag."""

import math
from dataclasses import dataclass, replace

from game.content.tuning import Handling
from game.input.dragging import Drag, DropPreview
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pinched, Pressed, Tapped
from game.input.split_selection import SplitSelection
from game.input.supply_spot import SPOTS
from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.bodies import carried
from game.rules.magnets.commands import Command, Split, Supply
from game.rules.magnets.moves import next_orb
from game.rules.magnets.play import Outcome, Play
from game.space.camera import Pixel, Projection
from game.space.picking import pick

DRAG_THRESHOLD = 0.45
"""How far a press on an orb must move to be a drag, in orb widths. Children's taps slip a lot."""


@dataclass(frozen=True)
class Orbiting:
    pass


@dataclass(frozen=True)
class Touching:
    orb: OrbId
    at: Pixel


@dataclass(frozen=True)
class Dragging:
    drag: Drag
    at: Pixel


PressState = Orbiting | Touching | Dragging | None


@dataclass(frozen=True)
class Orbit:
    """In degrees. The set follows the pointer, and tilts half as fast as it turns."""

    yaw: float
    pitch: float

    @classmethod
    def of_drag(cls, right: float, up: float, degrees_a_pixel: float) -> "Orbit":
        return cls(-right * degrees_a_pixel, -up * degrees_a_pixel / 2)

    def as_drag(self, degrees_a_pixel: float) -> tuple[float, float]:
        return -self.yaw / degrees_a_pixel, -2 * self.pitch / degrees_a_pixel


@dataclass(frozen=True)
class Zoom:
    nearer: float


@dataclass(frozen=True)
class Tap:
    orb: OrbId


@dataclass(frozen=True)
class Choose:
    orb: OrbId
    accepted: bool


@dataclass(frozen=True)
class PickUp:
    pass


@dataclass(frozen=True)
class LetGo:
    orb: OrbId
    commands: tuple[Command, ...]


Action = Orbit | Zoom | Tap | Choose | PickUp | LetGo


class BoardInput:
    """Turns gestures into actions. It holds only previews, and never changes the play."""

    def __init__(self, handling: Handling) -> None:
        self.grip: PressState = None
        self.selection = SplitSelection()
        self.handling = handling

    @property
    def choosing(self) -> OrbId | None:
        """The orb that letting go would now choose for a split, or unchoose."""
        return (
            self.grip.orb if self.selection.splitting and isinstance(self.grip, Touching) else None
        )

    def handle(self, gesture: Gesture, play: Play, projection: Projection) -> Action | None:
        match gesture, self.grip:
            case Pressed(at), _:
                slop = self.handling.pick_slop
                orb = pick(projection.ray_through(at), play.board.positions, play.terrain, slop)
                self.grip = Orbiting() if orb is None else Touching(orb, at)
            case Dragged(since, at), Orbiting():
                degrees = self.handling.orbit_speed / projection.height
                return Orbit.of_drag(at.x - since.x, at.y - since.y, degrees)
            case Dragged(_, at), Touching() as touching if _is_pulled(
                touching, at, play, projection
            ):
                self.grip = Dragging(self._start_drag(touching, play, projection), at)
                return PickUp()
            case Dragged(_, at), Dragging() as dragging:
                self.grip = replace(dragging, at=at)
            case Dropped(at), Dragging(drag):
                self.grip = None
                return LetGo(drag.orb, drag.drop_at(at, projection, self.handling).commands)
            case Tapped() | Dropped(), Touching(orb):
                self.grip = None
                if self.selection.splitting:
                    return Choose(orb, self.selection.toggle(orb, play.board.friend_of(orb).orbs))
                return Tap(orb)
            case Tapped() | Dropped() | Cancelled(), _:
                self.grip = None
            case Pinched(spread), _:
                return Zoom(spread)
        return None

    def preview(self, projection: Projection) -> DropPreview | None:
        if isinstance(self.grip, Dragging):
            return self.grip.drag.drop_at(self.grip.at, projection, self.handling)
        return None

    def draw_from_supply(self, at: Pixel, play: Play, projection: Projection) -> bool:
        """Start carrying a new orb, if the board has room for one."""
        supply = Supply(SPOTS[0].turned(projection.camera.yaw))
        outcome = play.apply(supply)
        if isinstance(outcome, Outcome):
            self.grip = Dragging(Drag(outcome.play, next_orb(play.board), Pixel(0, 0), supply), at)
        return isinstance(outcome, Outcome)

    def begin_orbit(self) -> None:
        self.grip = Orbiting()

    def _start_drag(self, touching: Touching, play: Play, projection: Projection) -> Drag:
        orb, friend = touching.orb, play.board.friend_of(touching.orb)
        middle = projection.pixel_of(play.board.positions[orb])
        grip = Pixel(middle.x - touching.at.x, middle.y - touching.at.y)
        split = Split(self.selection.pulled_by(orb, friend.orbs))
        board = play.preview(split)
        if not isinstance(board, Board):
            return Drag(play, orb, grip)
        sibling = board.friend_of(min(friend.orbs - set(split.chosen)))
        # The plane of the drag goes through where the orb was picked up.
        held = carried(board.body_of(split.chosen), orb, play.board.positions[orb])
        return Drag(replace(play, board=board.regrouped(held)), orb, grip, split, sibling)


def _is_pulled(touching: Touching, to: Pixel, play: Play, projection: Projection) -> bool:
    return math.dist(touching.at, to) > DRAG_THRESHOLD * projection.scale_at(
        play.board.positions[touching.orb]
    )

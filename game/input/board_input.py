"""Interprets each press on the board as an orbit, a tap or a drag."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.content.tuning import Handling
from game.input.dragging import Drag, DropPreview, DropZone
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pinched, Pressed, Tapped
from game.input.grabbing import orb_beside_gap
from game.input.split_selection import SplitSelection
from game.input.supply_spot import SPOTS
from game.rules.magnets.board import OrbId
from game.rules.magnets.commands import Command, Supply
from game.rules.magnets.moves import next_orb
from game.rules.magnets.play import Outcome, Play
from game.rules.magnets.refusal import Refusal
from game.rules.magnets.ways import Tool
from game.space.camera import Pixel, Projection
from game.space.picking import is_behind_a_prop, pick

DRAG_THRESHOLD = 0.45
"""How far a press on an orb must move to be a drag, in orb widths. Children's taps slip a lot."""


@dataclass(frozen=True)
class Orbiting:
    pass


@dataclass(frozen=True)
class Touching:
    orb: OrbId
    at: Pixel
    grip: Pixel
    """From the pointer to the middle of the orb."""
    on_orb: bool = True
    """If not, the press is on the friend's cape, numeral or hat, or between its orbs."""
    loose: bool = False
    """The orb has been held so long that a drag pulls it off alone."""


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
    on_orb: bool = True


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
    refusal: Refusal | None = None
    """Why it did not stick to the friend that it was held against."""


Action = Orbit | Zoom | Tap | Choose | PickUp | LetGo


class BoardInput:
    """Turns gestures into actions. It holds only previews, and never changes the play."""

    def __init__(self, handling: Handling) -> None:
        self.grip: PressState = None
        self.selection = SplitSelection()
        self.handling = handling
        self.zones: Sequence[DropZone] = ()

    @property
    def choosing(self) -> OrbId | None:
        """The orb that letting go would now choose for a split, or unchoose."""
        grip = self.grip
        if self.selection.splitting and isinstance(grip, Touching) and grip.on_orb:
            return grip.orb
        return None

    @property
    def loose(self) -> OrbId | None:
        return self.grip.orb if isinstance(self.grip, Touching) and self.grip.loose else None

    def can_loosen(self, play: Play) -> bool:
        """Whether an orb is being held that could come off its friend."""
        grip = self.grip
        if not isinstance(grip, Touching) or grip.loose or self.selection.splitting:
            return False
        has_others = play.board.friend_of(grip.orb).number > 1
        return grip.on_orb and has_others and Tool.SPLIT in play.tools

    def loosen(self) -> None:
        if isinstance(self.grip, Touching):
            self.grip = replace(self.grip, loose=True)

    def handle(
        self, gesture: Gesture, play: Play, projection: Projection, dressed: OrbId | None = None
    ) -> Action | None:
        """`dressed` is the head of the friend whose cape, numeral or hat is under a press."""
        match gesture, self.grip:
            case Pressed(at), _:
                self.grip = self.touch_at(at, play, projection, dressed) or Orbiting()
            case Dragged(since, at), Orbiting():
                degrees = self.handling.orbit_speed / projection.height
                return Orbit.of_drag(at.x - since.x, at.y - since.y, degrees)
            case Dragged(_, at), Touching() as touching if _is_pulled(
                touching, at, play, projection
            ):
                self.grip = Dragging(self._start_drag(touching, play), at)
                return PickUp()
            case Dragged(_, at), Dragging() as dragging:
                self.grip = replace(dragging, at=at)
            case Dropped(at), Dragging(drag):
                self.grip = None
                drop = drag.drop_at(at, projection, self.handling, self.zones)
                return LetGo(drag.orb, drop.commands, drop.refusal)
            case Tapped() | Dropped(), Touching(orb, on_orb=on_orb, loose=False):
                self.grip = None
                if self.selection.splitting and on_orb:
                    return Choose(orb, self.selection.toggle(orb, play.board.friend_of(orb).orbs))
                return Tap(orb, on_orb)
            case Tapped() | Dropped() | Cancelled(), _:
                self.grip = None
            case Pinched(spread), _:
                return Zoom(spread)
        return None

    def preview(self, projection: Projection) -> DropPreview | None:
        if isinstance(self.grip, Dragging):
            return self.grip.drag.drop_at(self.grip.at, projection, self.handling, self.zones)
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

    def touch_at(
        self, at: Pixel, play: Play, projection: Projection, dressed: OrbId | None
    ) -> Touching | None:
        """What a press here would take hold of."""
        positions, slop = play.board.positions, self.handling.pick_slop
        picked = pick(projection.ray_through(at), positions, play.terrain, slop)
        found = (picked, orb_beside_gap(at, play.board, projection), dressed)
        orb = next((each for each in found if each in positions), None)
        if orb is None:
            return None
        pressed = projection.point_at(at, projection.scale_at(positions[orb]))
        if picked is None and is_behind_a_prop(pressed, play.terrain, projection):
            return None
        middle = projection.pixel_of(positions[orb])
        on_orb = picked is not None or play.board.friend_of(orb).number == 1
        return Touching(orb, at, Pixel(middle.x - at.x, middle.y - at.y), on_orb)

    def _start_drag(self, touching: Touching, play: Play) -> Drag:
        orb, grip, friend = touching.orb, touching.grip, play.board.friend_of(touching.orb)
        chosen = self.selection.pulled_by(orb, friend.orbs)
        if not (touching.on_orb or orb in self.selection.orbs):
            chosen = ()
        return Drag.begin(play, orb, grip, (orb,) if touching.loose else chosen)


def _is_pulled(touching: Touching, to: Pixel, play: Play, projection: Projection) -> bool:
    return math.dist(touching.at, to) > DRAG_THRESHOLD * projection.scale_at(
        play.board.positions[touching.orb]
    )

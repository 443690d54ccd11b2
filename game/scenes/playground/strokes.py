"""A hinted move as a hand would make it, for the ghost hand to show."""

import math
from dataclasses import dataclass

from game.content.pictures import Picture
from game.content.tuning import Handling
from game.input.board_input import Orbit
from game.render.easing import smooth
from game.render.flat.canvas import Canvas
from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.commands import Collect, Count, Merge, Split
from game.rules.magnets.hints import Hint
from game.rules.magnets.play import Play
from game.space.camera import Camera, Pixel, Projection
from game.space.terrain import ORB_RADIUS
from game.space.vector import UP, Vec3

PULL = 2.4
"""How far a split is pulled, in orb widths."""

LONGEST_TURN = 0.6
"""As a share of the window's height."""

HAND_SIZE = 130
FINGERTIP = (0.1875, -0.375)
"""From the tip of the finger to the middle of the hand's picture, in shares of its size."""


@dataclass(frozen=True)
class Stroke:
    """A drag; or a tap, if it ends where it starts."""

    start: Pixel
    end: Pixel

    def at(self, share: float) -> Pixel:
        share = smooth(share)
        return Pixel(*(a + (b - a) * share for a, b in zip(self.start, self.end, strict=True)))


def turning_stroke(projection: Projection, to: Camera, handling: Handling) -> Stroke:
    """The drag on empty space that turns the view towards another, or as much of it as fits."""
    orbit = Orbit(
        math.remainder(to.yaw - projection.camera.yaw, 360), to.pitch - projection.camera.pitch
    )
    right, up = orbit.as_drag(handling.orbit_speed / projection.height)
    half = min(1.0, LONGEST_TURN * projection.height / max(math.hypot(right, up), 1.0)) / 2
    x, y = projection.width / 2, projection.height * 0.2 + abs(up) * half
    return Stroke(Pixel(x - right * half, y - up * half), Pixel(x + right * half, y + up * half))


def stroke_for(hint: Hint, play: Play, projection: Projection) -> Stroke | None:
    """The last stroke of the move. Before a split come the split button and a tap on each orb."""
    positions = play.board.positions
    match hint.command:
        case Count(orb):
            end = positions[orb]
        case Collect(orb) if play.ring:
            end = play.ring.centre + UP * ORB_RADIUS
        case Merge(orb, onto):
            merged = play.preview(hint.command)
            end = merged.positions[orb] if isinstance(merged, Board) else positions[onto]
        case Split((orb, *_)):
            end = _clear_of_others(orb, play, projection)
        case _:
            return None
    return Stroke(projection.pixel_of(positions[orb]), projection.pixel_of(end))


def draw_hand(canvas: Canvas, at: Pixel, *, pressing: bool, alpha: float = 0.92) -> None:
    middle = canvas.point_of(at).moved(FINGERTIP[0] * HAND_SIZE, FINGERTIP[1] * HAND_SIZE)
    picture = Picture.MARK_HAND_PRESS if pressing else Picture.MARK_HAND
    canvas.picture(picture, middle, HAND_SIZE, alpha=alpha)


def _clear_of_others(orb: OrbId, play: Play, projection: Projection) -> Vec3:
    """To whichever side, or upwards, has the most room."""
    positions = play.board.positions
    ends = [
        positions[orb] + way * PULL for way in (projection.right, projection.right * -1, UP * 0.8)
    ]

    def room_at(end: Vec3) -> float:
        nearest = min((end - other).length() for other in positions.values())
        return nearest if projection.frames(projection.pixel_of(end)) else 0.0

    return max(ends, key=room_at)

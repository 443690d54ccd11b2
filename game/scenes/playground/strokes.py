"""A hinted move as a hand would make it, for the ghost hand to show."""

import itertools
import math
from dataclasses import dataclass

from game.content.pictures import Picture
from game.content.tuning import Handling
from game.input.board_input import Orbit
from game.render.easing import smooth
from game.render.flat.canvas import Canvas
from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.commands import Collect, Command, Count, Merge, Split
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.visibility import clear_spots
from game.space.camera import Camera, Pixel, Projection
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


def stroke_for(command: Command, board_view: BoardView) -> Stroke | None:
    """The last stroke of the move. Before a split come the split button and a tap on each orb."""
    play, projection = board_view.play, board_view.projection
    positions = play.board.positions
    for zone, orb in itertools.product(board_view.board_input.zones, positions):
        if zone.command(orb) == command:
            return Stroke(*map(projection.pixel_of, (positions[orb], zone.shape.middle)))
    match command:
        case Count(orb):
            end = positions[orb]
        case Collect(orb) if play.ring:
            end = (clear_spots(play.ring, play.terrain, projection) or [play.ring.centre])[0]
        case Merge(orb, onto):
            merged = play.preview(command)
            end = merged.positions[orb] if isinstance(merged, Board) else positions[onto]
        case Split((orb, *_)):
            end = _clear_of_others(orb, board_view)
        case _:
            return None
    return Stroke(projection.pixel_of(positions[orb]), projection.pixel_of(end))


def draw_hand(canvas: Canvas, at: Pixel, *, pressing: bool, alpha: float = 0.92) -> None:
    middle = canvas.point_of(at).moved(FINGERTIP[0] * HAND_SIZE, FINGERTIP[1] * HAND_SIZE)
    picture = Picture.MARK_HAND_PRESS if pressing else Picture.MARK_HAND
    canvas.picture(picture, middle, HAND_SIZE, alpha=alpha)


def _clear_of_others(orb: OrbId, board_view: BoardView) -> Vec3:
    """In whichever direction has the most room, and is no drop zone."""
    positions, projection = board_view.play.board.positions, board_view.projection
    ways = (projection.right, projection.right * -1, UP * 0.8, projection.up * -0.7)
    ends = [positions[orb] + way * PULL for way in ways]

    def room_at(end: Vec3) -> float:
        at = projection.pixel_of(end)
        in_zone = any(zone.shape.covers(at, projection) for zone in board_view.board_input.zones)
        nearest = min((end - other).length() for other in positions.values())
        return nearest if projection.frames(at) and not in_zone else 0.0

    return max(ends, key=room_at)

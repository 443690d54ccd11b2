"""A hinted move as a hand would make it, for the ghost hand to show."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.content.pictures import Picture
from game.content.tuning import Handling
from game.input.board_input import Orbit
from game.input.dragging import Drag, DropPreview, DropTarget, DropZone
from game.render.easing import smooth
from game.render.flat.canvas import Canvas
from game.rules.magnets.board import Board, OrbId
from game.rules.magnets.commands import Collect, Command, Count, Merge, Split
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.visibility import clear_spots
from game.space.camera import Camera, Pixel, Projection
from game.space.vector import ORIGIN, Vec3

PULL = 2.4
"""How far a split is pulled, in orb widths."""

PULL_WAYS = ((1, 0), (-1, 0), (0.7, -0.7), (-0.7, -0.7), (0, -1), (0.7, 0.7), (-0.7, 0.7), (0, 1))
"""Right and up the screen, the most natural first."""
ENOUGH_ROOM = 1.9
CLEAR_OF_BUTTONS = 0.22
"""From either side, as a share of the height. A drop on a button would cancel the pull."""

SHORTEST_DRAG = 0.8
"""In orb widths. A tap may slip by nearly half of one."""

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
            end = _entering(zone, orb, board_view)
            return Stroke(projection.pixel_of(positions[orb]), projection.pixel_of(end))
    match command:
        case Count(orb):
            end = positions[orb]
        case Collect(orb) if play.ring:
            end = (clear_spots(play.ring, play.terrain, projection) or [play.ring.centre])[0]
        case Merge(orb, onto):
            end = _joining(orb, onto, board_view)
        case Split(chosen):
            orb, end = chosen[0], _pulling(chosen, board_view)
        case _:
            return None
    return Stroke(projection.pixel_of(positions[orb]), projection.pixel_of(end))


def draw_hand(canvas: Canvas, at: Pixel, *, pressing: bool, alpha: float = 0.92) -> None:
    middle = canvas.point_of(at).moved(FINGERTIP[0] * HAND_SIZE, FINGERTIP[1] * HAND_SIZE)
    picture = Picture.MARK_HAND_PRESS if pressing else Picture.MARK_HAND
    canvas.picture(picture, middle, HAND_SIZE, alpha=alpha)


def _entering(zone: DropZone, orb: OrbId, board_view: BoardView) -> Vec3:
    """The zone's middle, or another place in it if a friend stands in the way there."""
    shape, drag = zone.shape, Drag(board_view.play, orb, Pixel(0, 0))
    projection, along = board_view.projection, (shape.middle, shape.start, shape.end)
    aside = (ORIGIN, projection.up, projection.right, projection.right * -1)
    ends = (at + way * (shape.radius * 0.7) for way in aside for at in along)
    return next((end for end in ends if _drop_of(drag, end, board_view).zone is zone), shape.middle)


def _joining(orb: OrbId, onto: OrbId, board_view: BoardView) -> Vec3:
    """Where the orb would stick, or else on the other friend: far enough to be no mere tap."""
    play, projection = board_view.play, board_view.projection
    positions, partner = play.board.positions, play.board.friend_of(onto)
    merged, drag = play.preview(Merge(orb, onto)), Drag(play, orb, Pixel(0, 0))
    stuck = [merged.positions[orb]] if isinstance(merged, Board) else []
    for end in (*stuck, positions[onto], *(positions[own] for own in sorted(partner.orbs))):
        way = end - positions[orb]
        is_drag = math.hypot(way.dot(projection.right), way.dot(projection.up)) >= SHORTEST_DRAG
        if is_drag and _drop_of(drag, end, board_view).partner == partner:
            return end
    return positions[onto]


def _pulling(chosen: Sequence[OrbId], board_view: BoardView) -> Vec3:
    """Where the first orb ends up: far from the other orbs, and where the drop only splits."""
    play, projection = board_view.play, board_view.projection
    positions = play.board.positions
    others = [centre for orb, centre in positions.items() if orb not in chosen]

    def room_after(pull: Vec3) -> float:
        return min(math.dist(positions[orb] + pull, other) for orb in chosen for other in others)

    pulls = [
        (projection.right * right + projection.up * up) * (PULL * length)
        for right, up in PULL_WAYS
        for length in (1.0, 1.6)
    ]
    # Among those with enough room, the most natural stays first.
    pulls.sort(key=lambda pull: -min(room_after(pull), ENOUGH_ROOM))
    ends = [positions[chosen[0]] + pull for pull in pulls]
    drag = Drag.begin(play, chosen[0], Pixel(0, 0), tuple(chosen))
    for end in ends:
        x, y = projection.pixel_of(end)
        edge = projection.height * CLEAR_OF_BUTTONS
        is_framed = edge < x < projection.width - edge and edge / 2 < y < projection.height - edge
        if is_framed and _drop_of(drag, end, board_view).landing is DropTarget.FREE:
            return end
    return ends[0]


def _drop_of(drag: Drag, at: Vec3, board_view: BoardView) -> DropPreview:
    projection, board_input = board_view.projection, board_view.board_input
    pointer = projection.pixel_of(at)
    return drag.drop_at(pointer, projection, board_input.handling, board_input.zones)

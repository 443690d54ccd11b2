"""Gives the face and the numeral to the orbs that the camera sees best."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.render.heroes.figure import FacePlacement
from game.rules.magnets.board import Board, Body, Friend, OrbId
from game.space.camera import Projection

CLEAR = 0.82
"""An orb counts as fully visible this far from the middle of any nearer one, in orb widths."""

HYSTERESIS = 0.35
"""How much better another orb must be to take over, so that a face does not flicker between two."""


class OrbOnScreen(NamedTuple):
    """Across and up the screen, in orb widths."""

    x: float
    y: float
    clearness: float


class FacePlacer:
    """Places every face on a board, and does no more once they have settled in one view of it."""

    def __init__(self) -> None:
        self._placements: dict[Friend, FacePlacement] = {}
        self._settled_in: object = None

    def place(self, board: Board, projection: Projection) -> Mapping[Friend, FacePlacement]:
        """In the order of the board's friends."""
        if (board, projection) != self._settled_in:
            before, on_screen = self._placements, orbs_on_screen(board.positions, projection)
            middle = projection.width / 2 * projection.camera.distance / projection.focal_length
            self._placements = {
                friend: place_face(friend, on_screen, middle, before.get(friend))
                for friend in board.friends
            }
            # Each placement depends on the one before it, so one pass may not be the last.
            self._settled_in = (board, projection) if self._placements == before else None
        return self._placements


def orbs_on_screen(positions: Body, projection: Projection) -> dict[OrbId, OrbOnScreen]:
    seen = {orb: projection.pixel_and_scale(at) for orb, at in positions.items()}
    unit = projection.focal_length / projection.camera.distance
    on_screen = {}
    for orb, (pixel, scale) in seen.items():
        least_gap = CLEAR
        for other, size in seen.values():
            if size > scale and (gap := math.dist(pixel, other) / size) < least_gap:
                least_gap = gap
        on_screen[orb] = OrbOnScreen(pixel.x / unit, pixel.y / unit, least_gap / CLEAR)
    return on_screen


def place_face(
    friend: Friend,
    on_screen: Mapping[OrbId, OrbOnScreen],
    middle: float,
    before: FacePlacement | None,
) -> FacePlacement:
    """`middle` is the middle of the screen: capes fly outwards, where there is room for them."""
    own = {orb: on_screen[orb] for orb in sorted(friend.orbs)}
    centre_x = sum(seen.x for seen in own.values()) / len(own)
    centre_y = sum(seen.y for seen in own.values()) / len(own)
    outwards = 1 if centre_x + (before.cape_side if before else -0.3) > middle else -1

    def as_head(orb: OrbId) -> float:
        seen, bonus = own[orb], HYSTERESIS if before and orb == before.head else 0.0
        return 12 * seen.clearness + seen.y + 0.12 * outwards * seen.x + bonus

    head = max(own, key=as_head)

    def as_chest(orb: OrbId) -> float:
        seen, bonus = own[orb], HYSTERESIS if before and orb == before.chest else 0.0
        return 12 * seen.clearness - math.hypot(seen.x - centre_x, seen.y - centre_y) + bonus

    clear = [orb for orb, seen in own.items() if orb != head and seen.clearness > 0.8]
    chest = max(clear, key=as_chest, default=head)
    level = [seen.x - own[head].x for seen in own.values() if abs(seen.y - own[head].y) < 0.6]
    crowded = any(across * outwards > 0.3 for across in level)
    return FacePlacement(head, chest, -outwards if crowded else outwards)

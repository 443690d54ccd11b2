"""Gives the face and the numeral to the orbs that the camera sees best."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.render.heroes.figure import FacePlacement
from game.rules.magnets.board import Body, Friend, OrbId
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


def orbs_on_screen(positions: Body, projection: Projection) -> dict[OrbId, OrbOnScreen]:
    seen = {
        orb: (projection.pixel_of(at), projection.scale_at(at)) for orb, at in positions.items()
    }
    unit = projection.focal_length / projection.camera.distance
    on_screen = {}
    for orb, (pixel, scale) in seen.items():
        gaps = (math.dist(pixel, other) / size for other, size in seen.values() if size > scale)
        clearness = min(min(gaps, default=CLEAR) / CLEAR, 1.0)
        on_screen[orb] = OrbOnScreen(pixel.x / unit, pixel.y / unit, clearness)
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

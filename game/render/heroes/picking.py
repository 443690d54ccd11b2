"""Which friend a press is on, when it is on something that sticks out from the orbs."""

import math
from collections.abc import Iterable

from game.render.heroes.figure import Figure
from game.render.heroes.outfits import Outfits, outfit_of
from game.render.heroes.painter import DRAWN_RADIUS, HAT, MEDAL
from game.space.camera import Pixel, Projection

CAPE_LENGTH = 1.55
"""As in cape.frag.glsl, whose outline `_on_cape` follows."""
CAPE_MARGIN = 0.13
"""The height of the cape's wave, so that a press does not depend on the moment."""


def friend_dressed_at(
    figures: Iterable[Figure], pixel: Pixel, projection: Projection, outfits: Outfits
) -> Figure | None:
    """The nearest figure whose cape, medal or hat is drawn at the pixel."""
    found = []
    for figure in figures:
        placement = figure.face_placement
        head = figure.centres[placement.head]
        (x, y), scale = projection.pixel_of(head), projection.scale_at(head) * figure.size
        along, up = (pixel.x - x) / scale * placement.cape_side, (pixel.y - y) / scale
        in_radii = along / DRAWN_RADIUS, up / DRAWN_RADIUS
        has_medal = placement.chest == placement.head
        has_hat = outfit_of(outfits, figure.friend.number).hat
        if (
            _on_cape(figure, along, up)
            or (has_medal and math.dist(in_radii, (-MEDAL.right, MEDAL.up)) <= MEDAL.size)
            or (has_hat and math.dist(in_radii, (0, HAT.up - 0.3)) <= HAT.size * 0.8)
        ):
            found.append((projection.depth_of(head), figure))
    return min(found, key=lambda entry: entry[0])[1] if found else None


def _on_cape(figure: Figure, along: float, up: float) -> bool:
    length = figure.dressed * figure.cape_length
    if not 0 < along <= CAPE_LENGTH * length:
        return False
    share = along / length / CAPE_LENGTH
    middle = -0.14 + share * (0.12 + 0.22 * figure.flare)
    return abs(up / length - middle) <= 0.1 + 0.27 * share + CAPE_MARGIN

"""How each solid tile of a stage looks: its picture, its shade and its lit edges."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from game.content.colour import WHITE, Colour
from game.content.expedition.scenery import Piece
from game.rules.expedition.terrain import TileMap

UNDER_THE_LIP = 0.62
DEEPEST = Colour(150, 142, 180)
DEPTHS = 5
NEIGHBOURS = ((0, 1), (-1, 0), (1, 0), (0, -1))
CORNERS: dict[tuple[int, ...], Piece] = {(-1,): Piece.TOP_LEFT, (1,): Piece.TOP_RIGHT}

Solids = frozenset[tuple[int, int]]
Light = Mapping[tuple[int, int], Colour]


class SolidLook(NamedTuple):
    piece: Piece
    tint: Colour
    open_sides: tuple[int, ...]
    """-1 for the left and 1 for the right."""
    side_height: float
    """In tiles."""


def solid_looks(terrain: TileMap) -> Callable[[int, int], SolidLook]:
    """Gives the look of the solid in a column and a row. Each is worked out once."""
    return _solid_looks(terrain.solids, terrain.width, terrain.height)


@lru_cache(2)
def _solid_looks(solids: Solids, width: int, height: int) -> Callable[[int, int], SolidLook]:
    """Keyed by a frozenset, which caches its hash. A terrain would be hashed again each frame."""
    light = _light_on(solids, width, height)

    @cache
    def look_of(column: int, row: int) -> SolidLook:
        is_covered = (column, row + 1) in solids
        sides = tuple(
            side
            for side in (-1, 1)
            if 0 <= column + side < width and (column + side, row) not in solids
        )
        piece = Piece.FILL if is_covered or row >= height - 1 else CORNERS.get(sides, Piece.TOP)
        tint = light.get((column, row), DEEPEST)
        return SolidLook(piece, tint, sides, 1.0 if is_covered else UNDER_THE_LIP)

    return look_of


def _light_on(solids: Solids, width: int, height: int) -> Light:
    """The ground darkens away from its open faces, which draws the eye to what can be stood on.

    By column and row. A solid that is left out has the tint `DEEPEST`.
    """
    unlit, light = set(solids), {}
    cells = {(column, row) for column in range(width) for row in range(height)}
    layer = cells - unlit
    for depth in range(DEPTHS):
        layer = unlit & {(x + right, y + up) for x, y in layer for right, up in NEIGHBOURS}
        unlit -= layer
        light.update(dict.fromkeys(layer, WHITE.towards(DEEPEST, depth / DEPTHS)))
    return light

"""The ground darkens away from its open faces, so that the eye stays on what can be stood on."""

from collections.abc import Mapping
from functools import lru_cache

from game.content.colour import WHITE, Colour
from game.rules.expedition.terrain import TileMap

Light = Mapping[tuple[int, int], Colour]

DEEPEST = Colour(150, 142, 180)
DEPTHS = 5
NEIGHBOURS = ((0, 1), (-1, 0), (1, 0), (0, -1))


def light_on(terrain: TileMap) -> Light:
    """By column and row. A solid that is left out is at the `DEEPEST`."""
    return _light_on(terrain.solids, terrain.width, terrain.height)


@lru_cache(2)
def _light_on(solids: frozenset[tuple[int, int]], width: int, height: int) -> Light:
    """A frozenset remembers its hash, where a terrain would work it out again each frame."""
    unlit, light = set(solids), {}
    cells = {(column, row) for column in range(width) for row in range(height)}
    layer = cells - unlit
    for depth in range(DEPTHS):
        layer = unlit & {(x + right, y + up) for x, y in layer for right, up in NEIGHBOURS}
        unlit -= layer
        light.update(dict.fromkeys(layer, WHITE.towards(DEEPEST, depth / DEPTHS)))
    return light

"""Draws 3D props over the flat layer, as the pictures of a tray or a gift."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.content.island import IslandProp
from game.render.flat.canvas import Point
from game.render.scenery.posed import PosedProp
from game.scenes.island.view import IslandStage
from game.space.camera import Camera, Projection
from game.space.vector import Vec3

VIEW = Camera(pitch=27)
DEPTH = 4.0
"""From the eye: nearer than anything on the island."""


class ShownProp(NamedTuple):
    prop: IslandProp
    middle: Point
    size: float
    """Its width or its height, whichever is larger, in canvas units."""
    turn: float = -16.0
    depth: float = DEPTH


def extent_of(prop: IslandProp) -> float:
    return max(2 * prop.radius, prop.height)


def draw_props(stage: IslandStage, shown: Sequence[ShownProp]) -> None:
    canvas = stage.ui.canvas
    projection, posed = _projection(*canvas.window_size), []
    for prop, middle, size, turn, depth in shown:
        pixels_a_unit, units = projection.focal_length / depth, size / extent_of(prop)
        feet = canvas.pixel_of(middle.moved(up=-units * prop.height * 0.44))
        scale = max(units * prop.scale * canvas.scale / pixels_a_unit, 1e-4)
        at = projection.point_at(feet, pixels_a_unit)
        posed.append(PosedProp(prop.prop, prop.paint, at, turn, scale=Vec3(scale, scale, scale)))
    canvas.flush()
    stage.backdrop.draw_props(posed, stage.scenery.design.theme, projection)


@lru_cache(maxsize=1)
def _projection(width: int, height: int) -> Projection:
    return Projection(VIEW, width, height)

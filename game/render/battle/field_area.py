"""The part of the screen that the four rows fill, between the hand and the forecast."""

from game.render.flat.canvas import Point
from game.rules.battle.grid import LANES
from game.space.camera import SMALLEST_WINDOW

HAND_TOP = 190
FIELD_BOTTOM, LANE_HEIGHT = 206, 124
FIELD_HEIGHT = LANES * LANE_HEIGHT

AISLE = 48
"""Half the gap between the sides, where the order of actions is listed."""

EDGE, WIDEST_ROW = 4, 360


def field_middle(width: float, height: float) -> Point:
    return Point(width / 2, (height - SMALLEST_WINDOW[1]) / 2 + FIELD_BOTTOM + FIELD_HEIGHT / 2)


def row_width(width: float) -> float:
    return min((width / 2 - AISLE - EDGE) / 2, WIDEST_ROW)

"""Rectangles, and rows, columns and grids of them. All are in canvas units, with y up."""

from __future__ import annotations

import math
from enum import Enum
from typing import NamedTuple

from game.render.flat.canvas import Canvas, Point

Extent = tuple[float, float]
"""A width and a height."""


class Anchor(Enum):
    """A place on a rectangle, as the direction from its centre."""

    TOP_LEFT = (-1, 1)
    TOP = (0, 1)
    TOP_RIGHT = (1, 1)
    LEFT = (-1, 0)
    CENTRE = (0, 0)
    RIGHT = (1, 0)
    BOTTOM_LEFT = (-1, -1)
    BOTTOM = (0, -1)
    BOTTOM_RIGHT = (1, -1)

    def __init__(self, across: int, up: int) -> None:
        self.across, self.up = across, up


class Rect(NamedTuple):
    centre: Point
    width: float
    height: float

    @classmethod
    def square(cls, centre: Point, side: float) -> Rect:
        return cls(centre, side, side)

    @classmethod
    def of_canvas(cls, canvas: Canvas) -> Rect:
        return cls(Point(canvas.width / 2, canvas.height / 2), canvas.width, canvas.height)

    @property
    def size(self) -> Extent:
        return self.width, self.height

    def contains(self, point: Point) -> bool:
        across, up = abs(point.x - self.centre.x), abs(point.y - self.centre.y)
        return across <= self.width / 2 and up <= self.height / 2

    def point(self, anchor: Anchor, x: float = 0.0, y: float = 0.0) -> Point:
        """The anchor, moved `x` and `y` in from its edges. With no edge, they go right and up."""
        across, up = anchor.across, anchor.up
        return Point(
            self.centre.x + (across * (self.width / 2 - x) if across else x),
            self.centre.y + (up * (self.height / 2 - y) if up else y),
        )

    def place(self, anchor: Anchor, size: Extent, x: float = 0.0, y: float = 0.0) -> Rect:
        """A rectangle inside this one, against the anchor, with margins as in `point`."""
        across, up = anchor.across, anchor.up
        centre = self.point(anchor, x + abs(across) * size[0] / 2, y + abs(up) * size[1] / 2)
        return Rect(centre, *size)

    def moved(self, right: float = 0.0, up: float = 0.0) -> Rect:
        return Rect(self.centre.moved(right, up), self.width, self.height)

    def inset(self, x: float, y: float) -> Rect:
        """Smaller by this margin at each side; larger, if it is negative."""
        return Rect(self.centre, self.width - 2 * x, self.height - 2 * y)

    def kept_inside(self, outer: Rect) -> Rect:
        """Moved as little as it must be to lie within the other."""
        x, y = (outer.width - self.width) / 2, (outer.height - self.height) / 2
        centre = Point(
            min(max(self.centre.x, outer.centre.x - x), outer.centre.x + x),
            min(max(self.centre.y, outer.centre.y - y), outer.centre.y + y),
        )
        return Rect(centre, self.width, self.height)

    def row(
        self, count: int, size: Extent, gap: float = 0.0, anchor: Anchor = Anchor.CENTRE
    ) -> list[Rect]:
        """Equal cells from left to right."""
        return self.grid(count, max(count, 1), size, (gap, 0.0), anchor)

    def column(
        self, count: int, size: Extent, gap: float = 0.0, anchor: Anchor = Anchor.CENTRE
    ) -> list[Rect]:
        """Equal cells from top to bottom."""
        return self.grid(count, 1, size, (0.0, gap), anchor)

    def grid(
        self,
        count: int,
        columns: int,
        size: Extent,
        gap: Extent = (0.0, 0.0),
        anchor: Anchor = Anchor.CENTRE,
    ) -> list[Rect]:
        """Equal cells in reading order. The block, and a short last row, lie against the anchor."""
        step_x, step_y = size[0] + gap[0], size[1] + gap[1]
        height = math.ceil(count / columns) * step_y - gap[1]
        cells = []
        for row in range(math.ceil(count / columns)):
            in_row = min(columns, count - row * columns)
            block = self.place(anchor, (in_row * step_x - gap[0], height))
            first = block.place(Anchor.TOP_LEFT, size)
            cells += [first.moved(column * step_x, -row * step_y) for column in range(in_row)]
        return cells

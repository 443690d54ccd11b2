"""What plates work: doors, lifts, and the wires that lead to them."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from game.content.colour import Colour
from game.content.pictures import Picture
from game.render.battle.night import DEEP, MINT
from game.render.flat.numbers import Costumes
from game.render.road.layout import Wire
from game.render.road.plates import draw_wanted_number
from game.render.road.view import RoadView, between
from game.rules.expedition.fixtures import PlateDoor
from game.rules.expedition.road import Road
from game.rules.expedition.terrain import RoadPoint

COPPER = Colour.of("#e89858")
# Sizes are in tiles.
WIRE, WIRE_OUTLINE = 0.07, 0.15
SPARK, SPARK_SPACING, SPARK_SPEED = 0.5, 1.5, 4.0
LINTEL, SMALL_NUMBER = (1.7, 0.6), 0.66
LEFT_SHOWING = 0.15
"""Of an open door, under its lintel."""


def draw_wire(view: RoadView, wire: Wire, seconds: float, *, is_live: bool) -> None:
    """A live wire is green, and sparks run along it from the plate."""
    view.cached(wire, _draw_cable, wire, MINT if is_live else COPPER)
    if not is_live:
        return
    along, columns = seconds * SPARK_SPEED % SPARK_SPACING, view.columns
    for start, end in pairwise(wire.corners):
        length = dist(start, end)
        while along < length:
            x, y = between(start, end, along / length)
            if columns.start <= x < columns.stop:
                view.canvas.picture(Picture.MARK_SPARKLE, view.point_of(x, y), view.units(SPARK))
            along += SPARK_SPACING
        along -= length


def draw_door(view: RoadView, door: PlateDoor, opened: float) -> None:
    """It slides up behind its lintel, as `opened` goes from 0 to 1."""
    canvas, rows, x = view.canvas, door.rows, door.column + 0.5
    doorway = view.point_of(x, (rows.start + rows.stop) / 2)
    size = view.units(0.9), view.units(len(rows))
    canvas.rounded_rect(doorway, size, DEEP, radius=2, alpha=0.35)
    raised = opened * (len(rows) - LEFT_SHOWING)
    for row in rows:
        hidden = row + 1 + raised - rows.stop
        if hidden <= 0:
            view.draw_tile(Picture.ROAD_DOOR, door.column, row + raised)
        elif hidden < 1:
            at = view.point_of(x, row + raised + 0.5)
            canvas.band(Picture.ROAD_DOOR, at, view.units(1), (hidden, 1))
    view.draw_tile(Picture.ROAD_LINTEL, x - LINTEL[0] / 2, rows.stop - 0.05, LINTEL)


def draw_numbers_of(
    view: RoadView, costumes: Costumes, road: Road, plates: Sequence[int], middle: RoadPoint
) -> None:
    """A door or a lift repeats the number of each plate that works it."""
    for place, index in enumerate(plates):
        right = (place - (len(plates) - 1) / 2) * SMALL_NUMBER * 1.25
        at, wanted = view.point_of(middle.x + right, middle.y), road.stage.plates[index].orbs
        count, size = road.left_on.count(index), view.units(SMALL_NUMBER)
        draw_wanted_number(view.canvas, costumes, wanted or 1, count, at, size)


def _draw_cable(view: RoadView, wire: Wire, colour: Colour) -> None:
    for width, paint in ((WIRE_OUTLINE, DEEP), (WIRE, colour)):
        for start, end in pairwise(wire.corners):
            across, up = abs(end.x - start.x) + width, abs(end.y - start.y) + width
            at = view.point_of(*between(start, end, 0.5))
            view.canvas.rounded_rect(at, (view.units(across), view.units(up)), paint)
    view.canvas.picture(Picture.MARK_DOT, view.point_of(*wire.corners[-1]), 20, tint=colour)

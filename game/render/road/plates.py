"""Plates and baskets. A stand holds the left orbs over the hero's head, to be counted."""

import math

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.render.battle.light import draw_glow
from game.render.battle.night import DEEP, LANTERN, MINT, MIST, RED, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.render.flat.numbers import Costumes
from game.render.flat.palette import CREAM
from game.render.road.tail import BEAD
from game.render.road.view import RoadView
from game.rules.expedition.fixtures import Plate
from game.rules.expedition.terrain import RoadPoint

# Sizes and heights are in tiles.
PAD, POST_WIDTH = (1.6, 0.4), 0.34
DISH, DISH_HEIGHT = 2.4, 1.62
ORBS_A_ROW, ORB_PITCH = 5, 0.43
NUMBER_BOARD, PROMPT, PROMPT_BESIDE = 1.05, 0.78, 1.15
VERDICT = 0.5
"""A tick or a cross, as a share of the board that it is on."""


def slot_of(plate: Plate, place: int) -> RoadPoint:
    """Where an orb sits. Rows are of five, as in a ten frame, and the first is at the left."""
    row, column = divmod(place, ORBS_A_ROW)
    in_a_row = ORBS_A_ROW if plate.orbs is None else min(plate.orbs, ORBS_A_ROW)
    right = (column - (in_a_row - 1) / 2) * ORB_PITCH
    return RoadPoint(plate.column + 0.5 + right, plate.row + DISH_HEIGHT + (row + 0.6) * ORB_PITCH)


def draw_plate(view: RoadView, costumes: Costumes, plate: Plate, count: int, dip: float) -> None:
    """`dip` is how far the dish has sunk under an orb that has just landed."""
    view.cached(plate.index, _draw_stand, plate, count)
    canvas, x = view.canvas, plate.column + 0.5
    for place in range(count):
        slot = slot_of(plate, place)
        at = view.point_of(slot.x, slot.y - dip)
        canvas.orb(costumes[count].orb, at, view.units(BEAD * 1.06))
        if place == plate.orbs:
            canvas.picture(Picture.NO, at.moved(up=view.units(0.08)), view.units(BEAD * 0.7))
    dish = Picture.ROAD_BASKET if plate.orbs is None else Picture.ROAD_DISH
    canvas.picture(dish, view.point_of(x, plate.row + DISH_HEIGHT - dip), view.units(DISH))
    if plate.orbs is not None:
        at = view.point_of(x, _board_height(plate))
        draw_wanted_number(canvas, costumes, plate.orbs, count, at, view.units(NUMBER_BOARD))


def draw_wanted_number(
    canvas: Canvas, costumes: Costumes, wanted: int, count: int, at: Point, size: float
) -> None:
    """With a tick when the count is exact, and a cross when it is too many."""
    rim = MINT if count == wanted else RED if count > wanted else LANTERN
    canvas.rounded_rect(at, (size * 1.08, size * 1.08), DEEP, radius=size * 0.3)
    canvas.rounded_rect(at, (size, size), rim, radius=size * 0.26)
    canvas.rounded_rect(at, (size * 0.84, size * 0.84), CREAM, radius=size * 0.19)
    canvas.text(str(wanted), at, size * 0.8, costumes[wanted].numeral, within=size * 0.74)
    if count >= wanted:
        draw_verdict(canvas, at.moved(-size / 2, size * 0.4), size * VERDICT, count == wanted)


def draw_verdict(canvas: Canvas, at: Point, size: float, is_right: bool) -> None:
    canvas.picture(Picture.MARK_COUNTED if is_right else Picture.NO, at, size)


def draw_prompt(
    view: RoadView, plate: Plate, seconds: float, *, by_touch: bool, takes_back: bool
) -> None:
    """The control that works the plate. A second picture warns when it will empty the plate."""
    x, y = plate.column + 0.5 + PROMPT_BESIDE, _board_height(plate) + 0.07 * math.sin(seconds * 6)
    control = Picture.DROP_DOWN if by_touch else Picture.ROAD_DOWN_KEY
    view.canvas.picture(control, view.point_of(x, y), view.units(PROMPT))
    if takes_back:
        corner = view.point_of(x + PROMPT / 2, y + PROMPT / 2)
        view.canvas.picture(Picture.AGAIN, corner, view.units(PROMPT * 0.7))


def draw_carried(canvas: Canvas, costumes: Costumes, count: int, at: Point, alpha: float) -> None:
    """The party's present number, larger than on its medal."""
    draw_night_panel(canvas, at, (84, 44), rim=costumes[count].orb, alpha=alpha)
    canvas.orb(costumes[count].orb, at.moved(-21), 28, alpha=alpha)
    canvas.text(str(count), at.moved(15), 38, WHITE, within=38, alpha=alpha)


def _board_height(plate: Plate) -> float:
    """Over the row in which one orb too many would sit."""
    return slot_of(plate, plate.orbs or 0).y + 0.3 + NUMBER_BOARD / 2


def _draw_stand(view: RoadView, plate: Plate, count: int) -> None:
    """The pad, the post, and an empty ring for each orb that is still wanted."""
    canvas = view.canvas
    x, top = plate.column + 0.5, _board_height(plate) if plate.orbs else plate.row + DISH_HEIGHT
    if count == plate.orbs:
        draw_glow(canvas, view.point_of(x, top - 0.5), view.units(4), MINT, 0.8)
    view.draw_tile(Picture.ROAD_POST, x - POST_WIDTH / 2, plate.row, (POST_WIDTH, top - plate.row))
    view.draw_tile(Picture.ROAD_PLATE, x - PAD[0] / 2, plate.row - 0.1, PAD)
    ring = view.units(BEAD) - 7
    for place in range(count, plate.orbs or 0):
        draw_night_panel(canvas, view.point_of(*slot_of(plate, place)), (ring, ring), rim=MIST)

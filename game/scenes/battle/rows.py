"""Draws the four rows under the units: a named strip for each, and the cells to move into."""

import itertools
from typing import NamedTuple

from game.content.colour import WHITE
from game.content.words import Word, Words
from game.render.battle.field_area import LANE_HEIGHT
from game.render.battle.night import DEEP, DUSK, ICE, LANTERN, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import Battle
from game.rules.battle.grid import Row, Side
from game.scenes.battle.field import FieldLayout
from game.widgets.layout import Anchor, Rect

ROW_COLOURS = {Row.FRONT: LANTERN, Row.BACK: ICE}
ROW_WORDS = {Row.FRONT: Word.FRONT_ROW, Row.BACK: Word.BACK_ROW}
SHADE, EMPTY_SHADE = 0.5, 0.2
NAME_TAG, PAD_HEIGHT = (70, 18), 26


class RowLook(NamedTuple):
    side: Side
    row: Row
    rect: Rect
    has_units: bool
    has_lanes: bool
    """Not if a boss fills it."""


def rows_of(field: FieldLayout, battle: Battle) -> list[RowLook]:
    rows = []
    for side, row in itertools.product(Side, Row):
        units = [unit for unit in battle.side(side) if unit.cell.row is row]
        has_lanes = not any(map(field.fills_row, units))
        rows.append(RowLook(side, row, field.row_rect(side, row), bool(units), has_lanes))
    return rows


def draw_rows(canvas: Canvas, words: Words, rows: list[RowLook]) -> None:
    for _, row, rect, has_units, has_lanes in rows:
        colour, shade = ROW_COLOURS[row], SHADE if has_units else EMPTY_SHADE
        fill = DEEP.towards(colour, 0.07)
        canvas.rounded_rect(rect.centre, rect.size, fill, radius=22, alpha=shade, blur=1.5)
        for up in (-LANE_HEIGHT / 2, LANE_HEIGHT / 2) if has_lanes else ():
            line = (rect.width - 24, 2)
            canvas.rounded_rect(rect.centre.moved(up=up), line, colour, alpha=shade * 0.5)
        foot = rect.point(Anchor.BOTTOM, y=-2)
        canvas.rounded_rect(foot, (rect.width - 24, 4), colour, alpha=shade * 1.8)
        tag = foot.moved(up=-6)
        draw_night_panel(canvas, tag, NAME_TAG, rim=colour)
        canvas.text(words(ROW_WORDS[row]), tag, 17, colour, within=NAME_TAG[0] - 12)


def draw_pads(canvas: Canvas, pads: list[tuple[Row, Point, bool]], width: float, lit: bool) -> None:
    """Each is given with its row, its place, and whether a unit is about to land on it."""
    for row, feet, wanted in pads:
        colour = ROW_COLOURS[row]
        rim = WHITE if wanted else colour if lit else DUSK.towards(colour, 0.45)
        fill = DUSK.towards(rim, 0.6 * wanted)
        draw_night_panel(canvas, feet.moved(up=10), (width, PAD_HEIGHT), rim=rim, fill=fill)

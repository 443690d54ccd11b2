"""Draws the ground under the units: a named strip for each row, and the cells to move into."""

from game.content.colour import WHITE
from game.content.words import Word, Words
from game.render.battle.night import DEEP, DUSK, ICE, LANTERN, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.grid import Row
from game.scenes.battle.places import RowPlace
from game.widgets.layout import Anchor

ROW_COLOURS = {Row.FRONT: LANTERN, Row.BACK: ICE}
ROW_WORDS = {Row.FRONT: Word.FRONT_ROW, Row.BACK: Word.BACK_ROW}
SHADE, EMPTY_SHADE = 0.5, 0.2
NAME_TAG, PAD_HEIGHT = (70, 20), 26


def draw_rows(canvas: Canvas, words: Words, rows: list[tuple[Row, RowPlace]]) -> None:
    for row, (rect, has_units, has_lanes) in rows:
        colour, shade = ROW_COLOURS[row], SHADE if has_units else EMPTY_SHADE
        if not has_lanes:
            fill = DEEP.towards(colour, 0.07)
            canvas.rounded_rect(rect.centre, rect.size, fill, radius=22, alpha=shade, blur=14)
        foot = rect.point(Anchor.BOTTOM, y=-2)
        canvas.rounded_rect(foot, (rect.width - 24, 4), colour, alpha=shade * 1.8)
        tag, width = foot.moved(up=-5), min(NAME_TAG[0], rect.width)
        draw_night_panel(canvas, tag, (width, NAME_TAG[1]), rim=colour)
        canvas.text(words(ROW_WORDS[row]), tag, 20, colour, within=width - 8)


def draw_pads(canvas: Canvas, pads: list[tuple[Row, Point, float, bool]], lit: bool) -> None:
    """Each is given with its row, its place, its width and whether a unit is about to land."""
    for row, feet, width, wanted in pads:
        colour = ROW_COLOURS[row]
        rim = WHITE if wanted else colour if lit else DUSK.towards(colour, 0.45)
        fill = DUSK.towards(rim, 0.6 * wanted)
        draw_night_panel(canvas, feet.moved(up=10), (width, PAD_HEIGHT), rim=rim, fill=fill)

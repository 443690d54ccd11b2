"""Draws the ground under the units: a line under each row, and the cells to move into."""

from game.content.colour import WHITE
from game.content.words import Word, Words
from game.render.battle.night import DEEP, DUSK, ICE, LANTERN, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.grid import Row
from game.scenes.battle.places import RowPlace
from game.widgets.layout import Anchor

ROW_COLOURS = {Row.FRONT: LANTERN, Row.BACK: ICE}
ROW_WORDS = {Row.FRONT: Word.FRONT_ROW, Row.BACK: Word.BACK_ROW}
LINE_ALPHA, FAINT_ALPHA = 0.9, 0.3
NAME_TAG, PAD_HEIGHT = (70, 20), 26


def draw_rows(canvas: Canvas, words: Words, rows: list[tuple[Row, RowPlace]], named: bool) -> None:
    for row, (rect, has_units, _) in rows:
        colour, foot = ROW_COLOURS[row], rect.point(Anchor.BOTTOM, y=-2)
        alpha = LINE_ALPHA if named and has_units else FAINT_ALPHA
        canvas.rounded_rect(foot, (rect.width - 24, 4), colour, alpha=alpha)
        if named:
            tag, width = foot.moved(up=-5), min(NAME_TAG[0], rect.width)
            canvas.rounded_rect(tag, (width, NAME_TAG[1] + 4), DEEP)
            canvas.text(words(ROW_WORDS[row]), tag, 20, colour, within=width - 8)


def draw_pads(canvas: Canvas, pads: list[tuple[Row, Point, float, bool]], lit: bool) -> None:
    """Each is given with its row, its place, its width and whether a unit is about to land."""
    for row, feet, width, wanted in pads:
        colour, at, size = ROW_COLOURS[row], feet.moved(up=10), (width, PAD_HEIGHT)
        if lit or wanted:
            rim = WHITE if wanted else colour
            draw_night_panel(canvas, at, size, rim=rim, fill=DUSK.towards(rim, 0.6 * wanted))
        else:
            canvas.rounded_rect(at, size, DEEP, alpha=FAINT_ALPHA)

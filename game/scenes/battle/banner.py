"""One line of advice or news, between the units' feet and the cards' costs."""

from functools import partial

from game.content.colour import WHITE, Colour
from game.render.battle.field_area import HAND_TOP
from game.render.battle.night import LANTERN, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.widgets.panels import TextStyle, draw_text

HEIGHT, OVER_HAND = 26, 19


def draw_banner(canvas: Canvas, text: str, rim: Colour = LANTERN, alpha: float = 1.0) -> None:
    panel = partial(draw_night_panel, rim=rim)
    style = TextStyle(22, WHITE, 760, panel=panel, padding=32, panel_height=HEIGHT)
    draw_text(canvas, text, Point(canvas.width / 2, HAND_TOP + OVER_HAND), style, alpha=alpha)

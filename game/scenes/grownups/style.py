"""The lettering and colours that the grown-ups' tabs share."""

from game.content.colour import Colour
from game.render.flat.canvas import Align, Canvas
from game.render.flat.palette import BERRY, INK
from game.widgets.layout import Anchor, Rect

SOFT_INK = Colour.of("#7d6c90")
SKY = Colour.of("#6aa9e9")
BLUSH = Colour.of("#ffe9f0")


def draw_line(canvas: Canvas, text: str, row: Rect, size: float = 23, ink: Colour = INK) -> None:
    canvas.text(text, row.point(Anchor.LEFT), size, ink, align=Align.LEFT, within=row.width)


def draw_title(canvas: Canvas, text: str, row: Rect) -> None:
    draw_line(canvas, text, row, 24, BERRY)


def draw_note(canvas: Canvas, text: str, row: Rect) -> None:
    draw_line(canvas, text, row, 19, SOFT_INK)

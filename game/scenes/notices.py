"""What is written for the grown-up: the voice's caption, and trouble with the save."""

from game.content.pictures import Picture
from game.render.flat.canvas import Align, Canvas, Point

CORNER_BUTTONS = 400
"""The width that a strip leaves free, for its own icon and the buttons either side."""


def draw_strip(canvas: Canvas, icon: Picture, text: str, size: float, height: float) -> None:
    room, tall = canvas.width - CORNER_BUTTONS, size * 1.9
    width = canvas.width_of(text, size, room) + tall + size
    middle = Point(canvas.width / 2, height)
    canvas.panel(middle, (width, tall))
    canvas.picture(icon, middle.moved(tall * 0.55 - width / 2), tall * 0.76)
    canvas.text(text, middle.moved(tall * 1.12 - width / 2), size, align=Align.LEFT, within=room)

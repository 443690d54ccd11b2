"""The Night Village's colours, and its panels."""

import math

from game.content.colour import Colour
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.grid import Side

DEEP = Colour.of("#1b1648")
DUSK = Colour.of("#322a73")
RIM = Colour.of("#8b7fdc")
MIST = Colour.of("#c5bdf5")
LANTERN = Colour.of("#ffcd6b")
YELLOW = Colour.of("#ffe23d")
RED = Colour.of("#ff5560")
MINT = Colour.of("#66e8a5")
ICE = Colour.of("#a8dcff")

SIDE_COLOURS = {Side.ALLY: MINT, Side.FOE: Colour.of("#ff7583")}


def draw_night_panel(
    canvas: Canvas,
    at: Point,
    size: tuple[float, float],
    *,
    radius: float = math.inf,
    rim: Colour = RIM,
    fill: Colour = DEEP,
    alpha: float = 1.0,
) -> None:
    canvas.rounded_rect(at, (size[0] + 4, size[1] + 4), rim, radius=radius + 2, alpha=alpha)
    canvas.rounded_rect(at, size, fill, radius=radius, alpha=alpha)

"""Shade, rays, rings and sparkles. Each is drawn from its age alone, and keeps no state."""

import math

from game.content.colour import Colour
from game.content.pictures import Picture
from game.render.battle.night import DEEP
from game.render.easing import arc, clamped
from game.render.flat.canvas import Canvas, Point

SIZE = 256
"""In the atlas. Every other size is this one, grown."""

GOLDEN = 0.618034
SPARKLE = 64


def scattered(index: int) -> float:
    """From 0 to 1, well spread over any run of indices."""
    return index * GOLDEN % 1


def draw_shade(canvas: Canvas, alpha: float) -> None:
    middle, size = Point(canvas.width / 2, canvas.height / 2), (canvas.width + 8, canvas.height + 8)
    canvas.rounded_rect(middle, size, DEEP.towards(Colour(0, 0, 0), 0.4), radius=4, alpha=alpha)


def draw_glow(canvas: Canvas, at: Point, size: float, colour: Colour, alpha: float) -> None:
    canvas.picture(Picture.MARK_GLOW, at, 128, grown=size / 128, alpha=alpha, tint=colour)


def draw_rays(
    canvas: Canvas, at: Point, size: float, colour: Colour, alpha: float, seconds: float
) -> None:
    grown, turn = size / SIZE, -14 * seconds
    canvas.picture(Picture.BATTLE_RAYS, at, SIZE, grown=grown, alpha=alpha, turn=turn, tint=colour)


def draw_burst(canvas: Canvas, at: Point, reach: float, colour: Colour, share: float) -> None:
    """A ring and sparkles, which fly out as `share` goes from 0 to 1."""
    if 0 <= share < 1:
        out, alpha = reach * (1 - (1 - share) ** 3), 1 - share**2
        grown = 2 * out / SIZE
        canvas.picture(Picture.BATTLE_RING, at, SIZE, grown=grown, alpha=1 - share, tint=colour)
        _draw_sparkles(canvas, at, out, colour, alpha)


def draw_gathering(canvas: Canvas, at: Point, reach: float, colour: Colour, share: float) -> None:
    """Sparkles, which are drawn in as `share` goes from 0 to 1."""
    if 0 <= share < 1:
        _draw_sparkles(canvas, at, reach * (1 - share**2), colour, clamped(2 * arc(share)))


def _draw_sparkles(canvas: Canvas, at: Point, reach: float, colour: Colour, alpha: float) -> None:
    for index in range(14):
        angle, out = math.tau * index / 14, reach * (0.65 + 0.5 * scattered(index))
        place = at.moved(out * math.cos(angle), out * math.sin(angle))
        grown = 0.5 + 0.6 * scattered(index * 3)
        canvas.picture(Picture.MARK_SPARKLE, place, SPARKLE, grown=grown, alpha=alpha, tint=colour)

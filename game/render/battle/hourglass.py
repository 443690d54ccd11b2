"""The hourglass at the top of the screen."""

import math

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.render.battle.night import DEEP, LANTERN, MIST, draw_night_panel
from game.render.easing import overshoot
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.hourglass import Hourglass

FLIP_SECONDS = 0.35
GLASS = 0.84
"""The picture's size, as a share of the medallion's."""

BULB = 80 / 256
"""The height of each bulb, as a share of the picture."""

GREY, DULL = Colour.of("#a9a9b8"), Colour.of("#77778a")


def medallion(canvas: Canvas) -> tuple[Point, float]:
    """Its middle and its size: 7.5% of the width, until the window is wider than 16:9."""
    size = 0.075 * min(canvas.width, 1280)
    return Point(canvas.width / 2, canvas.height - 6 - size / 2), size


def draw_hourglass(
    canvas: Canvas, hourglass: Hourglass, since_flip: float, seconds: float, *, reduced_motion: bool
) -> None:
    at, size = medallion(canvas)
    stopped, flipping = hourglass.stopped, 1.0 if reduced_motion else since_flip / FLIP_SECONDS
    if flipping < 1:
        glow = size * 2.4 / 128
        canvas.picture(Picture.MARK_GLOW, at, 128, grown=glow, alpha=1 - flipping, tint=LANTERN)
    glass, turn = size * GLASS, 180 * (1 - overshoot(flipping))
    canvas.cached(None, _draw_back, turn, stopped)
    # The sand's level falls faster as the bulb narrows.
    left = math.sqrt(1 - hourglass.fallen) * BULB
    for band in ((0.5 - left, 0.5), (0.5 + left, 0.5 + BULB)):
        canvas.band(Picture.BATTLE_HOURGLASS_SAND, at, glass, band, turn=turn, grey=stopped)
    if not (stopped or hourglass.battle.busy or flipping < 1):
        for grain in range(4):
            fall = (seconds * 2.2 * hourglass.speed + grain / 4) % 1 * left * glass
            canvas.rounded_rect(at.moved(up=-fall), (2.4, 5), LANTERN)
    canvas.cached(None, _draw_front, turn, stopped, hourglass.battle.turn, hourglass.speed)


def _draw_back(canvas: Canvas, turn: float, stopped: bool) -> None:
    at, size = medallion(canvas)
    draw_night_panel(canvas, at, (size - 4, size - 4), rim=GREY if stopped else LANTERN)
    canvas.picture(Picture.BATTLE_HOURGLASS_BACK, at, size * GLASS, turn=turn, grey=stopped)


def _draw_front(canvas: Canvas, turn: float, stopped: bool, flips: int, speed: float) -> None:
    at, size = medallion(canvas)
    canvas.picture(Picture.BATTLE_HOURGLASS_SHINE, at, size * GLASS, turn=turn)
    if stopped:
        _draw_pause_mark(canvas, at.moved(size * 0.42, size * 0.28))
    turn_at, speed_at = (at.moved(side * (size / 2 + 12), -size * 0.2) for side in (1, -1))
    canvas.rounded_rect(turn_at, (40, 34), DULL if stopped else LANTERN)
    canvas.text(str(flips), turn_at, 25, WHITE if stopped else DEEP, within=32)
    canvas.text(speed_label(speed), speed_at, 20, MIST, within=40, outline=DEEP)


def _draw_pause_mark(canvas: Canvas, at: Point) -> None:
    """On the rim, so that the sand that is left can still be read."""
    draw_night_panel(canvas, at, (30, 30), rim=DEEP, fill=WHITE)
    for right in (-5, 5):
        canvas.rounded_rect(at.moved(right), (6, 17), DEEP, radius=2)


def speed_label(speed: float) -> str:
    return f"{speed:g}x"

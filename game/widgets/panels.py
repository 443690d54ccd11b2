"""Panels, progress bars, and lines of text that bring their own panel."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.render.battle.night import LANTERN, draw_night_panel
from game.render.flat.art import LEADING
from game.render.flat.canvas import WIDEST_TEXT, Align, Canvas, Point
from game.render.flat.palette import INK
from game.render.flat.strip_layout import STRIP_MARGIN, strip_layout
from game.widgets.layout import Anchor, Rect

HEADING_BELOW_TOP = 56


@dataclass(frozen=True)
class TextStyle:
    size: float
    colour: Colour = INK
    within: float = WIDEST_TEXT
    """Longer text shrinks to this width."""
    align: Align = Align.CENTRE
    outline: Colour | None = None
    panel: Callable[..., None] | None = None
    """Draws a panel behind the text: `Canvas.panel`, or a function that is called like it."""
    padding: float = 0.0
    """How much wider than the text the panel is."""
    panel_height: float = 0.0


lit_night_panel = partial(draw_night_panel, rim=LANTERN)

HEADING = TextStyle(42, within=560, panel=Canvas.panel, padding=90, panel_height=74)
NIGHT_HEADING = TextStyle(40, LANTERN, 520, panel=lit_night_panel, padding=90, panel_height=68)


def tag_style(within: float) -> TextStyle:
    """Small text on a cream panel, such as a button's name."""
    return TextStyle(20, within=within, panel=Canvas.panel, padding=22, panel_height=32)


def night_tag_style(size: float = 24) -> TextStyle:
    return TextStyle(size, WHITE, 600, panel=draw_night_panel, padding=30, panel_height=size * 1.6)


def draw_text(
    canvas: Canvas,
    text: str,
    at: Point,
    style: TextStyle,
    *,
    grown: float = 1.0,
    alpha: float = 1.0,
) -> None:
    if style.panel:
        width = canvas.width_of(text, style.size, style.within) + style.padding
        style.panel(canvas, at, (width, style.panel_height), alpha=alpha)
    canvas.text(
        text,
        at,
        style.size,
        style.colour,
        align=style.align,
        within=style.within,
        outline=style.outline,
        grown=grown,
        alpha=alpha,
    )


def draw_heading(canvas: Canvas, text: str, style: TextStyle = HEADING) -> None:
    draw_text(canvas, text, Rect.of_canvas(canvas).point(Anchor.TOP, y=HEADING_BELOW_TOP), style)


def draw_strip(canvas: Canvas, icon: Picture, text: str, size: float, height: float) -> None:
    """An icon and text on a cream panel, whose one row is centred at this height above the bottom.

    More rows grow it away from the nearer edge of the screen.
    """
    rows, fitted = strip_layout(canvas.art, text, size, canvas.width)
    room, tall = canvas.width - 2 * STRIP_MARGIN, size * 1.9
    step = fitted * LEADING
    width = max(canvas.width_of(row, fitted, room) for row in rows) + tall + size
    growth = max(len(rows) * step + size / 2 - tall, 0.0)
    middle = height + math.copysign(growth / 2, canvas.height / 2 - height)
    strip = Rect(Point(canvas.width / 2, middle), width, tall + growth)
    canvas.panel(strip.centre, strip.size, radius=tall / 2)
    canvas.picture(icon, strip.point(Anchor.LEFT, tall * 0.55), tall * 0.76)
    first = strip.point(Anchor.LEFT, tall * 1.12).moved(up=(len(rows) - 1) * step / 2)
    for place, row in enumerate(rows):
        canvas.text(row, first.moved(up=-place * step), fitted, align=Align.LEFT, within=room)


def draw_box(
    canvas: Canvas, rect: Rect, colour: Colour, radius: float = math.inf, alpha: float = 1.0
) -> None:
    canvas.rounded_rect(rect.centre, rect.size, colour, radius=radius, alpha=alpha)


def draw_progress_bar(
    canvas: Canvas, rect: Rect, share: float, fill: Colour, track: Colour
) -> None:
    """Any share above 0 shows at least a dot."""
    draw_box(canvas, rect, track)
    if share > 0:
        width = max(rect.width * min(share, 1.0), rect.height)
        draw_box(canvas, rect.place(Anchor.LEFT, (width, rect.height)), fill)

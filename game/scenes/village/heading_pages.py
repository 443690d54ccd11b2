"""Pages of a whole menu: an arrow at each side of its heading, and the page's number in it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.render.flat.canvas import Canvas
from game.scenes.pack_view import PAGE_STEPS
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.pager import PAGE_ARROWS, Item, Pager
from game.widgets.panels import NIGHT_HEADING, draw_heading

ROW, ARROW = (640, 80), (80, 80)
BETWEEN_ARROWS = replace(NIGHT_HEADING, within=410, padding=60)


def heading_arrows(screen: Rect, pager: Pager[Item], turn: Callable[[int], None]) -> list[Button]:
    """None for a single page."""
    row = screen.place(Anchor.TOP, ROW, y=14)
    keys = {step: tuple(key for key in PAGE_STEPS if PAGE_STEPS[key] == step) for step in (-1, 1)}
    return [
        Button(name, row.place(end, ARROW), partial(turn, step), picture, keys=keys[step])
        for name, (step, end, picture) in PAGE_ARROWS.items()
        if len(pager.pages) > 1
    ]


def draw_paged_heading(canvas: Canvas, text: str, pager: Pager[Item]) -> None:
    if len(pager.pages) > 1:
        draw_heading(canvas, f"{text} ({pager.index + 1}/{len(pager.pages)})", BETWEEN_ARROWS)
    else:
        draw_heading(canvas, text, NIGHT_HEADING)

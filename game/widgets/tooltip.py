"""A tooltip: a title and a short explanation, on a panel that stays on the screen."""

from typing import NamedTuple

from game.content.battle.phrases import Topic
from game.content.colour import WHITE
from game.content.wording import Wording
from game.render.battle.keywords import badge_of_keyword
from game.render.battle.night import LANTERN
from game.render.flat.canvas import Align, Canvas, Point
from game.widgets.layout import Anchor, Extent, Rect
from game.widgets.panels import lit_night_panel

SCREEN_MARGIN = 8
ICON, ICON_ROOM = 26, 32


class TooltipStyle(NamedTuple):
    size: Extent
    margin: float
    """At the left and the right."""
    title_size: float
    title_height: float
    text_size: float
    text_top: float
    text_height: float


SMALL_TOOLTIP = TooltipStyle((250, 84), 12, 21, 38, 18, 35, 45)
LARGE_TOOLTIP = TooltipStyle((300, 110), 14, 22, 40, 19, 38, 66)


def draw_tooltip_panel(canvas: Canvas, wanted: Rect, radius: float = 14) -> Rect:
    """Draws the panel as near to `wanted` as the screen allows, and returns where it is."""
    panel = wanted.kept_inside(Rect.of_canvas(canvas).inset(SCREEN_MARGIN, 0))
    lit_night_panel(canvas, panel.centre, panel.size, radius=radius)
    return panel


def draw_tooltip(
    canvas: Canvas, at: Point, style: TooltipStyle, title: str, text: str, icon: str | None = None
) -> None:
    inner = draw_tooltip_panel(canvas, Rect(at, *style.size)).inset(style.margin, 0)
    title_at, room = inner.point(Anchor.TOP_LEFT, y=style.title_height / 2), inner.width
    if icon:
        canvas.picture(icon, title_at.moved(style.margin), ICON)
        title_at, room = title_at.moved(ICON_ROOM), room - ICON_ROOM - 4
    canvas.text(title, title_at, style.title_size, LANTERN, align=Align.LEFT, within=room)
    text_at = inner.point(Anchor.TOP_LEFT, y=style.text_top)
    canvas.paragraph([text], text_at, style.text_size, WHITE, (inner.width, style.text_height))


def draw_keyword_tooltip(canvas: Canvas, wording: Wording, at: Point, keyword: Topic) -> None:
    name, meaning = wording.rules.name(keyword), wording.rules.explanation(keyword)
    draw_tooltip(canvas, at, SMALL_TOOLTIP, name, meaning, badge_of_keyword(keyword))

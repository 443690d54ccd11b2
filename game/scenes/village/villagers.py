"""The villagers who stand in the square. One with something new to say is marked."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from game.content.colour import WHITE
from game.render.battle.night import DEEP, LANTERN, RED, draw_night_panel
from game.render.easing import arc
from game.render.flat.canvas import Canvas
from game.rules.expedition.run.story import Villager
from game.rules.expedition.run.village import Village
from game.scenes.flow import ToTalk
from game.scenes.ui import Ui
from game.widgets.buttons import Button, ButtonState
from game.widgets.layout import Anchor, Rect

PLACES = ((-156, -84, 134), (148, -84, 134), (-24, 172, 116), (-372, 118, 108))
"""Right and up from the screen's centre, and the picture's size: by the tavern, by the gate, in the
tree and on the roof."""
PRESSED_WIDTH = 0.72


def villager_buttons(
    ui: Ui, villagers: Sequence[Villager], village: Village, seconds: float
) -> Iterator[Button]:
    """`seconds` moves them. A villager with no open line has not come yet."""
    for villager, (right, up, size) in zip(villagers, PLACES, strict=False):
        if villager.open_lines(village.records):
            rect = Rect(ui.screen.centre.moved(right, up), size * PRESSED_WIDTH, size)
            face = partial(_draw, villager.art, bool(villager.news(village)), seconds)
            talk = partial(ui.go, ToTalk(villager))
            yield Button(f"villager_{villager.id}", rect, talk, face=face, round=False)


def _draw(art: str, has_news: bool, seconds: float, canvas: Canvas, state: ButtonState) -> None:
    rect, size = state.rect, state.rect.height
    canvas.rounded_rect(rect.point(Anchor.BOTTOM, y=4), (size / 2, 8), DEEP, alpha=0.5, blur=6)
    if state.focused:
        canvas.silhouette(art, rect.centre, size, LANTERN, spread=5, grown=state.grown)
    sway = 0 if state.focused else 2 * math.sin(seconds * (1 + size / 200))
    canvas.picture(art, rect.centre, size, grown=state.grown, turn=sway)
    if has_news:
        at = rect.point(Anchor.TOP_LEFT, 0, 8 - 8 * arc(seconds % 1))
        draw_night_panel(canvas, at, (34, 34), rim=WHITE, fill=RED)
        canvas.text("!", at, 28, WHITE)

"""The Night Village's menus: a mural, a heading, and a focus that arrows or the mouse can move."""

import math
from collections.abc import Callable

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.platform.keys import ENTER, Key
from game.render.battle.night import DEEP, DUSK, LANTERN, RIM, draw_night_panel
from game.render.flat.canvas import Align, Point
from game.scenes.buttons import Button
from game.scenes.kit import Kit
from game.scenes.scene import Scene
from game.space.camera import Pixel

WAYS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, 1), Key.DOWN: (0, -1)}
OFF_LINE = 2.5
"""How much farther a button seems for lying to one side of the way that was pressed."""


class NightMenu(Scene):
    music = Cue.MUSIC_VILLAGE
    notice_height = 30.0
    fade_colour = DEEP

    def __init__(self, kit: Kit, focus: str = "") -> None:
        super().__init__(kit)
        self.focus = focus

    @property
    def middle(self) -> Point:
        return Point(self.kit.canvas.width / 2, self.kit.canvas.height / 2)

    def on_hover(self, at: Pixel) -> None:
        if button := self.button_at(at):
            self.focus = button.name

    def on_key_down(self, key: Key) -> None:
        buttons = self.buttons()
        focused = next((button for button in buttons if button.name == self.focus), None)
        if key in WAYS and buttons:
            self.focus = (
                _neighbour(focused, buttons, WAYS[key]).name if focused else buttons[-1].name
            )
        elif key in ENTER and focused:
            self.cancel()
            self.activate(focused)
        else:
            super().on_key_down(key)

    def paint_over(self) -> None:
        for button in self.buttons():
            if button.name == self.focus and button.picture:
                grown = self.button_animator.grown(button)
                self.kit.canvas.picture(
                    Picture.MARK_RIPPLE, button.at, button.size * 1.04, grown=grown, tint=LANTERN
                )

    def paint_background(self, picture: str, heading: str = "") -> None:
        self.kit.background.draw(picture)
        if heading:
            self.paint_heading(heading)

    def paint_heading(self, heading: str) -> None:
        canvas = self.kit.canvas
        at = Point(canvas.width / 2, canvas.height - 56)
        draw_night_panel(canvas, at, (canvas.width_of(heading, 40, 520) + 90, 68), rim=LANTERN)
        canvas.text(heading, at, 40, LANTERN, within=520)

    def paint_box(self, button: Button) -> None:
        """The face of a button that has no picture of its own."""
        focused, grown = (
            button.name == self.focus,
            min(self.button_animator.grown(button) + 0.08, 1.0),
        )
        size = ((button.width or button.size) * grown, button.size * grown)
        if focused:
            self.kit.canvas.rounded_rect(
                button.at, (size[0] + 10, size[1] + 10), LANTERN, radius=26, alpha=0.6, blur=9
            )
        rim, fill = (LANTERN, DUSK) if focused else (RIM, DEEP)
        draw_night_panel(self.kit.canvas, button.at, size, radius=22, rim=rim, fill=fill)

    def paint_purse(self, coins: int) -> None:
        at = Point(self.kit.canvas.width - 84, self.kit.canvas.height - 56)
        draw_night_panel(self.kit.canvas, at, (132, 48))
        self.kit.canvas.picture(Picture.ROAD_COIN, at.moved(-42), 40)
        self.kit.canvas.text(str(coins), at.moved(52), 28, WHITE, align=Align.RIGHT, within=70)

    def paint_label(self, text: str, at: Point, size: float = 24) -> None:
        draw_night_panel(
            self.kit.canvas, at, (self.kit.canvas.width_of(text, size, 600) + 30, size * 1.6)
        )
        self.kit.canvas.text(text, at, size, WHITE, within=600)


def box(name: str, at: Point, size: tuple[float, float], action: Callable[[], None]) -> Button:
    return Button(name, None, at, action, size[1], size[0])


def _neighbour(start: Button, buttons: list[Button], way: tuple[int, int]) -> Button:
    def remoteness(button: Button) -> float:
        right, up = button.at.x - start.at.x, button.at.y - start.at.y
        along, aside = right * way[0] + up * way[1], abs(right * way[1] - up * way[0])
        return along + OFF_LINE * aside if along > 10 else math.inf

    nearest = min(buttons, key=remoteness)
    return nearest if remoteness(nearest) < math.inf else start

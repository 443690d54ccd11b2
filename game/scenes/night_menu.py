"""The base class of the Night Village's menus, whose focus keys, the mouse or a finger move."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.battle.night import DEEP, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align, Canvas, Point
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Pixel
from game.widgets.buttons import Button, ButtonState, Label, night_box
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import NIGHT_HEADING, TextStyle, draw_heading, draw_text, night_tag_style

DIRECTIONS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, 1), Key.DOWN: (0, -1)}
SIDEWAYS_WEIGHT = 2.5
"""In choosing the next focus, distance across the arrow's direction counts this many times."""


class NightMenu(Scene):
    notice_height = 30.0
    fade_colour = DEEP

    focus: str

    def __init__(self, ui: Ui, background: BackgroundImage, focus: str) -> None:
        super().__init__(ui)
        self.focus, self._background = focus, background

    def is_described(self, button: Button) -> bool:
        """Whether what it does is written only while it has the focus."""
        return False

    def activate(self, button: Button) -> None:
        """A finger cannot hover, so its first tap on a described button only shows the text."""
        if self.ui.by_touch and self.is_described(button) and self.focus != button.name:
            self.focus = button.name
            self.ui.sound.cue(Cue.SFX_UI)
        else:
            super().activate(button)

    def on_long_press(self, at: Pixel) -> None:
        if (button := self.button_at(at)) and self.is_described(button):
            self.focus = button.name
            self.cancel()

    def on_hover(self, at: Pixel) -> None:
        if button := self.button_at(at):
            self.focus = button.name

    def on_key_down(self, key: Key) -> None:
        buttons = self.buttons()
        focused = next((button for button in buttons if button.name == self.focus), None)
        if key in DIRECTIONS and buttons:
            chosen = _neighbour(focused, buttons, DIRECTIONS[key]) if focused else buttons[-1]
            self.focus = chosen.name
        elif key in ENTER and focused:
            self.cancel()
            self.activate(focused)
        else:
            super().on_key_down(key)

    def paint_background(self, picture: str, heading: str = "") -> None:
        self._background.draw(picture)
        if heading:
            draw_heading(self.ui.canvas, heading, NIGHT_HEADING)

    def paint_purse(self, coins: int) -> None:
        canvas, purse = self.ui.canvas, self.ui.screen.place(Anchor.TOP_RIGHT, (132, 48), 18, 32)
        draw_night_panel(canvas, purse.centre, purse.size)
        canvas.picture(Picture.ROAD_COIN, purse.point(Anchor.LEFT, 24), 40)
        amount_at = purse.point(Anchor.RIGHT, 14)
        canvas.text(str(coins), amount_at, 28, WHITE, align=Align.RIGHT, within=70)

    def paint_tap_again(self, at: Point) -> None:
        if self.ui.by_touch:
            self.paint_note(self.ui.words(Word.TAP_AGAIN), at, 20)

    def paint_note(self, text: str, at: Point, size: float = 24) -> None:
        draw_text(self.ui.canvas, text, at, night_tag_style(size))


def box_button(
    name: str,
    rect: Rect,
    action: Callable[[], None],
    *labels: Label,
    contents: Callable[[Rect], None] | None = None,
    keys: tuple[Key, ...] = (),
) -> Button:
    """A rectangular button. `contents` draws whatever it holds besides its labels."""

    def face(canvas: Canvas, state: ButtonState) -> None:
        night_box(canvas, state)
        if contents:
            contents(state.rect)

    return Button(name, rect, action, face=face, labels=labels, round=False, keys=keys)


def picture_button(
    ui: Ui, name: str, rect: Rect, action: Callable[[], None], picture: str, text: str
) -> Button:
    """A rectangular button with a picture at its left end, and a text beside it."""
    side = rect.height - 8

    def contents(box: Rect) -> None:
        ui.canvas.picture(picture, box.point(Anchor.LEFT, side / 2 + 8), side)

    label = Label(text, TextStyle(24, WHITE, rect.width - side - 24), (side / 2, 0))
    return box_button(name, rect, action, label, contents=contents)


def emblem_button(
    name: str, rect: Rect, action: Callable[[], None], picture: str, text: str
) -> Button:
    """Square, with a text across its lower edge."""

    def face(canvas: Canvas, state: ButtonState) -> None:
        night_box(canvas, state._replace(rect=rect.inset(4, 4)))
        canvas.picture(picture, rect.centre.moved(up=8), rect.height * 0.72)

    label = Label(text, replace(night_tag_style(19), within=112), (0, 8 - rect.height / 2))
    return Button(name, rect, action, face=face, labels=(label,), round=False)


def _neighbour(start: Button, buttons: list[Button], direction: tuple[int, int]) -> Button:
    """The nearest button in that direction, or the same one if there is none."""

    def distance(button: Button) -> float:
        right, up = button.at.x - start.at.x, button.at.y - start.at.y
        along = right * direction[0] + up * direction[1]
        sideways = abs(right * direction[1] - up * direction[0])
        return along + SIDEWAYS_WEIGHT * sideways if along > 10 else math.inf

    nearest = min(buttons, key=distance)
    return nearest if distance(nearest) < math.inf else start

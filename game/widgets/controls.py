"""Controls for a reader: text buttons, tabs, choices, switches and steppers."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.platform.keys import Key
from game.render.flat.canvas import Canvas
from game.render.flat.palette import BERRY, CREAM, FADED_INK, INK, LEAF, SAND, SHADOW
from game.widgets.buttons import Button, ButtonState, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box

Option = TypeVar("Option", bound=str)

SWITCH, STEP_BUTTON = (92, 56), (58, 58)
CHOICE_GAP = 7
TEXT_SIZE = 23


def text_button(
    name: str,
    rect: Rect,
    action: Callable[[], None],
    text: str,
    icon: Picture | None = None,
    *,
    fill: Colour = SAND,
    ink: Colour = INK,
    keys: tuple[Key, ...] = (),
) -> Button:
    icon_room = rect.height - 10 if icon else 0
    style = TextStyle(TEXT_SIZE, ink, rect.width - icon_room - 26)
    labels = (Label(text, style, (icon_room / 2, 0)),)
    face = partial(_draw_pill, fill, icon)
    return Button(name, rect, action, face=face, labels=labels, round=False, keys=keys)


def choices(
    row: Rect,
    texts: Mapping[Option, str],
    chosen: Option | None,
    choose: Callable[[Option], None],
    fill: Colour = SAND,
) -> list[Button]:
    """One button for each option, named after it. Together they fill the row."""
    width = (row.width + CHOICE_GAP) / len(texts) - CHOICE_GAP
    cells, buttons = row.row(len(texts), (width, row.height), CHOICE_GAP), []
    for (option, text), cell in zip(texts.items(), cells, strict=True):
        action = partial(choose, option)
        if option == chosen:
            button = text_button(option, cell, action, text, ink=WHITE)
            buttons.append(replace(button, face=_draw_chosen))
        else:
            buttons.append(text_button(option, cell, action, text, fill=fill))
    return buttons


def tabs(
    row: Rect, texts: Mapping[Option, str], chosen: Option, choose: Callable[[Option], None]
) -> list[Button]:
    """Choices that stand on the scenery, above the panel that they change."""
    return choices(row, texts, chosen, choose, CREAM)


def switch(name: str, row: Rect, on: bool, set_to: Callable[[bool], None]) -> Button:
    """At the row's right end."""
    rect, face = row.place(Anchor.RIGHT, SWITCH), partial(_draw_switch, on)
    return Button(name, rect, partial(set_to, not on), face=face, round=False, toggles=True)


def stepper(name: str, rect: Rect, step: Callable[[int], None]) -> list[Button]:
    """A minus and a plus, at the two ends. The caller draws the value between them."""
    minus, plus = (rect.place(end, STEP_BUTTON) for end in (Anchor.LEFT, Anchor.RIGHT))
    return [
        Button(f"{name}_down", minus, partial(step, -1), Picture.MINUS),
        Button(f"{name}_up", plus, partial(step, 1), Picture.PLUS),
    ]


def _draw_pill(fill: Colour, icon: Picture | None, canvas: Canvas, state: ButtonState) -> None:
    rect = state.rect.moved(up=-3 if state.grown < 0.95 else 0)
    draw_box(canvas, state.rect.moved(up=-4), fill.towards(SHADOW, 0.2))
    draw_box(canvas, rect, fill)
    if icon:
        canvas.picture(icon, rect.point(Anchor.LEFT, rect.height / 2), rect.height)


def _draw_chosen(canvas: Canvas, state: ButtonState) -> None:
    """Underlined, so that it differs in more than colour."""
    _draw_pill(BERRY, None, canvas, state)
    draw_box(canvas, state.rect.place(Anchor.BOTTOM, (state.rect.width * 0.4, 4), y=5), WHITE)


def _draw_switch(on: bool, canvas: Canvas, state: ButtonState) -> None:
    draw_box(canvas, state.rect.inset(0, 4), LEAF if on else FADED_INK)
    knob = state.rect.point(Anchor.RIGHT if on else Anchor.LEFT, 24)
    canvas.picture(Picture.YES if on else Picture.MARK_DOT, knob, 50)

"""An on-screen keyboard that types into a text field, in two-set Hangul or in Latin letters."""

from dataclasses import replace
from functools import partial

from game.content.pictures import Picture
from game.input.hangul import jamo_on_key
from game.render.flat.palette import BISCUIT, GOLD, INK, SAND
from game.widgets.buttons import Button, Label
from game.widgets.controls import text_button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle
from game.widgets.text_field import TextField

ROWS = (
    tuple("1234567890"),
    tuple("qwertyuiop"),
    tuple("asdfghjkl"),
    ("shift", *"zxcvbnm", "space", "backspace"),
)
ICONS = {
    "shift": Picture.ICON_SHIFT,
    "space": Picture.ICON_SPACE,
    "backspace": Picture.ICON_BACKSPACE,
}
COLUMNS, GAP = 10, (6, 10)
LETTER = TextStyle(36, INK)


class OnScreenKeyboard:
    """Each button is named `key_` and its Latin letter. Shift lasts for one key."""

    def __init__(self) -> None:
        self._shift_pressed = False

    def buttons(self, area: Rect, field: TextField) -> list[Button]:
        width = (area.width + GAP[0]) / COLUMNS - GAP[0]
        height = (area.height + GAP[1]) / len(ROWS) - GAP[1]
        lines = area.column(len(ROWS), (area.width, height), GAP[1], Anchor.TOP)
        return [
            self._button(key, cell, field)
            for keys, line in zip(ROWS, lines, strict=True)
            for key, cell in zip(keys, line.row(len(keys), (width, height), GAP[0]), strict=True)
        ]

    def _button(self, key: str, cell: Rect, field: TextField) -> Button:
        name, press = f"key_{key}", partial(self._press, key, field)
        if key in ICONS:
            fill = GOLD if key == "shift" and self._is_shifted(field) else BISCUIT
            return replace(text_button(name, cell, press, "", fill=fill), picture=ICONS[key])
        letter = self._letter_on(key, field)
        label = Label(jamo_on_key(letter) if field.hangul else letter, LETTER, animated=True)
        return replace(text_button(name, cell, press, "", fill=SAND), labels=(label,))

    def _is_shifted(self, field: TextField) -> bool:
        """A Latin word starts with a capital, unless shift is pressed."""
        starts_a_word = not field.hangul and field.text[-1:] in ("", " ")
        return self._shift_pressed != starts_a_word

    def _letter_on(self, key: str, field: TextField) -> str:
        return key.upper() if self._is_shifted(field) else key

    def _press(self, key: str, field: TextField) -> None:
        if key == "backspace":
            field.backspace()
        elif key != "shift":
            field.type(" " if key == "space" else self._letter_on(key, field))
        self._shift_pressed = key == "shift" and not self._shift_pressed

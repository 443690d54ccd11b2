"""The card of settings: language, volumes, reduced motion and full screen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.content.colour import WHITE, Colour
from game.content.lines import Say
from game.content.pictures import Picture
from game.content.words import Language, Word
from game.render.flat.canvas import Align, Canvas
from game.render.flat.palette import BERRY, FADED_INK, INK, LEAF, SAND
from game.scenes.ui import Ui
from game.widgets.buttons import Button, ButtonState, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box

VOLUMES = {"voice": Word.VOLUME_VOICE, "effects": Word.VOLUME_EFFECTS, "music": Word.VOLUME_MUSIC}
SWITCHES = {"reduced_motion": Word.REDUCED_MOTION, "full_screen": Word.FULL_SCREEN}
ROWS = {"language": Word.LANGUAGE, **VOLUMES, **SWITCHES}
"""Each row's label, by the name of its field in `Preferences`."""

ROW_HEIGHT = 74
VOLUME_STEPS = 5
VOLUME_CONTROL, VOLUME_BUTTON = (252, 58), (58, 58)
LANGUAGE_CHIP, SWITCH = (120, 50), (92, 56)


class SettingsCard:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def buttons(self, card: Rect) -> list[Button]:
        rows = _rows(card)
        buttons = list(self._language_buttons(rows["language"]))
        for name in VOLUMES:
            control = _volume_control(rows[name])
            minus, plus = (control.place(end, VOLUME_BUTTON) for end in (Anchor.LEFT, Anchor.RIGHT))
            down, up = partial(self._turn, name, -1), partial(self._turn, name, 1)
            buttons.append(Button(f"{name}_down", minus, down, Picture.MINUS))
            buttons.append(Button(f"{name}_up", plus, up, Picture.PLUS))
        for name in SWITCHES:
            on, rect = getattr(self._ui.preferences, name), rows[name].place(Anchor.RIGHT, SWITCH)
            flip = partial(self._set, name, not on)
            buttons.append(Button(name, rect, flip, face=partial(_draw_switch, on), round=False))
        return buttons

    def paint(self, card: Rect) -> None:
        canvas = self._ui.canvas
        for name, row in _rows(card).items():
            label, room = self._ui.words(ROWS[name]), 290 if name in SWITCHES else 135
            canvas.text(label, row.point(Anchor.LEFT), 26, align=Align.LEFT, within=room)
            if name in VOLUMES:
                for step, cell in enumerate(_volume_control(row).row(VOLUME_STEPS, (16, 40), 8)):
                    bar = cell.place(Anchor.BOTTOM, (cell.width, 16 + 6 * step))
                    draw_box(canvas, bar, LEAF if step < self._level(name) else SAND)

    def _language_buttons(self, row: Rect) -> Iterator[Button]:
        chips = row.row(len(Language), LANGUAGE_CHIP, 7, Anchor.RIGHT)
        for language, chip in zip(Language, chips, strict=True):
            chosen = language is self._ui.sound.language
            name = self._ui.wordings[language].words(Word.LANGUAGE_NAME)
            yield Button(
                language,
                chip,
                partial(self._set_language, language),
                face=partial(_draw_chip, BERRY if chosen else SAND),
                labels=(Label(name, TextStyle(24, WHITE if chosen else INK, within=100)),),
                round=False,
            )

    def _level(self, name: str) -> int:
        return round(float(getattr(self._ui.preferences, name)) * VOLUME_STEPS)

    def _turn(self, name: str, step: int) -> None:
        self._set(name, min(max(self._level(name) + step, 0), VOLUME_STEPS) / VOLUME_STEPS)
        if name == "voice":
            self._ui.sound.voice.guide(Say.WELCOME)

    def _set_language(self, language: Language) -> None:
        self._ui.sound.voice.clear()
        self._ui.sound.language = language
        self._set("language", language)

    def _set(self, name: str, value: Any) -> None:
        self._ui.set_preferences(replace(self._ui.preferences, **{name: value}))


def _rows(card: Rect) -> dict[str, Rect]:
    rows = card.moved(up=-73).column(len(ROWS), (card.width, ROW_HEIGHT), anchor=Anchor.TOP)
    return dict(zip(ROWS, rows, strict=True))


def _volume_control(row: Rect) -> Rect:
    return row.place(Anchor.RIGHT, VOLUME_CONTROL, -4)


def _draw_chip(colour: Colour, canvas: Canvas, state: ButtonState) -> None:
    draw_box(canvas, state.rect, colour)


def _draw_switch(on: bool, canvas: Canvas, state: ButtonState) -> None:
    draw_box(canvas, state.rect.inset(0, 4), LEAF if on else FADED_INK)
    knob = state.rect.point(Anchor.RIGHT if on else Anchor.LEFT, 24)
    canvas.picture(Picture.YES if on else Picture.MARK_DOT, knob, 50)

"""The tab of settings: language, volumes, reduced motion and full screen."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

from game.content.lines import Say
from game.content.words import Word
from game.render.flat.palette import LEAF, SAND
from game.scenes.grownups.style import draw_line
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.controls import CHOICE_GAP, SWITCH, choices, stepper, switch
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

VOLUMES = {"voice": Word.VOLUME_VOICE, "effects": Word.VOLUME_EFFECTS, "music": Word.VOLUME_MUSIC}
SWITCHES = {"reduced_motion": Word.REDUCED_MOTION, "full_screen": Word.FULL_SCREEN}
ROWS = {"language": Word.LANGUAGE, **VOLUMES, **SWITCHES}
"""Each row's label, by the name of its field in `Preferences`."""

ROW, CONTROL = (640, 82), (280, 52)
VOLUME_STEPS = 5
MOST_IN_A_ROW, MOST_LANGUAGE_ROWS = 2, 6
LANGUAGE_PITCH, COLUMN_GAP = 66, 48


class SettingsTab:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def buttons(self, area: Rect) -> list[Button]:
        ui, rows, buttons = self._ui, self._rows(area), []
        for tag, cell in zip(ui.wordings, self._language_cells(area), strict=False):
            named = {tag: ui.wordings[tag].words(Word.LANGUAGE_NAME)}
            buttons += choices(cell, named, ui.sound.language, self._set_language)
        for name in VOLUMES:
            buttons += stepper(name, _control(rows[name]), partial(self._turn, name))
        for name in SWITCHES:
            on = getattr(ui.preferences, name)
            buttons.append(switch(name, rows[name], on, partial(self._set, name)))
        return buttons

    def paint(self, area: Rect) -> None:
        canvas, rows = self._ui.canvas, self._rows(area)
        for name, row in rows.items():
            control = SWITCH if name in SWITCHES else CONTROL
            label = row.place(Anchor.LEFT, (row.width - control[0] - 20, row.height))
            draw_line(canvas, self._ui.words(ROWS[name]), label, 27)
            if name in VOLUMES:
                for step, cell in enumerate(_control(row).row(VOLUME_STEPS, (18, 40), 9)):
                    bar = cell.place(Anchor.BOTTOM, (cell.width, 16 + 6 * step))
                    draw_box(canvas, bar, LEAF if step < self._level(name) else SAND)
        for row in list(rows.values())[:-1]:
            draw_box(canvas, row.place(Anchor.BOTTOM, (row.width, 2)), SAND)

    def _rows(self, area: Rect) -> dict[str, Rect]:
        """With more languages than fit its row, that is the heading of a column on the left."""
        if len(self._ui.wordings) <= MOST_IN_A_ROW:
            return dict(zip(ROWS, area.column(len(ROWS), ROW), strict=True))
        size = (min(area.width - COLUMN_GAP, 2 * ROW[0]) / 2, ROW[1] * len(ROWS))
        left, right = area.row(2, size, COLUMN_GAP)
        others = right.column(len(ROWS) - 1, (right.width, ROW[1]), anchor=Anchor.TOP)
        return dict(zip(ROWS, [left.place(Anchor.TOP, (left.width, ROW[1])), *others], strict=True))

    def _language_cells(self, area: Rect) -> list[Rect]:
        row, count = self._rows(area)["language"], len(self._ui.wordings)
        if count <= MOST_IN_A_ROW:
            return _cells(_control(row), count)
        across = max(MOST_IN_A_ROW, math.ceil(count / MOST_LANGUAGE_ROWS))
        first = row.place(Anchor.CENTRE, (row.width, CONTROL[1])).moved(up=-ROW[1])
        lines = (first.moved(up=-LANGUAGE_PITCH * line) for line in range(MOST_LANGUAGE_ROWS))
        return [cell for line in lines for cell in _cells(line, across)]

    def _level(self, name: str) -> int:
        return round(float(getattr(self._ui.preferences, name)) * VOLUME_STEPS)

    def _turn(self, name: str, step: int) -> None:
        self._set(name, min(max(self._level(name) + step, 0), VOLUME_STEPS) / VOLUME_STEPS)
        if name == "voice":
            self._ui.sound.voice.guide(Say.WELCOME)

    def _set_language(self, language: str) -> None:
        self._ui.sound.voice.clear()
        self._ui.sound.language = language
        self._set("language", language)

    def _set(self, name: str, value: Any) -> None:
        self._ui.set_preferences(replace(self._ui.preferences, **{name: value}))


def _cells(row: Rect, count: int) -> list[Rect]:
    width = (row.width + CHOICE_GAP) / count - CHOICE_GAP
    return list(row.row(count, (width, row.height), CHOICE_GAP))


def _control(row: Rect) -> Rect:
    return row.place(Anchor.RIGHT, CONTROL)

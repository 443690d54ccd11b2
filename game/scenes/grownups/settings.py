"""Language, volumes, reduced motion and full screen."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.content.colour import WHITE
from game.content.lines import Say
from game.content.pictures import Picture
from game.content.words import Language, Word
from game.render.flat.canvas import Align, Point
from game.render.flat.palette import BERRY, FADED_INK, INK, LEAF, SAND
from game.scenes.buttons import Button
from game.scenes.kit import Kit

VOLUMES = {"voice": Word.VOLUME_VOICE, "effects": Word.VOLUME_EFFECTS, "music": Word.VOLUME_MUSIC}
SWITCHES = {"reduced_motion": Word.REDUCED_MOTION, "full_screen": Word.FULL_SCREEN}
"""By the name of the preference."""

ROWS = {"language": Word.LANGUAGE, **VOLUMES, **SWITCHES}
VOLUME_STEPS = 5
LANGUAGE_CHIP = (120, 50)
SWITCH = (92, 48)


class SettingsCard:
    """Places are from the middle of the card's top edge."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit

    def buttons(self, top: Point) -> list[Button]:
        rows = _rows(top)
        buttons = [
            Button(language, None, at, partial(self._speak, language), *LANGUAGE_CHIP[::-1])
            for language, at in _languages(rows["language"])
        ]
        for name in VOLUMES:
            down, up = partial(self._turn, name, -1), partial(self._turn, name, 1)
            buttons.append(Button(f"{name}_down", Picture.MINUS, rows[name].moved(-22), down, 58))
            buttons.append(Button(f"{name}_up", Picture.PLUS, rows[name].moved(172), up, 58))
        for name in SWITCHES:
            flip = partial(self._flip, name)
            buttons.append(
                Button(name, None, rows[name].moved(151), flip, SWITCH[1] + 8, SWITCH[0])
            )
        return buttons

    def paint(self, top: Point) -> None:
        kit, canvas, rows = self._kit, self._kit.canvas, _rows(top)
        for name, word in ROWS.items():
            room = 290 if name in SWITCHES else 135
            canvas.text(kit.words(word), rows[name].moved(-197), 26, align=Align.LEFT, within=room)
        for language, at in _languages(rows["language"]):
            chosen = language is kit.sound.language
            canvas.rounded_rect(at, LANGUAGE_CHIP, BERRY if chosen else SAND)
            label = kit.content.words[language](Word.LANGUAGE_NAME)
            canvas.text(label, at, 24, WHITE if chosen else INK, within=100)
        for name in VOLUMES:
            for step in range(VOLUME_STEPS):
                tall = 16 + 6 * step
                colour = LEAF if step < self._level(name) else SAND
                canvas.rounded_rect(
                    rows[name].moved(27 + 24 * step, tall / 2 - 20), (16, tall), colour
                )
        for name in SWITCHES:
            on, at = getattr(kit.preferences, name), rows[name].moved(151)
            canvas.rounded_rect(at, SWITCH, LEAF if on else FADED_INK)
            canvas.picture(Picture.YES if on else Picture.MARK_DOT, at.moved(22 if on else -22), 50)

    def _level(self, name: str) -> int:
        return round(float(getattr(self._kit.preferences, name)) * VOLUME_STEPS)

    def _turn(self, name: str, step: int) -> None:
        self._set(name, min(max(self._level(name) + step, 0), VOLUME_STEPS) / VOLUME_STEPS)
        if name == "voice":
            self._kit.sound.voice.guide(Say.WELCOME)

    def _flip(self, name: str) -> None:
        self._set(name, not getattr(self._kit.preferences, name))

    def _speak(self, language: Language) -> None:
        self._kit.sound.voice.clear()
        self._kit.sound.language = language
        self._set("language", language)

    def _set(self, name: str, value: Any) -> None:
        self._kit.set_preferences(replace(self._kit.preferences, **{name: value}))


def _rows(top: Point) -> dict[str, Point]:
    return {name: top.moved(up=-110 - 74 * row) for row, name in enumerate(ROWS)}


def _languages(row: Point) -> list[tuple[Language, Point]]:
    return [(language, row.moved(10 + 127 * place)) for place, language in enumerate(Language)]

"""Assists and keys for the road. Neither changes how the party moves."""

from dataclasses import replace
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import LANTERN
from game.render.flat.canvas import Align
from game.scenes.buttons import Button
from game.scenes.expedition.keys import FIXED_MOVES, PAUSE_KEYS
from game.scenes.flow import Destination
from game.scenes.kit import Kit
from game.scenes.night_menu import NightMenu, box
from game.scenes.widgets import back_button

PACES = (1.0, 0.8, 0.6)
MOVES = {
    "left": Word.MOVE_LEFT,
    "right": Word.MOVE_RIGHT,
    "jump": Word.MOVE_JUMP,
    "down": Word.MOVE_DOWN,
}
ROWS = {"pace": Word.ROAD_PACE, "gentle": Word.GENTLE_PITS, **MOVES}
ROW = (620, 68)
SPOKEN_FOR = (*FIXED_MOVES, *PAUSE_KEYS, Key.F11)


class OptionsScene(NightMenu):
    def __init__(self, kit: Kit, back: Destination) -> None:
        super().__init__(kit, focus="pace")
        self._back = back
        self._binding: str | None = None

    def buttons(self) -> list[Button]:
        rows = [
            box(
                name,
                self.middle.moved(up=196 - row * (ROW[1] + 12)),
                ROW,
                partial(self._change, name),
            )
            for row, name in enumerate(ROWS)
        ]
        return [back_button(self.kit, self._back), *rows]

    def on_key_down(self, key: Key) -> None:
        if self._binding is None:
            super().on_key_down(key)
            return
        preferences, move, self._binding = self.kit.preferences, self._binding, None
        if key not in SPOKEN_FOR:
            self.kit.set_preferences(replace(preferences, keys=preferences.keys.rebound(move, key)))

    def paint(self) -> None:
        kit, canvas = self.kit, self.kit.canvas
        self.paint_background(Picture.VILLAGE_SCENE, kit.words(Word.OPTIONS))
        for button in self.buttons()[1:]:
            self.paint_box(button)
            label = kit.words(ROWS[button.name])
            canvas.text(label, button.at.moved(-286), 27, WHITE, align=Align.LEFT, within=340)
            canvas.text(
                self._value_of(button.name),
                button.at.moved(286),
                27,
                LANTERN,
                align=Align.RIGHT,
                within=220,
            )
        self.paint_label(kit.words(Word.FIXED_KEYS), self.middle.moved(up=-290), 21)

    def _value_of(self, name: str) -> str:
        preferences, words = self.kit.preferences, self.kit.words
        if name == "pace":
            return f"{preferences.road_pace:.0%}"
        if name == "gentle":
            return words(Word.ON if preferences.gentle_pits else Word.OFF)
        if name == self._binding:
            return words(Word.PRESS_A_KEY)
        return Key(getattr(preferences.keys, name)).label

    def _change(self, name: str) -> None:
        preferences = self.kit.preferences
        self.focus, self._binding = name, name if name in MOVES else None
        if name == "pace":
            slower = next((pace for pace in PACES if pace < preferences.road_pace), PACES[0])
            self.kit.set_preferences(replace(preferences, road_pace=slower))
        elif name == "gentle":
            self.kit.set_preferences(replace(preferences, gentle_pits=not preferences.gentle_pits))

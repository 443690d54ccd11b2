"""The road's options: its assists, and the player's own keys. Neither changes the movement."""

from dataclasses import replace
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.input.gestures import Gesture, Tapped
from game.platform.keys import Key
from game.render.battle.night import LANTERN
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.scenes.expedition.keys import FIXED_MOVES, PAUSE_KEYS
from game.scenes.flow import Destination
from game.scenes.night_menu import NightMenu, box_button
from game.scenes.ui import Ui
from game.widgets.buttons import Button, Label
from game.widgets.panels import TextStyle

PACES = (1.0, 0.8, 0.6)
MOVES = {
    "left": Word.MOVE_LEFT,
    "right": Word.MOVE_RIGHT,
    "jump": Word.MOVE_JUMP,
    "down": Word.MOVE_DOWN,
}
ROWS = {"pace": Word.ROAD_PACE, "gentle": Word.GENTLE_PITS, **MOVES}
ROW, GAP = (620, 68), 12
TEXT_EDGE = ROW[0] / 2 - 24
NAME, VALUE = TextStyle(27, WHITE, 340, Align.LEFT), TextStyle(27, LANTERN, 220, Align.RIGHT)
RESERVED_KEYS = (*FIXED_MOVES, *PAUSE_KEYS, Key.F11)


class OptionsScene(NightMenu):
    def __init__(self, ui: Ui, background: BackgroundImage, back: Destination) -> None:
        super().__init__(ui, background, focus="pace")
        self._back = back
        self._rebinding: str | None = None
        """The move that the next key press will be bound to."""

    def buttons(self) -> list[Button]:
        cells = self.ui.screen.moved(up=-4).column(len(ROWS), ROW, GAP)
        rows = [
            box_button(
                name,
                cell,
                partial(self._change, name),
                Label(self.ui.words(word), NAME, (-TEXT_EDGE, 0)),
                Label(self._value_of(name), VALUE, (TEXT_EDGE, 0)),
            )
            for (name, word), cell in zip(ROWS.items(), cells, strict=True)
        ]
        return [self.ui.back_button(self._back), *rows]

    def handle(self, gesture: Gesture) -> None:
        """A player with no keyboard stops the wait for a key by tapping anywhere."""
        if isinstance(gesture, Tapped) and self.ui.by_touch:
            self._rebinding = None

    def on_key_down(self, key: Key) -> None:
        if self._rebinding is None:
            super().on_key_down(key)
            return
        preferences, move, self._rebinding = self.ui.preferences, self._rebinding, None
        if key not in RESERVED_KEYS:
            self.ui.set_preferences(replace(preferences, keys=preferences.keys.rebound(move, key)))

    def paint(self) -> None:
        words = self.ui.words
        self.paint_background(Picture.VILLAGE_SCENE, words(Word.OPTIONS))
        self.paint_note(words(Word.FIXED_KEYS), self.ui.screen.centre.moved(up=-290), 21)

    def _value_of(self, name: str) -> str:
        preferences, words = self.ui.preferences, self.ui.words
        if name == "pace":
            return f"{preferences.road_pace:.0%}"
        if name == "gentle":
            return words(Word.ON if preferences.gentle_pits else Word.OFF)
        if name == self._rebinding:
            return words(Word.PRESS_A_KEY)
        key: Key = getattr(preferences.keys, name)
        return key.label

    def _change(self, name: str) -> None:
        preferences = self.ui.preferences
        gives_up = self.ui.by_touch and name == self._rebinding
        self.focus, self._rebinding = name, name if name in MOVES and not gives_up else None
        if name == "pace":
            slower = next((pace for pace in PACES if pace < preferences.road_pace), PACES[0])
            self.ui.set_preferences(replace(preferences, road_pace=slower))
        elif name == "gentle":
            self.ui.set_preferences(replace(preferences, gentle_pits=not preferences.gentle_pits))

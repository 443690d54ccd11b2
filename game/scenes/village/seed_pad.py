"""A number pad for the seed of the next run."""

from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import DUSK, LANTERN, RIM, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.rules.expedition.run.seeds import SEED_DIGITS
from game.scenes.flow import ToStages
from game.scenes.night_menu import NightMenu, box_button, picture_button
from game.scenes.ui import Ui
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle

WHOLE, SHEET, PAD = (900, 500), (500, 500), (380, 500)
KEY, KEY_GAP, SLOT = (118, 116), (12, 12), (66, 88)
DIGIT = TextStyle(56, WHITE)
ERASING_KEYS = (Key.BACKSPACE, Key.DELETE)


class SeedScene(NightMenu):
    def __init__(self, ui: Ui, background: BackgroundImage, seed: int | None) -> None:
        super().__init__(ui, background, focus="digit_5")
        self._before = seed
        self.typed = "" if seed is None or len(str(seed)) > SEED_DIGITS else str(seed)

    def buttons(self) -> list[Button]:
        ui, rect = self.ui, self._sheet.place(Anchor.BOTTOM, (320, 76), y=24)
        forget, text = partial(ui.go, ToStages()), ui.words(Word.SEED_ANY)
        return [
            ui.back_button(ToStages(self._before)),
            picture_button(ui, "any_seed", rect, forget, Picture.AGAIN, text),
            *self._keys(),
        ]

    def on_key_down(self, key: Key) -> None:
        """After a typed digit, Enter accepts the seed."""
        if key.removeprefix("num_").isdigit() or key in ERASING_KEYS:
            self.focus = "done"
        super().on_key_down(key)

    def paint(self) -> None:
        canvas, words, sheet = self.ui.canvas, self.ui.words, self._sheet
        self.paint_background(Picture.VILLAGE_SCENE, words(Word.SEED))
        draw_night_panel(canvas, sheet.centre, sheet.size, radius=30)
        canvas.picture(Picture.VILLAGE_SEED, sheet.point(Anchor.TOP, y=78), 124)
        for place, slot in enumerate(sheet.moved(up=48).row(SEED_DIGITS, SLOT, 10)):
            rim = LANTERN if place == len(self.typed) else RIM
            draw_night_panel(canvas, slot.centre, slot.size, radius=16, rim=rim, fill=DUSK)
            if place < len(self.typed):
                canvas.text(self.typed[place], slot.centre, 60, LANTERN)
        note, top_left = [words(Word.SEED_NOTE)], sheet.point(Anchor.LEFT, 26, -8)
        box = (sheet.width - 52, 130)
        canvas.paragraph(note, top_left, 25, WHITE, box, centred=True, align=Align.CENTRE)

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, y=-36)

    @property
    def _sheet(self) -> Rect:
        return self._whole.place(Anchor.LEFT, SHEET)

    def _keys(self) -> Iterator[Button]:
        """As on a telephone."""
        *nine, erase, zero, done = self._whole.place(Anchor.RIGHT, PAD).grid(12, 3, KEY, KEY_GAP)
        for digit, cell in zip("1234567890", (*nine, zero), strict=True):
            keys, press = (Key(digit), Key(f"num_{digit}")), partial(self._type, digit)
            yield box_button(f"digit_{digit}", cell, press, Label(digit, DIGIT), keys=keys)
        paint = partial(self._paint_key, Picture.ICON_BACKSPACE)
        yield box_button("erase", erase, self._erase, contents=paint, keys=ERASING_KEYS)
        yield box_button("done", done, self._accept, contents=partial(self._paint_key, Picture.YES))

    def _paint_key(self, picture: Picture, key: Rect) -> None:
        self.ui.canvas.picture(picture, key.centre, 88)

    def _type(self, digit: str) -> None:
        if len(self.typed) < SEED_DIGITS:
            self.typed += digit
        else:
            self.ui.sound.cue(Cue.SFX_REFUSE)
        if len(self.typed) == SEED_DIGITS:
            self.focus = "done"

    def _erase(self) -> None:
        self.typed = self.typed[:-1]

    def _accept(self) -> None:
        self.ui.go(ToStages(int(self.typed) if self.typed else None))

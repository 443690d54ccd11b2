"""The tab about this device: carrying the save to another, and choosing the device's voice."""

from collections.abc import Callable
from functools import partial

from game.content.lines import Say
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.browser import Browser, DeviceVoice
from game.render.flat.palette import SAND
from game.scenes.grownups.style import SOFT_INK, draw_line, draw_title
from game.scenes.grownups.transfer import SaveTransfer
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.controls import choices, text_button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

WIDTH, LINE, BUTTON_HEIGHT, GAP = 820, 42, 62, 16
NOTES_FROM_TOP, NOTE_LINE, VOICE_FROM_TOP = 162, 30, 276
VOICES = {"game_voice": Word.VOICE_OF_GAME, "device_voice": Word.VOICE_OF_DEVICE}


class DeviceTab:
    def __init__(self, ui: Ui, transfer: SaveTransfer, browser: Browser | None) -> None:
        self._ui, self._transfer, self._browser = ui, transfer, browser
        self._heard: set[tuple[str, str]] = set()

    def buttons(self, area: Rect) -> list[Button]:
        words, transfer = self._ui.words, self._transfer
        left, right = _halves(_row(area, 2 * LINE + 6, BUTTON_HEIGHT))
        ask = self._browser.ask_for_file if self._browser else transfer.explain_dropping
        buttons = [text_button("import", right, ask, words(Word.IMPORT_SAVE), Picture.ADD)]
        if transfer.has_children:
            text = words(Word.EXPORT_SAVE)
            buttons.append(text_button("export", left, transfer.export, text, Picture.NEXT))
        if (speech := self._speech) and speech.has_voice(self._ui.sound.language):
            buttons += self._voice_buttons(area, speech)
        return buttons

    def paint(self, area: Rect) -> None:
        canvas, words = self._ui.canvas, self._ui.words
        draw_title(canvas, words(Word.CARRY_TITLE), _row(area, 0))
        draw_line(canvas, words(Word.CARRY_NOTE), _row(area, LINE))
        for line, note in enumerate(_notes_on(self._browser) if self._browser else ()):
            row = _row(area, NOTES_FROM_TOP + line * NOTE_LINE, NOTE_LINE)
            draw_line(canvas, words(note), row, 21, SOFT_INK)
        if speech := self._speech:
            note = Word.VOICE_NOTE if speech.has_voice(self._ui.sound.language) else Word.VOICE_NONE
            draw_box(canvas, _row(area, VOICE_FROM_TOP - GAP, 2), SAND)
            draw_title(canvas, words(Word.VOICE_TITLE), _row(area, VOICE_FROM_TOP))
            draw_line(canvas, words(note), _row(area, VOICE_FROM_TOP + LINE))

    @property
    def _speech(self) -> DeviceVoice | None:
        speech = self._browser.speech if self._browser else None
        return speech if speech and speech.is_offered(self._ui.sound.language) else None

    def _voice_buttons(self, area: Rect, speech: DeviceVoice) -> list[Button]:
        words, language = self._ui.words, self._ui.sound.language
        hearing = _row(area, VOICE_FROM_TOP + 2 * LINE + 6, BUTTON_HEIGHT)
        buttons = [
            self._hear_button(voice, cell)
            for voice, cell in zip(VOICES, _halves(hearing), strict=True)
        ]
        is_chosen = speech.is_chosen(language)
        if is_chosen or all((language, voice) in self._heard for voice in VOICES):
            names = {voice: words(word) for voice, word in VOICES.items()}
            chosen = "device_voice" if is_chosen else "game_voice"
            choose: Callable[[str], None] = partial(self._choose, speech)
            buttons += choices(hearing.moved(up=-BUTTON_HEIGHT - GAP), names, chosen, choose)
        return buttons

    def _hear_button(self, voice: str, cell: Rect) -> Button:
        text = f"{self._ui.words(Word.VOICE_HEAR)}: {self._ui.words(VOICES[voice])}"
        hear = partial(self._hear, voice)
        return text_button(f"hear_{voice}", cell, hear, text, Picture.ICON_SPEAKER)

    def _hear(self, voice: str) -> None:
        self._heard.add((self._ui.sound.language, voice))
        self._ui.sound.sample(Say.GUIDE_MERGE, by_device=voice == "device_voice")

    def _choose(self, speech: DeviceVoice, voice: str) -> None:
        speech.choose(self._ui.sound.language, chosen=voice == "device_voice")


def _notes_on(browser: Browser) -> tuple[Word, ...]:
    return (
        Word.OFFLINE_READY if browser.plays_offline else Word.OFFLINE_NOT_READY,
        Word.STORAGE_KEPT if browser.keeps_storage else Word.STORAGE_MAY_BE_CLEARED,
        Word.INSTALLED_SAVES,
    )


def _row(area: Rect, from_top: float, height: float = LINE) -> Rect:
    return area.place(Anchor.TOP, (min(WIDTH, area.width), height), y=from_top + 10)


def _halves(row: Rect) -> list[Rect]:
    return row.row(2, ((row.width - GAP) / 2, row.height), GAP)

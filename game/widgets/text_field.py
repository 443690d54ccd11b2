"""One line of typed text, and a way to show typed text whose letters the font may lack."""

import unicodedata
from dataclasses import dataclass

from game.content.colour import WHITE
from game.input.hangul import compose, is_jamo, jamo_on_key, spell_out
from game.render.flat.art import Art
from game.render.flat.canvas import Align, Canvas
from game.render.flat.palette import BERRY, FADED_INK, INK
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

TEXT_SIZE, PADDING, RADIUS = 36, 18, 16
BLINK_SECONDS = 1.0
SMALLEST_SHARE = 0.75


def legible(art: Art, text: str) -> str:
    """A letter that the font lacks becomes its jamo, or loses its accent, or else becomes "?"."""
    return "".join(
        letter if art.can_draw(letter) else "".join(filter(art.can_draw, spell_out(letter))) or "?"
        for letter in text
    )


def shortened(canvas: Canvas, text: str, size: float, within: float) -> str:
    """Typed text made legible, and cut short if it would have to shrink much to fit."""
    shown = legible(canvas.art, text)
    while len(shown) > 2 and canvas.width_of(shown, size * SMALLEST_SHARE) > within:
        shown = shown.removesuffix("…")[:-1] + "…"
    return shown


@dataclass
class TextField:
    """The caret is always at the end."""

    longest: int
    finished: str = ""
    hangul: bool = False
    """Whether the Latin keys type Hangul."""
    _jamo: str = ""
    """The latest keystrokes, which the next one may still regroup."""

    @property
    def text(self) -> str:
        return self.finished + compose(self._jamo)

    def type(self, typed: str) -> None:
        """Control characters, a leading space, and letters beyond the limit are dropped."""
        for letter in unicodedata.normalize("NFC", typed):
            if letter.isprintable() and (self.text or letter != " "):
                self._add(jamo_on_key(letter) if self.hangul else letter)

    def backspace(self) -> None:
        """Takes back one keystroke of the syllable being typed, or else a whole letter."""
        if not self._jamo:
            self.finished = self.finished[:-1]
            return
        letters, self._jamo = len(self.text), self._jamo[:-1]
        if len(self.text) < letters:
            self._finish()

    def switch_script(self) -> None:
        self._finish()
        self.hangul = not self.hangul

    def draw(self, canvas: Canvas, rect: Rect, placeholder: str, blink_time: float) -> None:
        draw_box(canvas, rect, BERRY, RADIUS)
        draw_box(canvas, rect.inset(3, 3), WHITE, RADIUS - 3)
        start, room = rect.point(Anchor.LEFT, PADDING), rect.width - 2 * PADDING
        shown = legible(canvas.art, self.text)
        if shown:
            canvas.text(shown, start, TEXT_SIZE, align=Align.LEFT, within=room)
        else:
            canvas.text(placeholder, start.moved(10), 26, FADED_INK, align=Align.LEFT, within=room)
        if blink_time % BLINK_SECONDS < BLINK_SECONDS * 0.6:
            caret = start.moved(canvas.width_of(shown, TEXT_SIZE, room) + 3)
            draw_box(canvas, Rect(caret, 3, TEXT_SIZE), INK)

    def _add(self, letter: str) -> None:
        if is_jamo(letter):
            self._jamo += letter
        else:
            self.finished, self._jamo = unicodedata.normalize("NFC", self.text + letter), ""
        if len(self.text) > self.longest:
            self.finished, self._jamo = self.text[: self.longest], ""

    def _finish(self) -> None:
        self.finished, self._jamo = self.text, ""

"""Says a merge or a split in the Night Village aloud, and adds its sticker to the number book."""

from game.content.lines import number_line
from game.content.pictures import Picture
from game.content.words import Word
from game.render.easing import clamped, overshoot
from game.render.flat.canvas import Point
from game.render.flat.numbers import Sentence
from game.rules.magnets.puzzle import Tool
from game.rules.magnets.ways import Step
from game.saves.profile import ActiveProfile
from game.scenes.ui import Ui

STICKER_SECONDS = 2.4
STICKER = (216, 52)


def sentence_of(step: Step) -> Sentence:
    parts, whole = (step.pair.smaller, "+", step.pair.larger), step.pair.whole
    return (*parts, "=", whole) if step.tool is Tool.MERGE else (whole, "=", *parts)


class SumAnnouncer:
    def __init__(self, ui: Ui, profile: ActiveProfile) -> None:
        self._ui, self._profile = ui, profile
        self._since_sticker = STICKER_SECONDS

    @property
    def shows_sticker(self) -> bool:
        return self._since_sticker < STICKER_SECONDS

    def note(self, step: Step) -> None:
        ui, pair, before = self._ui, step.pair, self._profile.progress
        numbers = (pair.whole,) if step.tool is Tool.MERGE else (pair.smaller, pair.larger)
        ui.sound.voice.guide(*map(number_line, numbers))
        self._profile.save_progress(before.having_done(step))
        if self._profile.progress != before:
            self._since_sticker = 0.0

    def advance(self, seconds: float) -> None:
        self._since_sticker += seconds

    def draw(self, place: Point) -> None:
        """The notice of a new sticker, which drops in from the top of the window."""
        if not self.shows_sticker:
            return
        ui, canvas, age = self._ui, self._ui.canvas, self._since_sticker
        arrived = 1.0 if ui.reduced_motion else overshoot(age / 0.35)
        alpha, width = clamped((STICKER_SECONDS - age) / 0.3), STICKER[0]
        at = place.moved(up=(canvas.height + STICKER[1] - place.y) * (1 - arrived))
        canvas.panel(at, STICKER, alpha=alpha)
        canvas.picture(Picture.BOOK, at.moved(26 - width / 2), 64, alpha=alpha)
        canvas.text(ui.words(Word.NEW_STICKER), at.moved(24), 24, within=width - 80, alpha=alpha)

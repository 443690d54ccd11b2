"""A merge or a split made by night counts as one made by day: it is said aloud, and kept."""

from game.content.lines import number_line
from game.content.pictures import Picture
from game.content.words import Word
from game.render.easing import clamped, overshoot
from game.render.flat.canvas import Point
from game.render.flat.numbers import Sentence
from game.rules.magnets.puzzle import Tool
from game.rules.magnets.ways import Step
from game.scenes.kit import Kit

STICKER_SECONDS = 2.4
STICKER = (216, 52)


def sentence_of(step: Step) -> Sentence:
    parts, whole = (step.pair.smaller, "+", step.pair.larger), step.pair.whole
    return (*parts, "=", whole) if step.tool is Tool.MERGE else (whole, "=", *parts)


class SumAnnouncer:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._since_sticker = STICKER_SECONDS

    @property
    def shows_sticker(self) -> bool:
        return self._since_sticker < STICKER_SECONDS

    def note(self, step: Step) -> None:
        kit, pair, before = self._kit, step.pair, self._kit.progress
        numbers = (pair.whole,) if step.tool is Tool.MERGE else (pair.smaller, pair.larger)
        kit.sound.voice.guide(*map(number_line, numbers))
        kit.save_progress(before.having_done(step))
        if kit.progress != before:
            self._since_sticker = 0.0

    def advance(self, seconds: float) -> None:
        self._since_sticker += seconds

    def draw(self, place: Point) -> None:
        """That the number book has a new sticker. It drops in from the top of the window."""
        if not self.shows_sticker:
            return
        kit, canvas, age = self._kit, self._kit.canvas, self._since_sticker
        arrived = 1.0 if kit.reduced_motion else overshoot(age / 0.35)
        alpha, width = clamped((STICKER_SECONDS - age) / 0.3), STICKER[0]
        at = place.moved(up=(canvas.height + STICKER[1] - place.y) * (1 - arrived))
        canvas.panel(at, STICKER, alpha=alpha)
        canvas.picture(Picture.BOOK, at.moved(26 - width / 2), 64, alpha=alpha)
        canvas.text(kit.words(Word.NEW_STICKER), at.moved(24), 24, within=width - 80, alpha=alpha)

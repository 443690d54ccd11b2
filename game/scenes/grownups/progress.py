"""One child's progress, and the number pairs that needed help."""

from functools import partial

from game.content.pictures import Picture
from game.content.words import Word
from game.render.flat.canvas import Align, Point
from game.render.flat.numbers import draw_sentence
from game.render.flat.palette import BERRY, FADED_INK, LEAF, SAND
from game.rules.magnets.board import MOST_ORBS
from game.rules.magnets.progress import Progress
from game.rules.magnets.ways import pairs_making
from game.saves.save_data import Avatar
from game.scenes.buttons import Button
from game.scenes.kit import Kit
from game.scenes.widgets import picture_of

MARGIN, INNER_WIDTH = -197, 394
MOST_PAIRS_SHOWN = 6
STICKERS = 2 * sum(len(pairs_making(whole)) for whole in range(2, MOST_ORBS + 1))


class ProgressCard:
    """Places are from the middle of the card's top edge."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._asking = False
        self._show_someone()

    def buttons(self, top: Point) -> list[Button]:
        buttons = [
            Button(f"show_{avatar}", picture_of(avatar), at, partial(self._show, avatar), 62)
            for avatar, at in self._children(top)
        ]
        if self._asking:
            # "Yes" is not where "erase" was, so that a double click erases nothing.
            buttons.append(Button("erase_yes", Picture.YES, top.moved(108, -486), self._erase, 58))
            buttons.append(Button("erase_no", Picture.NO, top.moved(172, -486), self._ask, 58))
        elif self._shown:
            buttons.append(Button("erase", Picture.REMOVE, top.moved(172, -486), self._ask, 58))
        return buttons

    def paint(self, top: Point) -> None:
        kit, canvas, words = self._kit, self._kit.canvas, self._kit.words
        if self._shown is None:
            canvas.text(
                words(Word.NOBODY_YET), top.moved(up=-260), 26, FADED_INK, within=INNER_WIDTH
            )
            return
        canvas.rounded_rect(dict(self._children(top))[self._shown], (66, 66), BERRY)
        progress, puzzles = kit.store.save_data.profiles[self._shown], kit.content.puzzles
        solved = sum(puzzle.id in progress.completed for puzzle in puzzles)
        self._paint_bar(Word.PUZZLES_DONE, solved, len(puzzles), top.moved(up=-166))
        stickers = len(progress.made) + len(progress.split)
        self._paint_bar(Word.BOOK_FILLED, stickers, STICKERS, top.moved(up=-226))
        self._paint_pairs(progress, top.moved(up=-292))
        label, right = (Word.ERASE_SURE, 74) if self._asking else (Word.ERASE, 136)
        canvas.text(words(label), top.moved(right, -486), 21, align=Align.RIGHT, within=272)

    def _paint_bar(self, word: Word, done: int, total: int, at: Point) -> None:
        canvas, text = self._kit.canvas, self._kit.words(word, done=done, total=total)
        canvas.text(text, at.moved(MARGIN), 23, align=Align.LEFT, within=INNER_WIDTH)
        canvas.rounded_rect(at.moved(up=-26), (INNER_WIDTH, 16), SAND)
        if done:
            filled = max(INNER_WIDTH * min(done / total, 1), 16)
            canvas.rounded_rect(at.moved(MARGIN + filled / 2, -26), (filled, 16), LEAF)

    def _paint_pairs(self, progress: Progress, at: Point) -> None:
        canvas, words = self._kit.canvas, self._kit.words
        canvas.text(
            words(Word.NEEDED_HELP), at.moved(MARGIN), 23, align=Align.LEFT, within=INNER_WIDTH
        )
        if not progress.helped:
            none = words(Word.NEEDED_NO_HELP)
            canvas.text(
                none, at.moved(MARGIN, -40), 23, FADED_INK, align=Align.LEFT, within=INNER_WIDTH
            )
        hardest = sorted(progress.helped.items(), key=lambda entry: (-entry[1], entry[0]))
        for place, (pair, times) in enumerate(hardest[:MOST_PAIRS_SHOWN]):
            row, column = divmod(place, 2)
            chip = at.moved(-100 + 200 * column, -40 - 44 * row)
            canvas.rounded_rect(chip, (192, 38), SAND)
            sentence = (pair.smaller, "+", pair.larger, "=", pair.whole)
            draw_sentence(canvas, self._kit.content.tuning.costumes, sentence, chip.moved(-26), 25)
            canvas.text(
                words(Word.TIMES, count=times), chip.moved(82), 19, align=Align.RIGHT, within=42
            )

    def _children(self, top: Point) -> list[tuple[Avatar, Point]]:
        known = [avatar for avatar in Avatar if avatar in self._kit.store.save_data.profiles]
        return [(avatar, top.moved(-166 + 66 * place, -106)) for place, avatar in enumerate(known)]

    def _show_someone(self) -> None:
        save_data = self._kit.store.save_data
        self._shown = save_data.playing or next(iter(save_data.profiles), None)

    def _show(self, avatar: Avatar) -> None:
        self._shown, self._asking = avatar, False

    def _ask(self) -> None:
        self._asking = not self._asking

    def _erase(self) -> None:
        if self._shown:
            self._kit.store.save(self._kit.store.save_data.erasing(self._shown))
        self._asking = False
        self._show_someone()

"""The card that shows one child's progress, and the number pairs that needed help."""

from collections.abc import Sequence
from functools import partial

from game.content.pictures import Picture
from game.content.words import Word
from game.render.flat.canvas import Align
from game.render.flat.numbers import draw_sentence
from game.render.flat.palette import BERRY, FADED_INK, INK, LEAF, SAND
from game.rules.magnets.board import MOST_ORBS
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import Puzzle
from game.rules.magnets.ways import pairs_making
from game.saves.save_data import Avatar
from game.saves.store import Store
from game.scenes.avatars import picture_of
from game.scenes.ui import Ui
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box, draw_progress_bar, draw_text

MOST_PAIRS_SHOWN = 6
STICKERS = 2 * sum(len(pairs_making(whole)) for whole in range(2, MOST_ORBS + 1))
AVATAR, ERASE_BUTTON, PAIR_CHIP = (62, 62), (58, 58), (192, 38)
ERASE_LABEL = TextStyle(21, within=272, align=Align.RIGHT)


class ProgressCard:
    def __init__(self, ui: Ui, store: Store, puzzles: Sequence[Puzzle]) -> None:
        self._ui, self._store, self._puzzles = ui, store, puzzles
        self._confirming = False
        self._show_default_child()

    def buttons(self, card: Rect) -> list[Button]:
        buttons = [
            Button(f"show_{avatar}", cell, partial(self._show, avatar), picture_of(avatar))
            for avatar, cell in self._avatar_cells(card).items()
        ]
        left, right = card.inset(-4, 15).row(2, ERASE_BUTTON, 6, Anchor.BOTTOM_RIGHT)
        if self._confirming:
            # "Yes" is not where "erase" was, so that a double click erases nothing.
            label = Label(self._ui.words(Word.ERASE_SURE), ERASE_LABEL, (-34, 0))
            buttons.append(Button("erase_yes", left, self._erase, Picture.YES, labels=(label,)))
            buttons.append(Button("erase_no", right, self._toggle_confirming, Picture.NO))
        elif self._shown:
            labels = (Label(self._ui.words(Word.ERASE), ERASE_LABEL, (-36, 0)),)
            ask = self._toggle_confirming
            buttons.append(Button("erase", right, ask, Picture.REMOVE, labels=labels))
        return buttons

    def paint(self, card: Rect) -> None:
        canvas, words = self._ui.canvas, self._ui.words
        if self._shown is None:
            at = card.point(Anchor.TOP, y=260)
            canvas.text(words(Word.NOBODY_YET), at, 26, FADED_INK, within=card.width)
            return
        draw_box(canvas, self._avatar_cells(card)[self._shown].inset(-2, -2), BERRY)
        progress = self._store.save_data.profiles[self._shown]
        solved = sum(puzzle.id in progress.completed for puzzle in self._puzzles)
        puzzles, book = card.moved(up=-136).column(2, (card.width, 60), anchor=Anchor.TOP)
        self._paint_bar(puzzles, Word.PUZZLES_DONE, solved, len(self._puzzles))
        self._paint_bar(book, Word.BOOK_FILLED, len(progress.made) + len(progress.split), STICKERS)
        self._paint_pairs(progress, book.moved(up=-66))

    def _paint_line(self, row: Rect, text: str, *, faded: bool = False) -> None:
        style = TextStyle(23, FADED_INK if faded else INK, row.width, Align.LEFT)
        draw_text(self._ui.canvas, text, row.point(Anchor.LEFT), style)

    def _paint_bar(self, row: Rect, word: Word, done: int, total: int) -> None:
        self._paint_line(row, self._ui.words(word, done=done, total=total))
        bar = row.place(Anchor.CENTRE, (row.width, 16), y=-26)
        draw_progress_bar(self._ui.canvas, bar, done / total, LEAF, SAND)

    def _paint_pairs(self, progress: Progress, heading: Rect) -> None:
        canvas, words = self._ui.canvas, self._ui.words
        self._paint_line(heading, words(Word.NEEDED_HELP))
        first_row = heading.place(Anchor.CENTRE, (heading.width - 2, PAIR_CHIP[1]), y=-40)
        if not progress.helped:
            self._paint_line(heading.moved(up=-40), words(Word.NEEDED_NO_HELP), faded=True)
        hardest = sorted(progress.helped.items(), key=lambda entry: -entry[1])
        chips = first_row.grid(MOST_PAIRS_SHOWN, 2, PAIR_CHIP, (8, 6), Anchor.TOP_LEFT)
        for (task, times), chip in zip(hardest, chips, strict=False):
            draw_box(canvas, chip, SAND)
            draw_sentence(canvas, self._ui.costumes, task.terms, chip.centre.moved(-26), 25)
            count = words(Word.TIMES, count=times)
            canvas.text(count, chip.point(Anchor.RIGHT, 14), 19, align=Align.RIGHT, within=42)

    def _avatar_cells(self, card: Rect) -> dict[Avatar, Rect]:
        known = [avatar for avatar in Avatar if avatar in self._store.save_data.profiles]
        cells = card.moved(up=-75).row(len(known), AVATAR, 4, Anchor.TOP_LEFT)
        return dict(zip(known, cells, strict=True))

    def _show_default_child(self) -> None:
        save_data = self._store.save_data
        self._shown = save_data.playing or next(iter(save_data.profiles), None)

    def _show(self, avatar: Avatar) -> None:
        self._shown, self._confirming = avatar, False

    def _toggle_confirming(self) -> None:
        self._confirming = not self._confirming

    def _erase(self) -> None:
        if self._shown:
            self._store.save(self._store.save_data.erasing(self._shown))
        self._confirming = False
        self._show_default_child()

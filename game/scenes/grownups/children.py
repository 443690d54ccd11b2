"""The tab that lists the children, adds one, and exports the class's progress."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.flat.canvas import Align, Canvas
from game.render.flat.palette import LEAF, SAND
from game.reports.child_report import FACTS, ChildReport
from game.reports.page import ClassPage
from game.reports.table import class_table
from game.rules.magnets.puzzle import Puzzle
from game.rules.rescues.learner import Mastery
from game.scenes.avatars import picture_of
from game.scenes.grownups.dialogs import Dialog, NameDialog
from game.scenes.grownups.exporting import Exporter
from game.scenes.grownups.register import Register
from game.scenes.grownups.style import SOFT_INK, draw_line, draw_note, draw_title
from game.scenes.ui import Ui
from game.widgets.buttons import Button, ButtonState
from game.widgets.controls import text_button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box, draw_progress_bar
from game.widgets.text_field import shortened

HEADER, FOOTER, GAP = 40, 70, 8
GRIDS = ((2, 3), (3, 4), (4, 5), (5, 6))
"""Columns and rows. The first that holds every child is used."""
TALL_CARD = 110


@dataclass(frozen=True)
class ChildrenTab:
    ui: Ui
    register: Register
    puzzles: Sequence[Puzzle]
    exporter: Exporter
    today: Callable[[], int]
    open_dialog: Callable[[Dialog], None]
    open_child: Callable[[ChildReport], None]

    def buttons(self, area: Rect) -> list[Button]:
        words, children = self.ui.words, self.register.children
        buttons = [
            Button(
                f"show_{each.avatar}",
                cell,
                partial(self.open_child, each),
                face=partial(self._draw_card, each),
                round=False,
            )
            for each, cell in zip(children, _cells(area, len(children)), strict=True)
        ]
        add, page, table = area.row(3, ((area.width - 32) / 3, 56), 16, Anchor.BOTTOM)
        if self.register.free_avatars:
            buttons.append(text_button("add", add, self._add, words(Word.ADD_CHILD), Picture.ADD))
        if children:
            buttons += [
                text_button("print", page, self._save_page, words(Word.EXPORT_PAGE), Picture.PRINT),
                text_button("csv", table, self._save_csv, words(Word.EXPORT_TABLE), Picture.TABLE),
            ]
        return buttons

    def paint(self, area: Rect) -> None:
        canvas, words = self.ui.canvas, self.ui.words
        header = area.place(Anchor.TOP, (area.width, HEADER - GAP))
        draw_title(canvas, words(Word.GROWNUPS), header)
        notes = (Word.KNOWN_BAR, Word.STAYS_ON_DEVICE)[not self.register.children :]
        at, room = header.point(Anchor.RIGHT), area.width * 0.75
        canvas.text(" ".join(map(words, notes)), at, 19, SOFT_INK, align=Align.RIGHT, within=room)
        if not self.register.children:
            canvas.text(words(Word.NOBODY_YET), area.centre, 28, SOFT_INK, within=area.width)

    def _draw_card(self, report: ChildReport, canvas: Canvas, state: ButtonState) -> None:
        words, card = self.ui.words, state.rect
        draw_box(canvas, card, SAND, 18)
        draw_box(canvas, card.inset(2, 2), WHITE, 16)
        side = card.height - 6
        at = card.point(Anchor.LEFT, side / 2 + 4)
        canvas.picture(picture_of(report.avatar), at, side, grown=state.grown)
        text = card.place(Anchor.RIGHT, (card.width - side - 22, card.height * 0.76), 12)
        count = 4 if card.height >= TALL_CARD else 2
        name, bar, *notes = text.column(count, (text.width, text.height / count))
        size, known = 28 if notes else 23, report.count(Mastery.KNOWN)
        draw_line(canvas, shortened(canvas, report.name(words), size, name.width), name, size)
        canvas.text(str(known), bar.point(Anchor.RIGHT), 18, SOFT_INK, align=Align.RIGHT)
        bar = bar.place(Anchor.LEFT, (bar.width - 26, 10))
        draw_progress_bar(canvas, bar, known / len(FACTS), LEAF, SAND)
        if notes:
            minutes = report.minutes_this_week(self.today())
            draw_note(canvas, words(Word.FACTS_KNOWN, done=known, total=len(FACTS)), notes[0])
            draw_note(canvas, words(Word.MINUTES_WEEK, count=minutes), notes[1])

    def _add(self) -> None:
        self.open_dialog(NameDialog(self.ui, self.register))

    def _save_page(self) -> None:
        ui, art = self.ui, self.ui.canvas.art
        page = ClassPage(
            self.puzzles,
            ui.words,
            ui.sound.language,
            self.today(),
            lambda avatar: art.png(picture_of(avatar)),
        )
        self.exporter.export(
            ".html", partial(page.render, self.register.children), Word.EXPORT_OPEN_PAGE
        )

    def _save_csv(self) -> None:
        children, words = self.register.children, self.ui.words
        table = partial(class_table, children, self.puzzles, words, self.today())
        self.exporter.export(".csv", table, Word.EXPORT_OPEN_TABLE)


def _cells(area: Rect, count: int) -> list[Rect]:
    columns, rows = next(grid for grid in GRIDS if grid[0] * grid[1] >= count)
    room = area.place(Anchor.TOP, (area.width, area.height - HEADER - FOOTER), y=HEADER)
    size = ((room.width + GAP) / columns - GAP, (room.height + GAP) / rows - GAP)
    return room.grid(count, columns, size, (GAP, GAP), Anchor.TOP_LEFT)

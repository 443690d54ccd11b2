"""The tab of number facts: which are known, which are hard, and what to try at home."""

from game.content.colour import WHITE, Colour
from game.content.words import Word
from game.render.flat.canvas import Align, Canvas, Point
from game.render.flat.palette import CREAM, FADED_INK, INK, SAND
from game.reports.child_report import (
    FACT_GROUPS,
    MASTERY_WORDS,
    ChildReport,
    by_whole,
    home_activity,
    parts_text,
    sum_text,
)
from game.rules.magnets.ways import Pair
from game.rules.rescues.learner import Mastery
from game.scenes.grownups.style import BLUSH, SKY, SOFT_INK, draw_line, draw_note, draw_title
from game.scenes.ui import Ui
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

FILLS = {
    Mastery.KNOWN: Colour.of("#c4efc4"),
    Mastery.GROWING: Colour.of("#ffe9a8"),
    Mastery.NOT_MET: CREAM,
}
MARKS = {
    Mastery.KNOWN: Colour.of("#23862f"),
    Mastery.GROWING: Colour.of("#b87400"),
    Mastery.NOT_MET: FADED_INK,
}
BEAN = Colour.of("#f5a03c")
GRID_SHARE, GAP = 0.7, 18
COLUMNS, ROWS = 10, 7
"""Of each group of facts. Its first two rows are its title and the wholes."""


def paint_facts(ui: Ui, report: ChildReport, area: Rect) -> None:
    grid = area.place(Anchor.LEFT, (area.width * GRID_SHARE, area.height))
    blocks = grid.column(len(FACT_GROUPS), (grid.width, grid.height / 2 - 4), 8)
    for (word, facts), block in zip(FACT_GROUPS.items(), blocks, strict=True):
        size = (block.width / COLUMNS, block.height / ROWS)
        draw_title(ui.canvas, ui.words(word), block.place(Anchor.TOP, (block.width, size[1])))
        for index, (whole, pairs) in enumerate(by_whole(facts).items()):
            top = block.place(Anchor.TOP_LEFT, size, index * size[0], size[1])
            ui.canvas.text(str(whole), top.centre, 23)
            for row, fact in enumerate(pairs, 1):
                cell = top.moved(up=-row * size[1]).inset(1.5, 1.5)
                _draw_fact(ui.canvas, fact, report.child.learner.mastery(fact), cell)
    _draw_legend(ui, report, grid.place(Anchor.BOTTOM_RIGHT, (grid.width * 0.33, 84)))
    side = area.place(Anchor.RIGHT, (area.width - grid.width - GAP, area.height))
    _draw_hardest(ui, report, side.place(Anchor.TOP, (side.width, 144)))
    home = side.place(Anchor.BOTTOM, (side.width, side.height - 152))
    _draw_activity(ui, report.fact_to_practise(), home)


def _draw_fact(canvas: Canvas, fact: Pair, mastery: Mastery, cell: Rect) -> None:
    met = mastery is not Mastery.NOT_MET
    draw_box(canvas, cell, FILLS[mastery] if met else SAND, 9)
    draw_box(canvas, cell.inset(1.5, 1.5), FILLS[mastery], 8)
    _draw_mark(canvas, mastery, cell.point(Anchor.LEFT, 10), 13)
    at, ink = cell.centre.moved(7.5), INK if met else SOFT_INK
    canvas.text(parts_text(fact), at, 19, ink, within=cell.width - 21)


def _draw_mark(canvas: Canvas, mastery: Mastery, at: Point, size: float) -> None:
    """A full, a half or an empty circle."""
    disc, colour = Rect.square(at, size), MARKS[mastery]
    hollow = disc.inset(size * 0.14, size * 0.14)
    draw_box(canvas, disc, colour)
    if mastery is not Mastery.KNOWN:
        draw_box(canvas, hollow, WHITE)
    if mastery is Mastery.GROWING:
        draw_box(canvas, hollow.place(Anchor.LEFT, (hollow.width / 2, hollow.height)), colour, 1)


def _draw_legend(ui: Ui, report: ChildReport, area: Rect) -> None:
    rows = area.column(len(MASTERY_WORDS), (area.width, area.height / len(MASTERY_WORDS)))
    for (mastery, word), row in zip(MASTERY_WORDS.items(), rows, strict=True):
        _draw_mark(ui.canvas, mastery, row.point(Anchor.LEFT, 12), 19)
        draw_line(ui.canvas, ui.words(word), row.inset(32, 0), 21)
        count = str(report.count(mastery))
        ui.canvas.text(count, row.point(Anchor.RIGHT, 4), 21, align=Align.RIGHT)


def _draw_hardest(ui: Ui, report: ChildReport, area: Rect) -> None:
    title, *rows = area.column(4, (area.width, area.height / 4))
    draw_title(ui.canvas, ui.words(Word.HARD_NOW), title)
    hardest = report.child.learner.hardest()
    if not hardest:
        draw_note(ui.canvas, ui.words(Word.HARD_NONE), rows[0])
    for fact, row in zip(hardest, rows, strict=False):
        draw_box(ui.canvas, row.inset(0, 2), SAND)
        ui.canvas.text(sum_text(fact), row.centre, 25)


def _draw_activity(ui: Ui, fact: Pair, card: Rect) -> None:
    canvas, inner = ui.canvas, card.inset(14, 10)
    draw_box(canvas, card, BLUSH, 20)
    draw_title(canvas, ui.words(Word.TRY_AT_HOME), inner.place(Anchor.TOP, (inner.width, 34)))
    _draw_ten_frames(canvas, fact, inner.place(Anchor.TOP, (inner.width, 46), y=40))
    text, box = home_activity(ui.words, fact), (inner.width, inner.height - 96)
    canvas.paragraph([text], inner.point(Anchor.TOP_LEFT, y=96), 22, INK, box)


def _draw_ten_frames(canvas: Canvas, fact: Pair, area: Rect) -> None:
    """The larger part as round beans, and the smaller as square ones."""
    side = min(area.height / 2, (area.width - 10) / 10)
    frames = area.row(1 if fact.whole <= 10 else 2, (5 * side, 2 * side), 10, Anchor.LEFT)
    cells = [cell for frame in frames for cell in frame.grid(10, 5, (side, side))]
    # A small double has a row for each plate.
    second = 5 if fact.smaller == fact.larger < 5 else fact.larger
    for index, cell in enumerate(cells):
        draw_box(canvas, cell.inset(1, 1), WHITE, 5)
        if index < fact.larger:
            draw_box(canvas, cell.inset(3, 3), SKY)
        elif second <= index < second + fact.smaller:
            draw_box(canvas, cell.inset(4, 4), BEAN, 3)

"""The tab of what a child has played: minutes by day, how far they are, and help asked."""

import datetime
from collections.abc import Sequence

from game.content.words import Word
from game.render.flat.canvas import Align
from game.render.flat.palette import BERRY, INK, LEAF, SAND
from game.reports.child_report import DAYS_SHOWN, ChildReport
from game.rules.magnets.puzzle import Puzzle
from game.rules.rescues.learner import FACTS_TO_TEN
from game.scenes.grownups.style import SKY, SOFT_INK, draw_line, draw_note, draw_title
from game.scenes.ui import Ui
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box, draw_progress_bar

STICKERS = 2 * len(FACTS_TO_TEN)
"""One for making each pair, and one for splitting it."""
CHART_SHARE, GAP, TITLE = 0.57, 30, 32
LEAST_SCALE_MINUTES = 15
BAR_ROW, HELP_ROW, MOST_HELP_SHOWN = 58, 39, 6


def paint_progress(
    ui: Ui, report: ChildReport, puzzles: Sequence[Puzzle], today: int, area: Rect
) -> None:
    chart = area.place(Anchor.LEFT, (area.width * CHART_SHARE, area.height))
    _draw_minutes(ui, report, today, chart)
    side = area.place(Anchor.RIGHT, (area.width - chart.width - GAP, area.height))
    progress, learner = report.progress, report.child.learner
    bars = {
        Word.PUZZLES_DONE: (report.solved(puzzles), len(puzzles)),
        Word.BOOK_FILLED: (len(progress.made) + len(progress.split), STICKERS),
        Word.FIRST_TRIES: (learner.first_tries, learner.rescues),
    }
    rows = side.column(len(bars), (side.width, BAR_ROW), anchor=Anchor.TOP)
    for (word, (done, total)), row in zip(bars.items(), rows, strict=True):
        text = ui.words(word, done=done, total=total)
        draw_line(ui.canvas, text, row.place(Anchor.TOP, (row.width, TITLE)))
        bar = row.place(Anchor.TOP, (row.width, 14), y=TITLE)
        draw_progress_bar(ui.canvas, bar, done / max(total, 1), LEAF, SAND)
    _draw_help(ui, report, side.moved(up=-len(bars) * BAR_ROW - 6))


def _draw_minutes(ui: Ui, report: ChildReport, today: int, area: Rect) -> None:
    canvas, words, play_time = ui.canvas, ui.words, report.child.play_time
    draw_title(canvas, words(Word.MINUTES_BY_DAY), area.place(Anchor.TOP, (area.width, TITLE)))
    totals = area.place(Anchor.TOP, (area.width, TITLE), y=TITLE)
    draw_line(canvas, words(Word.MINUTES_WEEK, count=report.minutes_this_week(today)), totals)
    total = words(Word.MINUTES_TOTAL, count=play_time.total_minutes)
    canvas.text(total, totals.point(Anchor.RIGHT), 23, SOFT_INK, align=Align.RIGHT)
    days, weekdays = play_time.minutes_by_day(today, DAYS_SHOWN), words(Word.WEEKDAYS).split()
    most = max(LEAST_SCALE_MINUTES, *(minutes for _, minutes in days))
    size = (area.width / DAYS_SHOWN, area.height - 2 * TITLE - 84)
    columns = area.moved(up=50).row(DAYS_SHOWN, size, anchor=Anchor.BOTTOM)
    for (ordinal, minutes), column in zip(days, columns, strict=True):
        date, is_today = datetime.date.fromordinal(ordinal), ordinal == today
        height = max(column.height * minutes / most, 4)
        bar = column.place(Anchor.BOTTOM, (column.width - 8, height))
        draw_box(canvas, bar, (BERRY if is_today else SKY) if minutes else SAND, 8)
        if minutes:
            canvas.text(str(minutes), bar.point(Anchor.TOP, y=-14), 20, within=column.width)
        foot, ink = column.point(Anchor.BOTTOM), BERRY if is_today else INK
        day = words(Word.TODAY) if is_today else weekdays[date.weekday() % len(weekdays)]
        canvas.text(day, foot.moved(up=-16), 18, ink, within=column.width + 8)
        canvas.text(str(date.day), foot.moved(up=-38), 17, SOFT_INK)


def _draw_help(ui: Ui, report: ChildReport, area: Rect) -> None:
    canvas, words = ui.canvas, ui.words
    title, *rows = area.column(1 + MOST_HELP_SHOWN, (area.width, HELP_ROW), anchor=Anchor.TOP)
    draw_title(canvas, words(Word.NEEDED_HELP), title)
    asked = report.help_asked(words)
    if not asked:
        draw_note(canvas, words(Word.NEEDED_NO_HELP), rows[0])
    for (task, times), row in zip(asked, rows, strict=False):
        draw_box(canvas, row.inset(0, 2), SAND)
        draw_line(canvas, task, row.place(Anchor.LEFT, (row.width - 76, row.height), 16), 21)
        count, at = words(Word.TIMES, count=times), row.point(Anchor.RIGHT, 14)
        canvas.text(count, at, 19, SOFT_INK, align=Align.RIGHT, within=42)

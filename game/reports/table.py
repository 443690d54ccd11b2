"""The class's progress as CSV, one row for each child."""

import csv
import datetime
import io
import re
from collections.abc import Sequence

from game.content.words import Word, Words
from game.reports.child_report import (
    DAYS_SHOWN,
    FACTS,
    MASTERY_WORDS,
    ChildReport,
    home_activity,
    parts_text,
    picture_name,
    sum_text,
)
from game.rules.magnets.puzzle import Puzzle

_VALUE_THAT_STARTS_WITH_A_LETTER = re.compile(r"true$|false$|([^가-힣]|오전|오후).*\d", re.I)
"""Such as "May 5" and "오후 3시". "민준2" is safe, and a class may well have one."""


def class_table(
    children: Sequence[ChildReport], puzzles: Sequence[Puzzle], words: Words, today: int
) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles Hangul."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows = [_row(each, puzzles, words, today) for each in children]
    writer.writerows([heading for heading, _ in row] for row in rows[:1])
    writer.writerows([value for _, value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """With a leading apostrophe, if a spreadsheet might read a formula, a number or a date.

    Quotation marks are not enough: Excel strips them first.
    """
    is_safe = not cell or (cell[0].isalpha() and not _VALUE_THAT_STARTS_WITH_A_LETTER.match(cell))
    return cell if is_safe else f"'{cell}"


def _row(
    report: ChildReport, puzzles: Sequence[Puzzle], words: Words, today: int
) -> list[tuple[str, str | int]]:
    """Each value with its column's heading."""
    learner, play_time = report.child.learner, report.child.play_time
    helped = (
        f"{task} ({words(Word.TIMES, count=times)})" for task, times in report.help_asked(words)
    )
    return [
        (words(Word.COLUMN_NAME), as_text(report.name(words))),
        (words(Word.COLUMN_PICTURE), picture_name(words, report.avatar)),
        (words(Word.COLUMN_PUZZLES), report.solved(puzzles)),
        (words(Word.COLUMN_RESCUES), learner.rescues),
        (words(Word.COLUMN_FIRST_TRIES), learner.first_tries),
        *((words(word), report.count(mastery)) for mastery, word in MASTERY_WORDS.items()),
        (words(Word.HARD_NOW), ", ".join(map(sum_text, learner.hardest()))),
        (words(Word.TRY_AT_HOME), home_activity(words, report.fact_to_practise())),
        (words(Word.NEEDED_HELP), ", ".join(helped)),
        (words(Word.COLUMN_WEEK), report.minutes_this_week(today)),
        (words(Word.COLUMN_TOTAL), play_time.total_minutes),
        *((parts_text(fact), words(MASTERY_WORDS[learner.mastery(fact)])) for fact in FACTS),
        *(
            (f"{words(Word.MINUTES_BY_DAY)} {datetime.date.fromordinal(date)}", minutes)
            for date, minutes in play_time.minutes_by_day(today, DAYS_SHOWN)
        ),
    ]

"""The class's progress as one HTML file that fetches nothing, laid out for A4.

A table of the class comes first. Each child then has half a sheet, to cut out and send home.
"""

import base64
import datetime
import html
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from game.content.words import Word, Words
from game.reports.child_report import (
    DAYS_SHOWN,
    FACT_GROUPS,
    MASTERY_WORDS,
    ChildReport,
    by_whole,
    home_activity,
    parts_text,
    picture_name,
    sum_text,
)
from game.rules.magnets.puzzle import Puzzle
from game.rules.magnets.ways import Pair
from game.rules.rescues.learner import Mastery
from game.saves.save_data import Avatar

MOST_SHARED_FACTS, MOST_HELP_SHOWN = 5, 3
TALLEST_BAR_MM, LEAST_SCALE_MINUTES = 10, 15

STYLE = """
@page { size: A4; margin: 12mm }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact }
body { width: 186mm; margin: auto; color: #3b2a4e; background: white;
  font: 9.5pt/1.35 "Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", sans-serif }
h1 { font-size: 19pt } h2 { font-size: 15pt; overflow-wrap: anywhere }
h3 { font-size: 9.5pt; color: #b8245f; margin: 2mm 0 1mm }
small { color: #655873; font-size: 8pt; font-weight: normal }
table { width: 100%; border-collapse: collapse; margin: 3mm 0 }
th, td { padding: .9mm 1.5mm; text-align: center; border-bottom: .2mm solid #d8cfe0 }
thead th { font-size: 8pt; border-bottom: .5mm solid } tr { break-inside: avoid }
tr > :first-child { text-align: left; width: 46mm; overflow-wrap: anywhere }
td:last-child { white-space: nowrap; word-spacing: 1.5mm }
tbody tr:nth-child(even) { background: #faf6ee }
.class { padding-bottom: 4mm }
section { break-inside: avoid; min-height: 134mm; padding: 3mm 0;
  border-top: .3mm dashed #a99bb8 }
header { display: flex; gap: 3mm; align-items: center } header img { width: 15mm }
header > small { margin-left: auto; align-self: start; white-space: nowrap }
.columns { display: grid; grid-template-columns: 122mm 1fr; gap: 5mm }
.facts { display: grid; grid-template-columns: repeat(10, 1fr); gap: .6mm; text-align: center }
.facts span { display: block; margin-top: .6mm; border: .2mm solid #d8cfe0; border-radius: 1.2mm;
  font-size: 7.5pt; line-height: 5.4mm; white-space: nowrap; letter-spacing: -.1mm }
.facts .known { background: #d5f3d5; border-color: #2e8f39; font-weight: bold }
.facts .growing { background: #fff0c2; border-color: #c98a00 } .not_met { color: #766a85 }
i { display: inline-block; width: 2.1mm; height: 2.1mm; margin-right: .5mm;
  border: .25mm solid; border-radius: 50% }
.known > i { border-width: 1.05mm; background: currentColor }
.growing > i { border-left-width: 1.05mm }
.legend { margin-top: 2mm } .legend span { margin-right: 5mm }
.hard { font-size: 12pt; font-weight: bold }
.home { border: .4mm solid #f0508c; border-radius: 3mm; padding: 0 3mm 2.5mm; margin: 3mm 0 }
.days { display: flex; align-items: end; gap: .6mm; height: 18mm; font-size: 6.5pt;
  text-align: center }
.days > div { flex: 1 } .days b { display: block; border-top: 0 solid #6aa9e9;
  border-bottom: .2mm solid #a99bb8 }
:lang(ko) { word-break: keep-all }
@media screen { body { margin: 10mm auto } }
"""


class Markup(str):
    """Text that is HTML already. `tag` escapes any other."""

    __slots__ = ()


def tag(name: str, *children: object, css: str = "") -> Markup:
    inner = "".join(
        each if isinstance(each, Markup) else html.escape(str(each)) for each in children
    )
    opening = f'{name} class="{css}"' if css else name
    return Markup(f"<{opening}>{inner}</{name}>")


@dataclass(frozen=True)
class ClassPage:
    puzzles: Sequence[Puzzle]
    words: Words
    language: str
    today: int
    png_of: Callable[[Avatar], bytes]

    def render(self, children: Sequence[ChildReport]) -> bytes:
        title = tag("title", self.words(Word.REPORT_TITLE), " ", self._date)
        head = tag("head", Markup('<meta charset="utf-8">'), title, tag("style", Markup(STYLE)))
        body = tag("body", self._overview(children), *map(self._child, children))
        return f'<!DOCTYPE html>\n<html lang="{self.language}">{head}{body}</html>\n'.encode()

    @property
    def _date(self) -> datetime.date:
        return datetime.date.fromordinal(self.today)

    def _overview(self, children: Sequence[ChildReport]) -> Markup:
        words = self.words
        headings = (
            *(Word.COLUMN_NAME, Word.COLUMN_PUZZLES, Word.COLUMN_RESCUES),
            *(Word.FACT_KNOWN, Word.FACT_GROWING, Word.COLUMN_WEEK, Word.HARD_NOW),
        )
        head = tag("thead", tag("tr", *(tag("th", words(word)) for word in headings)))
        return tag(
            "div",
            tag("header", tag("h1", words(Word.REPORT_TITLE)), tag("small", self._date)),
            tag("table", head, tag("tbody", *map(self._overview_row, children))),
            *self._shared_facts(children),
            tag("p", tag("small", words(Word.REPORT_NOTE))),
            css="class",
        )

    def _overview_row(self, report: ChildReport) -> Markup:
        learner = report.child.learner
        picture = picture_name(self.words, report.avatar) if report.child.name else ""
        cells = (
            *(report.solved(self.puzzles), learner.rescues),
            *(report.count(Mastery.KNOWN), report.count(Mastery.GROWING)),
            report.minutes_this_week(self.today),
            " ".join(map(parts_text, learner.hardest())),
        )
        name = tag("th", tag("bdi", report.name(self.words)), " ", tag("small", picture))
        return tag("tr", name, *(tag("td", cell) for cell in cells))

    def _shared_facts(self, children: Sequence[ChildReport]) -> list[Markup]:
        """What a teacher might take up with the whole class."""
        counts = Counter(fact for each in children for fact in each.child.learner.hardest())
        shared = [
            f"{sum_text(fact)} ({self.words(Word.REPORT_CHILDREN, count=count)})"
            for fact, count in counts.most_common(MOST_SHARED_FACTS)
            if count > 1
        ]
        heading = tag("h3", self.words(Word.REPORT_SHARED))
        return [heading, tag("p", ", ".join(shared))] if shared else []

    def _child(self, report: ChildReport) -> Markup:
        words, learner = self.words, report.child.learner
        png = base64.b64encode(self.png_of(report.avatar)).decode()
        totals = (
            words(Word.PUZZLES_DONE, done=report.solved(self.puzzles), total=len(self.puzzles)),
            words(Word.FIRST_TRIES, done=learner.first_tries, total=learner.rescues),
            words(Word.MINUTES_TOTAL, count=report.child.play_time.total_minutes),
        )
        header = tag(
            "header",
            Markup(f'<img alt="" src="data:image/png;base64,{png}">'),
            tag("div", tag("h2", report.name(words)), " · ".join(totals)),
            tag("small", self._date),
        )
        columns = tag("div", self._facts(report), self._advice(report), css="columns")
        return tag("section", header, columns, tag("p", tag("small", words(Word.REPORT_NOTE))))

    def _facts(self, report: ChildReport) -> Markup:
        def cell(fact: Pair) -> Markup:
            return _marked(report.child.learner.mastery(fact), parts_text(fact))

        parts = []
        for word, facts in FACT_GROUPS.items():
            columns = (
                tag("div", tag("b", whole), *map(cell, pairs))
                for whole, pairs in by_whole(facts).items()
            )
            parts += [tag("h3", self.words(word)), tag("div", *columns, css="facts")]
        legend = (
            _marked(mastery, f" {self.words(word)} {report.count(mastery)}")
            for mastery, word in MASTERY_WORDS.items()
        )
        return tag("div", *parts, tag("p", *legend, css="legend"))

    def _advice(self, report: ChildReport) -> Markup:
        words = self.words
        hard = [tag("p", sum_text(fact), css="hard") for fact in report.child.learner.hardest()]
        activity = home_activity(words, report.fact_to_practise())
        helped = [
            tag("p", task, " ", tag("small", words(Word.TIMES, count=times)))
            for task, times in report.help_asked(words)[:MOST_HELP_SHOWN]
        ]
        return tag(
            "div",
            tag("h3", words(Word.HARD_NOW)),
            *(hard or [tag("p", words(Word.HARD_NONE))]),
            tag("div", tag("h3", words(Word.TRY_AT_HOME)), tag("p", activity), css="home"),
            tag("h3", words(Word.NEEDED_HELP)),
            *(helped or [tag("p", words(Word.NEEDED_NO_HELP))]),
            tag("h3", words(Word.MINUTES_BY_DAY)),
            tag("div", *self._bars(report), css="days"),
        )

    def _bars(self, report: ChildReport) -> Iterable[Markup]:
        days = report.child.play_time.minutes_by_day(self.today, DAYS_SHOWN)
        scale = TALLEST_BAR_MM / max(LEAST_SCALE_MINUTES, *(minutes for _, minutes in days))
        for date, minutes in days:
            # Borders are printed even where a browser leaves backgrounds out.
            bar = Markup(f'<b style="border-top-width:{minutes * scale:.1f}mm"></b>')
            yield tag("div", minutes or "", bar, datetime.date.fromordinal(date).day)


def _marked(mastery: Mastery, text: str) -> Markup:
    """With a full, a half or an empty circle, which tell them apart in black and white."""
    return tag("span", tag("i"), text, css=mastery.name.lower())

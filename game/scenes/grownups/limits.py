"""The tab of one child's daily limit, rescues and lock, and the button that erases the child."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.content.pictures import Picture
from game.content.words import Word
from game.render.flat.palette import SAND
from game.reports.child_report import ChildReport
from game.rules.child import Child
from game.rules.rescues.learner import StartingPoint
from game.scenes.grownups.dialogs import Dialog, EraseDialog, QuestionDialog
from game.scenes.grownups.register import Register
from game.scenes.grownups.style import draw_line, draw_note
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.controls import choices, switch, text_button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

LIMITS = {f"limit_{minutes or 'none'}": minutes for minutes in (10, 15, 20, 30, 45, 60, None)}
STARTS = {
    "start_small": (StartingPoint.SMALL_NUMBERS, Word.START_SMALL_NUMBERS),
    "start_ten": (StartingPoint.UP_TO_TEN, Word.START_UP_TO_TEN),
    "start_teens": (StartingPoint.PAST_TEN, Word.START_PAST_TEN),
}
MORE_MINUTES = 10
ROW_COUNT, CONTROL_HEIGHT, CONTROL_SHARE = 6, 48, 0.66
WIDE_BUTTON = (280, CONTROL_HEIGHT)


@dataclass(frozen=True)
class LimitsTab:
    ui: Ui
    register: Register
    report: ChildReport
    today: int
    open_dialog: Callable[[Dialog], None]

    @property
    def _child(self) -> Child:
        return self.report.child

    def buttons(self, area: Rect) -> list[Button]:
        words, child = self.ui.words, self._child
        limit, today, start, rescues, village, last = _rows(area)
        limits = {
            name: words(Word.MINUTES, count=minutes) if minutes else words(Word.NO_LIMIT)
            for name, minutes in LIMITS.items()
        }
        limit_now = next((name for name in LIMITS if LIMITS[name] == child.play_time.limit), None)
        starts = {name: words(word) for name, (_, word) in STARTS.items()}
        start_now = next(name for name in STARTS if STARTS[name][0] is child.learner.start)
        erase = last.place(Anchor.RIGHT, WIDE_BUTTON)
        buttons = [
            *choices(_control(limit), limits, limit_now, self._set_limit),
            *choices(_control(start), starts, start_now, self._set_start),
            switch("open_rescues", rescues, child.learner.all_open, self._open_rescues),
            switch("lock_village", village, child.village_locked, self._lock_village),
            text_button("erase", erase, self._ask_to_erase, words(Word.ERASE), Picture.REMOVE),
        ]
        if child.play_time.limit is not None:
            cell, text = today.place(Anchor.RIGHT, WIDE_BUTTON), Word.ALLOW_MORE
            label = words(text, count=MORE_MINUTES)
            more = text_button("allow_more", cell, self._allow_more, label, Picture.SUN)
            buttons.append(replace(more, toggles=True))
        if len(self.register.children) > 1:
            cell = last.place(Anchor.LEFT, WIDE_BUTTON)
            buttons.append(text_button("copy", cell, self._ask_to_copy, words(Word.COPY_TO_ALL)))
        return buttons

    def paint(self, area: Rect) -> None:
        canvas, words = self.ui.canvas, self.ui.words
        played = words(Word.PLAYED_TODAY, count=self._child.play_time.minutes_on(self.today))
        narrow = 1 - CONTROL_SHARE - 0.015
        labels = (
            (words(Word.DAILY_LIMIT), words(Word.DAILY_LIMIT_NOTE), narrow),
            (played, self._time_left(), 0.6),
            (words(Word.START_AT), words(Word.START_AT_NOTE), narrow),
            (words(Word.OPEN_RESCUES), words(Word.OPEN_RESCUES_NOTE), 0.8),
            (words(Word.LOCK_VILLAGE), words(Word.LOCK_VILLAGE_NOTE), 0.8),
        )
        for (title, note, share), row in zip(labels, _rows(area), strict=False):
            upper, lower = row.column(2, (row.width * share, 27), anchor=Anchor.LEFT)
            draw_line(canvas, title, upper if note else row, 25)
            draw_note(canvas, note, lower)
            draw_box(canvas, row.place(Anchor.BOTTOM, (row.width, 2)), SAND)

    def _time_left(self) -> str:
        minutes = self._child.play_time.minutes_left(self.today)
        if minutes is None:
            return ""
        if minutes == 0:
            return self.ui.words(Word.TIME_IS_UP)
        return self.ui.words(Word.TIME_LEFT, count=minutes)

    def _save(self, child: Child) -> None:
        self.register.save({self.report.avatar: child})

    def _set_limit(self, name: str) -> None:
        play_time = replace(self._child.play_time, limit=LIMITS[name])
        self._save(replace(self._child, play_time=play_time))

    def _allow_more(self) -> None:
        play_time = self._child.play_time.allowing_more(self.today, MORE_MINUTES)
        self._save(replace(self._child, play_time=play_time))

    def _set_start(self, name: str) -> None:
        start, learner = STARTS[name][0], self._child.learner
        if start is not learner.start:
            self._save(replace(self._child, learner=learner.starting_at(start)))

    def _open_rescues(self, on: bool) -> None:
        self._save(replace(self._child, learner=replace(self._child.learner, all_open=on)))

    def _lock_village(self, on: bool) -> None:
        self._save(replace(self._child, village_locked=on))

    def _ask_to_erase(self) -> None:
        erase = partial(self.register.erase, self.report.avatar)
        self.open_dialog(EraseDialog(self.ui, self.report, erase))

    def _ask_to_copy(self) -> None:
        text, copy = Word.COPY_TO_ALL_SURE, self._copy_to_all
        self.open_dialog(QuestionDialog(self.ui, "copy", self.report, text, Word.DONE, copy))

    def _copy_to_all(self) -> None:
        """Where a child starts is left alone: that differs from child to child."""
        model = self._child
        self.register.save(
            {
                each.avatar: replace(
                    each.child,
                    play_time=replace(each.child.play_time, limit=model.play_time.limit),
                    learner=replace(each.child.learner, all_open=model.learner.all_open),
                    village_locked=model.village_locked,
                )
                for each in self.register.children
            }
        )


def _rows(area: Rect) -> list[Rect]:
    return area.column(ROW_COUNT, (area.width, area.height / ROW_COUNT))


def _control(row: Rect) -> Rect:
    return row.place(Anchor.RIGHT, (row.width * CONTROL_SHARE, CONTROL_HEIGHT))

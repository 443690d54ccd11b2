"""The latest runs, newest first. Pressing one leads to its deck."""

from collections.abc import Sequence
from functools import partial

from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import MIST
from game.rules.expedition.run.history import PastRun
from game.scenes.flow import JournalTab, ToJournal, ToPastRun
from game.scenes.night_menu import box_button
from game.scenes.ui import Ui
from game.scenes.village.journal.page import JournalPage, pager_row
from game.scenes.village.past_run_view import PastRunView
from game.widgets.buttons import Button
from game.widgets.layout import Anchor
from game.widgets.pager import Pager, pages_of

PER_PAGE, ROW, GAP = 6, (908, 77), 8


class HistoryPage(JournalPage):
    def __init__(
        self, ui: Ui, view: PastRunView, history: Sequence[PastRun], first_shown: int = 0
    ) -> None:
        super().__init__(ui)
        self._view, self._history = view, history
        self._pager = Pager(pages_of(range(len(history)), PER_PAGE))
        self._pager.turn(first_shown // PER_PAGE)

    def buttons(self) -> list[Button]:
        ui, indices = self.ui, self._pager.items
        rows = self.body.inset(10, 12).column(len(indices), ROW, GAP, Anchor.TOP)
        buttons = self._pager.buttons(pager_row(self.body))
        for index, row in zip(indices, rows, strict=True):
            name, run = f"run_{index}", self._history[index]
            look = partial(ui.go, ToPastRun(run, ToJournal(JournalTab.HISTORY, index, name)))
            paint = partial(self._view.draw, ui.canvas, ui.wording, run)
            buttons.append(box_button(name, row, look, contents=paint))
        return buttons

    def paint(self) -> None:
        ui, body = self.ui, self.body
        self.paint_panel(body)
        self._pager.draw_caption(ui.canvas, pager_row(body))
        if not self._history:
            ui.canvas.picture(Picture.VILLAGE_SEED, body.centre.moved(up=60), 180)
            ui.canvas.text(
                ui.words(Word.HISTORY_EMPTY), body.centre.moved(up=-90), 28, MIST, within=860
            )

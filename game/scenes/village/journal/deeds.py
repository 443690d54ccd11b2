"""The deeds, how far each has got, and the cards and items that each opens."""

from collections.abc import Iterator, Sequence

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DEEP, DUSK, LANTERN, MINT, MIST
from game.render.flat.canvas import Align
from game.rules.expedition.run.deeds import Unlock
from game.rules.expedition.run.newly_opened import opened_by
from game.rules.expedition.run.village import Records
from game.scenes.pack_entries import Entries, Entry, draw_entry_in_full, entry_buttons
from game.scenes.ui import Ui
from game.scenes.village.journal.page import JournalPage, pager_row
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.pager import Pager, pages_of
from game.widgets.panels import draw_box, draw_progress_bar

LIST, DETAIL, STATE = (620, 590), (296, 518), (296, 60)
PER_PAGE, ROW, GAP, ENTRIES = 4, (600, 120), 8, (312, 114)
TEXT_WIDTH = 262


class DeedsPage(JournalPage):
    """The card or the item in focus is shown in full."""

    def __init__(
        self, ui: Ui, unlocks: Sequence[Unlock], records: Records, first_shown: int = 0
    ) -> None:
        super().__init__(ui)
        self._unlocks, self._records, self._focus = unlocks, records, ""
        self._pager = Pager(pages_of(range(len(unlocks)), PER_PAGE), first_shown // PER_PAGE)
        self._entries: list[Entries] = [
            {
                f"opens_{index}_{place}": Entry(held, 1)
                for place, held in enumerate(opened_by(unlock))
            }
            for index, unlock in enumerate(unlocks)
        ]

    @property
    def shown(self) -> tuple[Unlock, Entry]:
        """The one that last had the focus, or else the first of this page."""
        on_page = {
            name: (self._unlocks[index], entry)
            for index in self._pager.items
            for name, entry in self._entries[index].items()
        }
        return on_page.get(self._focus) or next(iter(on_page.values()))

    def buttons(self) -> list[Button]:
        buttons, (_, shown) = self._pager.buttons(pager_row(self._list)), self.shown
        for index, row in self._rows():
            area = row.place(Anchor.RIGHT, ENTRIES, 6)
            buttons += entry_buttons(self.ui, self._entries[index], area, shown, self.follow)
        return buttons

    def follow(self, focus: str) -> None:
        if any(focus in entries for entries in self._entries):
            self._focus = focus

    def paint(self) -> None:
        ui, (unlock, entry) = self.ui, self.shown
        done = sum(each.deed.is_done(self._records) for each in self._unlocks)
        self.paint_panel(self._list, ui.words(Word.DEEDS_DONE, done=done, total=len(self._unlocks)))
        self._pager.draw_caption(ui.canvas, pager_row(self._list))
        for index, row in self._rows():
            self._paint_deed(self._unlocks[index], row)
        draw_entry_in_full(ui, self.body.place(Anchor.TOP_RIGHT, DETAIL), entry)
        state, is_done = (
            self.body.place(Anchor.BOTTOM_RIGHT, STATE),
            unlock.deed.is_done(self._records),
        )
        self.paint_panel(state)
        note, colour = (Word.DEED_OPEN, MINT) if is_done else (Word.DEED_LOCKED, MIST)
        top_left, box = state.point(Anchor.TOP_LEFT, 12), (state.width - 24, state.height)
        ui.canvas.paragraph(
            [ui.words(note)], top_left, 22, colour, box, centred=True, align=Align.CENTRE
        )

    @property
    def _list(self) -> Rect:
        return self.body.place(Anchor.LEFT, LIST)

    def _rows(self) -> Iterator[tuple[int, Rect]]:
        indices = self._pager.items
        rows = self._list.inset(10, 10).column(len(indices), ROW, GAP, Anchor.TOP)
        return zip(indices, rows, strict=True)

    def _paint_deed(self, unlock: Unlock, row: Rect) -> None:
        canvas, wording, deed = self.ui.canvas, self.ui.wording, unlock.deed
        done, left = deed.progress(self._records), row.point(Anchor.TOP_LEFT, 14)
        draw_box(canvas, row, DUSK, radius=18, alpha=0.6)
        mark = Picture.YES if deed.is_done(self._records) else Picture.LOCK
        canvas.picture(mark, left.moved(14, -24), 36)
        name, name_at = wording.name(unlock.name, ""), left.moved(38, -24)
        canvas.text(name, name_at, 26, LANTERN, align=Align.LEFT, within=TEXT_WIDTH - 38)
        task, box = [wording.deed(deed)], (TEXT_WIDTH, 48)
        canvas.paragraph(task, left.moved(up=-42), 21, WHITE, box, centred=True)
        bar = row.place(Anchor.BOTTOM_LEFT, (TEXT_WIDTH - 84, 14), 14, 11)
        draw_progress_bar(canvas, bar, done / deed.at_least, MINT, DEEP)
        count, at = f"{done}/{deed.at_least}", bar.point(Anchor.RIGHT, -10)
        canvas.text(count, at, 21, WHITE, align=Align.LEFT, within=76)

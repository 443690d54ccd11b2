"""The book of spirits: a stage's foes, as silhouettes until met, and the one that was pressed."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import LANTERN, MINT, MIST
from game.render.flat.canvas import Align
from game.rules.battle.sheets import Name
from game.rules.expedition.run.spirit_book import SpiritChapter, SpiritEntry
from game.rules.expedition.run.village import Records
from game.scenes.night_menu import box_button
from game.scenes.ui import Ui
from game.scenes.village.journal.page import SHADE, JournalPage
from game.scenes.village.journal.spirit_rules import draw_spirit_rules
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.pager import Pager, pages_of
from game.widgets.panels import TextStyle, draw_box

LIST, DETAIL = (336, 590), (580, 590)
COLUMNS, PER_PAGE, CELL, GAP = 3, 12, (100, 106), (8, 8)
PHASE_TAB = (176, 48)


class HeaderSizes(NamedTuple):
    portrait: float
    height: float
    lettering: float


PLAIN_HEADER, PHASED_HEADER = HeaderSizes(244, 340, 27), HeaderSizes(190, 222, 23)
"""A foe with phases needs more room for its rules."""


class SpiritsPage(JournalPage):
    """Only a press changes the foe shown, so that the focus can cross the others to its phases."""

    def __init__(
        self, ui: Ui, book: Sequence[SpiritChapter], folklore: Mapping[str, Name], records: Records
    ) -> None:
        super().__init__(ui)
        self._folklore, self._records = folklore, records
        pages = [(each.stage, page) for each in book for page in pages_of(each.entries, PER_PAGE)]
        self._stages = [stage for stage, _ in pages]
        self._pager = Pager([page for _, page in pages])
        self._counted = [it for each in book for it in each.entries if not it.summoner]
        self._pressed: SpiritEntry | None = None
        self._phase = 0

    @property
    def shown(self) -> SpiritEntry:
        """The one that was pressed, or else the first of this page that is known."""
        entries = self._pager.items
        pressed = (entry for entry in entries if entry is self._pressed)
        known = (entry for entry in entries if entry.is_known(self._records))
        return next(pressed, None) or next(known, entries[0])

    @property
    def phase(self) -> int:
        """Counted from 0."""
        return self._phase if self.shown is self._pressed else 0

    def buttons(self) -> list[Button]:
        return [*self._cells(), *self._pager.buttons(self._pager_row), *self._phase_tabs()]

    def paint(self) -> None:
        ui, stage, entry = self.ui, self._stages[self._pager.index], self.shown
        self.paint_panel(self._list)
        self.paint_panel(self._detail)
        name = f"{stage.number}. {ui.wording.name(stage.name, stage.id)}"
        self._pager.draw_caption(ui.canvas, self._pager_row, name)
        met = sum(each.is_known(self._records) for each in self._counted)
        tally = ui.words(Word.SPIRITS_MET, done=met, total=len(self._counted))
        ui.canvas.text(tally, self._list.point(Anchor.TOP, y=30), 24, LANTERN, within=300)
        if entry.is_known(self._records):
            self._paint_header(entry, self._detail.inset(16, 12))
            self._paint_rules(entry)
        else:
            at = self._detail.centre.moved(up=50)
            ui.canvas.silhouette(_picture_of(entry), at, 320, SHADE)
            ui.canvas.text("?", at, 96, MIST)
            ui.canvas.text(ui.words(Word.SPIRIT_UNMET), at.moved(up=-220), 28, MIST, within=540)

    @property
    def _list(self) -> Rect:
        return self.body.place(Anchor.LEFT, LIST)

    @property
    def _detail(self) -> Rect:
        return self.body.place(Anchor.RIGHT, DETAIL)

    @property
    def _pager_row(self) -> Rect:
        return self._list.place(Anchor.BOTTOM, (LIST[0] - 12, 68), y=6)

    def _cells(self) -> Iterator[Button]:
        entries = self._pager.items
        cells = self._list.inset(10, 58).grid(len(entries), COLUMNS, CELL, GAP, Anchor.TOP_LEFT)
        for entry, cell in zip(entries, cells, strict=True):
            show, paint = partial(self._show, entry, 0), partial(self._paint_cell, entry)
            yield box_button(f"spirit_{entry.sheet.id}", cell, show, contents=paint)

    def _phase_tabs(self) -> Iterator[Button]:
        entry, words = self.shown, self.ui.words
        if not (entry.sheet.phases and entry.is_known(self._records)):
            return
        later = (words(Word.PAGE_PHASE, count=phase.below) for phase in entry.sheet.phases)
        titles, row = (
            [words(Word.SPIRIT_AT_FIRST), *later],
            self._detail.inset(16, PHASED_HEADER.height),
        )
        size = (min(PHASE_TAB[0], (row.width + 10) / len(titles) - 10), PHASE_TAB[1])
        for phase, cell in enumerate(row.row(len(titles), size, 10, Anchor.TOP)):
            is_open = phase == self.phase
            label = Label(titles[phase], TextStyle(22, LANTERN if is_open else WHITE, size[0] - 16))
            show, mark = partial(self._show, entry, phase), self._underline if is_open else None
            yield box_button(f"phase_{phase}", cell, show, label, contents=mark)

    def _underline(self, cell: Rect) -> None:
        draw_box(self.ui.canvas, cell.place(Anchor.BOTTOM, (cell.width / 2, 5), y=3), LANTERN)

    def _paint_cell(self, entry: SpiritEntry, cell: Rect) -> None:
        canvas, at = self.ui.canvas, cell.centre.moved(up=2)
        if entry.is_known(self._records):
            canvas.picture(_picture_of(entry), at, 90)
        else:
            canvas.silhouette(_picture_of(entry), at, 90, SHADE)
        if entry is self.shown:
            self._underline(cell)

    def _paint_header(self, entry: SpiritEntry, inner: Rect) -> None:
        canvas, wording, words, foe = self.ui.canvas, self.ui.wording, self.ui.words, entry.sheet
        show = wording.foe_shows.get(foe.id)
        picture = (show and show.picture(self.phase + 1)) or _picture_of(entry)
        side, height, lettering = _header_of(entry)
        canvas.picture(picture, inner.point(Anchor.TOP_LEFT, side / 2 - 6, height / 2 - 12), side)
        left, width = inner.point(Anchor.TOP_LEFT, side), inner.width - side
        name = wording.name(foe.name, foe.id)
        canvas.text(name, left.moved(up=-20), 32, LANTERN, align=Align.LEFT, within=width)
        if summoner := entry.summoner:
            record = words(Word.SPIRIT_SUMMONED, name=wording.name(summoner.name, summoner.id))
        else:
            record = words(Word.SPIRIT_WINS, count=self._records.spirits[foe.id])
        figures = f"{record}    {words(Word.SPIRIT_HEALTH, count=foe.hp)}"
        canvas.text(figures, left.moved(up=-54), 21, MINT, align=Align.LEFT, within=width)
        lore = wording.name(self._folklore.get(foe.id, {}), "")
        canvas.paragraph([lore], left.moved(up=-72), lettering, WHITE, (width, height - 90))

    def _paint_rules(self, entry: SpiritEntry) -> None:
        above = _header_of(entry).height + (PHASE_TAB[1] + 10) * bool(entry.sheet.phases)
        area = self._detail.place(Anchor.BOTTOM, (DETAIL[0] - 24, DETAIL[1] - above - 12), y=12)
        self.ui.canvas.cached(None, draw_spirit_rules, self.ui.wording, entry, self.phase, area)

    def _show(self, entry: SpiritEntry, phase: int) -> None:
        self._pressed, self._phase = entry, phase


def _header_of(entry: SpiritEntry) -> HeaderSizes:
    return PHASED_HEADER if entry.sheet.phases else PLAIN_HEADER


def _picture_of(entry: SpiritEntry) -> str:
    return entry.sheet.art or Picture.BATTLE_PUFF

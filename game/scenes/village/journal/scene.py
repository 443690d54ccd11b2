"""The journal: a row of tabs, and the page of the open one."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import MOON_PHASES, Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import LANTERN
from game.render.flat.background import BackgroundImage
from game.scenes.flow import JournalTab, ToJournal, ToVillage
from game.scenes.night_menu import NightMenu, box_button
from game.scenes.pack_view import PAGE_STEPS
from game.scenes.ui import Ui
from game.scenes.village.journal.page import JournalPage
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box

TABS = {
    JournalTab.SPIRITS: (Word.TAB_SPIRITS, Picture.VILLAGE_JOURNAL),
    JournalTab.TALES: (Word.TAB_TALES, Picture.ROAD_TALE),
    JournalTab.DEEDS: (Word.TAB_DEEDS, Picture.ICON_MEDAL),
    JournalTab.HISTORY: (Word.TAB_HISTORY, Picture.VILLAGE_SEED),
    JournalTab.STORY: (Word.TAB_STORY, MOON_PHASES[-1]),
}
TAB, GAP = (156, 88), 10


class JournalScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        pages: Mapping[JournalTab, JournalPage],
        plan: ToJournal,
    ) -> None:
        """`pages` lacks the tabs for which the content has nothing."""
        self._pages = pages
        self.tab = plan.tab if plan.tab in pages else next(iter(pages))
        super().__init__(ui, background, focus=plan.focus or self.tab)
        self._followed = ""

    @property
    def page(self) -> JournalPage:
        return self._pages[self.tab]

    def buttons(self) -> list[Button]:
        return [self.ui.back_button(ToVillage("journal")), *self.page.buttons(), *self._tabs()]

    def activate(self, button: Button) -> None:
        self.focus = button.name
        super().activate(button)

    def on_key_down(self, key: Key) -> None:
        if key in PAGE_STEPS:
            tabs = list(self._pages)
            self._open(tabs[(tabs.index(self.tab) + PAGE_STEPS[key]) % len(tabs)])
        else:
            super().on_key_down(key)

    def advance(self, seconds: float) -> None:
        if self.focus != self._followed:
            self._followed = self.focus
            self.page.follow(self.focus)

    def paint(self) -> None:
        self.paint_background(Picture.VILLAGE_SCENE)
        self.page.paint()

    def _tabs(self) -> Iterator[Button]:
        row = self.page.body.moved(up=TAB[1] + 12)
        cells = row.row(len(self._pages), TAB, GAP, Anchor.TOP_RIGHT)
        for tab, cell in zip(self._pages, cells, strict=True):
            style = TextStyle(23, LANTERN if tab is self.tab else WHITE, TAB[0] - 20)
            label = Label(self.ui.words(TABS[tab][0]), style, (0, -21))
            paint = partial(self._paint_tab, tab)
            yield box_button(tab, cell, partial(self._open, tab), label, contents=paint)

    def _paint_tab(self, tab: JournalTab, cell: Rect) -> None:
        self.ui.canvas.picture(TABS[tab][1], cell.centre.moved(up=16), 48)
        if tab is self.tab:
            draw_box(self.ui.canvas, cell.place(Anchor.BOTTOM, (cell.width / 2, 5), y=3), LANTERN)

    def _open(self, tab: JournalTab) -> None:
        self.tab = self.focus = tab

"""The grown-ups' page: a row of tabs over one panel, or else a dialog."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial

from game.content.pack_status import InstalledPack
from game.content.pictures import Picture
from game.content.themes import SetDesign
from game.content.words import Word
from game.platform.browser import Browser
from game.platform.events import FileGiven, HostEvent, TextTyped
from game.platform.exports import Exports
from game.platform.keys import Key
from game.render.flat.palette import SAND
from game.render.scenery.backdrop import Backdrop
from game.reports.child_report import ChildReport
from game.rules.magnets.puzzle import Puzzle
from game.saves.store import Store
from game.scenes.avatars import picture_of
from game.scenes.flow import ToTitle
from game.scenes.grownups.children import ChildrenTab
from game.scenes.grownups.device import DeviceTab
from game.scenes.grownups.dialogs import Dialog, NameDialog
from game.scenes.grownups.exporting import Exporter
from game.scenes.grownups.facts import paint_facts
from game.scenes.grownups.limits import LimitsTab
from game.scenes.grownups.packs import PacksTab
from game.scenes.grownups.progress import paint_progress
from game.scenes.grownups.register import Register
from game.scenes.grownups.settings import SettingsTab
from game.scenes.grownups.style import draw_line
from game.scenes.grownups.transfer import SaveTransfer
from game.scenes.pack_notices import PackControls
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Camera
from game.widgets.buttons import SMALL, Button
from game.widgets.controls import tabs, text_button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box
from game.widgets.text_field import shortened

WIDEST_PANEL, PANEL_HEIGHT, PANEL_TOP = 1160, 556, 108
PADDING, HEADER, TAB_HEIGHT = 22, 60, 58
VIEW = Camera(pitch=34, distance=19)


class Tab(StrEnum):
    """Each value is the key of the tab's label."""

    CHILDREN = Word.TAB_CHILDREN
    FACTS = Word.TAB_FACTS
    PROGRESS = Word.PROGRESS
    LIMITS = Word.TAB_OPTIONS
    SETTINGS = Word.SETTINGS
    DEVICE = Word.TAB_DEVICE
    PACKS = Word.TAB_PACKS


ABOUT_ONE_CHILD = (Tab.FACTS, Tab.PROGRESS, Tab.LIMITS)


class GrownupsScene(Scene):
    caption_height = notice_height = 28.0
    shows_past_problems = True

    def __init__(
        self,
        ui: Ui,
        backdrop: Backdrop,
        design: SetDesign,
        store: Store,
        puzzles: Sequence[Puzzle],
        exports: Exports,
        today: Callable[[], int],
        browser: Browser | None,
        packs: PackControls | None = None,
    ) -> None:
        super().__init__(ui)
        self._backdrop, self._design, self._puzzles, self._today = backdrop, design, puzzles, today
        self.register = Register(store)
        exporter = Exporter(ui, exports, today, self._set_dialog)
        self._transfer = SaveTransfer(ui, store, exporter, self._set_dialog)
        self._tabs_about_all: dict[Tab, ChildrenTab | SettingsTab | DeviceTab | PacksTab] = {
            Tab.CHILDREN: ChildrenTab(
                ui, self.register, puzzles, exporter, today, self._set_dialog, self._open_child
            ),
            Tab.SETTINGS: SettingsTab(ui),
            Tab.DEVICE: DeviceTab(ui, self._transfer, browser),
        }
        self._packs_tab = packs and PacksTab(ui, packs, self._set_dialog)
        if self._packs_tab:
            self._tabs_about_all[Tab.PACKS] = self._packs_tab
        self.tab = Tab.FACTS if len(store.save_data.profiles) == 1 else Tab.CHILDREN
        self.dialog: Dialog | None = None

    def show_packs(self, before: "GrownupsScene", added: InstalledPack | None) -> None:
        """Takes up where the page was before the packs changed, or at the pack that was added."""
        if (tab := self._packs_tab) and (earlier := before._packs_tab):
            self.tab, tab.by_keys = Tab.PACKS, earlier.by_keys
            tab.select(earlier.row)
            if added:
                tab.select_pack(added)

    def buttons(self) -> list[Button]:
        if self.dialog:
            return self.dialog.buttons()
        buttons = [self.ui.back_button(ToTitle()), *self._tab_buttons()]
        if shown := self._shown:
            buttons += self._header_buttons(shown)
            if self.tab is Tab.LIMITS:
                buttons += self._limits(shown).buttons(self._under_header)
        else:
            buttons += self._tabs_about_all[self.tab].buttons(self._inner)
        return buttons

    def paint(self) -> None:
        canvas = self.ui.canvas
        self._backdrop.draw(self._design, canvas.projection(VIEW))
        panel = self.dialog.box if self.dialog else self._panel
        canvas.panel(panel.centre, panel.size, radius=32)
        if self.dialog:
            self.dialog.paint(self.age)
        elif shown := self._shown:
            self._paint_child(shown)
        else:
            self._tabs_about_all[self.tab].paint(self._inner)

    def on_event(self, event: HostEvent) -> None:
        if self.dialog and isinstance(event, TextTyped):
            self.dialog.type(event.text)
        elif isinstance(event, FileGiven):
            self.cancel()
            self._transfer.offer(event)
        else:
            super().on_event(event)

    def on_key_down(self, key: Key) -> None:
        if self.dialog and key == Key.BACKSPACE:
            self.dialog.backspace()
        elif not self.dialog and key == Key.TAB:
            self.cancel()
            shown = self._tabs
            self.tab = shown[(shown.index(self.tab) + 1) % len(shown)]
        else:
            if taker := self.dialog or (self._packs_tab if self.tab is Tab.PACKS else None):
                taker.on_key_down(key)
            super().on_key_down(key)

    def activate(self, button: Button) -> None:
        super().activate(button)
        if self.dialog and self.dialog.closed:
            self._set_dialog(None)
        if self.tab in ABOUT_ONE_CHILD and not self.register.shown:
            self.tab = Tab.CHILDREN

    @property
    def _shown(self) -> ChildReport | None:
        """The child whom the open tab is about."""
        return self.register.shown if self.tab in ABOUT_ONE_CHILD else None

    @property
    def _tabs(self) -> list[Tab]:
        about_one = ABOUT_ONE_CHILD if self.register.shown else ()
        return [tab for tab in Tab if tab in about_one or tab in self._tabs_about_all]

    @property
    def _panel(self) -> Rect:
        size = (min(self.ui.screen.width - 24, WIDEST_PANEL), PANEL_HEIGHT)
        return self.ui.screen.place(Anchor.TOP, size, y=PANEL_TOP)

    @property
    def _inner(self) -> Rect:
        return self._panel.inset(PADDING, PADDING - 4)

    @property
    def _header(self) -> Rect:
        return self._inner.place(Anchor.TOP, (self._inner.width, HEADER), y=-6)

    @property
    def _under_header(self) -> Rect:
        inner = self._inner
        return inner.place(Anchor.BOTTOM, (inner.width, inner.height - HEADER - 6))

    def _tab_buttons(self) -> list[Button]:
        panel, shown = self._panel, self._tabs
        row = panel.place(Anchor.TOP_RIGHT, (panel.width - SMALL - 8, TAB_HEIGHT), y=-78)
        return tabs(row, {tab: self.ui.words(Word(tab)) for tab in shown}, self.tab, self._open_tab)

    def _header_buttons(self, shown: ChildReport) -> list[Button]:
        words, header = self.ui.words, self._header
        before, after = header.row(2, (HEADER, HEADER), 4, Anchor.RIGHT)
        others = len(self.register.children) > 1
        cell = header.place(Anchor.RIGHT, (170, 46), others * (2 * HEADER + 20))
        rename = partial(self._rename, shown)
        buttons = [text_button("rename", cell, rename, words(Word.RENAME), Picture.NAME)]
        if others:
            back, forward = partial(self.register.step, -1), partial(self.register.step, 1)
            buttons += [
                Button("child_before", before, back, Picture.PAGE_LEFT, keys=(Key.LEFT,)),
                Button("child_after", after, forward, Picture.PAGE_RIGHT, keys=(Key.RIGHT,)),
            ]
        return buttons

    def _paint_child(self, shown: ChildReport) -> None:
        canvas, header, area = self.ui.canvas, self._header, self._under_header
        canvas.picture(picture_of(shown.avatar), header.point(Anchor.LEFT, HEADER / 2), HEADER + 4)
        name = header.place(Anchor.LEFT, (header.width - 400, HEADER), HEADER + 12)
        draw_line(canvas, shortened(canvas, shown.name(self.ui.words), 34, name.width), name, 34)
        draw_box(canvas, header.place(Anchor.BOTTOM, (header.width, 2), y=-7), SAND)
        if self.tab is Tab.FACTS:
            paint_facts(self.ui, shown, area)
        elif self.tab is Tab.PROGRESS:
            paint_progress(self.ui, shown, self._puzzles, self._today(), area)
        else:
            self._limits(shown).paint(area)

    def _limits(self, shown: ChildReport) -> LimitsTab:
        return LimitsTab(self.ui, self.register, shown, self._today(), self._set_dialog)

    def _open_tab(self, tab: Tab) -> None:
        self.tab = tab

    def _open_child(self, child: ChildReport) -> None:
        self.register.show(child.avatar)
        self.tab = Tab.FACTS
        self.ignore_second_tap()

    def _rename(self, child: ChildReport) -> None:
        self._set_dialog(NameDialog(self.ui, self.register, child))

    def _set_dialog(self, dialog: Dialog | None) -> None:
        self.dialog = dialog
        self.ignore_second_tap()

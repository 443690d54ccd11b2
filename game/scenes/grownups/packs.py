"""The tab that lists the installed packs, each with a switch and a button to remove it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.pack_status import InstalledPack
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.flat.canvas import Align
from game.render.flat.palette import BERRY, GOLD, INK, SAND
from game.scenes.grownups.dialogs import Dialog
from game.scenes.grownups.style import SOFT_INK, draw_line, draw_note
from game.scenes.pack_notices import PackControls, pack_name
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.controls import SWITCH, switch, text_button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box
from game.widgets.text_field import legible

ROWS, ROW_HEIGHT, NOTE_HEIGHT = 6, 68, 30
REMOVE, GAP, PAGE_BUTTON, PAGER_WIDTH = (150, 50), 20, 60, 210
NAME_SIZE = 25
PRESS_KEYS = (*ENTER, Key.SPACE)


class PacksTab:
    def __init__(self, ui: Ui, packs: PackControls, open_dialog: Callable[[Dialog], None]) -> None:
        self._ui, self._packs, self._open_dialog = ui, packs, open_dialog
        self.row = 0
        """The pack that the keys act on. Its page is the one shown."""
        self.by_keys = False
        self._on_remove = False

    def select(self, row: int) -> None:
        self.row = max(min(row, len(self._packs.listed()) - 1), 0)

    def select_pack(self, pack: InstalledPack) -> None:
        self.row = next((at for at, each in enumerate(self._packs.listed()) if each == pack), 0)

    def on_key_down(self, key: Key) -> None:
        """Up and Down choose a pack, and Left and Right its switch or its Remove."""
        if key in (Key.UP, Key.DOWN):
            self.select(self.row + self.by_keys * (1 if key == Key.DOWN else -1))
            self.by_keys = True
        elif key in (Key.LEFT, Key.RIGHT):
            self.by_keys, self._on_remove = True, key == Key.RIGHT

    def buttons(self, area: Rect) -> list[Button]:
        buttons = []
        for at, pack, row in self._rows(area):
            cell, text = row.place(Anchor.RIGHT, REMOVE), self._ui.words(Word.PACK_REMOVE)
            ask = partial(self._ask, pack)
            buttons.append(text_button(f"pack_remove_{at}", cell, ask, text, Picture.REMOVE))
            if pack.id:
                room = row.moved(-REMOVE[0] - GAP)
                set_to = partial(self._packs.switch, pack)
                buttons.append(switch(f"pack_switch_{at}", room, pack.is_on, set_to))
        buttons = [replace(b, keys=PRESS_KEYS) if b.name == self._focus else b for b in buttons]
        if self._page_count > 1:
            ends = (Anchor.LEFT, Anchor.RIGHT)
            left, right = (_pager(area).place(end, (PAGE_BUTTON, PAGE_BUTTON)) for end in ends)
            buttons += [
                Button("packs_before", left, partial(self._turn, -1), Picture.PAGE_LEFT),
                Button("packs_after", right, partial(self._turn, 1), Picture.PAGE_RIGHT),
            ]
        return buttons

    def paint(self, area: Rect) -> None:
        canvas, words = self._ui.canvas, self._ui.words
        for _, pack, row in self._rows(area):
            self._paint_row(pack, row)
        if not self._packs.listed():
            at = area.centre.moved(up=50)
            canvas.text(words(Word.PACKS_NONE), at, 28, SOFT_INK, within=area.width)
        for button in self.buttons(area):
            if button.name == self._focus:
                draw_box(canvas, button.rect.inset(-6, -6), GOLD)
        if self._page_count > 1:
            canvas.text(f"{self.row // ROWS + 1} / {self._page_count}", _pager(area).centre, 23)
        folder = legible(canvas.art, str(self._packs.folder))
        notes = words(Word.PACKS_HOW), folder, words(Word.PACKS_END_RUN)
        size = (area.width - PAGER_WIDTH - GAP, NOTE_HEIGHT)
        for note, row in zip(notes, area.column(3, size, 0, Anchor.BOTTOM_LEFT), strict=True):
            draw_line(canvas, note, row, 20, INK if note is folder else SOFT_INK)

    @property
    def _page_count(self) -> int:
        return (len(self._packs.listed()) + ROWS - 1) // ROWS

    @property
    def _focus(self) -> str | None:
        if not (self.by_keys and (listed := self._packs.listed())):
            return None
        is_remove = self._on_remove or not listed[self.row].id
        return f"pack_{'remove' if is_remove else 'switch'}_{self.row}"

    def _rows(self, area: Rect) -> list[tuple[int, InstalledPack, Rect]]:
        self.select(self.row)
        first = self.row // ROWS * ROWS
        packs = self._packs.listed()[first : first + ROWS]
        rows = area.column(ROWS, (area.width, ROW_HEIGHT), 0, Anchor.TOP)
        return [(first + at, pack, rows[at]) for at, pack in enumerate(packs)]

    def _paint_row(self, pack: InstalledPack, row: Rect) -> None:
        canvas, words = self._ui.canvas, self._ui.words
        width = row.width - REMOVE[0] - SWITCH[0] - 2 * GAP
        top, bottom = row.column(2, (width, NOTE_HEIGHT), 0, Anchor.LEFT)
        name = pack_name(self._ui, pack, NAME_SIZE, width)
        draw_line(canvas, name, top, NAME_SIZE, INK if pack.is_loaded else SOFT_INK)
        version = words(Word.PACK_VERSION, name=legible(canvas.art, pack.version))
        if pack.problem:
            reason = words(Word(pack.problem))
            draw_line(canvas, f"{version}: {reason}" if pack.id else reason, bottom, 19, BERRY)
        else:
            draw_note(canvas, f"{version}, {_size_text(pack.size)}", bottom)
        draw_box(canvas, row.place(Anchor.BOTTOM, (row.width, 2)), SAND)

    def _turn(self, by: int) -> None:
        self.select((self.row // ROWS + by) % self._page_count * ROWS)

    def _ask(self, pack: InstalledPack) -> None:
        self._open_dialog(RemovePackDialog(self._ui, pack, partial(self._packs.remove, pack)))


class RemovePackDialog(Dialog):
    """Enter agrees only after Left has chosen that, so that it is never given by accident."""

    def __init__(self, ui: Ui, pack: InstalledPack, remove: Callable[[], None]) -> None:
        super().__init__(ui)
        self._pack, self._remove = pack, remove
        self._is_yes_chosen = False

    def on_key_down(self, key: Key) -> None:
        if key in (Key.LEFT, Key.RIGHT):
            self._is_yes_chosen = key == Key.LEFT

    def buttons(self) -> list[Button]:
        (yes, no), words = self.answer_cells(2), self.ui.words
        yes_keys, no_keys = (PRESS_KEYS, ()) if self._is_yes_chosen else ((), PRESS_KEYS)
        remove, cancel = words(Word.PACK_REMOVE), words(Word.CANCEL)
        return [
            text_button("remove_yes", yes, self._agree, remove, Picture.YES, keys=yes_keys),
            text_button(
                "remove_no", no, self.close, cancel, Picture.NO, keys=(Key.ESCAPE, *no_keys)
            ),
        ]

    def paint(self, age: float) -> None:
        canvas, words, inner = self.ui.canvas, self.ui.words, self.inner
        at = inner.point(Anchor.TOP, y=30)
        canvas.text(words(Word.PACK_REMOVE_SURE), at, 34, BERRY, within=inner.width)
        name = pack_name(self.ui, self._pack, 32, inner.width)
        canvas.text(name, inner.point(Anchor.TOP, y=100), 32, within=inner.width)
        lines = [words(Word.PACK_REMOVE_NOTE), words(Word.PACKS_END_RUN)]
        at, box = inner.point(Anchor.TOP_LEFT, y=140), (inner.width, 150)
        canvas.paragraph(lines, at, 24, INK, box, centred=True, align=Align.CENTRE)
        draw_box(canvas, self.answer_cells(2)[not self._is_yes_chosen].inset(-6, -6), GOLD)

    def _agree(self) -> None:
        self.close()
        self._remove()


def _pager(area: Rect) -> Rect:
    return area.place(Anchor.BOTTOM_RIGHT, (PAGER_WIDTH, 3 * NOTE_HEIGHT))


def _size_text(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(round(size / 1e3), 1)} KB"

"""Exports the save, and imports another device's once a grown-up has agreed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.content.pictures import Picture
from game.content.words import Word
from game.platform.events import FileGiven
from game.render.flat.canvas import Align
from game.render.flat.palette import BERRY, INK
from game.saves.format import encode
from game.saves.importing import ImportRefusal, read_import, replaced_by, with_import
from game.saves.save_data import Avatar, SaveData
from game.saves.store import Store
from game.scenes.avatars import picture_of
from game.scenes.grownups.dialogs import Dialog, NoticeDialog
from game.scenes.grownups.exporting import Exporter
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.controls import text_button
from game.widgets.layout import Anchor

REFUSAL_WORDS = {
    ImportRefusal.TOO_LARGE: Word.IMPORT_TOO_LARGE,
    ImportRefusal.DAMAGED: Word.IMPORT_DAMAGED,
    ImportRefusal.NEWER: Word.IMPORT_NEWER,
    ImportRefusal.NO_CHILDREN: Word.IMPORT_EMPTY,
}
LARGE_PICTURES, PICTURES_HEIGHT = 5, 140
"""Up to this many children are shown in one row. More take three rows of ten."""


@dataclass(frozen=True)
class SaveTransfer:
    ui: Ui
    store: Store
    exporter: Exporter
    open_dialog: Callable[[Dialog], None]

    @property
    def has_children(self) -> bool:
        return bool(self.store.save_data.profiles)

    def export(self) -> None:
        self._export("-save.json")

    def explain_dropping(self) -> None:
        self._notice(Picture.ADD, Word.IMPORT_SAVE, self.ui.words(Word.IMPORT_DROP))

    def offer(self, file: FileGiven) -> None:
        imported, words = read_import(file.data), self.ui.words
        if isinstance(imported, ImportRefusal):
            lines = file.name, words(REFUSAL_WORDS[imported]), words(Word.IMPORT_UNCHANGED)
            self._notice(Picture.ICON_WARNING, Word.IMPORT_REFUSED, *lines)
        else:
            replaced = replaced_by(imported, self.store.save_data)
            agree = partial(self._import, imported)
            self.open_dialog(ImportDialog(self.ui, list(imported.profiles), replaced, agree))

    def _import(self, imported: SaveData) -> None:
        """Nobody's progress is replaced unless a copy of it has been exported."""
        present = self.store.save_data
        if replaced_by(imported, present) and not self._export("-before-import.json"):
            return
        merged = with_import(present, imported)
        self.store.save(merged)
        if merged.preferences != present.preferences:
            self.ui.sound.language = merged.preferences.language
            self.ui.set_preferences(merged.preferences)
        self._notice(Picture.YES, Word.IMPORT_DONE)

    def _export(self, ending: str) -> bool:
        render = partial(encode, self.store.save_data)
        return self.exporter.export(ending, render, Word.EXPORT_OPEN_SAVE)

    def _notice(self, icon: Picture, title: Word, *lines: str) -> None:
        self.open_dialog(NoticeDialog(self.ui, icon, title, lines))


class ImportDialog(Dialog):
    """Yes has no key, so that it is never given by accident."""

    def __init__(
        self, ui: Ui, children: list[Avatar], replaced: list[Avatar], agree: Callable[[], None]
    ) -> None:
        super().__init__(ui)
        self._children, self._replaced, self._agree = children, replaced, agree

    def buttons(self) -> list[Button]:
        yes, no = self.answer_cells(2)
        text = self.ui.words(Word.IMPORT_YES)
        return [
            text_button("import_yes", yes, self._agree, text, Picture.YES),
            self.cancel_button("import_no", no),
        ]

    def paint(self, age: float) -> None:
        canvas, words, inner = self.ui.canvas, self.ui.words, self.inner
        canvas.text(words(Word.IMPORT_QUESTION), inner.point(Anchor.TOP, y=20), 34, BERRY)
        count = len(self._children)
        side = PICTURES_HEIGHT * (0.85 if count <= LARGE_PICTURES else 1 / 3)
        room = inner.place(Anchor.TOP, (inner.width, PICTURES_HEIGHT), y=54)
        for avatar, cell in zip(self._children, room.grid(count, 10, (side, side)), strict=True):
            canvas.picture(picture_of(avatar), cell.centre, side)
            if avatar in self._replaced:
                corner = cell.point(Anchor.TOP_RIGHT, side / 6, side / 6)
                canvas.picture(Picture.ICON_WARNING, corner, side * 0.42)
        replaced = len(self._replaced)
        note = words(Word.IMPORT_REPLACES, count=replaced) if replaced else words(Word.IMPORT_ADDS)
        at, box = inner.point(Anchor.TOP_LEFT, y=206), (inner.width, 84)
        canvas.paragraph([note], at, 25, INK, box, centred=True, align=Align.CENTRE)

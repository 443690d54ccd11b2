"""Exports the save, and imports another device's once a grown-up has agreed."""

from collections.abc import Callable, Mapping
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
from game.scenes.overlays import PAST_PROBLEMS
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
        elif replaced := len(replaced_by(imported, self.store.save_data)):
            note = words(Word.IMPORT_REPLACES, count=replaced)
            self._ask(imported, note, Word.IMPORT_YES, self._export_before)
        else:
            self._ask(imported, words(Word.IMPORT_ADDS), Word.IMPORT_YES, self._import)

    def _ask(
        self, imported: SaveData, note: str, yes: Word, then: Callable[[SaveData], None]
    ) -> None:
        replaced = replaced_by(imported, self.store.save_data)
        children = {avatar: avatar in replaced for avatar in imported.profiles}
        self.open_dialog(ImportDialog(self.ui, children, note, yes, partial(then, imported)))

    def _export_before(self, imported: SaveData) -> None:
        """Then asks again, because a browser does not say whether a download was kept."""
        if name := self._export("-before-import.json"):
            note = self.ui.words(Word.IMPORT_COPY_CHECK, name=name)
            self._ask(imported, note, Word.IMPORT_REPLACE, self._import)

    def _import(self, imported: SaveData) -> None:
        present = self.store.save_data
        merged = with_import(present, imported)
        self.store.save(merged)
        if merged.preferences != present.preferences:
            self.ui.sound.language = merged.preferences.language
            self.ui.set_preferences(merged.preferences)
        self.open_dialog(ImportedDialog(self.ui, self.store))

    def _export(self, ending: str) -> str | None:
        render = partial(encode, self.store.save_data)
        return self.exporter.export(ending, render, Word.EXPORT_OPEN_SAVE)

    def _notice(self, icon: Picture, title: Word, *lines: str) -> None:
        self.open_dialog(NoticeDialog(self.ui, icon, title, lines))


class ImportDialog(Dialog):
    """Yes has no key, so that it is never given by accident."""

    def __init__(
        self,
        ui: Ui,
        children: Mapping[Avatar, bool],
        note: str,
        yes: Word,
        agree: Callable[[], None],
    ) -> None:
        """`children` says of each whether she replaces one who is here."""
        super().__init__(ui)
        self._children, self._note, self._yes, self._agree = children, note, yes, agree

    def buttons(self) -> list[Button]:
        yes, no = self.answer_cells(2)
        return [
            text_button(self._yes, yes, self._agree, self.ui.words(self._yes), Picture.YES),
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
            if self._children[avatar]:
                corner = cell.point(Anchor.TOP_RIGHT, side / 6, side / 6)
                canvas.picture(Picture.ICON_WARNING, corner, side * 0.42)
        at, box = inner.point(Anchor.TOP_LEFT, y=206), (inner.width, 84)
        canvas.paragraph([self._note], at, 25, INK, box, centred=True, align=Align.CENTRE)


class ImportedDialog(NoticeDialog):
    """The write comes later, so this follows the store."""

    def __init__(self, ui: Ui, store: Store) -> None:
        super().__init__(ui, Picture.YES, Word.IMPORT_DONE, ())
        self._store = store

    def paint(self, age: float) -> None:
        is_saved = self._store.problem in (None, *PAST_PROBLEMS)
        self.icon = Picture.YES if is_saved else Picture.ICON_WARNING
        self.title = Word.IMPORT_DONE if is_saved else Word.IMPORT_NOT_SAVED
        super().paint(age)

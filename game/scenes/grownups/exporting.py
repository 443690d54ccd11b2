"""Exports a file that is named by today's date, and makes the notice that says how that went."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass

from game.content.pictures import Picture
from game.content.words import Word
from game.platform.exports import Exports
from game.scenes.grownups.dialogs import Dialog, NoticeDialog
from game.scenes.ui import Ui

FILE_STEM = "magnetism-heroes"


@dataclass(frozen=True)
class Exporter:
    ui: Ui
    exports: Exports
    today: Callable[[], int]
    open_dialog: Callable[[Dialog], None]

    def export(self, ending: str, render: Callable[[], bytes], how_to_open: Word) -> str | None:
        """`ending` follows the date in the file's name. Returns that name, if all went well."""
        words, date = self.ui.words, datetime.date.fromordinal(self.today())
        try:
            name, place = self.exports.export(f"{FILE_STEM}-{date}{ending}", render())
        except OSError as error:
            cause = [error.strerror or str(error), str(error.filename or "")]
            lines = [words(Word.EXPORT_ADVICE), *cause]
            self.open_dialog(NoticeDialog(self.ui, Picture.ICON_WARNING, Word.EXPORT_FAILED, lines))
            return None
        where = f"{words(Word.EXPORT_PLACE)} {place or words(Word.EXPORT_DOWNLOADS)}"
        lines = [name, where, words(how_to_open)]
        self.open_dialog(NoticeDialog(self.ui, Picture.YES, Word.EXPORT_SAVED, lines))
        return name

"""Reads a gettext PO file, and reports where it cannot be read."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from game.content.diagnostics import Location, Report
from game.content.reading import read_text

WHOLE_LINE = re.compile(r'(|#.*|(msg(ctxt|id|id_plural|str|str\[[0-9]\]) +)?"([^"\\]|\\.)*")')
"""Babel drops a string's first and last letters, without checking that they are its quotes."""


class ListingCatalog(Catalog):
    """Keeps each message as it is read. Babel's own would drop the second of two alike."""

    def __init__(self) -> None:
        super().__init__()
        self.listed: list[Message] = []

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Message) -> None:
        if id:
            self.listed.append(message)
        else:
            super().__setitem__(id, message)


@dataclass(frozen=True)
class PoFile:
    path: Path
    lines: list[str]
    catalog: ListingCatalog

    @property
    def tag(self) -> str:
        return (self.catalog.locale_identifier or "").replace("_", "-")

    def place(self, line: int) -> Location:
        source = self.lines[line - 1]
        return Location(self.path, line, 1, "", source, len(source))

    def place_of_header(self, name: str) -> Location:
        return self._first_place(f'"{name}:', 1)

    def place_of(self, message: Message, form: int = 0) -> Location:
        """Of its translation."""
        keyword = f"msgstr[{form}]" if message.pluralizable else "msgstr"
        return self._first_place(keyword, message.lineno or 1)

    def _first_place(self, start: str, first: int) -> Location:
        later = enumerate(self.lines[first - 1 :], first)
        return self.place(next((at for at, line in later if line.startswith(start)), first))


def read_po_file(path: Path, report: Report) -> PoFile | None:
    text = read_text(path, report)
    if text is None:
        return None
    lines = [line.strip() for line in re.split("\r\n?|\n", unicodedata.normalize("NFC", text))]
    file = PoFile(path, lines, ListingCatalog())
    for number, line in enumerate(lines, start=1):
        if not WHOLE_LINE.fullmatch(line):
            advice = 'put each text between two straight quotes, and write a quote in it as \\"'
            report.error(file.place(number), "bad-po", "this line is not gettext PO", advice)
            return None
    parser = PoFileParser(file.catalog, ignore_obsolete=True, abort_invalid=True)
    advice = "compare it with a file from `authoring language export`"
    try:
        parser.parse(lines)
    except PoFileError as error:
        message = str(error).removesuffix(f" on {error.lineno}")
        report.error(file.place(error.lineno + 1), "bad-po", message, advice)
    except (ValueError, LookupError) as error:
        message = f"this entry cannot be read: {error}"
        report.error(file.place(parser.offset + 1), "bad-po", message, advice)
    else:
        return file
    return None

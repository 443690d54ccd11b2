"""A parsed JSON file that can report a problem at the line and column of any value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from game.content.codes import Code
from game.content.diagnostics import Location, Report
from game.content.folders import name_of
from game.content.positions import JsonEntry, Pointer, entries_of, spelled
from game.rules.pack_ids import BASE


@dataclass(frozen=True)
class Document:
    path: Path
    text: str
    """Empty if the file does not exist, and all of `data` is inherited."""
    data: Any
    report: Report
    respelt: Mapping[Pointer, str] = field(default_factory=dict)
    """Each misspelt key of the file, and the corrected name that it has in `data`."""
    inherited: Mapping[Pointer, Path] = field(default_factory=dict)
    """The values of `data` that were taken from a lower layer, and the file that gave each."""
    packs: Mapping[Path, str] = field(default_factory=dict)
    """The pack of this file, and of each that it inherits from, if it is in one."""
    known_as: str = ""
    """The id of what it defines, if that may be other than the file's name."""
    schema: str = ""
    """The name of the schema that it has been found to fit."""
    _causes: dict[Pointer, set[Path]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def id(self) -> str:
        """Of what it defines, as the game knows it."""
        return self.known_as or name_of(self.path)

    def pack_at(self, pointer: Pointer) -> str:
        """The pack that wrote the value."""
        return self.packs.get(self.file_of(pointer), BASE) if self.packs else BASE

    def value(self, pointer: Pointer) -> Any:
        return reduce(getitem, pointer, self.data)

    def has(self, pointer: Pointer) -> bool:
        try:
            self.value(pointer)
        except (LookupError, TypeError):
            return False
        return True

    def file_of(self, pointer: Pointer) -> Path:
        """The file that the value is written in: this one, or that of a lower layer."""
        holders = (pointer[:depth] for depth in range(len(pointer), 0, -1))
        return next((self.inherited[at] for at in holders if at in self.inherited), self.path)

    def is_inherited(self, pointer: Pointer) -> bool:
        return bool(self.inherited) and self.file_of(pointer) != self.path

    def error(self, pointer: Pointer, code: Code, message: str, help: str) -> None:
        if self.is_inherited(pointer):
            help = f"{spelled(pointer)} is left out, so the bundled value is used; {help}"
        self.report.error(self.place_of(pointer), code, message, help)

    def warning(self, pointer: Pointer, code: Code, message: str, help: str) -> None:
        self.report.warning(self.place_of(pointer), code, message, help)

    def key_error(self, pointer: Pointer, code: Code, message: str, help: str) -> None:
        self.report.error(self.place_of_key(pointer), code, message, help)

    def rests_on(self, pointer: Pointer, files: Iterable[Path]) -> None:
        """Records that whether this value is right depends on those files.

        Later diagnostics about it, or about a value around or inside it, list them as `causes`,
        so that validating one of those files alone shows them too.
        """
        self._causes.setdefault(pointer, set()).update(files)

    def place_of(self, pointer: Pointer) -> Location:
        """The value's location; or, if the file leaves it out, that of its nearest parent."""
        if not self.text:
            return Location(self.path, causes=self._causes_of(pointer))
        written = pointer
        while written not in self._entries:
            written = written[:-1]
        place = place_in(self.path, self.text, self._entries[written].value, written)
        return replace(place, causes=self._causes_of(pointer))

    def place_of_key(self, pointer: Pointer) -> Location:
        if not self.text or self.is_inherited(pointer):
            return self.place_of(pointer)
        place = place_in(self.path, self.text, self._entries[pointer].key, pointer)
        return replace(place, causes=self._causes_of(pointer))

    def _causes_of(self, pointer: Pointer) -> frozenset[Path]:
        return frozenset(
            file
            for at, files in self._causes.items()
            if at[: len(pointer)] == pointer[: len(at)]
            for file in files
        )

    @cached_property
    def _entries(self) -> dict[Pointer, JsonEntry]:
        """Lazy, since positions are needed only when there is something to report."""
        return {self._as_read(entry.pointer): entry for entry in entries_of(self.text)}

    def _as_read(self, pointer: Pointer) -> Pointer:
        if not self.respelt:
            return pointer
        return tuple(self.respelt.get(pointer[: at + 1], step) for at, step in enumerate(pointer))


def place_in(path: Path, text: str, span: range, pointer: Pointer = ()) -> Location:
    line_start = text.rfind("\n", 0, span.start) + 1
    line_end = text.find("\n", line_start)
    source = text[line_start : line_end if line_end >= 0 else None].rstrip("\r")
    line, column = text.count("\n", 0, span.start) + 1, span.start - line_start + 1
    length = max(min(len(span), len(source) - column + 1), 1)
    return Location(path, line, column, spelled(pointer), source, length)

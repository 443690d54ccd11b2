"""Content layers: a designer's folder on top of the bundled content.

A folder takes from the layers below it only the texts, pictures, cues, lines and settings that it
lacks, and the rescues' and the island's files. So the game can gain more of those, and folders made
for an earlier release still load.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from os.path import realpath
from pathlib import Path

from game.content.diagnostics import Report, nearest, typos_of
from game.content.document import Document
from game.content.folders import bundled, is_missing
from game.content.positions import Pointer
from game.content.reading import checked_against, parse_document
from game.content.schema import MOST_FAULTS, validator_for

LISTS_BY_NUMBER = ("costumes",)
"""Lists whose nth entry has the same role in every layer. No other list is merged into."""


@dataclass(frozen=True)
class Layers:
    folders: tuple[Path, ...]
    """The top one first."""

    @classmethod
    def of(cls, folder: Path) -> Layers:
        """A folder on top of the bundled content, which itself has nothing underneath."""
        base = bundled("content")
        return cls((folder,) if realpath(folder) == realpath(base) else (folder, base))

    @property
    def top(self) -> Path:
        return self.folders[0]

    @property
    def below(self) -> Layers | None:
        return Layers(self.folders[1:]) if self.folders[1:] else None

    def find(self, name: str) -> Path:
        """The topmost file of this name; if there is none, the path that the top layer lacks."""
        paths = (folder / name for folder in self.folders)
        return next((path for path in paths if not is_missing(path)), self.top / name)

    def picture(self, name: str) -> Path:
        """The PNG for a name such as `buttons/help` or `foes/wisp`."""
        return self.find(f"art/{name}.png")

    def is_inherited(self, name: str) -> bool:
        """Whether only a lower layer has this file."""
        return self.find(name) != self.top / name

    def read(
        self, name: str, schema: str, report: Report, *, texts: bool = False
    ) -> Document | None:
        """As `read_document`, with the required keys that the file lacks taken from below.

        A key that the schema leaves optional is never taken, since leaving it out has a meaning.
        With `texts`, every key of the file's sections is required.
        """
        before = report.setbacks
        document = self.read_leniently(name, schema, report, texts=texts)
        return document if report.setbacks == before else None

    def read_leniently(
        self, name: str, schema: str, report: Report, *, texts: bool = False
    ) -> Document | None:
        """As `read`, but goes on past misspelt and repeated keys."""
        path, below = self.top / name, self.below
        is_inherited = self.is_inherited(name)
        document = Document(path, "", {}, report) if is_inherited else parse_document(path, report)
        if document is None:
            return None
        if below and not is_missing(below.find(name)):
            missing = list(_missing_keys(document, schema))
            if missing or texts:
                lower = below.read(name, schema, report, texts=texts)
                if lower is None:
                    return None
                missing += _missing_texts(document, lower) if texts else ()
                document = _merged(document, lower, missing)
        return checked_against(document, schema)


def _missing_keys(document: Document, schema: str) -> Iterator[Pointer]:
    """The keys that the schema requires, except those that seem to be there but misspelt."""
    missing: dict[Pointer, list[str]] = {}
    unknown: dict[Pointer, list[str]] = {}
    for error in validator_for(schema).iter_errors(document.data):
        at, details = tuple(error.instance_path), error.kind.as_dict()
        if error.schema_path[-1] == "required":
            missing.setdefault(at, []).append(str(details["property"]))
        elif isinstance(keys := details.get("unexpected"), list):
            unknown[at] = [str(key) for key in keys[:MOST_FAULTS]]
    for at, absent in missing.items():
        if any(isinstance(step, int) for step in at) and at[0] not in LISTS_BY_NUMBER:
            continue
        withheld = {nearest(key, absent) for key in unknown.get(at, ())}
        # A file that exists must say which format it is in.
        withheld |= {"schemaVersion"} if document.text else set()
        yield from ((*at, key) for key in absent if key not in withheld)


def _missing_texts(document: Document, lower: Document) -> Iterator[Pointer]:
    """The texts that the lower layer has, except those that seem to be there but misspelt."""
    for section, texts in lower.data.items():
        own = document.value((section,)) if document.has((section,)) else None
        if isinstance(own, dict) and isinstance(texts, dict):
            absent = [key for key in texts if key not in own]
            misspelt = typos_of(absent, [key for key in own if key not in texts][:MOST_FAULTS])
            yield from ((section, key) for key in absent if key not in misspelt)


def _merged(document: Document, lower: Document, missing: list[Pointer]) -> Document:
    inherited: dict[Pointer, Path] = {}
    for pointer in filter(lower.has, missing):
        document.value(pointer[:-1])[pointer[-1]] = lower.value(pointer)
        inherited[pointer] = lower.file_of(pointer)
        depth = len(pointer)
        inherited |= {at: file for at, file in lower.inherited.items() if at[:depth] == pointer}
    return replace(document, inherited=inherited)

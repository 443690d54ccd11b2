"""Content layers: packs, on a whole content folder (the base), on the bundled content.

A pack adds definitions, or replaces those of the base that have the same ids. The base takes from
the bundled content only the texts, pictures, cues, lines and settings that it lacks, and the
rescues' and the island's files. So the game can gain more of those, and folders made for an earlier
release still load.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from os.path import realpath
from pathlib import Path
from typing import NamedTuple

from game.content.diagnostics import Report
from game.content.document import Document
from game.content.folder_limits import check_folder, is_pack
from game.content.folders import bundled, files_in, is_missing, name_of
from game.content.merging import merged, merged_into_pack, missing_keys, missing_texts
from game.content.packs import ContentPack, read_pack
from game.content.reading import checked_against, parse_document
from game.content.unpacking import as_folder
from game.rules.pack_ids import BASE, qualified


class Layer(NamedTuple):
    folder: Path
    pack: str


@dataclass(frozen=True)
class Layers:
    folders: tuple[Path, ...]
    """All of them, the top one first."""
    packs: tuple[ContentPack, ...] = ()
    """In the order that they were given: the last is on top."""

    @classmethod
    def of(cls, folder: Path, packs: Sequence[ContentPack] = ()) -> Layers:
        """The bundled content itself has nothing underneath."""
        lowest = bundled("content")
        whole = (folder,) if realpath(folder) == realpath(lowest) else (folder, lowest)
        return cls((*(pack.folder for pack in reversed(packs)), *whole), tuple(packs))

    @property
    def top(self) -> Path:
        return self.folders[0]

    @property
    def base(self) -> Path:
        return self.folders[len(self.packs)]

    @property
    def pack_folders(self) -> list[Path]:
        return [pack.folder for pack in self.packs]

    @property
    def top_pack(self) -> str:
        """The id of the pack that is the top layer, if one is."""
        return self.packs[-1].id if self.packs else BASE

    @property
    def below(self) -> Layers | None:
        return Layers(self.folders[1:], self.packs[:-1]) if self.folders[1:] else None

    @property
    def without_packs(self) -> Layers:
        return Layers(self.folders[len(self.packs) :])

    @cached_property
    def defining(self) -> tuple[Layer, ...]:
        """The layers whose definitions the game has: the base, and then each pack."""
        return Layer(self.base, BASE), *(Layer(pack.folder, pack.id) for pack in self.packs)

    def having(self, name: str) -> Layers:
        """Without the packs that lack this file."""
        packs = [pack for pack in self.packs if not is_missing(pack.folder / name)]
        folders = (*(pack.folder for pack in reversed(packs)), *self.without_packs.folders)
        return Layers(folders, tuple(packs))

    def paths(self, *names: str) -> list[Path]:
        """Where these files or folders are, or would be, in the base and in each pack."""
        return [layer.folder / name for layer in self.defining for name in names]

    def find(self, name: str) -> Path:
        """The topmost file of this name; if there is none, the path that the top layer lacks."""
        paths = (folder / name for folder in self.folders)
        return next((path for path in paths if not is_missing(path)), self.top / name)

    def picture(self, name: str) -> Path:
        """The PNG for a name such as `buttons/help`, `foes/wisp` or `scenery/beach.dunes/sky`."""
        kind, _, rest = name.partition("/")
        owner, dot, written = rest.partition(".")
        for pack in self.packs if dot else ():
            if pack.id == owner:
                return pack.folder / "art" / kind / f"{written}.png"
        return self.find(f"art/{name}.png")

    def is_inherited(self, name: str) -> bool:
        """Whether only a lower layer has this file."""
        return self.find(name) != self.top / name

    def named_files(
        self, folder: str, pattern: str = "*.json", name_for: Callable[[Path], str] = name_of
    ) -> dict[str, Path]:
        """A folder's files in the base and the packs, by the ids that the game knows them by."""
        files = {name_for(path): path for path in files_in(self.base / folder, pattern)}
        replaceable = set(files)
        for pack in self.packs:
            for path in files_in(pack.folder / folder, pattern):
                name = name_for(path)
                files[name if name in replaceable else qualified(pack.id, name)] = path
        return files

    def id_for(self, typed: str, known: Container[str]) -> str:
        """What an id on a command line means. A pack's own id may be typed without its prefix."""
        ids = (qualified(pack.id, typed) for pack in reversed(self.packs))
        return next((id_ for id_ in ids if id_ in known), typed)

    def pack_holding(self, path: Path) -> str:
        if not self.packs:
            return BASE
        holders = (each for each in self.defining if _holds(each.folder, path))
        return max(holders, key=lambda each: len(each.folder.parts), default=self.defining[0]).pack

    def read_file(self, path: Path, schema: str, report: Report) -> Document | None:
        """One file of any layer, as `read_document_leniently` gives it. It inherits nothing."""
        document = self._parsed(path, report)
        return None if document is None else checked_against(document, schema)

    def read_each(self, name: str, schema: str, report: Report) -> list[Document]:
        """An optional file, from the base and from each pack that has it without errors."""
        paths = (path for path in self.paths(name) if not is_missing(path))
        return [document for path in paths if (document := self.read_file(path, schema, report))]

    def read(
        self, name: str, schema: str, report: Report, *, texts: bool = False
    ) -> Document | None:
        """As `read_document`, with the keys that the file lacks taken from below.

        The base never takes a key that the schema leaves optional, since leaving it out has a
        meaning. With `texts`, every key of the file's sections is required.
        """
        before = report.setbacks
        document = self.read_leniently(name, schema, report, texts=texts)
        return document if report.setbacks == before else None

    def read_leniently(
        self, name: str, schema: str, report: Report, *, texts: bool = False
    ) -> Document | None:
        """As `read`, but goes on past misspelt and repeated keys."""
        layers = self.having(name)
        path, below = layers.top / name, layers.below
        is_inherited = layers.is_inherited(name)
        document = Document(path, "", {}, report) if is_inherited else self._parsed(path, report)
        if document is None:
            return None
        if below and not is_missing(below.find(name)):
            missing = [] if layers.packs else list(missing_keys(document, schema))
            if missing or texts or layers.packs:
                lower = below.read(name, schema, report, texts=texts)
                if lower is None:
                    return None
                if layers.packs:
                    document = merged_into_pack(document, lower)
                else:
                    missing += missing_texts(document, lower) if texts else ()
                    document = merged(document, lower, missing)
        return checked_against(document, schema)

    def _parsed(self, path: Path, report: Report) -> Document | None:
        document, pack = parse_document(path, report), self.pack_holding(path)
        return replace(document, packs={path: pack}) if document and pack else document


def read_layers(folder: Path, packs: Sequence[Path], report: Report) -> Layers | None:
    """The packs on top of the folder; or, if the folder is a pack too, it on top of them.

    Any pack may be a zip.
    """
    before, unpacked = report.setbacks, as_folder(folder, report)
    if unpacked is None:
        return None
    folder, packs = unpacked, [found for path in packs if (found := as_folder(path, report))]
    if is_pack(folder):
        folder, packs = bundled("content"), [*packs, folder]
    if not check_folder(folder, report):
        return None
    by_id: dict[str, ContentPack] = {}
    for path in {realpath(path): path for path in packs}.values():
        pack = read_pack(path, report)
        if pack and (first := by_id.setdefault(pack.id, pack)) is not pack:
            message = f"the pack in {first.folder} has the same id"
            pack.source.error(("id",), "duplicate-id", message, "use only one of the two")
    return Layers.of(folder, list(by_id.values())) if report.setbacks == before else None


def _holds(folder: Path, path: Path) -> bool:
    """As `is_relative_to`, which is ten times slower."""
    return path.parts[: len(folder.parts)] == folder.parts

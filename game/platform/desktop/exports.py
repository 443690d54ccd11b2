"""Exports as files in a folder."""

import itertools
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from game.platform.disk import flush_to_disk
from game.platform.exports import Exported


@dataclass(frozen=True)
class FolderExports:
    folder: Path

    def export(self, name: str, data: bytes) -> Exported:
        self.folder.mkdir(parents=True, exist_ok=True)
        path, file = _create(self.folder / name)
        try:
            with file:
                file.write(data)
                file.flush()
                flush_to_disk(file.fileno())
        except OSError:
            path.unlink(missing_ok=True)
            raise
        return Exported(path.name, str(self.folder))


def _create(wanted: Path) -> tuple[Path, BinaryIO]:
    """A new file: "a.csv", or else "a (2).csv", and so on."""
    path, numbers = wanted, itertools.count(2)
    while True:
        try:
            return path, path.open("xb")
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem} ({next(numbers)})")

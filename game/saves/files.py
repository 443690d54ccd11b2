"""The two files of a save folder: `save.json`, and a backup that is written after it."""

import os
from pathlib import Path

from game.saves.loading import BACKUP, SAVE, LoadResult, damaged_names, newest_save


def read_folder(folder: Path, earlier: LoadResult | None = None) -> LoadResult:
    """It changes nothing, so it needs no lock."""

    def read(name: str) -> bytes | None:
        try:
            return (folder / name).read_bytes()
        except FileNotFoundError:
            return None

    return newest_save(read, earlier)


def keep_older_file(folder: Path, found: LoadResult) -> None:
    if found.older_name and not (folder / found.older_name).exists():
        _replace(folder / found.older_name, found.raw)


def write_folder(folder: Path, raw: bytes) -> None:
    for name in (SAVE, BACKUP):
        _replace(folder / name, raw)
    _sync_folder(folder)


def set_aside(path: Path) -> None:
    names = map(path.with_name, damaged_names(path.name))
    path.rename(next(name for name in names if not name.exists()))


def _replace(path: Path, raw: bytes) -> None:
    """An atomic replace: after a power cut, the file is all old or all new."""
    temporary = path.with_suffix(".tmp")
    with temporary.open("wb") as file:
        file.write(raw)
        file.flush()
        os.fsync(file.fileno())
    temporary.replace(path)


def _sync_folder(folder: Path) -> None:
    """Makes the renames durable. Windows cannot open a folder, and journals renames itself."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

"""Finds the bundled folders, and lists a folder's files without editor litter."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

PACK_FILE = "pack.json"


def bundled(name: str) -> Path:
    """`content` or `schemas`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "bundled" / name
    return installed if installed.is_dir() else package.parent / name


def default_content() -> Path:
    """The pack that the current folder is; or else `./content`; or else the bundled content."""
    if Path(PACK_FILE).is_file():
        return Path()
    local = Path("content")
    return local if local.is_dir() else bundled("content")


def is_missing(path: Path) -> bool:
    """A broken link or a file that may not be opened is not missing: reading it reports why."""
    try:
        path.lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def is_litter(path: Path) -> bool:
    """Whether an editor or a file manager left this file behind."""
    return _is_litter(path.name)


def files_in(folder: Path, pattern: str = "*.json") -> list[Path]:
    """Without litter, or anything in a folder that is litter, such as `.git`."""
    depth = len(folder.parts)
    found = (path for path in folder.glob(pattern) if not any(map(_is_litter, path.parts[depth:])))
    return sorted(found, key=lambda path: path.parts)


def links_out_of(folder: Path) -> Iterator[Path]:
    """The symbolic links, at any depth, that lead to somewhere outside the folder."""
    inside = os.path.realpath(folder)
    folders = [os.fspath(folder)]
    for within in folders:
        # A listing tells which entries are links, so the hundreds of clips need no call each.
        with suppress(OSError), os.scandir(within) as entries:
            for entry in entries:
                if _is_litter(entry.name):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                elif entry.is_symlink() and not Path(os.path.realpath(entry)).is_relative_to(
                    inside
                ):
                    yield Path(entry.path)


def name_of(path: Path) -> str:
    """The file's id: its stem in NFC, since macOS may store a Korean name decomposed."""
    return unicodedata.normalize("NFC", path.stem)


def stamp_of(path: Path) -> tuple[int, ...]:
    """Changes when the file does, so it can be part of a cache key."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name.endswith(("~", ".bak"))

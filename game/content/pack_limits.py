"""Which files travel in a pack, and the limits on their names, sizes and count."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePath, PurePosixPath

from game.content.codes import Code
from game.content.folders import is_litter

MEGABYTE = 1_000_000
MOST_FILES = 5_000
LARGEST_FILE, LARGEST_PACK = 40 * MEGABYTE, 200 * MEGABYTE
LONGEST_NAME = 120
"""Of a file's path within the pack. With the data folder's, it fits Windows's 260 characters."""

DATA_SUFFIXES = (".json", ".png", ".wav", ".ogg", ".ttf", ".otf", ".txt", ".md")
NOT_ON_WINDOWS = re.compile(
    r'[<>:"|?*\\\x00-\x1f]|[. ]$|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)',
    re.IGNORECASE,
)
LONGEST_PART_BYTES = 255
FOLDERS_OF_LITTER = ("__MACOSX", "__pycache__")


class PackRefusedError(Exception):
    """Why a zip or a folder cannot be taken as a pack, in the parts of a diagnostic."""

    def __init__(self, code: Code, message: str, help: str) -> None:
        super().__init__(message)
        self.code, self.help = code, help


def is_data(name: PurePath) -> bool:
    is_hidden = any(is_litter(Path(part)) or part in FOLDERS_OF_LITTER for part in name.parts)
    return not is_hidden and name.suffix.lower() in DATA_SUFFIXES


def own_files(folder: Path) -> Iterator[Path]:
    """Without litter, voice originals or an editor's schemas. Raises `OSError`."""

    def fail(error: OSError) -> None:
        raise error

    for parent, folders, files in os.walk(folder, onerror=fail):
        within = Path(parent).relative_to(folder)
        folders[:] = sorted(name for name in folders if not _is_left_behind(within / name))
        links = [name for name in folders if Path(parent, name).is_symlink()]
        paths = (Path(parent, name) for name in sorted([*files, *links]))
        yield from (path for path in paths if not is_litter(path))


def data_files(folder: Path) -> dict[str, Path]:
    """By their names in a zip. Raises `PackRefusedError` past a limit, and `OSError`."""
    files: dict[str, Path] = {}
    for path in own_files(folder):
        if is_data(name := path.relative_to(folder)) and path.is_file():
            if files.setdefault(composed := composed_name(name), path) != path:
                raise repeated(composed)
            check_count(len(files))
    check_files({name: path.stat().st_size for name, path in files.items()})
    return files


def composed_name(name: PurePath) -> str:
    """In NFC, since macOS stores a Korean name decomposed."""
    return unicodedata.normalize("NFC", name.as_posix())


def check_count(count: int) -> None:
    if count > MOST_FILES:
        raise too_large(f"the pack has over {MOST_FILES:,} files")


def check_files(sizes: Mapping[str, int]) -> None:
    """Raises `PackRefusedError` unless every system can hold these files, within the limits."""
    check_count(len(sizes))
    spellings: dict[str, str] = {}
    for name, size in sizes.items():
        _check_name(name)
        if size > LARGEST_FILE:
            raise too_large(f'"{name}" is over {LARGEST_FILE // MEGABYTE} MB')
        folders = [str(folder) for folder in PurePosixPath(name).parents]
        for each in (name, *folders):
            is_also_a_file = each != name and each in sizes
            if is_also_a_file or spellings.setdefault(each.casefold(), each) != each:
                raise repeated(each)
    if sum(sizes.values()) > LARGEST_PACK:
        raise too_large(f"the pack's files come to over {LARGEST_PACK // MEGABYTE} MB")


def too_large(message: str) -> PackRefusedError:
    return PackRefusedError("too-large", message, "make it smaller, or split it into two packs")


def repeated(name: str) -> PackRefusedError:
    message = f'the name "{name}" is there twice, perhaps in another letter case'
    return PackRefusedError("unreadable", message, "keep only one")


def _check_name(name: str) -> None:
    parts = name.split("/")
    if any(NOT_ON_WINDOWS.search(part) or not part.isprintable() for part in parts):
        message = f'"{name}" is not a name that every system allows'
        raise PackRefusedError("unreadable", message, "rename it")
    if len(name) > LONGEST_NAME or any(len(part.encode()) > LONGEST_PART_BYTES for part in parts):
        message = f'the name "{name}" is too long'
        raise PackRefusedError("unreadable", message, f"use at most {LONGEST_NAME} characters")


def _is_left_behind(folder: Path) -> bool:
    is_originals = len(folder.parts) == 3 and folder.match("voice/*/generated")
    is_junk = is_litter(folder) or folder.name in FOLDERS_OF_LITTER
    return is_originals or is_junk or folder == Path("schemas")

"""The user's cache folder. All in it can be made again, so it may be deleted at any time."""

import os
import zlib
from pathlib import Path

import platformdirs

FOLDER_VARIABLE = "MAGNETISM_HEROES_CACHE"
"""Names a folder to use in place of the user's."""


def cache_folder() -> Path:
    named = os.environ.get(FOLDER_VARIABLE)
    return Path(named or platformdirs.user_cache_path("magnetism-heroes", appauthor=False))


def write_whole(path: Path, data: bytes) -> None:
    """Another process sees all of the file or none. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}.tmp")
    partial.write_bytes(data)
    partial.replace(path)


def write_checked(path: Path, data: bytes) -> None:
    write_whole(path, _checksum_of(data) + data)


def read_checked(path: Path) -> bytes | None:
    """What `write_checked` wrote. None if the file is missing or damaged."""
    try:
        with path.open("rb") as file:
            checksum, data = file.read(4), file.read()
    except OSError:
        return None
    return data if data and checksum == _checksum_of(data) else None


def _checksum_of(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)

"""The folder in which validation keeps its slow results between runs. It may be deleted at will."""

import hashlib
import os
from pathlib import Path

import platformdirs

APP_NAME = "magnetism-heroes"
FOLDER_VARIABLE = "MAGNETISM_HEROES_CACHE"
"""Names a folder to use in place of the user's cache folder."""
MOST_FILES = 4_000
"""Of one kind. Beyond this many, the older half is removed."""


def cache_folder() -> Path:
    named = os.environ.get(FOLDER_VARIABLE)
    return Path(named) if named else platformdirs.user_cache_path(APP_NAME, appauthor=False)


def digest_of_sources(*patterns: str) -> str:
    """Of the project's files that match, so that a result is not reused once its code changes."""
    digest, root = hashlib.sha256(), Path(__file__).parents[1]
    for pattern in patterns:
        for path in sorted(root.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def key_from(*texts: str) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:32]


def store(path: Path, data: bytes) -> None:
    """Another process sees all of the file or none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}.tmp")
    partial.write_bytes(data)
    partial.replace(path)


def trim(folder: Path) -> None:
    if len(names := os.listdir(folder)) > MOST_FILES:  # noqa: PTH208
        for old in sorted(map(folder.joinpath, names), key=os.path.getmtime)[: MOST_FILES // 2]:
            old.unlink()

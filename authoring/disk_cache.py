"""Keys for the slow results that validation keeps in the cache folder, and a limit on them."""

import hashlib
import os
from pathlib import Path

MOST_FILES = 4_000
"""Of one kind. Beyond this many, the older half is removed."""


def digest_of_sources(*patterns: str) -> str:
    """Of the project's files that match, so that a result is not reused once its code changes."""
    digest, root = hashlib.sha256(), Path(__file__).parents[1]
    for pattern in patterns:
        for path in sorted(root.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def key_from(*texts: str) -> str:
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:32]


def trim(folder: Path) -> None:
    if len(names := os.listdir(folder)) > MOST_FILES:  # noqa: PTH208
        for old in sorted(map(folder.joinpath, names), key=os.path.getmtime)[: MOST_FILES // 2]:
            old.unlink()

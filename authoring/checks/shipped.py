"""Knows the assets and the asset records that the game has shipped, in any release.

A designer's folder starts as a copy of the game's, wildcards and all. Digests tell the game's files
from the designer's. `python scripts/record_assets.py` adds to them.
"""

import hashlib
import json
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from game.content.folders import stamp_of

DIGESTS = Path(__file__).with_name("shipped_digests.txt")
DIGITS = 8
PROVENANCE = ("maker", "source", "tool", "edits")
"""A record in which the designer has changed one of these is the designer's."""


def is_shipped_file(path: Path) -> bool:
    """By its bytes, so a copy under another name is too."""
    try:
        return path.is_file() and digest_of_file(path) in shipped_digests()
    except OSError:
        return False


def is_shipped_record(record: Mapping[str, object]) -> bool:
    return digest_of_record(record) in shipped_digests()


@cache
def shipped_digests() -> frozenset[str]:
    return frozenset(DIGESTS.read_text(encoding="ascii").split())


def digest_of_file(path: Path) -> str:
    return _digest_of_file(path, stamp_of(path))


def digest_of_record(record: Mapping[str, object]) -> str:
    return hashlib.sha256(json.dumps([record[key] for key in PROVENANCE]).encode()).hexdigest()[
        :DIGITS
    ]


@lru_cache(maxsize=4096)
def _digest_of_file(path: Path, stamp: tuple[int, ...]) -> str:
    if path.suffix == ".svg":
        # Git may have changed its line endings.
        return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:DIGITS]
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:DIGITS]

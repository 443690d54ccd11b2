"""The SHA-256 hashes that tie a clip to its words, its settings and its bytes."""

import hashlib
import json
import unicodedata
from pathlib import Path


def hash_of_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def hash_of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def hash_of_text(text: str) -> str:
    return hash_of_bytes(normalize_nfc(text).encode(errors="backslashreplace"))


def hash_of_data(data: object) -> str:
    """Of what JSON data means, so that re-indenting or reordering a file changes nothing."""
    return hash_of_text(json.dumps(data, sort_keys=True, ensure_ascii=False))


def normalize_nfc(text: str) -> str:
    """macOS can save a Hangul syllable as its separate letters; both spellings are one text."""
    return unicodedata.normalize("NFC", text)

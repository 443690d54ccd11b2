"""SHA-256 hashes of a clip's text, settings and bytes."""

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
    """Hashes parsed JSON data, so that re-indenting a file or reordering its keys has no effect."""
    return hash_of_text(json.dumps(data, sort_keys=True, ensure_ascii=False))


def normalize_nfc(text: str) -> str:
    """macOS can save a Hangul syllable as separate letters; both forms must compare equal."""
    return unicodedata.normalize("NFC", text)

"""Joins files into archives, and cuts those into chunks that are named by their hashes.

An archive is the length of its index as a little-endian 32-bit number; the index, which is a JSON
list of each file's name, size and media type; and then the files. `web/download.js` reads it.
"""

import base64
import gzip
import hashlib
import json
import struct
from collections.abc import Iterable
from typing import NamedTuple, TypedDict

CHUNK_BYTES = 2**20
"""A browser checks a file's hash only once it has all of it, so this is a step of progress."""


class File(NamedTuple):
    name: str
    data: bytes
    media_type: str = ""
    """A picture, a font or a sound goes to the browser. Any other file goes to Python."""


class Chunk(TypedDict):
    url: str
    integrity: str
    size: int


class Archive(TypedDict):
    chunks: list[Chunk]
    gzipped: bool


def integrity_of(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def short_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def add_archive(site: dict[str, bytes], files: Iterable[File], *, gzipped: bool = False) -> Archive:
    """Adds its chunks to the site. It is gzipped here, since not every host would do that."""
    ordered = sorted(set(files))
    index = json.dumps([(file.name, len(file.data), file.media_type) for file in ordered]).encode()
    whole = b"".join([struct.pack("<I", len(index)), index, *(file.data for file in ordered)])
    if gzipped:
        whole = gzip.compress(whole, mtime=0)
    chunks = []
    for start in range(0, len(whole), CHUNK_BYTES):
        data = whole[start : start + CHUNK_BYTES]
        url = f"data/{short_hash(data)}.bin"
        site[url] = data
        chunks.append(Chunk(url=url, integrity=integrity_of(data), size=len(data)))
    return Archive(chunks=chunks, gzipped=gzipped)

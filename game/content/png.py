"""Checks a PNG's chunks and checksums, without decoding it.

It uses no image library: every picture is checked at each start, on every platform.
"""

import struct
import zlib
from typing import BinaryIO

SIGNATURE = b"\x89PNG\r\n\x1a\n"
LONGEST_CHUNK = 2**28
"""A damaged length must not make it reserve gigabytes."""
BIT_DEPTHS = {0: (1, 2, 4, 8, 16), 2: (8, 16), 3: (1, 2, 4, 8), 4: (8, 16), 6: (8, 16)}
"""For each colour type."""


def size_of(file: BinaryIO) -> tuple[int, int] | None:
    """The picture's width and height, or None if the file is not a whole, undamaged PNG."""
    if file.read(len(SIGNATURE)) != SIGNATURE:
        return None
    chunks: dict[bytes, bytes] = {}
    try:
        while b"IEND" not in chunks:
            length, kind = struct.unpack(">I4s", file.read(8))
            chunks[kind] = file.read(min(length, LONGEST_CHUNK))
            if struct.unpack(">I", file.read(4)) != (zlib.crc32(chunks[kind], zlib.crc32(kind)),):
                return None
        width, height, depth, colour_type, _, filtering, _ = struct.unpack(">II5B", chunks[b"IHDR"])
    except (struct.error, KeyError):
        return None
    is_known = depth in BIT_DEPTHS.get(colour_type, ()) and not filtering
    return (width, height) if width and height and is_known and b"IDAT" in chunks else None

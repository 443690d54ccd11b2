"""Baked meshes as small files, for a platform that cannot bake."""

import struct
import zlib

from game.render.scenery.baked import PackedMesh

HEADER = struct.Struct("<II")
"""The bytes of one vertex, and of all of them."""
INDEX_BYTES = 4


def compressed(mesh: PackedMesh, vertex_bytes: int) -> bytes:
    """Each first byte of a vertex, then each second, and so on. Like bytes compress far better."""
    planes = _planes(mesh.vertices, vertex_bytes) + _planes(mesh.indices, INDEX_BYTES)
    return HEADER.pack(vertex_bytes, len(mesh.vertices)) + zlib.compress(planes, 9)


def decompressed(raw: bytes) -> PackedMesh:
    vertex_bytes, length = HEADER.unpack_from(raw)
    planes = zlib.decompress(raw[HEADER.size :])
    return PackedMesh(_rows(planes[:length], vertex_bytes), _rows(planes[length:], INDEX_BYTES))


def _planes(rows: bytes, width: int) -> bytes:
    return b"".join(rows[column::width] for column in range(width))


def _rows(planes: bytes, width: int) -> bytes:
    rows, count = bytearray(len(planes)), len(planes) // width
    for column in range(width):
        rows[column::width] = planes[column * count : (column + 1) * count]
    return bytes(rows)

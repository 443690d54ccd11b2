"""Lets a test act, or fail, just before each file operation."""

import builtins
import io
import os
from contextlib import contextmanager

import pytest

OPERATIONS = [
    *((module, "open") for module in (builtins, io)),
    *((os, name) for name in ("open", "close", "fsync", "mkdir", "rename", "replace", "stat")),
    *((os, name) for name in ("rmdir", "scandir", "unlink")),
]


class Disk:
    """Calls `before` ahead of each file operation. A write is two: each half of its bytes."""

    def __init__(self, before):
        self.before = before

    def watching(self, name, operation):
        def watched(*arguments, **options):
            self.before(name)
            result = operation(*arguments, **options)
            return Writer(result, self) if isinstance(result, io.BufferedWriter) else result

        return watched


class Writer:
    def __init__(self, file, disk):
        self.file, self.disk = file, disk

    def write(self, raw):
        for half in (raw[: len(raw) // 2], raw[len(raw) // 2 :]):
            self.disk.before("write")
            self.file.write(half)
            self.file.flush()

    def writelines(self, chunks):
        self.write(b"".join(chunks))

    def __getattr__(self, name):
        return getattr(self.file, name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.file.close()


@contextmanager
def disk(before):
    with pytest.MonkeyPatch.context() as patch:
        for module, name in OPERATIONS:
            patch.setattr(module, name, Disk(before).watching(name, getattr(module, name)))
        yield

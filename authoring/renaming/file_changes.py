"""Changes several files together: all of them, or none."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class FileChanges:
    written: dict[Path, bytes] = field(default_factory=dict)
    """By the path that each has before any move."""
    moved: dict[Path, Path] = field(default_factory=dict)
    deleted: list[Path] = field(default_factory=list)

    @property
    def paths(self) -> list[Path]:
        return sorted({*self.written, *self.moved, *self.deleted})


@contextmanager
def applying(changes: FileChanges, folder: Path) -> Iterator[None]:
    """The changes stay unless the block raises. Raises `OSError` if one cannot be made.

    The originals wait in a hidden folder, so undoing needs no room on the disk. That folder is left
    if they cannot be put back.
    """
    for path in changes.paths:
        if path.is_symlink():
            raise OSError(errno.EINVAL, "it is a link; put a copy in its place", str(path))
        if path.exists() and not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, "it is read-only", str(path))
    aside = Path(tempfile.mkdtemp(prefix=".originals-", dir=folder))
    originals = {path: aside / f"{place}-{path.name}" for place, path in enumerate(changes.paths)}
    try:
        with ExitStack() as undo:
            for path, original in originals.items():
                _change(path, original, changes, undo)
            yield
            undo.pop_all()
    except BaseException:
        if not any(original.exists() for original in originals.values()):
            shutil.rmtree(aside, ignore_errors=True)
        raise
    shutil.rmtree(aside, ignore_errors=True)


def _change(path: Path, original: Path, changes: FileChanges, undo: ExitStack) -> None:
    if existed := path.exists():
        path.replace(original)
        undo.callback(original.replace, path)
    if path in changes.deleted:
        return
    target = changes.moved.get(path, path)
    raw = changes.written[path] if path in changes.written else original.read_bytes()
    with target.open("xb") as file:
        undo.callback(target.unlink)
        file.write(raw)
    if existed:
        shutil.copymode(original, target)

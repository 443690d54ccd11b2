"""The files of a save folder: `save.json`, a backup that is written after it, and other copies."""

import hashlib
import os
import secrets
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from game.platform.disk import flush_to_disk
from game.platform.events import LARGEST_FILE
from game.saves.format import DamagedSaveError, NewerSaveError, decode
from game.saves.loading import BACKUP, SAVE, LoadResult, damaged_names, newest_save
from game.saves.store import SaveProblem

Result = TypeVar("Result")

RETRY_WAITS = (0.01, 0.03, 0.1, 0.3) if os.name == "nt" else ()
"""Seconds. Windows refuses to read or rename a file while a scanner or sync tool has it open."""

MOST_SEEN = 1000
"""Versions of the save that a sync tool may put back without causing a conflict copy."""


class SaveReplacedError(Exception):
    """The folder has a save that this copy of the game has neither read nor written."""


class SaveFiles:
    """Writes only over bytes that it has seen, since a sync tool may replace a file at any time."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen = OrderedDict[bytes, None]()
        """Digests, from the one that was read or written longest ago."""
        self._unread = {name for name in (SAVE, BACKUP) if not self._note(name)}
        self.opened = read_folder(folder)
        self._remember(self.opened.raw or None)
        self._conflict_copy: Path | None = None

    def has_other_copies(self) -> bool:
        """Whether a sound save that differs from the opened one is here, under any tool's name."""
        with suppress(OSError):
            paths = self._folder.glob("save*.json")
            return any(map(self._is_other_copy, paths))
        return False

    def prepare(self) -> None:
        """Before the first write, keeps what it would destroy: damaged files and older formats."""
        self._require_seen(*{SAVE, BACKUP} - self._unread)
        found = read_folder(self._folder, self.opened)
        if found.problem is SaveProblem.UNREADABLE:
            raise OSError("neither the save nor its backup can be read")
        if found.problem is SaveProblem.NEWER or found.save_data != self.opened.save_data:
            raise SaveReplacedError
        for name in {*found.damaged, *(name for name in self._unread if not self._note(name))}:
            _set_aside(self._folder / name)
        if found.older_name and not (self._folder / found.older_name).exists():
            _replace(self._folder / found.older_name, found.raw)

    def write(self, raw: bytes) -> None:
        def before_rename() -> None:
            self._require_seen(SAVE, BACKUP)
            self._remember(raw)

        _replace(self._folder / SAVE, raw, before_rename)
        _replace(self._folder / BACKUP, raw, lambda: self._require_seen(BACKUP))
        _flush_folder(self._folder)
        if self._conflict_copy:
            self._conflict_copy.unlink(missing_ok=True)
            self._conflict_copy = None

    def write_conflict_copy(self, raw: bytes) -> None:
        """One file for this launch, with a name that no other computer will choose."""
        name = f"save.conflict-{datetime.now():%Y-%m-%d}-{secrets.token_hex(3)}.json"
        self._conflict_copy = self._conflict_copy or self._folder / name
        _replace(self._conflict_copy, raw)
        _flush_folder(self._folder)

    def _note(self, name: str) -> bool:
        """Counts the file's present bytes as seen. Returns whether it could be read."""
        try:
            self._remember(_read(self._folder / name))
        except OSError:
            return False
        return True

    def _require_seen(self, *names: str) -> None:
        """What is found counts as newly seen, so that no run of failed writes forgets it."""
        for name in names:
            if (raw := _read(self._folder / name)) is not None:
                if (digest := _digest(raw)) not in self._seen:
                    raise SaveReplacedError
                self._seen.move_to_end(digest)

    def _remember(self, raw: bytes | None) -> None:
        if raw is not None:
            self._seen[digest := _digest(raw)] = None
            self._seen.move_to_end(digest)
        if len(self._seen) > MOST_SEEN:
            self._seen.popitem(last=False)

    def _is_other_copy(self, path: Path) -> bool:
        if path.name in (SAVE, BACKUP) or path.name.startswith("save.format-"):
            return False
        try:
            return decode(_read(path) or b"") != self.opened.save_data
        except NewerSaveError:
            return True
        except (DamagedSaveError, OSError):
            return False


def read_folder(folder: Path, earlier: LoadResult | None = None) -> LoadResult:
    """It changes nothing, so it needs no lock."""
    return newest_save(lambda name: _read(folder / name), earlier)


def _read(path: Path) -> bytes | None:
    """None for a missing file. Of one that is too large, only enough to show that."""
    try:
        with _retrying(lambda: path.open("rb")) as file:
            return file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        return None


def _digest(raw: bytes) -> bytes:
    return hashlib.sha256(raw).digest()


def _set_aside(path: Path) -> None:
    names = map(path.with_name, damaged_names(path.name))
    free = next(name for name in names if not name.exists())
    _retrying(lambda: path.rename(free))


def _replace(path: Path, raw: bytes, check: Callable[[], None] = lambda: None) -> None:
    """An atomic replace: after a power cut, the file is all old or all new.

    `check` is called as late as possible before each try, and may raise to prevent it.
    """
    temporary = path.with_suffix(".tmp")
    with _retrying(lambda: temporary.open("wb")) as file:
        file.write(raw)
        file.flush()
        flush_to_disk(file.fileno())

    def rename() -> None:
        check()
        temporary.replace(path)

    try:
        _retrying(rename)
    except SaveReplacedError:
        temporary.unlink()
        raise


def _retrying(operation: Callable[[], Result]) -> Result:
    for seconds in RETRY_WAITS:
        with suppress(PermissionError):
            return operation()
        time.sleep(seconds)
    return operation()


def _flush_folder(folder: Path) -> None:
    """Makes the renames durable. Windows cannot open a folder, and journals renames itself."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush_to_disk(descriptor)
        finally:
            os.close(descriptor)

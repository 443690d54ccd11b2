"""The two files of a save folder: `save.json`, and a backup that is written after it."""

import itertools
import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.saves.format import DamagedSaveError, NewerSaveError, SectionCache, decode_file
from game.saves.migrations import VERSION
from game.saves.save_data import SaveData
from game.saves.store import SaveProblem

SAVE, BACKUP = "save.json", "save.backup.json"


@dataclass(frozen=True)
class LoadResult:
    save_data: SaveData = field(default_factory=SaveData)
    problem: SaveProblem | None = None
    damaged: tuple[Path, ...] = ()
    """Files to set aside before writing over them."""
    raw: bytes = field(default=b"", repr=False)
    """The file that was read."""
    version: int = VERSION
    """The format of that file."""
    cache: SectionCache = field(default_factory=dict, repr=False, compare=False)


def read_folder(folder: Path, earlier: LoadResult | None = None) -> LoadResult:
    """The newest undamaged save. It changes nothing, so it needs no lock.

    A file that has not changed since an `earlier` read is not decoded again.
    """
    damaged, unreadable = [], False
    for path in (folder / SAVE, folder / BACKUP):
        try:
            raw = path.read_bytes()
            loaded = earlier if earlier and raw and raw == earlier.raw else _load(raw)
        except FileNotFoundError:
            continue
        except NewerSaveError:
            return LoadResult(problem=SaveProblem.NEWER)
        except (DamagedSaveError, OSError) as error:
            damaged.append(path)
            unreadable |= isinstance(error, OSError)
        else:
            problem = None if path.name == SAVE else SaveProblem.RESTORED
            return replace(loaded, problem=problem, damaged=tuple(damaged))
    # What could not be read may be perfectly good, so play must not start afresh over it.
    if unreadable:
        return LoadResult(problem=SaveProblem.UNREADABLE)
    return LoadResult(problem=SaveProblem.LOST if damaged else None, damaged=tuple(damaged))


def _load(raw: bytes) -> LoadResult:
    save_data, version, cache = decode_file(raw)
    return LoadResult(save_data, raw=raw, version=version, cache=cache)


def keep_older_file(folder: Path, found: LoadResult) -> None:
    """Keeps a save of an older format, once, so that the older release can still be given it."""
    path = folder / f"save.format-{found.version}.json"
    if found.version < VERSION and not path.exists():
        _replace(path, found.raw)


def write_folder(folder: Path, raw: bytes) -> None:
    for name in (SAVE, BACKUP):
        _replace(folder / name, raw)
    _sync_folder(folder)


def set_aside(path: Path) -> None:
    names = (path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
    path.rename(next(name for name in names if not name.exists()))


def _replace(path: Path, raw: bytes) -> None:
    """An atomic replace: after a power cut, the file is all old or all new."""
    temporary = path.with_suffix(".tmp")
    with temporary.open("wb") as file:
        file.write(raw)
        file.flush()
        os.fsync(file.fileno())
    temporary.replace(path)


def _sync_folder(folder: Path) -> None:
    """Makes the renames durable. Windows cannot open a folder, and journals renames itself."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

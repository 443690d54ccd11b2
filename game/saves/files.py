"""The two files of a save folder: `save.json`, and a backup that is written after it."""

import itertools
import os
from dataclasses import dataclass, field
from pathlib import Path

from game.saves.format import DamagedSaveError, NewerSaveError, decode
from game.saves.save_data import SaveData
from game.saves.store import SaveProblem

SAVE, BACKUP = "save.json", "save.backup.json"


@dataclass(frozen=True)
class LoadResult:
    save_data: SaveData = field(default_factory=SaveData)
    problem: SaveProblem | None = None
    damaged: tuple[Path, ...] = ()
    """Files to keep aside before writing over them."""


def read_folder(folder: Path) -> LoadResult:
    """The latest state that is whole. It changes nothing, so it needs no lock."""
    damaged, unreadable = [], False
    for path in (folder / SAVE, folder / BACKUP):
        try:
            save_data = decode(path.read_bytes())
        except FileNotFoundError:
            continue
        except NewerSaveError:
            return LoadResult(problem=SaveProblem.NEWER)
        except (DamagedSaveError, OSError) as error:
            damaged.append(path)
            unreadable |= isinstance(error, OSError)
        else:
            return LoadResult(
                save_data, None if path.name == SAVE else SaveProblem.RESTORED, tuple(damaged)
            )
    # What could not be read may be perfectly good, so play must not start afresh over it.
    if unreadable:
        return LoadResult(problem=SaveProblem.UNREADABLE)
    return LoadResult(problem=SaveProblem.LOST if damaged else None, damaged=tuple(damaged))


def write_folder(folder: Path, raw: bytes) -> None:
    for name in (SAVE, BACKUP):
        _replace(folder / name, raw)
    _sync_names(folder)


def set_aside(path: Path) -> None:
    names = (path.with_suffix(f".damaged-{number}.json") for number in itertools.count(1))
    path.rename(next(name for name in names if not name.exists()))


def _replace(path: Path, raw: bytes) -> None:
    """Whenever the power fails, the file is all old or all new."""
    draft = path.with_suffix(".tmp")
    with draft.open("wb") as file:
        file.write(raw)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _sync_names(folder: Path) -> None:
    """A rename is the folder's own data. Windows cannot open a folder, and journals its renames."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)

"""Chooses between a save and its backup, wherever they are stored."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from game.saves.format import DamagedSaveError, NewerSaveError, SectionCache, decode_file
from game.saves.migrations import VERSION
from game.saves.save_data import SaveData
from game.saves.store import SaveProblem

SAVE, BACKUP = "save.json", "save.backup.json"


@dataclass(frozen=True)
class LoadResult:
    save_data: SaveData = field(default_factory=SaveData)
    problem: SaveProblem | None = None
    damaged: tuple[str, ...] = ()
    """Files to set aside before writing over them."""
    raw: bytes = field(default=b"", repr=False)
    """The file that was read."""
    version: int = VERSION
    """The format of that file."""
    cache: SectionCache = field(default_factory=dict, repr=False, compare=False)

    @property
    def older_name(self) -> str | None:
        """Where a save of an older format is kept, so that its release can still be given it."""
        return f"save.format-{self.version}.json" if self.version < VERSION else None


def newest_save(
    read: Callable[[str], bytes | None], earlier: LoadResult | None = None
) -> LoadResult:
    """The newest that is undamaged. `read` gives None for a missing file, or raises `OSError`.

    A file that has not changed since an `earlier` read is not decoded again.
    """
    damaged, unreadable = [], False
    for name in (SAVE, BACKUP):
        try:
            if (raw := read(name)) is None:
                continue
            loaded = earlier if earlier and raw and raw == earlier.raw else _load(raw)
        except NewerSaveError:
            return LoadResult(problem=SaveProblem.NEWER)
        except (DamagedSaveError, OSError) as error:
            damaged.append(name)
            unreadable |= isinstance(error, OSError)
        else:
            problem = None if name == SAVE else SaveProblem.RESTORED
            return replace(loaded, problem=problem, damaged=tuple(damaged))
    # What could not be read may be perfectly good, so play must not start afresh over it.
    if unreadable:
        return LoadResult(problem=SaveProblem.UNREADABLE)
    return LoadResult(problem=SaveProblem.LOST if damaged else None, damaged=tuple(damaged))


def _load(raw: bytes) -> LoadResult:
    save_data, version, cache = decode_file(raw)
    return LoadResult(save_data, raw=raw, version=version, cache=cache)


def damaged_names(name: str) -> Iterator[str]:
    """A damaged file is kept under the first of these that is free."""
    stem = name.removesuffix(".json")
    return (f"{stem}.damaged-{number}.json" for number in itertools.count(1))

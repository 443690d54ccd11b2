"""A store that writes to a browser's records, under the same names as a save folder's files."""

from game.platform.records import RecordTable, WriteResult
from game.saves.format import encode
from game.saves.loading import BACKUP, SAVE, LoadResult, damaged_names, newest_save
from game.saves.save_data import SaveData
from game.saves.store import READ_ONLY, SaveProblem

PROBLEMS = {
    WriteResult.OUTDATED: SaveProblem.IN_USE,
    WriteResult.FULL: SaveProblem.FULL,
    WriteResult.FAILED: SaveProblem.BLOCKED,
}


class RecordStore:
    """Of two tabs, the one that is behind writes nothing, so neither can undo the other's play."""

    def __init__(self, records: RecordTable) -> None:
        self._records, found = records, records.read_all()
        blocked = LoadResult(problem=SaveProblem.BLOCKED)
        self._opened = blocked if found is None else newest_save(found.get)
        self.save_data = self._opened.save_data
        self._to_keep = _copies_to_keep(dict(found or {}), self._opened)
        self._is_writing = self._is_behind = False
        self._write_problem: SaveProblem | None = None
        if self._opened.problem:
            self._write()

    @property
    def problem(self) -> SaveProblem | None:
        return self._write_problem or self._opened.problem

    def save(self, save_data: SaveData) -> None:
        if save_data != self.save_data or self._write_problem:
            self.save_data = save_data
            self._write()

    def _write(self) -> None:
        """One at a time. Saves that come meanwhile become one write of the newest."""
        self._is_behind = self._is_writing
        if self._is_writing or self._opened.problem in READ_ONLY:
            return
        try:
            raw = encode(self.save_data, self._opened.cache)
        except ValueError:
            self._write_problem = SaveProblem.FAILED
            return
        self._is_writing = True
        self._records.write({**self._to_keep, SAVE: raw, BACKUP: raw}, self._on_result)

    def _on_result(self, result: WriteResult) -> None:
        self._is_writing, self._write_problem = False, PROBLEMS.get(result)
        if result is WriteResult.WRITTEN:
            self._to_keep = {}
        if self._is_behind:
            self._write()


def _copies_to_keep(found: dict[str, bytes], opened: LoadResult) -> dict[str, bytes]:
    """What the first write would otherwise destroy: damaged saves, and one of an older format."""
    copies = {
        next(free for free in damaged_names(name) if free not in found): found[name]
        for name in opened.damaged
    }
    if opened.older_name and opened.older_name not in found:
        copies[opened.older_name] = opened.raw
    return copies

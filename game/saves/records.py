"""A store that writes to a browser's records, under the same names as a save folder's files."""

from game.platform.records import RecordTable, WriteResult
from game.saves.format import encode
from game.saves.loading import BACKUP, SAVE, LoadResult, damaged_names, newest_save
from game.saves.store import SaveProblem
from game.saves.writing import WritingStore

PROBLEMS = {
    WriteResult.OUTDATED: SaveProblem.IN_USE,
    WriteResult.FULL: SaveProblem.FULL,
    WriteResult.FAILED: SaveProblem.BLOCKED,
}


class RecordStore(WritingStore):
    """Of two tabs, the one that is behind writes nothing, so neither can undo the other's play."""

    def __init__(self, records: RecordTable) -> None:
        self._records, found = records, records.read_all()
        blocked = LoadResult(problem=SaveProblem.BLOCKED)
        opened = blocked if found is None else newest_save(found.get)
        self._to_keep = _copies_to_keep(dict(found or {}), opened)
        self._is_writing = self._is_behind = False
        super().__init__(opened)

    def _write_soon(self) -> None:
        """One at a time. Saves that come meanwhile become one write of the newest."""
        self._is_behind = self._is_writing
        if self._is_writing:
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
            self._write_soon()


def _copies_to_keep(found: dict[str, bytes], opened: LoadResult) -> dict[str, bytes]:
    """What the first write would otherwise destroy: damaged saves, and one of an older format."""
    copies = {
        next(free for free in damaged_names(name) if free not in found): found[name]
        for name in opened.damaged
    }
    if opened.older_name and opened.older_name not in found:
        copies[opened.older_name] = opened.raw
    return copies

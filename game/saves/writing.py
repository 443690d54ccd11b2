"""When a store writes, and which problem it shows: the same for a folder and for a browser."""

from abc import ABC, abstractmethod

from game.saves.loading import LoadResult
from game.saves.save_data import SaveData
from game.saves.store import READ_ONLY, SaveProblem


class WritingStore(ABC):
    def __init__(self, opened: LoadResult) -> None:
        """Call it last: a save that was restored or lost is written again at once."""
        self._opened, self.save_data = opened, opened.save_data
        self._write_problem: SaveProblem | None = None
        if opened.problem:
            self._write_unless_read_only()

    @property
    def problem(self) -> SaveProblem | None:
        return self._write_problem or self._opened.problem

    def save(self, save_data: SaveData) -> None:
        if save_data != self.save_data or self._write_problem:
            self.save_data = save_data
            self._write_unless_read_only()

    def _write_unless_read_only(self) -> None:
        if self._opened.problem not in READ_ONLY:
            self._write_soon()

    @abstractmethod
    def _write_soon(self) -> None:
        """Starts writing `save_data` without blocking, and later sets `_write_problem`."""

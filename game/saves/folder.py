"""A store that writes to a folder, off the game's thread, and shares it with other copies."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from filelock import FileLock, Timeout

from game.saves.files import SaveFiles, SaveReplacedError
from game.saves.format import encode
from game.saves.save_data import SaveData
from game.saves.store import SaveProblem
from game.saves.writing import WritingStore


class FolderStore(WritingStore):
    """The folder belongs to the first copy of the game that has something to write.

    A child who clicks the icon twice plays in whichever window is on top, so a copy that has
    only been opened must not shut the other out.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = FileLock(folder / "save.lock", thread_local=False)
        self._owns_folder = False
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._writing: Future[None] | None = None
        self._files = SaveFiles(folder)
        self._copies = SaveProblem.OTHER_COPY if self._files.has_other_copies() else None
        super().__init__(self._files.opened)

    @property
    def problem(self) -> SaveProblem | None:
        return super().problem or self._copies

    def flush(self) -> None:
        """Wait until all that has been saved is on disk, or has failed to get there."""
        if self._writing:
            self._writing.result()

    def close(self) -> None:
        self.flush()
        self.save(self.save_data)
        self.flush()
        self._writer.shutdown()
        self._lock.release()

    def _write_soon(self) -> None:
        """A write that has not begun is dropped for the newer one, so that none pile up."""
        if self._writing:
            self._writing.cancel()
        self._writing = self._writer.submit(self._write, self.save_data)

    def _write(self, save_data: SaveData) -> None:
        try:
            raw = encode(save_data, self._opened.cache)
            self._folder.mkdir(parents=True, exist_ok=True)
            problem = self._write_save_or_copy(raw)
        except Timeout:
            problem = SaveProblem.IN_USE
        except (OSError, ValueError):
            problem = SaveProblem.FAILED
        self._write_problem = problem

    def _write_save_or_copy(self, raw: bytes) -> SaveProblem | None:
        try:
            if not self._owns_folder:
                self._claim()
            self._files.write(raw)
        except SaveReplacedError:
            self._files.write_conflict_copy(raw)
            return SaveProblem.REPLACED
        return None

    def _claim(self) -> None:
        """The system holds the lock, so a lock file that a sync tool has brought blocks nothing."""
        self._lock.acquire(blocking=False)
        try:
            self._files.prepare()
            self._owns_folder = True
        finally:
            if not self._owns_folder:
                self._lock.release()

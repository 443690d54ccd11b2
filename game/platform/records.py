"""Storage with no files: named records that are written together, as in a browser's database."""

from collections.abc import Callable, Mapping
from enum import StrEnum, auto
from typing import Protocol


class WriteResult(StrEnum):
    WRITTEN = auto()
    OUTDATED = auto()
    """Another copy of the game has written since this one read, so nothing was written."""
    FULL = auto()
    FAILED = auto()


class RecordTable(Protocol):
    def read_all(self) -> Mapping[str, bytes] | None:
        """As they were when the game opened. None if they cannot be read."""

    def write(self, records: Mapping[str, bytes], on_result: Callable[[WriteResult], None]) -> None:
        """Writes all or none, later. Call it again only once it has given its result."""

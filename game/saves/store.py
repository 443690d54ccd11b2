"""The storage boundary: all that the rest of the game knows about saving."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from game.saves.save_data import SaveData


class SaveProblem(Enum):
    """Something about the save that a grown-up should be told."""

    RESTORED = auto()
    LOST = auto()
    FAILED = auto()
    NEWER = auto()
    IN_USE = auto()
    UNREADABLE = auto()
    FULL = auto()
    BLOCKED = auto()
    """The browser's storage cannot be read or written."""
    REPLACED = auto()
    """Another save arrived while the game was open, so this play goes to a file of its own."""
    OTHER_COPY = auto()
    """The folder also has a different save, such as a sync tool's conflict copy."""


READ_ONLY = (SaveProblem.NEWER, SaveProblem.UNREADABLE, SaveProblem.BLOCKED)
"""After one of these on opening, nothing is written: what is there may be perfectly good."""


class Store(Protocol):
    @property
    def save_data(self) -> SaveData: ...

    @property
    def problem(self) -> SaveProblem | None: ...

    def save(self, save_data: SaveData) -> None:
        """Replaces `save_data` at once. The write happens later, and never blocks the caller."""


@dataclass
class MemoryStore:
    """Writes nothing: for previews and benchmarks."""

    save_data: SaveData = field(default_factory=SaveData)
    problem: SaveProblem | None = None

    def save(self, save_data: SaveData) -> None:
        self.save_data = save_data

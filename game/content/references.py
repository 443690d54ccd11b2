"""A place where content names a definition. The loader lists them only for a report that asks."""

from pathlib import Path
from typing import NamedTuple

from game.content.positions import Pointer


class IdReference(NamedTuple):
    kind: str
    id: str
    """As the game knows it."""
    file: Path
    pointer: Pointer
    written: str
    """As the file has it. It may be one word of the text at the pointer."""
    is_key: bool = False
    """Whether it is the pointer's last key, and not the value."""
    is_entry: bool = False
    """Whether it only lists or describes the definition, and so is deleted with it."""

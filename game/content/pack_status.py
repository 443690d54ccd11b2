"""What a family is told of an installed pack."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from game.content.diagnostics import NEWER_RELEASE, Diagnostic
from game.content.words import Word
from game.rules.battle.sheets import Name


class PackProblem(StrEnum):
    """Each value is the key of the words that say it."""

    DAMAGED = Word.PACK_DAMAGED
    NOT_A_PACK = Word.PACK_NOT_A_PACK
    TOO_LARGE = Word.PACK_TOO_LARGE
    UNSAFE = Word.PACK_UNSAFE
    NEWER = Word.PACK_NEWER
    BROKEN = Word.PACK_BROKEN
    CLASHES = Word.PACK_CLASHES
    SUPERSEDED = Word.PACK_SUPERSEDED
    OLDER = Word.PACK_OLDER
    CANNOT_WRITE = Word.PACK_CANNOT_WRITE


PROBLEMS_BY_CODE = {
    "unreadable": PackProblem.DAMAGED,
    "bad-picture": PackProblem.DAMAGED,
    "bad-font": PackProblem.DAMAGED,
    "not-content": PackProblem.NOT_A_PACK,
    "too-large": PackProblem.TOO_LARGE,
    "outside-folder": PackProblem.UNSAFE,
}


@dataclass(frozen=True)
class InstalledPack:
    path: Path
    """The zip or the folder, in the packs folder."""
    folder: Path | None = None
    """Where its files are. None if it could not be opened, and then it has no id either."""
    id: str = ""
    version: str = ""
    name: Name = field(default_factory=dict, compare=False)
    size: int = 0
    """In bytes."""
    is_on: bool = True
    problem: PackProblem | None = None
    errors: tuple[Diagnostic, ...] = ()

    @property
    def is_loaded(self) -> bool:
        return self.is_on and not self.problem

    @property
    def needs_attention(self) -> bool:
        return self.is_on and self.problem not in (None, PackProblem.SUPERSEDED)


def problem_from(errors: Iterable[Diagnostic]) -> PackProblem:
    """A file of a newer release explains any other error."""
    problem = None
    for error in errors:
        if error.code == "unknown-version" and NEWER_RELEASE in error.message:
            return PackProblem.NEWER
        problem = problem or PROBLEMS_BY_CODE.get(error.code)
    return problem or PackProblem.BROKEN

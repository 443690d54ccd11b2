"""All that is kept about one child, apart from the puzzles and the Night Village."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, field, replace

from game.rules.island.island import Island
from game.rules.magnets.board import Board
from game.rules.magnets.objectives.rescue import Tries
from game.rules.magnets.puzzle import Kind
from game.rules.rescues.day import Day, PlayTime
from game.rules.rescues.learner import Learner
from game.rules.rescues.spec import RescueSpec

LONGEST_NAME = 20


@dataclass(frozen=True)
class SavedRescue:
    """The rescue in progress. Its puzzle is generated again from the spec and the seed."""

    spec: RescueSpec
    seed: int
    animal: str
    fingerprint: str
    board: Board
    tries: Tries = field(default=Tries())


@dataclass(frozen=True)
class Child:
    name: str = ""
    learner: Learner = field(default_factory=Learner)
    day: Day = field(default=Day())
    play_time: PlayTime = field(default_factory=PlayTime)
    rescue: SavedRescue | None = None
    island: Island = field(default_factory=Island)
    demos_seen: frozenset[Kind] = frozenset()
    """The kinds of rescue whose demonstration has played."""
    finale_seen: bool = False
    village_locked: bool = False

    def named(self, text: str) -> Child:
        """The name is one printable line, with its Hangul composed into syllables."""
        words = " ".join(unicodedata.normalize("NFC", text).split())
        name = "".join(filter(str.isprintable, words)).strip()
        return replace(self, name=name[:LONGEST_NAME].rstrip())

"""What a puzzle asks for, and the board that it starts with."""

import hashlib
import itertools
from dataclasses import dataclass, field, replace
from enum import StrEnum

from game.rules.magnets.board import Board, Goal
from game.rules.magnets.bodies import standing
from game.rules.magnets.moves import tidied
from game.rules.magnets.objectives.counting import Counting
from game.rules.magnets.objectives.matching import Matching
from game.rules.magnets.objectives.objective import Objective
from game.rules.magnets.objectives.rescue import RESCUE_CAMERA, Rescue, RescueSetup
from game.rules.magnets.objectives.rescue_kinds import Bridge, Door, Ferry, Hide, Peek, Seesaw, Teen
from game.rules.magnets.objectives.share import Share
from game.rules.magnets.ring import Ring
from game.rules.magnets.ways import ALL_TOOLS, Tool
from game.rules.pack_ids import pack_of
from game.space.camera import Camera
from game.space.terrain import Terrain
from game.space.vector import Vec3

__all__ = ["ALL_TOOLS", "Demo", "Kind", "Layout", "Puzzle", "Tool"]


class Kind(StrEnum):
    COUNT = "count"
    MERGE = "merge"
    SPLIT = "split"
    MIXED = "mixed"
    BRIDGE = "bridge"
    FERRY = "ferry"
    HIDE = "hide"
    SEESAW = "seesaw"
    SHARE = "share"
    DOOR = "door"
    PEEK = "peek"
    TEEN = "teen"

    @property
    def is_rescue(self) -> bool:
        return self in RESCUE_KINDS


RESCUE_KINDS: dict[Kind, type[Rescue]] = {
    Kind.BRIDGE: Bridge,
    Kind.FERRY: Ferry,
    Kind.HIDE: Hide,
    Kind.SEESAW: Seesaw,
    Kind.SHARE: Share,
    Kind.DOOR: Door,
    Kind.PEEK: Peek,
    Kind.TEEN: Teen,
}

OBJECTIVES: dict[Kind, type[Objective]] = {
    Kind.COUNT: Counting,
    Kind.MERGE: Matching,
    Kind.SPLIT: Matching,
    Kind.MIXED: Matching,
    **RESCUE_KINDS,
}


class Demo(StrEnum):
    """What the ghost hand can show."""

    COUNT = "count"
    MERGE = "merge"
    SPLIT = "split"
    TURN = "turn"


@dataclass(frozen=True)
class Layout:
    spots: tuple[Vec3, ...] = ()
    """Where each starting friend has its feet. With none, the objective lays them out."""
    ring: Ring = field(default=Ring(Vec3(0.0, 0.0, 0.6)))
    camera: Camera = field(default=Camera())
    terrain: Terrain = field(default=Terrain())


@dataclass(frozen=True)
class Puzzle:
    id: str
    number: int
    kind: Kind
    start: tuple[int, ...]
    goal: Goal
    tools: frozenset[Tool] = ALL_TOOLS
    layout: Layout = field(default=Layout())
    setup: RescueSetup | None = None

    @classmethod
    def of_rescue(
        cls, id: str, number: int, kind: Kind, start: tuple[int, ...], setup: RescueSetup
    ) -> "Puzzle":
        """Its goal is its answer, and it is seen from the rescues' camera."""
        puzzle = cls(
            id, number, kind, start, Goal(), layout=Layout(camera=RESCUE_CAMERA), setup=setup
        )
        return replace(puzzle, goal=Goal(*puzzle.rescue.answer))

    def follows(self, other: "Puzzle") -> bool:
        """Whether solving that one opens this. A pack's first puzzle follows none."""
        return self.number == other.number + 1 and pack_of(self.id) == pack_of(other.id)

    @property
    def objective(self) -> Objective:
        """In its state before any move."""
        return OBJECTIVES[self.kind](self)

    @property
    def rescue(self) -> Rescue:
        """The objective of a puzzle whose kind is a rescue."""
        return RESCUE_KINDS[self.kind](self)

    @property
    def ring(self) -> Ring | None:
        return self.objective.ring

    def board_as_written(self) -> Board:
        """The starting friends exactly on their spots, whether or not there is room there."""
        ids = itertools.count(1)
        spots = self.layout.spots or self.objective.default_spots()
        facing = self.layout.camera.yaw
        bodies = (
            standing(list(itertools.islice(ids, number)), spot, facing)
            for number, spot in zip(self.start, spots, strict=False)
        )
        return Board(most_orbs=self.objective.most_orbs).regrouped(*bodies)

    def starting_board(self) -> Board:
        return tidied(self.board_as_written(), self.layout.terrain)


def task_hash(puzzle: Puzzle, *details: object) -> str:
    """A save keeps it with a board, to tell whether the puzzle has been edited since."""
    task = (puzzle.kind, puzzle.start, puzzle.goal.numbers, *details)
    return hashlib.sha256(" ".join(map(str, task)).encode()).hexdigest()[:16]

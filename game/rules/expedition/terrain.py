"""The tiles of a stage. A tile is one unit square; column 0 is leftmost and row 0 is lowest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import chain
from typing import NamedTuple


class Tile(StrEnum):
    """The value is the tile's character in a stage's file."""

    AIR = "."
    SOLID = "#"
    LEDGE = "="
    """Stood on at the top of its square, and passed through from below and from the sides."""
    HAZARD = "^"
    SPRING = "T"
    WIND_LEFT = "<"
    WIND_RIGHT = ">"
    FIRST_BLINK = "1"
    """A ledge that is there for the first half of each beat."""
    SECOND_BLINK = "2"
    IRON = "I"
    """A solid to which the party clings."""
    CRACKED = "%"
    """A ledge that Down does not drop through, and that breaks under a heavy party."""
    UPDRAFT = "U"
    DOOR = "D"
    """The doorway of a `PlateDoor`. It is not among the solids, even while that is shut."""
    RECALL = "R"
    """Air that calls left orbs back to the party."""


SOLIDS = frozenset({Tile.SOLID, Tile.IRON})
FIRM = SOLIDS | {Tile.LEDGE}
BLINKS = frozenset({Tile.FIRST_BLINK, Tile.SECOND_BLINK})
WINDS = {Tile.WIND_LEFT: -1, Tile.WIND_RIGHT: 1}
HARMLESS = frozenset(Tile) - SOLIDS - {Tile.HAZARD, Tile.SPRING, Tile.UPDRAFT}
MECHANISMS = frozenset({Tile.IRON, Tile.CRACKED, Tile.UPDRAFT, Tile.DOOR, Tile.RECALL})


class TileCell(NamedTuple):
    column: int
    row: int


class RoadPoint(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class TileMap:
    rows: tuple[tuple[Tile, ...], ...]
    """Lowest row first. All have the same length."""

    @classmethod
    def side_by_side(cls, maps: Sequence["TileMap"]) -> "TileMap":
        """With their lowest rows level, and air above any that is shorter than the rest."""
        height = max(each.height for each in maps)
        padded = (each.rows + ((Tile.AIR,) * each.width,) * (height - each.height) for each in maps)
        return cls(tuple(tuple(chain(*parts)) for parts in zip(*padded, strict=True)))

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def height(self) -> int:
        return len(self.rows)

    def at(self, column: int, row: int) -> Tile:
        """Beyond the edges, everything is air."""
        if 0 <= row < self.height and 0 <= column < self.width:
            return self.rows[row][column]
        return Tile.AIR

    def cells_of(self, *kinds: Tile) -> Iterator[TileCell]:
        for row, tiles in enumerate(self.rows):
            yield from (TileCell(column, row) for column, tile in enumerate(tiles) if tile in kinds)

    def is_safe(self, column: int, row: int) -> bool:
        """Whether a runner could stand in this cell for ever."""
        return self.at(column, row - 1) in FIRM and self.at(column, row) in HARMLESS

    def lowest_safe(self, column: int) -> TileCell | None:
        rows = (row for row in range(self.height + 1) if self.is_safe(column, row))
        return next((TileCell(column, row) for row in rows), None)

    @cached_property
    def solids(self) -> frozenset[tuple[int, int]]:
        """Cached, because collision checks read it many times a tick."""
        return frozenset(self.cells_of(*SOLIDS))

    @cached_property
    def springs(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.cells_of(Tile.SPRING))

    @cached_property
    def hazards(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.cells_of(Tile.HAZARD))

    @cached_property
    def irons(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.cells_of(Tile.IRON))

    @cached_property
    def updrafts(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.cells_of(Tile.UPDRAFT))

    @cached_property
    def recalls(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.cells_of(Tile.RECALL))

    @cached_property
    def cracked(self) -> frozenset[tuple[int, int]]:
        return frozenset(self.cells_of(Tile.CRACKED))


# The names in release 1, which other programs may import.
Cell = TileCell
Point = RoadPoint
Terrain = TileMap

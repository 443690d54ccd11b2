"""Plates, their doors and cracked floors, as they were drawn. `mechanisms` has their rules."""

from dataclasses import dataclass, replace

from game.rules.expedition.terrain import TileCell


@dataclass(frozen=True)
class Plate:
    """Lies on the ground of its cell."""

    index: int
    """Its place in `Stage.plates`."""
    column: int
    row: int
    orbs: int | None = None
    """How many it wants. None for a basket, which holds any count and moves nothing."""

    @property
    def cell(self) -> TileCell:
        return TileCell(self.column, self.row)

    def moved(self, columns: int, plates: int) -> "Plate":
        return replace(self, index=self.index + plates, column=self.column + columns)


@dataclass(frozen=True)
class PlateDoor:
    """One tile wide, with a solid tile above it and another below."""

    column: int
    rows: range
    plates: tuple[int, ...]
    """The indexes of the plates that must all have their numbers."""
    behind: int
    """The side away from its plates: 1 for right and -1 for left."""

    def moved(self, columns: int, plates: int) -> "PlateDoor":
        indexes = tuple(index + plates for index in self.plates)
        return replace(self, column=self.column + columns, plates=indexes)


@dataclass(frozen=True)
class CrackedFloor:
    """Cracked tiles side by side, which break together."""

    index: int
    """Its place in `Stage.cracked_floors`."""
    columns: range
    row: int

    @property
    def cells(self) -> list[TileCell]:
        return [TileCell(column, self.row) for column in self.columns]

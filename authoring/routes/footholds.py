"""Footholds: the places where the route search chooses its next move."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.expedition.stage import Mover, Stage
from game.rules.expedition.terrain import BLINKS, HARMLESS, RoadPoint, Tile, TileCell


class FootholdKind(Enum):
    FIRM = auto()
    MOVER = auto()
    BLINK = auto()
    SPRING = auto()


@dataclass(frozen=True, eq=False)
class Foothold:
    """One tile's width of something to stand on, or a spring."""

    surface: FootholdKind
    cells: tuple[TileCell, ...]
    """The cells that a runner on it can occupy: one, or all along a mover's track, in order."""
    mover: Mover | None = None

    @property
    def is_permanent(self) -> bool:
        """Whether a runner can wait here indefinitely, so that arriving earlier is never worse."""
        return self.surface in (FootholdKind.FIRM, FootholdKind.MOVER)

    def at(self, tick: int) -> RoadPoint:
        column, row = self.cells[0]
        if self.mover is None:
            return RoadPoint(column + 0.5, row)
        left, top = self.mover.at(tick)
        return RoadPoint(left + column - self.mover.column + 0.5, top)


def fixed_footholds(stage: Stage) -> dict[TileCell, Foothold]:
    terrain = stage.terrain
    surfaces = dict.fromkeys(terrain.cells_of(Tile.SPRING), FootholdKind.SPRING)
    for column, row in terrain.cells_of(Tile.SOLID, Tile.LEDGE, *BLINKS):
        above = TileCell(column, row + 1)
        if terrain.at(*above) in HARMLESS:
            surfaces[above] = FootholdKind.FIRM if terrain.is_safe(*above) else FootholdKind.BLINK
    return {cell: Foothold(surface, (cell,)) for cell, surface in surfaces.items()}


def footholds_on(mover: Mover) -> list[Foothold]:
    """One foothold for each tile of the mover, from left to right."""
    length = max(abs(mover.across), abs(mover.up))
    across, up = mover.across // length, mover.up // length
    return [
        Foothold(
            FootholdKind.MOVER,
            tuple(TileCell(column + across * n, mover.row + 1 + up * n) for n in range(length + 1)),
            mover,
        )
        for column in range(mover.column, mover.column + mover.width)
    ]

"""Rules out moves that walls, floors or shut doors would block, without simulating them."""

from game.rules.expedition.fixtures import PlateDoor
from game.rules.expedition.terrain import TileCell, TileMap

ROWS_ABOVE = 12
"""Of air over the terrain, which is more than a spring throws a runner."""


class Clearance:
    """Sets of rows are sets of bits."""

    def __init__(self, terrain: TileMap) -> None:
        self._open = [(1 << terrain.height + ROWS_ABOVE) - 1] * terrain.width
        for column, row in terrain.solids:
            self._open[column] ^= 1 << row
        self._found: dict[tuple[TileCell, int, int, tuple[PlateDoor, ...]], dict[int, int]] = {}

    def rows_from(
        self, start: TileCell, top: int, reach: int, shut: tuple[PlateDoor, ...] = ()
    ) -> dict[int, int]:
        """For each column, the rows up to `top` that open cells lead to without turning back."""
        if (key := (start, top, reach, shut)) not in self._found:
            below = (2 << top) - 1
            own = _spread(1 << start.row, self._open[start.column] & below)
            found = self._found[key] = {start.column: own}
            for side in (-1, 1):
                column, rows = start.column + side, own
                while (
                    rows and 0 <= column < len(self._open) and abs(column - start.column) <= reach
                ):
                    free = self._open[column] & below
                    for door in shut:
                        if door.column == column and door.behind == side:
                            free &= ~((1 << len(door.rows)) - 1 << door.rows.start)
                    rows = found[column] = _spread(rows & free, free)
                    column += side
        return self._found[key]


def _spread(rows: int, free: int) -> int:
    while (wider := rows | (rows << 1 | rows >> 1) & free) != rows:
        rows = wider
    return rows

"""All of a stage that a move can have read, given where the runner went.

Whatever `road.step` or `MoveSimulation` reads of a stage must be described here, or a stored move
could outlive an edit that changes it. Nothing is described by its index among the spots, which
changes when a coin is added far away.
"""

from hashlib import blake2b
from typing import NamedTuple

from authoring.routes.footholds import Foothold
from authoring.routes.situations import is_tracked
from game.rules.expedition.stage import NEARBY, PICK_UPS, Mover, Spot, SpotKind, Stage
from game.rules.expedition.terrain import Tile

COLUMNS_READ, ROWS_READ = 1, 2
"""How far from the cell of the runner's feet a tick reads tiles and pick-ups."""
FIXTURE_COLUMNS = 2
"""How far from the runner's column a plate, a door, a cracked floor or the end can matter."""


class CellBox(NamedTuple):
    """The cells that a runner's feet were in. Both ends are included."""

    left: int
    right: int
    bottom: int
    top: int


class Surroundings:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._cells = [list(map(str, column)) for column in zip(*stage.terrain.rows, strict=True)]
        for spot in stage.spots_of(*PICK_UPS):
            self._cells[spot.column][spot.row] += f"({spot.kind})"
        weighing = stage.terrain.cells_of(Tile.UPDRAFT, Tile.CRACKED)
        counting = {each.column for each in weighing}
        counting.update(plate.column for plate in stage.plates)
        counting.update(door.column for door in stage.plate_doors)
        counting.update(*(lift.columns for lift in stage.lifts))
        offsets = range(-FIXTURE_COLUMNS, FIXTURE_COLUMNS + 1)
        self._counting = {column + offset for column in counting for offset in offsets}
        self._in_column = list(map(self._column_text, range(stage.terrain.width)))
        self._add(stage.terrain.width, stage.terrain.width, "end")
        self._add(stage.door.column, stage.door.column, repr(stage.door))
        for plate in stage.plates:
            self._add(plate.column, plate.column, repr(plate))
        for door in stage.plate_doors:
            self._add(door.column, door.column, repr((door, self._numbers_of(door.plates))))
        for cracked in stage.cracked_floors:
            self._add(cracked.columns[0], cracked.columns[-1], repr((cracked.columns, cracked.row)))
        self._tracked = [
            (spot.index, *self._ends_of(spot), self._spot_text(spot))
            for spot in filter(is_tracked, stage.spots)
        ]
        self._digests: dict[tuple[CellBox, frozenset[int]], str] = {}

    def digest(self, box: CellBox, cleared: frozenset[int]) -> str:
        """The same for two stages only if a move that stays in the box cannot tell them apart."""
        if (digest := self._digests.get((box, cleared))) is None:
            left, right, bottom, top = box
            rows = slice(max(bottom - ROWS_READ, 0), max(top + ROWS_READ + 1, 0))
            columns = self._cells[max(left - COLUMNS_READ, 0) : right + COLUMNS_READ + 1]
            # Above the terrain is air, so a taller map that adds only air is the same.
            texts = ["".join(column[rows]).rstrip(".") for column in columns]
            texts += self._in_column[left : right + 1]
            for index, first, last, text in self._tracked:
                if first <= right and left <= last and index not in cleared:
                    texts.append(text)
            digest = blake2b("\n".join(texts).encode(), digest_size=12).hexdigest()
            self._digests[box, cleared] = digest
        return digest

    def reads_orbs(self, box: CellBox) -> bool:
        """Whether the party's orbs, or those on plates, can matter to a move within the box."""
        return not self._counting.isdisjoint(range(box.left, box.right + 1))

    def name_of(self, foothold: Foothold) -> str:
        """All that a move reads of its start or its destination, however far away that is."""
        (column, row), mover = foothold.cell, foothold.mover
        name = f"{foothold.kind},{column},{row},{foothold.side}"
        return f"{name},{self._mover_text(mover)}" if mover else name

    def _column_text(self, column: int) -> str:
        stage, section = self._stage, self._stage.section_at(column)
        mechanisms = (
            bool(stage.plates),
            stage.has_mechanism_near[column],
            column in self._counting,
        )
        movers = "".join(map(self._mover_text, stage.movers_near[column]))
        return f"{section.index} {section.light} {section.heavy} {mechanisms} {movers}"

    def _add(self, first: int, last: int, text: str) -> None:
        for column in range(first - FIXTURE_COLUMNS, last + FIXTURE_COLUMNS + 1):
            if 0 <= column < len(self._in_column):
                self._in_column[column] += text

    def _ends_of(self, spot: Spot) -> tuple[int, int]:
        """The first and last columns where it matters. A shut gate does anywhere beyond it."""
        left, right = spot.patrol
        last = self._stage.terrain.width if spot.kind is SpotKind.GATE else spot.column + right
        return spot.column - left - NEARBY, last + NEARBY

    def _spot_text(self, spot: Spot) -> str:
        signpost = None if spot.fork is None else self._stage.spots[spot.fork].cell
        return repr((spot.kind.value, spot.cell, spot.dodgeable, spot.patrol, signpost))

    def _mover_text(self, mover: Mover) -> str:
        track = (mover.column, mover.row, mover.width, mover.across, mover.up)
        return repr((*track, mover.lift, self._numbers_of(mover.plates))).replace(" ", "")

    def _numbers_of(self, plates: tuple[int, ...]) -> list[tuple[int, int | None]]:
        return [(index, self._stage.plates[index].orbs) for index in plates]

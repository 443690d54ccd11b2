"""What a proof can find wrong."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.expedition.stage import Stage
from game.rules.expedition.terrain import TileCell


class RouteFaultKind(StrEnum):
    NO_WAY_ON = "no way on"
    """The end cannot be reached. The cell is the nearest to it that can."""
    OUT_OF_REACH = "out of reach"
    """Of the pick-up or stop in the cell."""
    TIGHT_JUMP = "tight jump"
    TRAP = "trap"
    GAVE_UP = "gave up"
    NO_ENTRANCE = "no entrance"
    NO_EXIT = "no exit"
    NO_JOIN = "no join"
    """The cell is an exit, and `other` the entrance that cannot be reached from it."""
    TRAP_FROM_NEIGHBOUR = "trap from a neighbour"
    """`other` is in the neighbour."""


@dataclass(frozen=True)
class SectionCell:
    section: int
    """Its section's place among those that the proof was given."""
    cell: TileCell
    """The section's own."""

    @classmethod
    def of(cls, stage: Stage, cell: TileCell) -> "SectionCell":
        sections, own = (
            [each for each in stage.sections if each.columns],
            stage.section_at(cell.column),
        )
        return cls(sections.index(own), TileCell(cell.column - own.columns.start, cell.row))


@dataclass(frozen=True)
class RouteFault:
    kind: RouteFaultKind
    at: SectionCell
    other: SectionCell | None = None
    """For a spot that is out of reach, the nearest that the party gets."""
    orbs: tuple[int, ...] = ()
    """The counts that it is a fault for. Empty if it is for all."""
    left: int = 0
    """For a trap, the fewest orbs that were left on plates."""


@dataclass(frozen=True)
class RouteProof:
    faults: tuple[RouteFault, ...]
    ground: tuple[TileCell, ...] = ()
    """The firm ground and the springs that were reached. Of a join, those reached only by it."""
    ticks: int = 0
    """How many were simulated."""

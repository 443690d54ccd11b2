"""Simulates a move, unless an earlier proof did and nothing that it read has changed since."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from authoring.routes.footholds import PHASE_TICKS, Foothold, FootholdKind, Footholds
from authoring.routes.moves import MoveSimulation, RouteMove
from authoring.routes.shared_ticks import SharedTicks
from authoring.routes.situations import Situation, Situations
from authoring.routes.surroundings import CellBox, Surroundings
from game.rules.expedition.mechanisms import is_running
from game.rules.expedition.road import Road
from game.rules.expedition.stage import Stage

RECORDS_OF_A_MOVE = 6
"""For other spots cleared, other neighbours, and the stage before the last few edits."""


class MoveRecord(NamedTuple):
    """What a simulation found, in JSON values that mean the same in an edited stage."""

    box: Sequence[int]
    """A `CellBox`."""
    digest: str
    """Of the surroundings of that box."""
    first_column: int
    last_column: int
    """The runner moved through these, and the columns between."""
    ticks: int
    same_beyond: float
    touched: Sequence[Sequence[int]]
    """The cells of the spots, in order."""
    landing: str | None
    """The name of a foothold. None if the move is of no use."""
    landing_phase: int
    recalls: bool
    is_hurt: bool


MoveRecords = dict[str, list[MoveRecord]]
"""By the move, and by the orbs if it could have read them; the most recently used last."""


class MoveCache:
    def __init__(
        self, stage: Stage, footholds: Footholds, situations: Situations, records: MoveRecords
    ) -> None:
        """It adds to `records`, which may be those of any stage."""
        self._footholds, self._situations, self._records = footholds, situations, records
        self._surroundings = Surroundings(stage)
        self._ticks = SharedTicks()
        self._starts: dict[tuple[Situation, Foothold, int], Road] = {}
        self._names = {each: self._surroundings.name_of(each) for each in footholds.all}
        self.foothold_named = {name: foothold for foothold, name in self._names.items()}
        self.spot_in = {(spot.column, spot.row): spot for spot in stage.spots}

    def record_of(
        self, situation: Situation, move: RouteMove, phase: int, delay: int
    ) -> MoveRecord:
        (orbs, left_on, cleared), (start, destination, style, via) = situation, move
        ends = f"{self._names[start]} {self._names[destination]}"
        for_any = f"{ends} {style} {via and (via.column, via.row)} {phase} {delay}"
        for_these_orbs = f"{for_any} {orbs}{left_on}"
        for key in (for_any, for_these_orbs):
            for record in reversed(self._records.get(key, ())):
                if record.digest == self._surroundings.digest(CellBox(*record.box), cleared):
                    return self._used(key, record)
        record = self._simulated(situation, move, phase, delay)
        aims_at_a_lift = destination.mover is not None and destination.mover.lift is not None
        reads_orbs = aims_at_a_lift or self._surroundings.reads_orbs(CellBox(*record.box))
        return self._used(for_these_orbs if reads_orbs else for_any, record)

    def _used(self, key: str, record: MoveRecord) -> MoveRecord:
        others = (each for each in self._records.pop(key, ()) if each is not record)
        self._records[key] = [*others, record][-RECORDS_OF_A_MOVE:]
        return record

    def _simulated(
        self, situation: Situation, move: RouteMove, phase: int, delay: int
    ) -> MoveRecord:
        if (start := (situation, move.start, phase)) not in self._starts:
            self._starts[start] = self._situations.road_at(*start)
        road = self._starts[start]
        simulation = MoveSimulation(self._footholds, move, road, delay, self._ticks).run()
        road, landing = simulation.road, simulation.landing
        if simulation.is_hurt and move.start.kind is FootholdKind.FIRM:
            landing = self._footholds.find(FootholdKind.FIRM, *road.safe)
        name, landing_phase = None, 0
        if landing and not simulation.has_pressed:
            is_moving = landing.mover is None or is_running(road, landing.mover)
            name = self._names[landing]
            landing_phase = road.tick // PHASE_TICKS % landing.phases * is_moving
        first, last = floor(simulation.leftmost), floor(simulation.rightmost)
        touched = [spot.cell for spot in simulation.touched]
        # A fight or a stop stands the party on its own cell.
        columns = [first, last, *(cell.column for cell in touched)]
        rows = [floor(simulation.lowest), floor(simulation.highest), *(row for _, row in touched)]
        box = CellBox(min(columns), max(columns), min(rows), max(rows))
        return MoveRecord(
            box,
            self._surroundings.digest(box, situation.cleared),
            first,
            last,
            len(simulation.keys),
            simulation.same_beyond,
            touched,
            name,
            landing_phase,
            simulation.calls_orbs_back,
            simulation.is_hurt,
        )

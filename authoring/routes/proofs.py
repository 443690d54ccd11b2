"""Proves one section, or a whole stage.

A party may arrive with any count from the fewest to ten. A fixed orb adds one. A fight, a stop, an
item or a neighbouring section may add any number, and nothing takes one away.
"""

from collections.abc import Iterator, Sequence
from math import dist

from authoring.routes.faults import RouteFault, RouteFaultKind, RouteProof, SectionCell
from authoring.routes.footholds import FootholdKind, members
from authoring.routes.graph import CALM_PHASE
from authoring.routes.links import MAX_SEARCH_TICKS, LinkTable, OutOfTicksError
from authoring.routes.move_cache import MoveRecords
from authoring.routes.moves import KEYS, MAX_MOVE_TICKS
from authoring.routes.regions import Explorer
from authoring.routes.situations import Situation, is_tracked
from authoring.routes.survey import Reach, State, WaysOn
from game.rules.expedition.events import Hurt
from game.rules.expedition.road import put_back, step, stepped_back
from game.rules.expedition.stage import FIGHTS, PICK_UPS, SectionMap, Spot, SpotKind, Stage
from game.rules.expedition.terrain import TileCell, TileMap
from game.rules.magnets.board import MOST_ORBS

MOST_TRAPS = 10


def stage_of(maps: Sequence[SectionMap]) -> Stage:
    """Just these sections. The party starts at the first one's entrance."""
    blank = Stage("", 0, {}, "", TileMap(()), TileCell(0, 0), (), ())  # type: ignore[arg-type]
    return blank.made_of(maps)


def exit_of(stage: Stage) -> TileCell | None:
    """Where sections without a boss room end: on the lowest ground of the last column."""
    return None if stage.boss_room.columns else stage.terrain.lowest_safe(stage.terrain.width - 1)


def prove(
    maps: Sequence[SectionMap],
    fewest: int,
    max_ticks: int = MAX_SEARCH_TICKS,
    records: MoveRecords | None = None,
) -> RouteProof:
    """Of one section or of all three, for a party that enters with at least `fewest` orbs."""
    stage = stage_of(maps)
    if not stage.terrain.is_safe(*stage.start):
        return RouteProof((RouteFault(RouteFaultKind.NO_ENTRANCE, SectionCell(0, stage.start)),))
    if not (stage.boss_room.columns or exit_of(stage)):
        last = SectionCell(0, TileCell(stage.terrain.width - 1, 0))
        return RouteProof((RouteFault(RouteFaultKind.NO_EXIT, last),))
    table = LinkTable(stage, max_ticks * len(maps), records)
    try:
        return _Prover(table, range(fewest, MOST_ORBS + 1)).proof()
    except OutOfTicksError:
        return given_up(table)


def given_up(table: LinkTable) -> RouteProof:
    at = SectionCell.of(table.stage, table.last_tried)
    return RouteProof((RouteFault(RouteFaultKind.GAVE_UP, at),), ticks=table.ticks)


class _Prover:
    def __init__(self, table: LinkTable, counts: range) -> None:
        self._table, self._stage, self._counts = table, table.stage, counts
        self._footholds = table.footholds
        self._sure, self._loose = Explorer(table, only_sure=True), Explorer(table, only_sure=False)
        self._start = table.footholds.firm_node(table.stage.start)
        self._exit = exit_of(table.stage)
        self._ends = 1 << table.footholds.firm_node(self._exit) if self._exit else 0
        self._faults: dict[tuple[RouteFaultKind, TileCell], tuple[TileCell | None, list[int]]] = {}
        self._growth = self._places_of_growth()
        self._put_back: set[tuple[int, frozenset[int]]] = set()

    def proof(self) -> RouteProof:
        for orbs in reversed(self._counts):
            self._check_count(orbs)
        faults = [
            RouteFault(kind, self._at(cell), other and self._at(other), self._unless_all(orbs))
            for (kind, cell), (other, orbs) in self._faults.items()
        ]
        if blocked := [fault for fault in faults if fault.kind is RouteFaultKind.NO_WAY_ON]:
            return RouteProof(tuple(blocked), ticks=self._table.ticks)
        reach = Reach(self._loose, also=self._elsewhere)
        reach.extend((Situation(orbs), self._start) for orbs in self._counts)
        faults += self._traps(WaysOn(reach, self._ends).stuck())
        ground = reach.anywhere & self._footholds.nodes_of(FootholdKind.FIRM, FootholdKind.SPRING)
        return RouteProof(tuple(faults), tuple(self._cells(ground)), self._table.ticks)

    def _check_count(self, orbs: int) -> None:
        """The end and each optional spot, for a party that gains only the fixed orbs."""
        start = [(Situation(orbs), self._start)]
        sure, loose = Reach(self._sure).extend(start), None
        is_tight = not self._has_ended(sure)
        if is_tight:
            loose, end = Reach(self._loose).extend(start), self._exit or self._stage.boss.cell
            if not self._has_ended(loose):
                self._note(RouteFaultKind.NO_WAY_ON, self._nearest(loose, end), orbs)
                return
            self._note(RouteFaultKind.TIGHT_JUMP, self._nearest(sure, end), orbs)
        for spot in self._stage.spots:
            if is_meant_for(self._stage, spot, orbs) and (is_tight or not _has_got(sure, spot)):
                loose = loose or Reach(self._loose).extend(start)
                if not _has_got(loose, spot):
                    nearest = self._nearest(loose, spot.cell)
                    self._note(RouteFaultKind.OUT_OF_REACH, spot.cell, orbs, nearest)
                elif not is_tight:
                    self._note(RouteFaultKind.TIGHT_JUMP, self._nearest(sure, spot.cell), orbs)

    def _has_ended(self, reach: Reach) -> bool:
        return (
            bool(reach.anywhere & self._ends) if self._exit else self._stage.boss.index in reach.met
        )

    def _note(
        self, kind: RouteFaultKind, cell: TileCell, orbs: int, other: TileCell | None = None
    ) -> None:
        self._faults.setdefault((kind, cell), (other, []))[1].append(orbs)

    def _places_of_growth(self) -> list[tuple[int, int, Spot | None]]:
        """Some nodes, the node at which a party there may gain an orb, and what gives it."""
        footholds, places = self._footholds, []
        for spot in self._stage.spots:
            if spot.kind in FIGHTS or spot.is_stop:
                left, right = spot.patrol
                columns = range(spot.column - left, spot.column + right + 1)
                near = sum(1 << footholds.firm_node(TileCell(each, spot.row)) for each in columns)
                places.append((near, footholds.firm_node(spot.cell), spot))
        doorways = (node for node in members(self._ends | 1 << self._start))
        return [*places, *((1 << node, node, None) for node in doorways)]

    def _elsewhere(self, situation: Situation, nodes: int) -> Iterator[State]:
        """After a level-up, a dodgeable foe, a visit next door, a shut gate or `put_back`."""
        orbs, _, cleared = situation
        for near, node, spot in self._growth:
            if nodes & near and not (spot and is_tracked(spot) and spot.index not in cleared):
                yield Situation(orbs, (), cleared), node
                yield Situation(min(orbs + 1, MOST_ORBS), (), cleared), node
        whole = Situation(orbs, (), cleared)
        for gate in self._stage.gates:
            before = self._footholds.firm_node(TileCell(gate.column - 1, gate.row))
            if gate.index not in cleared and nodes >> before & 1:
                road = self._table.situations.road_at(whole, self._footholds.of_node[before], 0)
                yield whole, self._footholds.firm_node(stepped_back(road, gate).safe)
        if (orbs, cleared) not in self._put_back:
            self._put_back.add((orbs, cleared))
            foothold = self._footholds.of_node[next(members(nodes))]
            road = put_back(self._table.situations.road_at(whole, foothold, 0))
            yield whole, self._footholds.firm_node(road.safe)

    def _traps(self, stuck: dict[Situation, int]) -> list[RouteFault]:
        """One for each place. All that leads only into a trap is part of it."""
        ground = self._footholds.nodes_of(FootholdKind.FIRM, FootholdKind.CRACKED)
        found: list[tuple[int, list[Situation]]] = []
        for situation, nodes in sorted(stuck.items(), key=lambda each: len(each[0].left_on)):
            while nodes:
                node = next(members(nodes & ground or nodes))
                region = self._loose.region_of(situation, node).nodes
                nodes &= ~region
                if not ground >> node & 1 and (
                    region & ground or self._can_fall(situation, region)
                ):
                    continue
                same = [trap for trap in found if trap[0] & region]
                for other, _ in same:
                    region |= other
                situations = [*(each for _, those in same for each in those), situation]
                found = [*(trap for trap in found if trap not in same), (region, situations)]
        return [
            RouteFault(
                RouteFaultKind.TRAP,
                self._at(min(self._cells(nodes & ground or nodes))),
                orbs=self._unless_all([each.orbs for each in situations]),
                left=min(len(each.left_on) for each in situations),
            )
            for nodes, situations in found[:MOST_TRAPS]
        ]

    def _can_fall(self, situation: Situation, nodes: int) -> bool:
        """A party that is hurt goes back to the firm ground that it came from."""
        for node in members(nodes):
            foothold = self._footholds.of_node[node]
            phase = node - foothold.first if foothold.phases > 1 else CALM_PHASE
            for side in (-1, 0, 1):
                road = self._table.situations.road_at(situation, foothold, phase)
                for _ in range(MAX_MOVE_TICKS):
                    road, events = step(road, KEYS[side, False, True])
                    if any(isinstance(event, Hurt) for event in events):
                        return True
        return False

    def _unless_all(self, counts: list[int]) -> tuple[int, ...]:
        is_all = set(counts) >= set(self._counts)
        return () if is_all else tuple(sorted(set(counts)))

    def _nearest(self, reach: Reach, cell: TileCell) -> TileCell:
        return min(sorted(self._cells(reach.anywhere)), key=lambda each: dist(each, cell))

    def _cells(self, nodes: int) -> Iterator[TileCell]:
        return (self._footholds.of_node[node].cell for node in members(nodes))

    def _at(self, cell: TileCell) -> SectionCell:
        return SectionCell.of(self._stage, cell)


def is_meant_for(stage: Stage, spot: Spot, entering: int) -> bool:
    """Whether it is a pick-up or a stop that a party must reach, if it starts with so many orbs."""
    if not (spot.kind in PICK_UPS or spot.is_stop):
        return False
    found = sum(orb.index < spot.index for orb in stage.spots_of(SpotKind.ORB))
    return spot.only_for is None or min(entering + found, MOST_ORBS) in spot.only_for


def _has_got(reach: Reach, spot: Spot) -> bool:
    return spot.index in reach.met if spot.is_stop else reach.can_take(spot)

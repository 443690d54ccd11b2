"""Proves that one section leads to the next, and that no other way across leads to a trap."""

from collections.abc import Iterator, Sequence

from authoring.routes.faults import RouteFault, RouteFaultKind, RouteProof, SectionCell
from authoring.routes.footholds import FootholdKind, members
from authoring.routes.links import LinkTable, OutOfTicksError
from authoring.routes.move_cache import MoveRecords
from authoring.routes.proofs import given_up, stage_of
from authoring.routes.regions import EVERYWHERE, Explorer
from authoring.routes.situations import Situation, is_tracked
from game.rules.expedition.stage import SectionMap, SpotKind
from game.rules.expedition.terrain import TileCell
from game.rules.magnets.board import MOST_ORBS

SEAM_COLUMNS = 14
"""How far from its end a section's footholds may lead into its neighbour."""


def prove_join(
    maps: Sequence[SectionMap],
    proofs: Sequence[RouteProof],
    max_ticks: int,
    records: MoveRecords | None = None,
) -> RouteProof:
    """`proofs` are those of the two sections."""
    table = LinkTable(stage_of(maps), max_ticks, records)
    try:
        return _JoinProver(table, maps[0].terrain.width, proofs).proof()
    except OutOfTicksError:
        return given_up(table)


class _JoinProver:
    def __init__(self, table: LinkTable, seam: int, proofs: Sequence[RouteProof]) -> None:
        self._table, self._seam, footholds = table, seam, table.footholds
        left, right = proofs
        cells = {*left.ground, *(TileCell(column + seam, row) for column, row in right.ground)}
        cells.update(boss.cell for boss in table.stage.spots_of(SpotKind.BOSS))
        ground = footholds.nodes_of(FootholdKind.FIRM, FootholdKind.SPRING)
        self._proven = ground & sum(each.nodes for each in footholds.all if each.cell in cells)
        self._near = footholds.nodes_in(range(seam - SEAM_COLUMNS, seam + SEAM_COLUMNS))
        self._unproven = 0

    def proof(self) -> RouteProof:
        table = self._table
        spots = (spot for spot in table.stage.spots if spot.kind is not SpotKind.BOSS)
        cleared = frozenset(spot.index for spot in spots if is_tracked(spot))
        parties = (Situation(orbs, (), cleared) for orbs in range(1, MOST_ORBS + 1))
        unlike = {table.situations.view_of(each): each for each in parties}.values()
        faults = {fault.kind: fault for each in unlike for fault in self._faults(each)}
        ground = tuple(table.footholds.of_node[node].cell for node in members(self._unproven))
        return RouteProof(tuple(faults.values()), ground, table.ticks)

    def _faults(self, situation: Situation) -> Iterator[RouteFault]:
        stage, footholds, proven = self._table.stage, self._table.footholds, self._proven
        way_out, way_in = map(stage.terrain.lowest_safe, (self._seam - 1, self._seam))
        assert way_out and way_in
        start, end = (1 << footholds.firm_node(cell) for cell in (way_out, way_in))
        if not self._reached(situation, start, self._near, end, only_sure=True) & end:
            yield self._fault(RouteFaultKind.NO_JOIN, way_out, way_in)
        left, firm = footholds.nodes_in(range(self._seam)), footholds.nodes_of(FootholdKind.FIRM)
        for here, origin in ((left, way_out), (~left, way_in)):
            there = ~here & ~proven
            new = self._reached(situation, proven & self._near & here, there) & there & firm
            self._unproven |= new
            for node in members(new):
                if not self._reached(situation, 1 << node, EVERYWHERE, proven) & proven:
                    cell = footholds.of_node[node].cell
                    yield self._fault(RouteFaultKind.TRAP_FROM_NEIGHBOUR, cell, origin)
                    break

    def _reached(
        self,
        situation: Situation,
        nodes: int,
        within: int,
        until: int = 0,
        *,
        only_sure: bool = False,
    ) -> int:
        """With nothing left on plates and every spot cleared, no exit changes the situation."""
        explorer, before = Explorer(self._table, only_sure=only_sure, within=within), 0
        while nodes != before and not nodes & until:
            before, (nodes, exits) = nodes, explorer.explore(situation, nodes, until)
            for link in exits:
                nodes |= 1 << link.outcome.end
        return nodes

    def _fault(self, kind: RouteFaultKind, at: TileCell, other: TileCell) -> RouteFault:
        stage = self._table.stage
        return RouteFault(kind, SectionCell.of(stage, at), SectionCell.of(stage, other))

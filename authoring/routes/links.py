"""Links: the moves that have been simulated from each node, and where they ended."""

from dataclasses import dataclass, field
from math import dist, inf
from typing import NamedTuple

from authoring.routes.footholds import STANDING, Foothold, FootholdKind
from authoring.routes.graph import GUST_PHASE, Candidate, FootholdGraph
from authoring.routes.move_cache import MoveCache, MoveRecords
from authoring.routes.moves import JUMPS, UP_FIRST, MoveStyle, RouteMove
from authoring.routes.situations import Situation, Situations, is_tracked
from game.rules.expedition.mechanisms import after_a_press
from game.rules.expedition.stage import FIGHTS, Spot, Stage
from game.rules.expedition.terrain import Tile

SLACK_TICKS = 6
"""A sure move also works when made this many ticks late: a tenth of a second."""
SAME_LANDING_DISTANCE = 2.0
"""Two landings at most this many tiles apart leave a player with the same choices."""

MAX_SEARCH_TICKS = 1_500_000
"""How many ticks the search of one section may simulate before it gives up."""


class OutOfTicksError(Exception):
    """The search has simulated as much as it may."""


class MoveResult(NamedTuple):
    end: int
    """A node."""
    spots: tuple[Spot, ...]
    """The tracked spots that it touched."""
    pick_ups: frozenset[int]
    recalls: bool
    """Whether it would call left orbs back."""
    is_hurt: bool


@dataclass(frozen=True, eq=False, slots=True)
class Link:
    start: int
    move: RouteMove
    phase: int
    is_timed: bool
    ticks: int
    outcome: MoveResult
    is_sure: bool
    is_exit: bool
    """Whether it may change the situation."""


@dataclass(slots=True)
class NodeLinks:
    """All that is known of one node, in the views that are alike near it."""

    pending: dict[int, Candidate]
    """The candidates that are still untried."""
    sought: int
    """The nodes that they are for."""
    links: list[Link] = field(default_factory=list)
    misses: set[tuple[int, MoveStyle, bool]] = field(default_factory=set)
    """The pick-ups that a style does not touch, in a gust or not."""


class PlayedMove(NamedTuple):
    """A simulation, for the views that have these values of these facts."""

    facts: int
    values: int
    outcome: MoveResult | None
    ticks: int
    same_beyond: float
    has_touched_via: bool


class LinkTable:
    """Simulates moves as they are asked for, each once for all the views that it holds in."""

    def __init__(
        self, stage: Stage, max_ticks: int = MAX_SEARCH_TICKS, records: MoveRecords | None = None
    ) -> None:
        """`records` spare it moves, and it adds to them. Their ticks count as if simulated."""
        self.stage, self.graph, self.situations = stage, FootholdGraph(stage), Situations(stage)
        self.footholds = self.graph.footholds
        records = {} if records is None else records
        self._moves = MoveCache(stage, self.footholds, self.situations, records)
        self.ticks, self.link_count, self._max_ticks = 0, 0, max_ticks
        self.attempts, self.last_tried = 0, stage.start
        self._plates = {self.footholds.firm_node(plate.cell): plate for plate in stage.plates}
        self._presses: dict[Situation, list[tuple[Situation, int]]] = {}
        self._facts_near: dict[Foothold, int] = {}
        self._known: dict[tuple[int, int], NodeLinks] = {}
        self._in_view: dict[tuple[int, int], NodeLinks] = {}
        self._played: dict[tuple[object, ...], list[PlayedMove]] = {}

    def at(self, situation: Situation, view: int, node: int) -> NodeLinks:
        if (known := self._in_view.get((view, node))) is None:
            known = self._in_view[view, node] = self._shared_with_like_views(situation, view, node)
        return known

    def _shared_with_like_views(self, situation: Situation, view: int, node: int) -> NodeLinks:
        foothold = self.footholds.of_node[node]
        if (facts := self._facts_near.get(foothold)) is None:
            facts = self.situations.facts_in(self.graph.columns_near(foothold))
            self._facts_near[foothold] = facts
        if (known := self._known.get((node, view & facts))) is None:
            candidates = self.graph.candidates(node, self.situations.stopped_lifts(situation))
            shut = self.situations.shut_doors(situation, self.graph.columns_near(foothold))
            pending = {
                index: each
                for index, each in enumerate(candidates)
                if self._is_there(situation, each.destination)
                and not (shut and self.graph.is_behind(shut, foothold, each.destination.cells))
            }
            known = self._known[node, view & facts] = NodeLinks(pending, _sought(pending))
        return known

    def presses(self, situation: Situation) -> list[tuple[Situation, int]]:
        """For each plate, the situation after one press, and its node."""
        if (found := self._presses.get(situation)) is None:
            orbs, left_on, cleared = situation
            found = self._presses[situation] = [
                (Situation(orbs, after_a_press(left_on, orbs, plate), cleared), node)
                for node, plate in self._plates.items()
            ]
        return found

    def attempt(self, situation: Situation, known: NodeLinks, node: int, index: int) -> list[Link]:
        """Tries a pending candidate, and returns the links that it adds."""
        count = len(known.links)
        if candidate := known.pending.pop(index, None):
            self.attempts += 1
            known.sought = _sought(known.pending)
            self.links_for(situation, known, node, candidate)
        return known.links[count:]

    def links_for(
        self,
        situation: Situation,
        known: NodeLinks,
        node: int,
        candidate: Candidate,
        via: Spot | None = None,
    ) -> None:
        """Tries the candidate's styles until one surely works, and keeps each new outcome."""
        start = self.footholds.of_node[node]
        for style in candidate.styles:
            move = RouteMove(start, candidate.destination, style, via)
            # Until it has touched a pick-up, a move is the same wherever it means to land.
            take_off = via and (via.index, style, candidate.phase == GUST_PHASE)
            if take_off in known.misses:
                continue
            played = self._play(situation, move, candidate.phase, 0)
            if take_off and not played.has_touched_via:
                known.misses.add(take_off)
            if (outcome := played.outcome) is None:
                continue
            is_exit = bool(outcome.spots or outcome.recalls)
            if not is_exit and (outcome.is_hurt or (outcome.end == node and not outcome.pick_ups)):
                continue
            is_sure = self._is_sure(situation, move, candidate, outcome)
            if not any(old.outcome == outcome and old.is_sure >= is_sure for old in known.links):
                phase, is_timed = candidate.phase, candidate.is_timed
                link = Link(node, move, phase, is_timed, played.ticks, outcome, is_sure, is_exit)
                known.links.append(link)
                self.link_count += 1
            landing = self.footholds.of_node[outcome.end]
            has_worked = (
                via.index in outcome.pick_ups if via else _is_as_good(landing, move.destination)
            )
            if is_sure and has_worked:
                return

    def _is_there(self, situation: Situation, foothold: Foothold) -> bool:
        kind = foothold.kind
        if kind is FootholdKind.CRACKED or self.stage.terrain.at(*foothold.cell) is Tile.UPDRAFT:
            section = self.stage.section_at(foothold.cell.column)
            carried = situation.orbs - len(situation.left_on)
            if kind is FootholdKind.CRACKED:
                return not section.is_heavy(carried)
            if kind in (FootholdKind.UPDRAFT, FootholdKind.FIRM):
                return section.is_light(carried) == (kind is FootholdKind.UPDRAFT)
        return True

    def _is_sure(
        self, situation: Situation, move: RouteMove, candidate: Candidate, outcome: MoveResult
    ) -> bool:
        landing = self.footholds.of_node[outcome.end]
        is_meant = _is_same_landing(landing, move.destination) or landing.kind not in STANDING
        if outcome.is_hurt or move.style is MoveStyle.COYOTE_JUMP:
            return False
        if not (is_meant or outcome.spots or move.via):
            return False
        if not (
            move.style in JUMPS or move.start.kind is FootholdKind.SPRING or candidate.is_timed
        ):
            return True
        late = self._play(situation, move, candidate.phase, SLACK_TICKS).outcome
        if late is None or late.is_hurt or (move.via and move.via.index not in late.pick_ups):
            return False
        is_alike = (late.spots, late.recalls) == (outcome.spots, outcome.recalls)
        return is_alike and _is_same_landing(landing, self.footholds.of_node[late.end])

    def _play(self, situation: Situation, move: RouteMove, phase: int, delay: int) -> PlayedMove:
        start, destination, style, via = move
        view, is_fixed = (
            self.situations.view_of(situation),
            not (via or destination.mover or start.mover),
        )
        key = (start, style, phase, delay)
        exact = self._played.setdefault((*key, destination, via and via.index), [])
        for played in exact:
            if view & played.facts == played.values:
                return played
        # A move that never had to brake is the same for every destination further on.
        unbraked: list[PlayedMove] = []
        if is_fixed and style not in (*UP_FIRST, MoveStyle.SINK, MoveStyle.WAIT):
            x = destination.at(0).x
            heading = 1 if x > start.cell.column + 0.5 else -1
            unbraked = self._played.setdefault((*key, heading, destination.kind), [])
            for played in unbraked:
                if view & played.facts == played.values and x * heading > played.same_beyond:
                    return played
        played = self._simulate(situation, move, phase, delay)
        exact.append(played)
        if played.same_beyond < inf:
            unbraked.append(played)
        return played

    def _simulate(
        self, situation: Situation, move: RouteMove, phase: int, delay: int
    ) -> PlayedMove:
        self.last_tried = move.start.cell
        if self.ticks > self._max_ticks:
            raise OutOfTicksError
        record = self._moves.record_of(situation, move, phase, delay)
        self.ticks += record.ticks
        facts = self.situations.facts_in(range(record.first_column, record.last_column + 1))
        if move.destination.mover:
            facts |= self.situations.facts_in(move.destination.mover.columns)
        values = self.situations.view_of(situation) & facts
        touched = [self._moves.spot_in[column, row] for column, row in record.touched]
        outcome = None
        if record.landing:
            outcome = MoveResult(
                self._moves.foothold_named[record.landing].first + record.landing_phase,
                tuple(filter(is_tracked, touched)),
                frozenset(spot.index for spot in touched if not is_tracked(spot)),
                record.recalls,
                record.is_hurt,
            )
        has_touched = move.via in touched
        return PlayedMove(facts, values, outcome, record.ticks, record.same_beyond, has_touched)


def ends_in_a_fight(link: Link) -> Spot | None:
    """The guard that the link meets, if any. No move gets past one."""
    return next((s for s in link.outcome.spots if s.kind in FIGHTS and s.unavoidable), None)


def _sought(pending: dict[int, Candidate]) -> int:
    nodes = 0
    for candidate in pending.values():
        nodes |= candidate.nodes
    return nodes


def _is_same_landing(one: Foothold, other: Foothold) -> bool:
    is_near = dist(one.cell, other.cell) <= SAME_LANDING_DISTANCE
    return (one.kind is other.kind and is_near) or _is_as_good(one, other)


def _is_as_good(landing: Foothold, destination: Foothold) -> bool:
    """The tiles of one wall or updraft all lead to one another."""
    if landing.kind in (FootholdKind.WALL, FootholdKind.UPDRAFT):
        return landing.kind is destination.kind and landing.cell.column == destination.cell.column
    return landing is destination

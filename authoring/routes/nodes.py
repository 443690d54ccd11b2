"""The nodes of the route search: how one leads to the next, and which are worth expanding."""

from dataclasses import dataclass
from math import dist

from authoring.routes.footholds import Foothold, FootholdKind
from authoring.routes.graph import FootholdGraph
from authoring.routes.moves import JUMPS, WAIT_TICKS, MoveSimulation, MoveStyle
from game.rules.expedition.beat import BEAT, BLINK_STAY, blink_left
from game.rules.expedition.road import Road, set_out
from game.rules.expedition.runner import Keys

SAME_LANDING_DISTANCE = 2.0
"""Two landings at most this many tiles apart leave a player with the same choices."""
BLINK_SLACK_FACTOR = 3
"""After a landing, a blinking ledge must stay for at least this many times the slack."""


@dataclass(frozen=True, eq=False)
class SearchNode:
    road: Road
    foothold: Foothold
    parent: "SearchNode | None" = None
    last_keys: tuple[Keys, ...] = ()
    waits: int = 0
    """How many waits in a row led to this node."""

    @classmethod
    def begin(cls, graph: FootholdGraph) -> "SearchNode":
        return cls(set_out(graph.stage), graph.fixed[graph.stage.start])

    @property
    def keys(self) -> list[Keys]:
        parts: list[tuple[Keys, ...]] = []
        node: SearchNode | None = self
        while node:
            parts.append(node.last_keys)
            node = node.parent
        return [keys for part in reversed(parts) for keys in part]


def play_move(
    graph: FootholdGraph, node: SearchNode, simulation: MoveSimulation, slack: int
) -> tuple[SearchNode | None, int]:
    """Plays a move, and returns the resulting node and the number of ticks simulated.

    The node is None unless the move succeeds both on time and `slack` ticks late.
    """
    landing, ticks = _landing(graph, simulation, slack), len(simulation.keys)
    if landing is None:
        return None, ticks
    if slack and _needs_timing(graph, simulation):
        late = MoveSimulation(simulation.move, node.road, delay=slack)
        other, spot = _landing(graph, late, slack), simulation.move.via
        ticks += len(late.keys)
        if not (other and _is_same_landing(landing, other)):
            return None, ticks
        if spot and spot.index not in late.road.cleared:
            return None, ticks
    waits = node.waits + 1 if simulation.move.style is MoveStyle.WAIT else 0
    return SearchNode(simulation.road, landing, node, tuple(simulation.keys), waits), ticks


def _landing(graph: FootholdGraph, simulation: MoveSimulation, slack: int) -> Foothold | None:
    if not simulation.run():
        return None
    road = simulation.road
    if simulation.spring and not road.runner.on_ground:
        return graph.fixed[simulation.spring]
    foothold = graph.foothold_under(road.runner, road.tick)
    if foothold and foothold.surface is FootholdKind.BLINK and simulation.move.style in JUMPS:
        column, row = foothold.cells[0]
        if (
            blink_left(road.stage.terrain.at(column, row - 1), road.tick)
            < BLINK_SLACK_FACTOR * slack
        ):
            return None
    return foothold


def _needs_timing(graph: FootholdGraph, simulation: MoveSimulation) -> bool:
    start, destination, style, _ = simulation.move
    if style is MoveStyle.WAIT:
        return False
    return (
        style in JUMPS
        or start.surface is FootholdKind.SPRING
        or graph.depends_on_time(start, destination)
    )


def _is_same_landing(one: Foothold, other: Foothold) -> bool:
    return (
        one.surface is other.surface and dist(one.cells[0], other.cells[0]) <= SAME_LANDING_DISTANCE
    )


class VisitedFootholds:
    """Where a search has been, and whether arriving there again could find anything new."""

    def __init__(self, graph: FootholdGraph) -> None:
        self._graph = graph
        self.footholds: set[Foothold] = set()
        self._closed: set[Foothold] = set()
        """Footholds where no other arrival time could be better."""
        self._tried_phases: set[tuple[Foothold, int]] = set()
        """For the others, the phases of the beat at which a move to them has started."""
        self._longest_stay: dict[Foothold, int] = {}

    def is_closed(self, foothold: Foothold) -> bool:
        return foothold in self._closed

    def is_worth_trying(self, destination: Foothold, tick: int) -> bool:
        return (
            destination not in self._closed
            and (destination, _beat_phase(tick)) not in self._tried_phases
        )

    def arrive(self, foothold: Foothold, start_tick: int, tick: int) -> bool:
        """Records an arrival, and returns whether it is better than all earlier ones."""
        if not self.is_worth_trying(foothold, start_tick):
            return False
        self.footholds.add(foothold)
        self._tried_phases.add((foothold, _beat_phase(start_tick)))
        if foothold.surface is FootholdKind.BLINK:
            return self._stays_longer(foothold, tick)
        if foothold.is_permanent or not self._graph.depends_on_time(foothold, foothold):
            self._closed.add(foothold)
        return True

    def _stays_longer(self, blink: Foothold, tick: int) -> bool:
        """Whether this landing leaves more time on the ledge than any before.

        A runner who lands earlier can wait, and so can do everything that a later one can.
        """
        column, row = blink.cells[0]
        stay = blink_left(self._graph.stage.terrain.at(column, row - 1), tick)
        if stay <= self._longest_stay.get(blink, 0):
            return False
        self._longest_stay[blink] = stay
        if stay >= BLINK_STAY - 2 * WAIT_TICKS:
            self._closed.add(blink)
        return True


def _beat_phase(tick: int) -> int:
    return tick % BEAT // WAIT_TICKS

"""Where a search has been, and whether going there again could show it anything new."""

from authoring.routes.footholds import Foothold, Surface
from authoring.routes.graph import FootholdGraph
from authoring.routes.moves import WAIT_TICKS
from game.rules.expedition.beat import BEAT, BLINK_STAY, blink_left


class VisitedFootholds:
    def __init__(self, graph: FootholdGraph) -> None:
        self._graph = graph
        self.footholds: set[Foothold] = set()
        self._closed: set[Foothold] = set()
        """Those for which no other time of arrival would be better."""
        self._tried_phases: set[tuple[Foothold, int]] = set()
        """For the rest, when in the beat a manoeuvre has set off for them."""
        self._longest_stay: dict[Foothold, int] = {}

    def is_closed(self, foothold: Foothold) -> bool:
        return foothold in self._closed

    def is_worth_trying(self, destination: Foothold, tick: int) -> bool:
        return (
            destination not in self._closed
            and (destination, _beat_phase(tick)) not in self._tried_phases
        )

    def arrive(self, foothold: Foothold, start_tick: int, tick: int) -> bool:
        """Notes an arrival, and says whether it is better than any before."""
        if not self.is_worth_trying(foothold, start_tick):
            return False
        self.footholds.add(foothold)
        self._tried_phases.add((foothold, _beat_phase(start_tick)))
        if foothold.surface is Surface.BLINK:
            return self._stays_longer(foothold, tick)
        if foothold.is_permanent or not self._graph.depends_on_time(foothold, foothold):
            self._closed.add(foothold)
        return True

    def _stays_longer(self, blink: Foothold, tick: int) -> bool:
        """Whoever lands sooner after a ledge appears can wait, and do all that a later one can."""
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

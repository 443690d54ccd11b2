"""Where a search has been, and whether going there again could show it anything new."""

from authoring.routes.chart import Chart
from authoring.routes.footholds import Foothold, Surface
from authoring.routes.pilot import WAIT_TICKS
from game.rules.expedition.beat import BEAT, BLINK_STAY, blink_left


class Visits:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self.footholds: set[Foothold] = set()
        self._spent: set[Foothold] = set()
        """Those for which no other time of arrival would be better."""
        self._moments: set[tuple[Foothold, int]] = set()
        """For the rest, when in the beat a manoeuvre has set off for them."""
        self._longest_stay: dict[Foothold, int] = {}

    def is_spent(self, foothold: Foothold) -> bool:
        return foothold in self._spent

    def is_worth_setting_off(self, aim: Foothold, tick: int) -> bool:
        return aim not in self._spent and (aim, _moment(tick)) not in self._moments

    def arrive(self, foothold: Foothold, set_off: int, tick: int) -> bool:
        """Notes an arrival, and says whether it is better than any before."""
        if not self.is_worth_setting_off(foothold, set_off):
            return False
        self.footholds.add(foothold)
        self._moments.add((foothold, _moment(set_off)))
        if foothold.ground is Surface.BLINK:
            return self._stays_longer(foothold, tick)
        if foothold.lasts or not self._chart.depends_on_time(foothold, foothold):
            self._spent.add(foothold)
        return True

    def _stays_longer(self, blink: Foothold, tick: int) -> bool:
        """Whoever lands sooner after a ledge appears can wait, and do all that a later one can."""
        column, row = blink.cells[0]
        stay = blink_left(self._chart.stage.terrain.at(column, row - 1), tick)
        if stay <= self._longest_stay.get(blink, 0):
            return False
        self._longest_stay[blink] = stay
        if stay >= BLINK_STAY - 2 * WAIT_TICKS:
            self._spent.add(blink)
        return True


def _moment(tick: int) -> int:
    return tick % BEAT // WAIT_TICKS

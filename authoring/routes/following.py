"""Plays a plan on a real road. Each link was found from rest, so some need a wait before them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from authoring.routes.footholds import PHASE_TICKS, STANDING, Foothold, FootholdKind
from authoring.routes.links import LinkTable
from authoring.routes.moves import KEYS, MoveSimulation, MoveStyle, RouteMove
from authoring.routes.planning import PlanStep
from authoring.routes.situations import situation_of
from authoring.routes.survey import State
from game.rules.expedition.beat import CYCLE
from game.rules.expedition.events import Touched
from game.rules.expedition.mechanisms import is_running, mover_tick
from game.rules.expedition.road import NO_KEYS, Road, step
from game.rules.expedition.runner import Keys
from game.rules.expedition.stage import FIGHTS, Spot

MOST_WAITS = CYCLE // PHASE_TICKS + 2
SETTLING_WAITS = 4
AMPLE_STAY = 3 * PHASE_TICKS
"""Ticks on a blinking ledge that are worth going on with, although the plan had more."""
MOST_RETRIES = 30
"""How often the follower may go back a step, to play it another way."""


class Position(NamedTuple):
    road: Road
    foothold: Foothold
    keys: tuple[Keys, ...] = ()
    """Those that led here from the position before."""
    is_diverted: bool = False
    """Whether it met a foe that the plan passed by, so that it needs a new plan."""

    @property
    def state(self) -> State:
        mover, foothold = self.foothold.mover, self.foothold
        is_moving = mover is None or is_running(self.road, mover)
        phase = self.road.tick // PHASE_TICKS % foothold.phases * is_moving
        return situation_of(self.road), foothold.first + phase


def followed(
    table: LinkTable, start: Position, plan: Sequence[PlanStep], goal: Spot | None = None
) -> list[Position] | int:
    """The position after each step, up to any diversion; or the index of a step that failed.

    The last step must touch `goal`.
    """
    steps = [(index, each) for index, each in enumerate(plan) if not _is_only_a_wait(each)]
    positions: list[Position] = []
    ways: list[Iterator[Position]] = []
    furthest, retries = 0, 0
    while len(positions) < len(steps) and not (positions and positions[-1].is_diverted):
        if len(ways) == len(positions):
            furthest = max(furthest, len(ways))
            found = _ways_to(table, (positions or [start])[-1], steps[len(ways)][1])
            if goal and len(ways) == len(steps) - 1:
                found = (
                    each for each in found if each.is_diverted or goal.index in each.road.cleared
                )
            ways.append(found)
        if position := next(ways[-1], None):
            positions.append(position)
        elif positions and _depends_on_arrival(positions[-1]) and retries < MOST_RETRIES:
            retries += 1
            ways.pop()
            positions.pop()
        else:
            return steps[furthest][0]
    return positions


def _depends_on_arrival(position: Position) -> bool:
    """Elsewhere the party can come to rest and wait, so how it came there cannot matter."""
    return position.foothold.kind in (FootholdKind.BLINK, FootholdKind.SPRING, FootholdKind.UPDRAFT)


def _is_only_a_wait(planned: PlanStep) -> bool:
    link = planned.link
    if link is None or link.is_exit or link.outcome.pick_ups:
        return False
    start = link.move.start
    return link.move.style is MoveStyle.WAIT and bool(start.nodes >> link.outcome.end & 1)


def _ways_to(table: LinkTable, here: Position, planned: PlanStep) -> Iterator[Position]:
    """Plays the step at once, and then after each longer wait."""
    road, keys, link = here.road, tuple[Keys, ...](), planned.link
    situation, wait = situation_of(road), RouteMove(here.foothold, here.foothold, MoveStyle.WAIT)
    phases = max(here.foothold.phases, table.footholds.of_node[planned.after[1]].phases)
    is_timed = phases > 1 or (link and link.is_timed)
    for _ in range(MOST_WAITS if is_timed else SETTLING_WAITS):
        if link is None:
            if not road.runner.vx and (pressed := _pressed(road, here.foothold, keys)):
                yield pressed
                return
        else:
            played = MoveSimulation(table.footholds, link.move, road).run()
            if (there := _position_after(played, keys)) and _is_as_planned(table, there, planned):
                yield there
        played = MoveSimulation(table.footholds, wait, road).run()
        if (there := _position_after(played, keys)) is None:
            return
        if situation_of(there.road) != situation and not there.is_diverted:
            return
        if there.is_diverted:
            yield there
        if there.is_diverted or not _is_still_on(there.foothold, here.foothold):
            return
        road, keys = there.road, there.keys


def _is_still_on(now: Foothold, before: Foothold) -> bool:
    """A running party may slide on to the next tile before it turns back."""
    return now is before or (
        now.kind is before.kind and now.kind in STANDING and now.cell.row == before.cell.row
    )


def _position_after(played: MoveSimulation, before: tuple[Keys, ...]) -> Position | None:
    if played.landing is None or played.has_pressed:
        return None
    is_diverted = any(s.kind in FIGHTS and s.dodgeable and not s.is_stop for s in played.touched)
    return Position(played.road, played.landing, (*before, *played.keys), is_diverted)


def _is_as_planned(table: LinkTable, there: Position, planned: PlanStep) -> bool:
    (situation, node), (wanted, end) = there.state, planned.after
    if there.is_diverted:
        return situation.cleared <= wanted.cleared
    foothold = table.footholds.of_node[end]
    if situation != wanted or there.foothold is not foothold:
        return False
    if foothold.kind is FootholdKind.BLINK:
        stay, planned_stay = (
            table.graph.stay_on(foothold, n - foothold.first) for n in (node, end)
        )
        return stay >= min(planned_stay, AMPLE_STAY)
    return True


def _pressed(road: Road, plate: Foothold, before: tuple[Keys, ...]) -> Position | None:
    """A lift is started in step with the beat, as it was when its links were found."""
    keys = [*before, NO_KEYS]
    road, _ = step(road, NO_KEYS)
    for _ in range(2 * CYCLE):
        after, _ = step(road, KEYS[0, False, True])
        lifts = (
            lift for lift in road.stage.lifts if is_running(after, lift) > is_running(road, lift)
        )
        if all(after.tick % lift.period == 0 == mover_tick(after, lift) for lift in lifts):
            return Position(step(after, NO_KEYS)[0], plate, (*keys, KEYS[0, False, True], NO_KEYS))
        road, events = step(road, NO_KEYS)
        keys.append(NO_KEYS)
        if any(isinstance(event, Touched) for event in events):
            break
    return None

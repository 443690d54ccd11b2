"""Simulates one move between two footholds, jumping and steering as a player would."""

from enum import IntEnum, auto
from itertools import product
from math import floor, inf
from typing import NamedTuple

from authoring.routes.footholds import PHASE_TICKS, Foothold, FootholdKind, Footholds
from authoring.routes.shared_ticks import SharedTicks
from game.rules.expedition.events import (
    Clung,
    Event,
    Hurt,
    Landed,
    NoOrbToSpare,
    OrbLeft,
    OrbsTakenBack,
    Sprang,
    Touched,
)
from game.rules.expedition.mechanisms import is_light, is_running, mover_tick
from game.rules.expedition.movement import AIR_ACCELERATION, HANG_SPEED
from game.rules.expedition.road import Road, cleared
from game.rules.expedition.runner import Cling, Keys
from game.rules.expedition.stage import FIGHTS, Spot, SpotKind
from game.rules.expedition.terrain import RoadPoint
from game.rules.magnets.board import MOST_ORBS

MAX_MOVE_TICKS = 150
MAX_RUN_UP_TICKS = 30
MAX_FLOAT_TICKS = 45
HOP_TICKS = 7
DROP_TICKS = 6
LOOK_AHEAD_TICKS = 6

TAKE_OFF_OFFSET = 0.3
"""How far past the middle of its tile a run-up ends."""
POSITION_TOLERANCE = 0.1

KEYS = {
    (side, jump, down): Keys(side < 0, side > 0, jump, down)
    for side, jump, down in product((-1, 0, 1), (False, True), (False, True))
}


class MoveStyle(IntEnum):
    """An `IntEnum`, because the search hashes one for each move and that is quicker."""

    WALK = auto()
    """No jump: along the ground or iron, off an edge, or through the air from a spring."""
    RUN_UP = auto()
    JUMP = auto()
    HOP = auto()
    CLIMB = auto()
    """Jumps straight up, and steers sideways only when high enough to clear an overhang."""
    RISE = auto()
    """As `CLIMB`, from a spring or in an updraft."""
    DROP = auto()
    SINK = auto()
    """Holds Down until it is level with its goal: in an updraft, or beside an iron wall."""
    COYOTE_JUMP = auto()
    """Runs off the edge, and jumps on the last tick of coyote time. Players cannot rely on it."""
    WAIT = auto()
    """Comes to the middle of its foothold, until the next phase or the next bounce."""


JUMPS = (MoveStyle.RUN_UP, MoveStyle.JUMP, MoveStyle.HOP, MoveStyle.CLIMB, MoveStyle.COYOTE_JUMP)
UP_FIRST = (MoveStyle.CLIMB, MoveStyle.RISE)


class RouteMove(NamedTuple):
    start: Foothold
    destination: Foothold
    style: MoveStyle
    via: Spot | None = None
    """A pick-up to steer for first."""


def after_touching(road: Road, spot: Spot) -> Road:
    """As in a run where each fight is won, and only a fixed orb adds to the party."""
    road = cleared(road, spot)
    return road._replace(orbs=min(road.orbs + 1, MOST_ORBS)) if spot.kind is SpotKind.ORB else road


class MoveSimulation:
    """Plays one move tick by tick, clearing every spot that the runner touches."""

    def __init__(
        self,
        footholds: Footholds,
        move: RouteMove,
        road: Road,
        delay: int = 0,
        ticks: SharedTicks | None = None,
    ) -> None:
        """`delay` is the ticks by which the action comes late, as a player's press may."""
        self.road = road
        self.keys: list[Keys] = []
        self.landing: Foothold | None = None
        """None unless it ended unhurt, on a foothold."""
        self.touched: list[Spot] = []
        self.is_hurt = False
        self.calls_orbs_back = False
        self.has_pressed = False
        """Whether Down worked a plate, which no move is meant to."""
        self.leftmost = self.rightmost = road.runner.x
        self.lowest = self.highest = road.runner.y
        self.same_beyond = -inf
        """It would be the same for any goal further than this, times its direction."""
        self._footholds, self._move, self._delay = footholds, move, delay
        self._ticks = ticks or SharedTicks()
        self._action_tick: int | None = None
        self._heading = 1 if self._point_of(move.destination).x > road.runner.x else -1

    def run(self) -> "MoveSimulation":
        self._play()
        landing = self.landing
        if landing and landing.phases > 1:
            self._settle(landing)
        return self

    def _play(self) -> None:
        start, destination, style, via = self._move
        is_fixed = destination.mover is None and via is None
        goal = self._point_of(destination)
        float_after = 0 if destination.kind is FootholdKind.UPDRAFT else MAX_FLOAT_TICKS
        while len(self.keys) < MAX_MOVE_TICKS:
            before = self.road.runner
            events = self._step(self._next_keys(goal if is_fixed else self._goal()))
            if events and self._is_ended_by(events):
                return
            runner, ticks = self.road.runner, len(self.keys)
            if runner.on_ground or runner.cling:
                if self._has_arrived():
                    self.landing = self._holding()
                    return
                is_stopped = ticks > self._delay + 2 and runner[:2] == before[:2]
                if style is not MoveStyle.WAIT and (is_stopped or ticks > MAX_RUN_UP_TICKS):
                    return
            elif ticks > float_after and runner.vy > 0:
                updraft = self._holding()
                if updraft and updraft is not start and is_light(self.road):
                    self.landing, self.same_beyond = updraft, inf
                    return

    def _settle(self, landing: Foothold) -> None:
        """Stays on what moves until the next phase; or, on a stopped lift, until that is home."""
        self._move = RouteMove(landing, landing, MoveStyle.WAIT)
        while self._is_between_phases(landing):
            events = self._step(self._next_keys(self._goal()))
            if events and self._is_ended_by(events):
                return
            if not self.road.runner.on_ground:
                self.landing = None
                return

    def _is_between_phases(self, landing: Foothold) -> bool:
        if landing.mover and not is_running(self.road, landing.mover):
            return mover_tick(self.road, landing.mover) > 0
        return self.road.tick % PHASE_TICKS > 0

    def _step(self, keys: Keys) -> list[Event]:
        self.keys.append(keys)
        self.road, events, recalls = self._ticks.step(self.road, keys)
        self.calls_orbs_back |= recalls
        x, y = self.road.runner[:2]
        if x > self.rightmost:
            self.rightmost = x
        elif x < self.leftmost:
            self.leftmost = x
        if y > self.highest:
            self.highest = y
        elif y < self.lowest:
            self.lowest = y
        return events

    def _is_ended_by(self, events: list[Event]) -> bool:
        is_ended, spring = False, None
        for event in events:
            if isinstance(event, Hurt):
                self.is_hurt, self.landing = True, None
                return True
            self.has_pressed |= isinstance(event, OrbLeft | OrbsTakenBack | NoOrbToSpare)
            if isinstance(event, Touched):
                self.touched.append(event.spot)
                self.road = after_touching(self.road, event.spot)
                is_ended |= event.spot.kind in FIGHTS or event.spot.is_stop
            elif isinstance(event, Sprang):
                spring = self._footholds.find(FootholdKind.SPRING, *event.spring)
            is_ended |= isinstance(event, Landed | Sprang | Clung)
        if is_ended:
            self.landing = spring if spring and not self.road.runner.on_ground else self._holding()
        return is_ended

    def _holding(self) -> Foothold | None:
        runner = self.road.runner
        tick = mover_tick(self.road, runner.riding) if runner.riding else 0
        return self._footholds.holding(runner, tick)

    def _has_arrived(self) -> bool:
        _, destination, style, via = self._move
        if style is MoveStyle.WAIT:
            return self.road.tick % PHASE_TICKS == 0
        if style in JUMPS or (via and via.index not in self.road.cleared):
            return False
        runner = self.road.runner
        if destination.kind is FootholdKind.WALL:
            return self._holding() is destination
        x, y = self._point_of(destination)
        is_level = floor(runner.y) == y if runner.cling else abs(runner.y - y) < POSITION_TOLERANCE
        is_alike = (runner.cling is Cling.CEILING) == (destination.kind is FootholdKind.CEILING)
        return abs(runner.x - x) < TAKE_OFF_OFFSET and is_level and is_alike

    def _next_keys(self, goal: RoadPoint) -> Keys:
        style, runner, now = self._move.style, self.road.runner, len(self.keys)
        if self._action_tick is None and self._should_act(goal.x):
            self._action_tick = now + self._delay
        since = -1 if self._action_tick is None else now - self._action_tick
        is_jump = style in JUMPS
        if since < 0 and (runner.cling or not is_jump):
            return KEYS[0, False, False]
        held = since < HOP_TICKS or (style is not MoveStyle.HOP and runner.vy > -HANG_SPEED)
        if style is MoveStyle.SINK:
            down = runner.y > goal.y + 0.5 or self._move.destination.kind is FootholdKind.FIRM
        else:
            down = style is MoveStyle.DROP and since < DROP_TICKS
        return KEYS[self._steering(goal), is_jump and since >= 0 and held, down]

    def _steering(self, goal: RoadPoint) -> int:
        style, runner = self._move.style, self.road.runner
        if runner.cling is Cling.WALL and not (style in JUMPS or style is MoveStyle.DROP):
            self.same_beyond = inf
            if style is MoveStyle.WAIT:
                return 0
            if (goal.x - runner.x) * runner.facing > -0.5:
                return runner.facing
        if style in UP_FIRST and runner.y < goal.y - 1:
            return 0
        # A walk does not slow down between tiles; other moves brake in time to land on the goal.
        walking = style is MoveStyle.WALK and runner.on_ground
        stop = runner.x + (0 if walking else runner.vx * abs(runner.vx) / (2 * AIR_ACCELERATION))
        side = (goal.x - stop > POSITION_TOLERANCE) - (goal.x - stop < -POSITION_TOLERANCE)
        reach = stop * side + 2 * TAKE_OFF_OFFSET if side == self._heading else inf
        if reach > self.same_beyond:
            self.same_beyond = reach
        return side

    def _goal(self) -> RoadPoint:
        _, destination, style, spot = self._move
        if spot and spot.index not in self.road.cleared:
            return spot.at(self.road.tick)
        return self._point_of(destination, 0 if style is MoveStyle.WAIT else LOOK_AHEAD_TICKS)

    def _point_of(self, foothold: Foothold, ahead: int = 0) -> RoadPoint:
        if foothold.mover is None:
            return foothold.at(0)
        is_moving = is_running(self.road, foothold.mover)
        return foothold.at(mover_tick(self.road, foothold.mover) + ahead * is_moving)

    def _should_act(self, goal_x: float) -> bool:
        start, _, style, _ = self._move
        runner = self.road.runner
        if style in JUMPS and runner.jump_held:
            return False
        if style is MoveStyle.RUN_UP:
            middle = self._point_of(start).x
            return (runner.x - middle) * (1 if goal_x > middle else -1) >= TAKE_OFF_OFFSET
        return style is not MoveStyle.COYOTE_JUMP or (runner.grace == 1 and not runner.on_ground)

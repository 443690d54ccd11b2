"""Simulates one move between two footholds, jumping and steering as a player would."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from authoring.routes.footholds import Foothold
from game.rules.expedition.events import Hurt, Landed, Sprang, Touched
from game.rules.expedition.movement import AIR_ACCELERATION, HANG_SPEED
from game.rules.expedition.road import NO_KEYS, Road, cleared, step
from game.rules.expedition.runner import Keys
from game.rules.expedition.stage import FIGHTS, Spot
from game.rules.expedition.terrain import TileCell

MAX_MOVE_TICKS = 150
MAX_RUN_UP_TICKS = 30
WAIT_TICKS = 20
HOP_TICKS = 7
DROP_TICKS = 6
LOOK_AHEAD_TICKS = 6

TAKE_OFF_OFFSET = 0.3
"""How far past the middle of its tile a run-up ends."""
POSITION_TOLERANCE = 0.1


class MoveStyle(Enum):
    WALK = auto()
    """No jump: along the ground, off an edge, or through the air from a spring."""
    RUN_UP = auto()
    JUMP = auto()
    HOP = auto()
    CLIMB = auto()
    """Jumps straight up, and steers sideways only when high enough to clear an overhang."""
    DROP = auto()
    COYOTE_JUMP = auto()
    """Runs off the edge, and jumps on the last tick of coyote time. Players cannot rely on it."""
    WAIT = auto()


JUMPS = frozenset(
    {MoveStyle.RUN_UP, MoveStyle.JUMP, MoveStyle.HOP, MoveStyle.CLIMB, MoveStyle.COYOTE_JUMP}
)


class RouteMove(NamedTuple):
    start: Foothold
    destination: Foothold
    style: MoveStyle
    via: Spot | None = None


@dataclass
class MoveSimulation:
    """Plays one move tick by tick, clearing every spot that the runner touches."""

    move: RouteMove
    road: Road
    delay: int = 0
    """Ticks by which the action is delayed, to model a player's late press."""
    keys: list[Keys] = field(default_factory=list)
    spring: TileCell | None = None
    """The spring that the move ended on, if any."""
    _action_tick: int | None = None
    """The index in `keys` at which the action starts, once that is decided."""

    def run(self) -> bool:
        """Plays the move. Returns whether it ended unhurt, on the ground or on a spring."""
        while len(self.keys) < MAX_MOVE_TICKS:
            self.keys.append(self._next_keys())
            self.road, events = step(self.road, self.keys[-1])
            ended = False
            for event in events:
                if isinstance(event, Hurt):
                    return False
                if isinstance(event, Touched):
                    self.road = cleared(self.road, event.spot)
                    ended |= event.spot.kind in FIGHTS
                elif isinstance(event, Sprang):
                    self.spring = event.spring
                ended |= isinstance(event, Landed | Sprang)
            if ended:
                return True
            if self.road.runner.on_ground:
                if self._has_arrived():
                    return True
                if len(self.keys) > MAX_RUN_UP_TICKS:
                    return False
        return False

    def _has_arrived(self) -> bool:
        if self.move.style is MoveStyle.WAIT:
            return len(self.keys) >= WAIT_TICKS
        x, y = self.move.destination.at(self.road.tick)
        runner = self.road.runner
        there = abs(runner.x - x) < TAKE_OFF_OFFSET and abs(runner.y - y) < POSITION_TOLERANCE
        return there and self.move.style is MoveStyle.WALK

    def _next_keys(self) -> Keys:
        style, runner, now = self.move.style, self.road.runner, len(self.keys)
        goal_x, goal_y = self._goal()
        if self._action_tick is None and self._should_act(goal_x):
            self._action_tick = now + self.delay
        since = -1 if self._action_tick is None else now - self._action_tick
        if style not in JUMPS and since < 0:
            return NO_KEYS
        held = since < HOP_TICKS or (style is not MoveStyle.HOP and runner.vy > -HANG_SPEED)
        # A walk does not slow down between tiles; other moves brake in time to land on the goal.
        walking = style is MoveStyle.WALK and runner.on_ground
        stopping = 0 if walking else runner.vx * abs(runner.vx) / (2 * AIR_ACCELERATION)
        offset = goal_x - runner.x - stopping
        if style is MoveStyle.CLIMB and runner.y < goal_y - 1:
            offset = 0.0
        return Keys(
            left=offset < -POSITION_TOLERANCE,
            right=offset > POSITION_TOLERANCE,
            jump=style in JUMPS and since >= 0 and held,
            down=style is MoveStyle.DROP and since < DROP_TICKS,
        )

    def _goal(self) -> tuple[float, float]:
        _, destination, style, spot = self.move
        if spot and spot.index not in self.road.cleared:
            return spot.at(self.road.tick)
        return destination.at(self.road.tick + (0 if style is MoveStyle.WAIT else LOOK_AHEAD_TICKS))

    def _should_act(self, goal_x: float) -> bool:
        start, _, style, _ = self.move
        runner = self.road.runner
        if style in JUMPS and runner.jump_held:
            return False
        if style is MoveStyle.RUN_UP:
            middle = start.at(self.road.tick).x
            return (runner.x - middle) * (1 if goal_x > middle else -1) >= TAKE_OFF_OFFSET
        return style is not MoveStyle.COYOTE_JUMP or (runner.grace == 1 and not runner.on_ground)

"""Plays one manoeuvre, from a foothold to the next, as a person would: jump, and steer."""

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

LONGEST_MANOEUVRE = 150
LONGEST_RUN_UP = 30
WAIT_TICKS = 20
HOP_TICKS = 7
DROP_TICKS = 6
LOOK_AHEAD_TICKS = 6

TAKE_OFF = 0.3
"""How far past the middle of its tile a run-up ends."""
CLOSE_ENOUGH = 0.1


class MoveStyle(Enum):
    WALK = auto()
    """No jump: along the ground, off an edge, or through the air from a spring."""
    RUN_UP = auto()
    LEAP = auto()
    HOP = auto()
    CLIMB = auto()
    """Straight up, and across only when high enough: for getting round an overhang."""
    DROP = auto()
    BRINK = auto()
    """Off the edge, and jumping on the last tick of grace. No person does this every time."""
    WAIT = auto()


JUMPS = frozenset(
    {MoveStyle.RUN_UP, MoveStyle.LEAP, MoveStyle.HOP, MoveStyle.CLIMB, MoveStyle.BRINK}
)


class Manoeuvre(NamedTuple):
    start: Foothold
    aim: Foothold
    style: MoveStyle
    by_way_of: Spot | None = None


@dataclass
class Flight:
    """One manoeuvre, as it is played. Whatever it touches is cleared."""

    manoeuvre: Manoeuvre
    road: Road
    late: int = 0
    """Ticks by which the pilot is slow to act."""
    keys: list[Keys] = field(default_factory=list)
    spring: TileCell | None = None
    """The one that ended it, if one did."""
    _due: int | None = None
    """Counted in keys: when the pilot acts, once that is decided."""

    def fly(self) -> bool:
        """Whether it ended unhurt, on the ground or on a spring."""
        while len(self.keys) < LONGEST_MANOEUVRE:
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
                if len(self.keys) > LONGEST_RUN_UP:
                    return False
        return False

    def _has_arrived(self) -> bool:
        if self.manoeuvre.style is MoveStyle.WAIT:
            return len(self.keys) >= WAIT_TICKS
        x, y = self.manoeuvre.aim.at(self.road.tick)
        runner = self.road.runner
        there = abs(runner.x - x) < TAKE_OFF and abs(runner.y - y) < CLOSE_ENOUGH
        return there and self.manoeuvre.style is MoveStyle.WALK

    def _next_keys(self) -> Keys:
        style, runner, now = self.manoeuvre.style, self.road.runner, len(self.keys)
        goal_x, goal_y = self._goal()
        if self._due is None and self._is_time(goal_x):
            self._due = now + self.late
        since = -1 if self._due is None else now - self._due
        if style not in JUMPS and since < 0:
            return NO_KEYS
        held = since < HOP_TICKS or (style is not MoveStyle.HOP and runner.vy > -HANG_SPEED)
        # A walk runs on from tile to tile; anything else brakes in time to come down on its goal.
        walking = style is MoveStyle.WALK and runner.on_ground
        stopping = 0 if walking else runner.vx * abs(runner.vx) / (2 * AIR_ACCELERATION)
        off = goal_x - runner.x - stopping
        if style is MoveStyle.CLIMB and runner.y < goal_y - 1:
            off = 0.0
        return Keys(
            left=off < -CLOSE_ENOUGH,
            right=off > CLOSE_ENOUGH,
            jump=style in JUMPS and since >= 0 and held,
            down=style is MoveStyle.DROP and since < DROP_TICKS,
        )

    def _goal(self) -> tuple[float, float]:
        _, aim, style, spot = self.manoeuvre
        if spot and spot.index not in self.road.cleared:
            return spot.at(self.road.tick)
        return aim.at(self.road.tick + (0 if style is MoveStyle.WAIT else LOOK_AHEAD_TICKS))

    def _is_time(self, goal_x: float) -> bool:
        start, _, style, _ = self.manoeuvre
        runner = self.road.runner
        if style in JUMPS and runner.jump_held:
            return False
        if style is MoveStyle.RUN_UP:
            middle = start.at(self.road.tick).x
            return (runner.x - middle) * (1 if goal_x > middle else -1) >= TAKE_OFF
        return style is not MoveStyle.BRINK or (runner.grace == 1 and not runner.on_ground)

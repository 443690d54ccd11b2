"""One tick of running and jumping. The game and the validator's search both call `move`."""

from math import floor, sqrt

from game.rules.expedition.beat import TICK as TICK
from game.rules.expedition.beat import gust
from game.rules.expedition.collision import (
    NO_MECHANISMS,
    SKIN,
    Conditions,
    Walls,
    floor_between,
    is_blocked,
    movers_between,
    rise,
    slide,
    spring_under,
)
from game.rules.expedition.events import Clung, Event, Jumped, Landed, LeftIron, Sprang
from game.rules.expedition.iron import clung, lets_go, rolled
from game.rules.expedition.runner import HALF_WIDTH, HEIGHT, Cling, Keys, Runner
from game.rules.expedition.stage import Mover, Stage
from game.rules.expedition.terrain import WINDS, TileMap

# Speeds are in tiles a second, and accelerations in tiles a second, each second.
RUN_SPEED = 8.0
GROUND_ACCELERATION = 96.0
AIR_ACCELERATION = 68.0
WIND_SPEED = 6.0

JUMP_SPEED = 19.6
RISING_GRAVITY = 56.0
FALLING_GRAVITY = 68.0
CUT_GRAVITY = 150.0
"""Applies while rising with jump released, so that a tap gives a low jump."""
HANG_GRAVITY = 30.0
HANG_SPEED = 2.5
"""Slower than this, with jump held, the runner hangs at the top of its arc."""
FASTEST_FALL = 20.0
SPRING_HEIGHT = 6.7
"""Above the bottom of the spring's square, however it was hit."""
UPDRAFT_SPEED = 9.0
UPDRAFT_ACCELERATION = 120.0

GRACE_TICKS = 6
BUFFER_TICKS = 7


def move(
    stage: Stage,
    runner: Runner,
    keys: Keys,
    tick: int,
    walls: Walls,
    conditions: Conditions = NO_MECHANISMS,
) -> tuple[Runner, list[Event]]:
    """Advances the runner from the previous tick to `tick`."""
    terrain = stage.terrain
    events: list[Event] = []
    if runner.cling:
        if not lets_go(runner, keys):
            after = rolled(terrain, runner, keys, walls)
            if after.cling is not runner.cling:
                events.append(Clung(after.cling) if after.cling else LeftIron())
            return after, events
        runner = _released(runner, keys)
        events.append(LeftIron())
    direction = keys.right - keys.left
    vx = _run_speed(terrain, runner, direction, tick)
    vy, jumping = _fall_speed(runner, keys.jump), runner.jumping

    grace = GRACE_TICKS + 1 if runner.on_ground else runner.grace
    buffered = BUFFER_TICKS if keys.jump and not runner.jump_held else runner.buffered
    if grace and buffered:
        vy, jumping, grace, buffered = JUMP_SPEED, True, 0, 0
        events.append(Jumped())

    if conditions.is_light and not keys.down and _is_in_updraft(terrain, runner):
        lifted = min(runner.vy + UPDRAFT_ACCELERATION * TICK, UPDRAFT_SPEED)
        vy, jumping = (lifted, False) if lifted > vy else (vy, jumping)

    carried, y = _carried(terrain, runner, tick, conditions)
    wanted = runner.x + carried + vx * TICK
    allowed = min(max(wanted, walls[0] + HALF_WIDTH), walls[1] - HALF_WIDTH)
    x, y, stopped = slide(terrain, runner.x, y, allowed)
    vx = 0.0 if stopped or allowed != wanted else vx
    if rising := vy > 0:
        x, next_y, bumped = rise(terrain, x, y, vy * TICK)
        vy = 0.0 if bumped else vy
    else:
        next_y = y + vy * TICK

    footing = (
        None if vy > 0 else _footing(stage, x, y, next_y, tick, conditions, dropping=keys.down)
    )
    y, riding = footing or (next_y, None)
    if vy <= 0 and (spring := spring_under(terrain, x, y)):
        vy = sqrt(2 * RISING_GRAVITY * (spring.row + SPRING_HEIGHT - y))
        footing, riding, jumping, grace = None, None, False, 0
        events.append(Sprang(spring))
    elif footing:
        if not runner.on_ground:
            events.append(Landed(-vy))
        vy, jumping = 0.0, False

    runner = Runner(
        x,
        y,
        vx,
        vy,
        direction or runner.facing,
        footing is not None,
        riding,
        grace and grace - 1,
        buffered and buffered - 1,
        keys.jump,
        jumping,
    )
    may_cling = conditions is not NO_MECHANISMS and terrain.irons and not keys.down
    if may_cling and (held := clung(terrain, runner, direction, rising=rising)):
        return held, [*events, Clung(held.cling)]
    return runner, events


def _released(runner: Runner, keys: Keys) -> Runner:
    """A wall can be jumped from, as an edge can. Under a ceiling, jump only lets go."""
    if runner.cling is Cling.WALL:
        return runner._replace(vy=0.0, cling=Cling.NONE, grace=GRACE_TICKS + 1)
    return runner._replace(cling=Cling.NONE, jump_held=keys.jump)


def _is_in_updraft(terrain: TileMap, runner: Runner) -> bool:
    return (floor(runner.x), floor(runner.y + SKIN)) in terrain.updrafts


def _run_speed(terrain: TileMap, runner: Runner, direction: int, tick: int) -> float:
    """Wind moves only a runner in the air, so that safe ground is always safe."""
    wanted = direction * RUN_SPEED
    if runner.on_ground:
        change = GROUND_ACCELERATION * TICK
    else:
        change = AIR_ACCELERATION * TICK
        if wind := WINDS.get(terrain.at(floor(runner.x), floor(runner.y + HEIGHT / 2))):
            wanted += wind * WIND_SPEED * gust(tick)
    if abs(wanted - runner.vx) <= change + SKIN:
        return wanted
    return runner.vx + change if wanted > runner.vx else runner.vx - change


def _fall_speed(runner: Runner, jump_held: bool) -> float:
    if jump_held and runner.jumping and abs(runner.vy) < HANG_SPEED:
        gravity = HANG_GRAVITY
    elif runner.vy <= 0:
        gravity = FALLING_GRAVITY
    else:
        gravity = CUT_GRAVITY if runner.jumping and not jump_held else RISING_GRAVITY
    return max(runner.vy - gravity * TICK, -FASTEST_FALL)


def _carried(
    terrain: TileMap, runner: Runner, tick: int, conditions: Conditions
) -> tuple[float, float]:
    """How far its mover takes it sideways, and to what height, but never into a solid tile."""
    if runner.riding is None:
        return 0.0, runner.y
    before, now = map(runner.riding.at, conditions.ticks_of(runner.riding, tick))
    return now.x - before.x, runner.y if is_blocked(terrain, runner.x, now.y) else now.y


def _footing(
    stage: Stage,
    x: float,
    high: float,
    low: float,
    tick: int,
    conditions: Conditions,
    *,
    dropping: bool,
) -> tuple[float, Mover | None] | None:
    """The highest surface that stops the fall, and the mover if it is one."""
    ground = floor_between(stage.terrain, x, high, low, tick, conditions, dropping=dropping)
    if stage.movers_near[floor(x)] and not dropping:
        for top, mover in movers_between(stage, x, high, low, tick, conditions):
            if ground is None or top >= ground:
                return top, mover
    return None if ground is None else (ground, None)

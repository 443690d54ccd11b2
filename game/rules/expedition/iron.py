"""Clinging to iron: rolling up a wall, over its top, and along under a ceiling."""

from math import floor

from game.rules.expedition.beat import TICK
from game.rules.expedition.collision import INNER_HALF, SKIN, Walls, is_blocked, slide
from game.rules.expedition.runner import HALF_WIDTH, HEIGHT, Cling, Keys, Runner
from game.rules.expedition.terrain import TileMap

ROLL_SPEED = 8.0
ROLL_ACCELERATION = 96.0
CEILING_PULL = 0.25
"""A rising head that comes this near an iron ceiling is pulled up to it."""
WALL_REACH = HALF_WIDTH + 0.01
OVER_THE_TOP = 0.1
"""How far on to its top a runner is put, as it comes off the upper end of a wall."""


def clung(terrain: TileMap, runner: Runner, direction: int, *, rising: bool) -> Runner | None:
    """The runner, if it has just come to iron that takes hold of it."""
    x, y = runner.x, runner.y
    ceiling = floor(y + HEIGHT + CEILING_PULL)
    if rising and ceiling >= y + HEIGHT - SKIN and is_under_iron(terrain, x, ceiling - HEIGHT):
        cling, y, vx = Cling.CEILING, ceiling - HEIGHT, runner.vx
    # A jump along the wall keeps its speed, until rolling would be quicker.
    elif direction and runner.vy <= ROLL_SPEED and is_beside_iron(terrain, x, y, direction):
        cling, vx = Cling.WALL, 0.0
    else:
        return None
    return Runner(x, y, vx, 0.0, runner.facing, False, jump_held=runner.jump_held, cling=cling)


def lets_go(runner: Runner, keys: Keys) -> bool:
    pushes_away = runner.cling is Cling.WALL and keys.right - keys.left == -runner.facing
    return keys.down or pushes_away or (keys.jump and not runner.jump_held)


def rolled(terrain: TileMap, runner: Runner, keys: Keys, walls: Walls) -> Runner:
    """One tick of a runner that holds on. With no key held, it stays where it is."""
    direction = keys.right - keys.left
    if runner.cling is Cling.CEILING:
        return _along_ceiling(terrain, runner, direction, keys.jump, walls)
    x, y, side = runner.x, runner.y, runner.facing
    wanted, top = y + abs(direction) * ROLL_SPEED * TICK, floor(y + SKIN) + 1
    over, cling = x + side * OVER_THE_TOP, Cling.WALL
    is_open = walls[0] + HALF_WIDTH <= over <= walls[1] - HALF_WIDTH
    if direction and wanted >= top - SKIN and is_open and not is_blocked(terrain, over, top):
        return Runner(over, top, side * ROLL_SPEED / 2, facing=side, jump_held=keys.jump)
    if is_blocked(terrain, x, wanted):
        wanted = floor(wanted + HEIGHT) - HEIGHT
        cling = Cling.CEILING if is_under_iron(terrain, x, wanted) else cling
    elif not is_beside_iron(terrain, x, wanted, side):
        wanted = y
    return Runner(
        x, wanted, 0.0, (wanted - y) / TICK, side, False, jump_held=keys.jump, cling=cling
    )


def is_beside_iron(terrain: TileMap, x: float, y: float, side: int) -> bool:
    column = floor(x + side * WALL_REACH)
    feet, head = floor(y + SKIN), floor(y + HEIGHT - SKIN)
    return (column, feet) in terrain.irons or (column, head) in terrain.irons


def is_under_iron(terrain: TileMap, x: float, y: float) -> bool:
    row = floor(y + HEIGHT + SKIN)
    left, right = floor(x - INNER_HALF), floor(x + INNER_HALF)
    return (left, row) in terrain.irons or (right, row) in terrain.irons


def _along_ceiling(
    terrain: TileMap, runner: Runner, direction: int, jump_held: bool, walls: Walls
) -> Runner:
    """Past the end of the iron, it falls."""
    change = ROLL_ACCELERATION * TICK
    vx = min(max(direction * ROLL_SPEED, runner.vx - change), runner.vx + change)
    wanted = runner.x + vx * TICK
    allowed = min(max(wanted, walls[0] + HALF_WIDTH), walls[1] - HALF_WIDTH)
    x, y, stopped = slide(terrain, runner.x, runner.y, allowed)
    vx = 0.0 if stopped or allowed != wanted else vx
    cling = Cling.CEILING if is_under_iron(terrain, x, y) else Cling.NONE
    return Runner(
        x, y, vx, 0.0, direction or runner.facing, False, jump_held=jump_held, cling=cling
    )

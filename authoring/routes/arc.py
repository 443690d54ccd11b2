"""Measures the arc of a jump by simulating one."""

from functools import cache

from game.rules.expedition.movement import RUN_SPEED, move
from game.rules.expedition.runner import Keys, Runner
from game.rules.expedition.stage import Section, Stage
from game.rules.expedition.terrain import RoadPoint, Tile, TileCell, TileMap

FLAT_STAGE_WIDTH = 30


@cache
def jump_arc() -> tuple[RoadPoint, ...]:
    """Where the feet are at each tick of a full running jump on the flat, from (0, 0)."""
    field, start = _flat_stage(), RoadPoint(1, 1)
    runner, arc = Runner(*start, vx=RUN_SPEED), [RoadPoint(0, 0)]
    while len(arc) == 1 or not runner.on_ground:
        runner, _ = move(
            field, runner, Keys(right=True, jump=True), len(arc), (0, FLAT_STAGE_WIDTH)
        )
        arc.append(RoadPoint(runner.x - start.x, runner.y - start.y))
    return tuple(arc)


def _flat_stage() -> Stage:
    whole = Section(0, range(FLAT_STAGE_WIDTH))
    floor = TileMap(((Tile.SOLID,) * FLAT_STAGE_WIDTH,))
    return Stage("field", 0, {}, "", floor, TileCell(1, 1), (whole, whole, whole), ())

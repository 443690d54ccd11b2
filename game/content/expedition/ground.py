"""Checks that there is ground at each place where the rules may stand the party."""

from game.content.expedition.drawing import Drawing
from game.content.expedition.terrain import cells_walked
from game.rules.expedition.stage import BOSS_ROOM, FIGHTS, STEP_BACK, Spot, SpotKind
from game.rules.expedition.terrain import Tile, TileCell, TileMap

LAY_GROUND = f'put "{Tile.SOLID}" directly below, with air above it'


def check_ground(
    drawing: Drawing, terrain: TileMap, start: TileCell | None, spots: list[Spot]
) -> None:
    if start:
        _check_spawn(drawing, terrain, start, "the start")
    for spot in spots:
        if spot.kind in FIGHTS or spot.is_stop or spot.kind is SpotKind.SIGNPOST:
            _check_standing(drawing, terrain, spot)
        elif spot.kind is SpotKind.GATE:
            _check_gate(drawing, terrain, spot)
    if (last := drawing.sections[-1]).index == BOSS_ROOM:
        column = last.columns.start + 1
        if terrain.lowest_safe(column) is None:
            message = "the boss room's second column needs ground, for when the door has shut"
            drawing.error(TileCell(column, 0), "no-ground", message, LAY_GROUND)


def _check_gate(drawing: Drawing, terrain: TileMap, gate: Spot) -> None:
    approach = range(gate.column - STEP_BACK, gate.column + 1)
    if not all(terrain.is_safe(column, gate.row) for column in approach):
        message = f"a gate needs level ground under it and for {STEP_BACK} tiles to its left"
        drawing.error(gate.cell, "no-ground", message, LAY_GROUND)


def _check_standing(drawing: Drawing, terrain: TileMap, spot: Spot) -> None:
    if _check_spawn(drawing, terrain, spot.cell, f"this {spot.kind}"):
        unsafe = [cell for cell in cells_walked(spot) if not terrain.is_safe(*cell)]
        if unsafe:
            drawing.error(unsafe[0], "no-ground", "this patrol walks off the ground", "shorten it")


def _check_spawn(drawing: Drawing, terrain: TileMap, cell: TileCell, name: str) -> bool:
    if _is_walled_in(terrain, cell):
        drawing.error(cell, "spawn-in-wall", f"{name} is inside a wall", "move it into the open")
    elif not terrain.is_safe(*cell):
        advice = f'put it directly above a "{Tile.SOLID}" or a "{Tile.LEDGE}"'
        drawing.error(cell, "no-ground", f"{name} has nothing to stand on", advice)
    else:
        return True
    return False


def _is_walled_in(terrain: TileMap, cell: TileCell) -> bool:
    """A spot's own tile is always air, so this looks at the tiles beside and above it."""
    column, row = cell
    return all(
        beside in terrain.solids or not 0 <= beside[0] < terrain.width
        for beside in ((column - 1, row), (column + 1, row), (column, row + 1))
    )

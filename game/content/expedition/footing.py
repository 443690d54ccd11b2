"""Whatever puts the party somewhere (the start, a fight, a gate, the door) needs ground there."""

from game.content.expedition.drawing import Drawing
from game.content.expedition.terrain import cells_walked
from game.rules.expedition.road import STEP_BACK
from game.rules.expedition.stage import FIGHTS, Spot, Stage
from game.rules.expedition.terrain import Tile, TileCell

LAY_GROUND = f'put "{Tile.SOLID}" directly below, with air above it'


def check_footing(stage: Stage, drawing: Drawing) -> None:
    _check_spawn(stage, drawing, stage.start, "the start")
    for spot in stage.spots:
        if spot.kind in FIGHTS:
            _check_foe(stage, drawing, spot)
    for gate in stage.gates:
        approach = range(gate.column - STEP_BACK, gate.column + 1)
        if not all(stage.terrain.is_safe(column, gate.row) for column in approach):
            message = f"a gate needs level ground under it and for {STEP_BACK} tiles to its left"
            drawing.error(gate.cell, "no-ground", message, LAY_GROUND)
    doorstep = TileCell(stage.door.column + 1, stage.door.row)
    if not stage.terrain.is_safe(*doorstep):
        message = "the boss room's second column needs ground, for when the door has shut"
        drawing.error(doorstep, "no-ground", message, LAY_GROUND)


def _check_foe(stage: Stage, drawing: Drawing, foe: Spot) -> None:
    if _check_spawn(stage, drawing, foe.cell, f"this {foe.kind}"):
        unsafe = [cell for cell in cells_walked(foe) if not stage.terrain.is_safe(*cell)]
        if unsafe:
            drawing.error(unsafe[0], "no-ground", "this patrol walks off the ground", "shorten it")


def _check_spawn(stage: Stage, drawing: Drawing, cell: TileCell, name: str) -> bool:
    if _is_walled_in(stage, cell):
        drawing.error(cell, "spawn-in-wall", f"{name} is inside a wall", "move it into the open")
    elif not stage.terrain.is_safe(*cell):
        advice = f'put it directly above a "{Tile.SOLID}" or a "{Tile.LEDGE}"'
        drawing.error(cell, "no-ground", f"{name} has nothing to stand on", advice)
    else:
        return True
    return False


def _is_walled_in(stage: Stage, cell: TileCell) -> bool:
    """A letter takes the place of its own tile, so it is judged by those beside and above it."""
    column, row = cell
    return all(
        stage.terrain.at(*beside) is Tile.SOLID or not 0 <= beside[0] < stage.terrain.width
        for beside in ((column - 1, row), (column + 1, row), (column, row + 1))
    )

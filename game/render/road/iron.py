"""Iron: riveted sheets, with a bright rail along each face that the party can cling to."""

from game.content.colour import Colour
from game.content.pictures import Picture
from game.render.road.ground import NEIGHBOURS
from game.render.road.view import RoadView
from game.rules.expedition.terrain import TileMap

RAIL_COLOUR = Colour.of("#e4f8ff")
RAIL = 0.1
"""Its thickness, in tiles."""
BURIED = Colour(170, 170, 200)


def draw_iron(view: RoadView, terrain: TileMap, column: int, row: int) -> None:
    faces = _open_faces(terrain, column, row)
    if not faces:
        view.draw_tile(Picture.ROAD_IRON, column, row, tint=BURIED)
        return
    view.draw_tile(Picture.ROAD_IRON, column, row)
    out, thick, long = (1 - RAIL) / 2, view.units(RAIL), view.units(1) + 1
    for right, up in faces:
        at = view.point_of(column + 0.5 + right * out, row + 0.5 + up * out)
        view.canvas.rounded_rect(
            at, (thick, long) if right else (long, thick), RAIL_COLOUR, radius=1
        )


def _open_faces(terrain: TileMap, column: int, row: int) -> list[tuple[int, int]]:
    """Past the top and the ends of the map, its last row and columns go on."""
    solids, last_column, last_row = terrain.solids, terrain.width - 1, terrain.height - 1
    return [
        (right, up)
        for right, up in NEIGHBOURS
        if (min(max(column + right, 0), last_column), min(max(row + up, 0), last_row)) not in solids
    ]

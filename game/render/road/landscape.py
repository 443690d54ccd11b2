"""A stage's parallax strips and its tiles."""

import math
from collections.abc import Callable
from functools import partial
from itertools import groupby

from game.content.colour import WHITE, Colour
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.render.flat.parallax import ParallaxLayer, Skyline
from game.render.road.ground import SolidLook, solid_looks
from game.render.road.iron import draw_iron
from game.render.road.view import RoadView
from game.rules.expedition.beat import BLINK_OVERLAP, blink_left, gust
from game.rules.expedition.stage import SpotKind, Stage
from game.rules.expedition.terrain import BLINKS, WINDS, Tile, TileMap

STRIP = (1600, 450)
STRIPS = ((Piece.FAR, 0.12, 110), (Piece.NEAR, 0.38, 0))
"""Each with its share of the road's movement, and how high it starts."""

DECOR = (Piece.DECOR_1, Piece.DECOR_2, Piece.DECOR_3)
DECOR_SPACING, DECOR_SIZE = 7, 2
WIND_SPACING = 4
STRIP_TINT = Colour(186, 180, 208)
"""Dims the strips, so that nothing in them can be taken for a ledge."""

BLINKED_OUT_ALPHA = 0.16
"""A ledge that has blinked out stays faintly visible, so that a jump to it can be planned."""


def picture_in(stage: Stage, name: Piece) -> str:
    return f"scenery/{stage.scenery}/{name}"


def draw_strips(stage: Stage, view: RoadView) -> None:
    canvas = view.canvas
    width, height = (round(side * canvas.scale) for side in STRIP)
    skyline = _skyline(stage.terrain, view)
    for name, share, raised in STRIPS:
        scrolled = round(view.left * view.tile * share)
        bottom = round(raised * canvas.scale - max(view.bottom, 0) * view.tile * share * 0.6)
        layer = ParallaxLayer(picture_in(stage, name), (width, height), scrolled, bottom)
        canvas.parallax(layer, skyline, STRIP_TINT)


def _skyline(terrain: TileMap, view: RoadView) -> list[Skyline]:
    """How high the ground fills the window. The top tile is left out: it is partly transparent."""
    solids, lowest = terrain.solids, view.rows.start

    def first_open_row(column: int) -> int:
        row, inside = lowest, min(max(column, 0), terrain.width - 1)
        while (inside, row) in solids and (inside, row + 1) in solids:
            row += 1
        return row

    skyline = []
    for row, group in groupby(view.columns, first_open_row):
        columns = list(group)
        (left, top), right = view.pixel_of(columns[0], row), view.pixel_of(columns[-1] + 1, row).x
        skyline.append(Skyline(round(left), round(right), round(top)))
    return skyline


def draw_terrain(stage: Stage, view: RoadView, tick: float) -> None:
    """The solid tiles are drawn first and by themselves, since that is quicker."""
    view.canvas.flush()
    _draw_decor(stage, view)
    later: list[Callable[[], None]] = []
    terrain, look_of = stage.terrain, solid_looks(stage.terrain)
    # Above the top, the last row goes on; and past either end, the last column does, for a window
    # wider than the boss's room.
    rows = [(row, terrain.rows[min(row, terrain.height - 1)]) for row in view.rows if row >= 0]
    pictures, size = {piece: picture_in(stage, piece) for piece in Piece}, (view.tile, view.tile)
    solid, air, iron = Tile.SOLID, Tile.AIR, Tile.IRON
    for column in view.columns:
        inside = min(max(column, 0), terrain.width - 1)
        for row, tiles in rows:
            tile = tiles[inside]
            if tile is solid:
                look = look_of(inside, row)
                view.canvas.tile(
                    pictures[look.piece], view.pixel_of(column, row), size, tint=look.tint
                )
                if look.open_sides and inside == column:
                    later.append(partial(_draw_edges, view, look, column, row))
            elif tile is air:
                continue
            elif tile is iron:
                later.append(partial(draw_iron, view, terrain, column, row))
            elif inside == column and row < terrain.height:
                later.append(partial(_draw_feature, stage, view, tile, column, row, tick))
    view.canvas.flush_tiles()
    for draw in later:
        draw()


def _draw_edges(view: RoadView, look: SolidLook, column: int, row: int) -> None:
    """A line of moonlight down each open side, so that a wall is never taken for the backdrop."""
    height = look.side_height
    for side in look.open_sides:
        at = view.point_of(column + 0.5 + 0.46 * side, row + height / 2)
        view.canvas.rounded_rect(at, (4, view.units(height)), WHITE, radius=1, alpha=0.25)


def _draw_feature(
    stage: Stage, view: RoadView, tile: Tile, column: int, row: int, tick: float
) -> None:
    if tile is Tile.LEDGE:
        view.draw_tile(picture_in(stage, Piece.LEDGE), column, row)
    elif tile is Tile.HAZARD:
        view.draw_tile(picture_in(stage, Piece.HAZARD), column, row)
    elif tile is Tile.SPRING:
        view.draw_tile(Picture.ROAD_SPRING, column, row)
    elif tile in BLINKS:
        solidity = min(blink_left(tile, int(tick)) / BLINK_OVERLAP, 1.0)
        view.draw_tile(
            picture_in(stage, Piece.LEDGE),
            column,
            row,
            alpha=0.45 + 0.55 * solidity if solidity else BLINKED_OUT_ALPHA,
        )
        view.draw_tile(Picture.BATTLE_FIREFLY, column, row + 0.35, alpha=max(solidity, 0.35))
    elif tile in WINDS and (column + 2 * row) % WIND_SPACING == 0:
        drift = (tick / 14 + row * 0.37) % 1
        alpha = (0.5 + 0.5 * gust(int(tick))) * math.sin(drift * math.pi)
        view.draw_tile(
            Picture.ROAD_WIND,
            column - 0.5 + WINDS[tile] * (drift * 2 - 1),
            row + 0.15,
            (2, 0.66),
            alpha,
        )


def _is_near_a_spot(stage: Stage, column: int) -> bool:
    """Whether a spot or a plate is near. A lantern behind one would look like a part of it."""
    if any(-DECOR_SIZE <= plate.column - column <= DECOR_SIZE for plate in stage.plates):
        return True
    nearby = stage.spots_near[max(column, 0) : max(column + DECOR_SIZE, 0)]
    return any(spot.kind is not SpotKind.COIN for spots in nearby for spot in spots)


def _draw_decor(stage: Stage, view: RoadView) -> None:
    """At intervals, on the lowest level ground that has clear air over it."""
    terrain, columns = stage.terrain, view.columns
    for step in range((columns.start - 4) // DECOR_SPACING, columns.stop // DECOR_SPACING + 1):
        column = step * DECOR_SPACING + step * step % 3
        if _is_near_a_spot(stage, column):
            continue
        for row in range(1, terrain.height):
            if (column, row - 1) not in terrain.solids or (column, row) in terrain.solids:
                continue
            under = [terrain.at(column + right, row - 1) for right in range(DECOR_SIZE)]
            over = {terrain.at(column + right, row + up) for right in (0, 1) for up in (0, 1)}
            if under == [Tile.SOLID] * DECOR_SIZE and over == {Tile.AIR}:
                decor = picture_in(stage, DECOR[step % len(DECOR)])
                view.draw_tile(decor, column, row - 0.04, (DECOR_SIZE, DECOR_SIZE))
                break

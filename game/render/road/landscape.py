"""A stage's parallax strips and its tiles."""

import math
from collections.abc import Mapping
from functools import lru_cache

from game.content.colour import WHITE, Colour
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.render.road.view import RoadView
from game.rules.expedition.beat import BLINK_OVERLAP, blink_left, gust
from game.rules.expedition.stage import Mover, SpotKind, Stage
from game.rules.expedition.terrain import BLINKS, WINDS, Tile, TileMap
from game.space.camera import Pixel

STRIP = (1600, 450)
STRIPS = ((Piece.FAR, 0.12, 110), (Piece.NEAR, 0.38, 0))
"""Each with its share of the road's movement, and how high it starts."""

DECOR = (Piece.DECOR_1, Piece.DECOR_2, Piece.DECOR_3)
DECOR_SPACING, DECOR_SIZE = 7, 2
WIND_SPACING = 4
UNDER_THE_LIP = 0.62
STRIP_TINT = Colour(186, 180, 208)
"""Dims the strips, so that nothing in them can be taken for a ledge."""

BLINKED_OUT_ALPHA = 0.16
"""A ledge that has blinked out stays faintly visible, so that a jump to it can be planned."""

Light = Mapping[tuple[int, int], Colour]

DEEPEST = Colour(150, 142, 180)
DEPTHS = 5
NEIGHBOURS = ((0, 1), (-1, 0), (1, 0), (0, -1))


def picture_in(stage: Stage, name: Piece) -> str:
    return f"scenery/{stage.scenery}/{name}"


def draw_strips(stage: Stage, view: RoadView) -> None:
    canvas = view.canvas
    width, height = (round(side * canvas.scale) for side in STRIP)
    for name, share, raised in STRIPS:
        first = -(round(view.left * view.tile * share) % width)
        bottom = round(raised * canvas.scale - max(view.bottom, 0) * view.tile * share * 0.6)
        for left in range(first, math.ceil(canvas.width * canvas.scale), width):
            canvas.tile(
                picture_in(stage, name), Pixel(left, bottom), (width, height), tint=STRIP_TINT
            )


def draw_terrain(stage: Stage, view: RoadView, tick: float) -> None:
    _draw_decor(stage, view)
    last, light = stage.terrain.width - 1, light_on(stage.terrain)
    for column in view.columns:
        # Past either end, the last column goes on, for a window wider than the boss's room.
        inside = min(max(column, 0), last)
        for row in view.rows:
            tile = stage.terrain.at(inside, min(row, stage.terrain.height - 1))
            if tile is Tile.SOLID:
                face = picture_in(stage, _face_of(stage, inside, row))
                view.draw_tile(face, column, row, tint=light.get((inside, row), DEEPEST))
                if inside == column:
                    _draw_edges(stage, view, column, row)
            elif tile is not Tile.AIR and inside == column and row < stage.terrain.height:
                _draw_feature(stage, view, tile, column, row, tick)
    for mover in stage.movers:
        if mover.columns.stop > view.columns.start and mover.columns.start < view.columns.stop:
            _draw_mover(view, mover, tick)


def light_on(terrain: TileMap) -> Light:
    """The ground darkens away from its open faces, which draws the eye to what can be stood on.

    By column and row. A solid that is left out has the tint `DEEPEST`.
    """
    return _light_on(terrain.solids, terrain.width, terrain.height)


@lru_cache(2)
def _light_on(solids: frozenset[tuple[int, int]], width: int, height: int) -> Light:
    """Keyed by a frozenset, which caches its hash. A terrain would be hashed again each frame."""
    unlit, light = set(solids), {}
    cells = {(column, row) for column in range(width) for row in range(height)}
    layer = cells - unlit
    for depth in range(DEPTHS):
        layer = unlit & {(x + right, y + up) for x, y in layer for right, up in NEIGHBOURS}
        unlit -= layer
        light.update(dict.fromkeys(layer, WHITE.towards(DEEPEST, depth / DEPTHS)))
    return light


def _draw_edges(stage: Stage, view: RoadView, column: int, row: int) -> None:
    """A line of moonlight down each open side, so that a wall is never taken for the backdrop."""
    terrain = stage.terrain
    height = 1.0 if terrain.at(column, row + 1) is Tile.SOLID else UNDER_THE_LIP
    for side in (-1, 1):
        if 0 <= column + side < terrain.width and terrain.at(column + side, row) is not Tile.SOLID:
            at = view.point_of(column + 0.5 + 0.46 * side, row + height / 2)
            view.canvas.rounded_rect(at, (4, view.units(height)), WHITE, radius=1, alpha=0.25)


def _draw_mover(view: RoadView, mover: Mover, tick: float) -> None:
    """On a dotted track, so that a jump can be planned before it arrives."""
    dots = 2 * (abs(mover.across) + abs(mover.up))
    for dot in range(dots + 1):
        share = dot / max(dots, 1)
        x, y = (
            mover.column + mover.width / 2 + mover.across * share,
            mover.row + 0.75 + mover.up * share,
        )
        view.canvas.picture(Picture.MARK_DOT, view.point_of(x, y), 9, alpha=0.45)
    x, top = mover.at(tick)
    view.draw_tile(Picture.ROAD_MOVER, x, top - 0.58, (mover.width, 0.66))


def _face_of(stage: Stage, column: int, row: int) -> Piece:
    solids = stage.terrain.solids
    if (column, row + 1) in solids or row >= stage.terrain.height - 1:
        return Piece.FILL
    open_left = column > 0 and (column - 1, row) not in solids
    open_right = column < stage.terrain.width - 1 and (column + 1, row) not in solids
    return (
        Piece.TOP if open_left == open_right else Piece.TOP_LEFT if open_left else Piece.TOP_RIGHT
    )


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
    """Whether a spirit or a gate is near. A lantern behind one would look like a part of it."""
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
            under = [terrain.at(column + right, row - 1) for right in range(DECOR_SIZE)]
            over = {terrain.at(column + right, row + up) for right in (0, 1) for up in (0, 1)}
            if under == [Tile.SOLID] * DECOR_SIZE and over == {Tile.AIR}:
                decor = picture_in(stage, DECOR[step % len(DECOR)])
                view.draw_tile(decor, column, row - 0.04, (DECOR_SIZE, DECOR_SIZE))
                break

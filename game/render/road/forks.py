"""A fork's signpost and its peaceful stops."""

import math
from collections.abc import Callable

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.render.battle.light import draw_glow, scattered
from game.render.battle.night import LANTERN
from game.render.easing import arc
from game.render.flat.warp import Warp
from game.render.road.view import RoadView
from game.rules.battle.encounter import Encounter
from game.rules.expedition.road import Road
from game.rules.expedition.stage import Spot, SpotKind

STOP_PICTURES = {
    SpotKind.PEDDLER: Picture.ROAD_PEDDLER,
    SpotKind.FIRE: Picture.ROAD_FIRE,
    SpotKind.TALE: Picture.ROAD_TALE,
}
# Sizes are in tiles.
STOP_SIZES = {SpotKind.PEDDLER: 2.1, SpotKind.FIRE: 1.5, SpotKind.TALE: 2.0}
BOARD, LOWEST_BOARD, BOARD_PITCH, POST_WIDTH = (1.9, 1.03), 1.75, 1.06, 0.44
BOARD_PICTURE, BOARD_CHEST, BOARD_DANGER, BOARD_ARROW = 0.92, 0.5, 0.66, 0.66
MOTES, MOTE_SECONDS = 3, 1.7
UNLIT, FIGHT_BOARD = Colour(110, 100, 150), Colour(255, 140, 140)


def draw_signpost(
    view: RoadView, road: Road, signpost: Spot, fight_at: Callable[[Spot], Encounter | None]
) -> None:
    """A board for each stop, the highest on top. All go dark once one stop has been taken."""
    stops = sorted(road.stage.stops_of(signpost), key=lambda stop: stop.row)
    tint = UNLIT if any(stop.index in road.cleared for stop in stops) else WHITE
    x, height = signpost.column + 0.5, LOWEST_BOARD + BOARD_PITCH * (len(stops) - 0.3)
    post = (POST_WIDTH, height)
    view.draw_tile(Picture.ROAD_POST, x - POST_WIDTH / 2, signpost.row, post, tint=tint)
    for place, stop in enumerate(stops):
        fight = fight_at(stop)
        picture = (fight.leader.art or Picture.BATTLE_PUFF) if fight else STOP_PICTURES[stop.kind]
        y = signpost.row + LOWEST_BOARD + BOARD_PITCH * place
        view.cached(stop.index, _draw_board, signpost, stop, picture, y, tint)


def bearing_of(stop: Spot, signpost: Spot) -> float:
    """In degrees, anticlockwise from the right."""
    return math.degrees(math.atan2(stop.row - signpost.row, stop.column - signpost.column))


def draw_stop(view: RoadView, stop: Spot, seconds: float) -> None:
    """The fire flickers, and the peddler and the storyteller sway. Sparks rise from each."""
    canvas, size, x = view.canvas, STOP_SIZES[stop.kind], stop.column + 0.5
    at, is_fire = view.point_of(x, stop.row + size / 2), stop.kind is SpotKind.FIRE
    beat = seconds * (7.0 if is_fire else 2.4)
    draw_glow(canvas, at, view.units(3.4), LANTERN, 0.6 + 0.08 * math.sin(beat))
    warp = Warp(tall=1 + 0.025 * math.sin(beat), lean=0.04 * math.sin(beat * 0.6))
    canvas.picture(STOP_PICTURES[stop.kind], at, view.units(size), warp=warp)
    mote = Picture.ROAD_COIN if stop.kind is SpotKind.PEDDLER else Picture.MARK_SPARKLE
    for index in range(MOTES):
        share = (seconds / MOTE_SECONDS + index / MOTES) % 1
        place = view.point_of(x + scattered(index + 1) - 0.5, stop.row + size * 0.9 + 0.7 * share)
        canvas.picture(mote, place, view.units(0.3), alpha=arc(share), tint=LANTERN)


def _draw_board(
    view: RoadView, signpost: Spot, stop: Spot, picture: str, y: float, tint: Colour
) -> None:
    canvas, x = view.canvas, signpost.column + 0.65
    is_fight = stop.kind is SpotKind.ELITE
    wood = FIGHT_BOARD if is_fight and tint == WHITE else tint
    view.draw_tile(Picture.ROAD_BOARD, x - BOARD[0] / 2, y - BOARD[1] / 2, BOARD, tint=wood)
    at = view.point_of(x - 0.38, y + 0.03)
    canvas.picture(picture, at, view.units(BOARD_PICTURE), tint=tint)
    if is_fight:
        at = view.point_of(x - BOARD[0] / 2 - 0.08, y + 0.1)
        canvas.picture(Picture.BATTLE_DANGER, at, view.units(BOARD_DANGER), tint=tint)
        at = view.point_of(x + 0.04, y - 0.27)
        canvas.picture(Picture.ROAD_CHEST, at, view.units(BOARD_CHEST), tint=tint)
    at, turn = view.point_of(x + 0.47, y), bearing_of(stop, signpost)
    canvas.picture(Picture.ROAD_ARROW, at, view.units(BOARD_ARROW), turn=turn, tint=tint)

"""What stands along the road: mechanisms, spirits, treasure, forks, gates and the boss's door."""

import math
from collections.abc import Callable, Sequence

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.render.battle.night import DEEP, LANTERN, RED
from game.render.easing import swell
from game.render.flat.canvas import Canvas, Point
from game.render.flat.numbers import Costumes
from game.render.road.forks import draw_signpost, draw_stop
from game.render.road.mechanisms import MechanismView
from game.render.road.view import RoadView
from game.rules.battle.encounter import Encounter
from game.rules.battle.sheets import Sheet
from game.rules.expedition.beat import TICK
from game.rules.expedition.road import Road
from game.rules.expedition.stage import PEACEFUL_STOPS, Spot, SpotKind

SPIRIT_SCALE = 1.5
"""Drawn larger than its hit box: its picture has a margin, and a near miss should look near."""

GATE = (2.0, 4.0)
LARGEST_GATE_NUMBER, GATE_NUMBERS_WIDTH = 1.1, 2.7
MARGIN = 4


def draw_road_objects(
    road: Road,
    view: RoadView,
    tick: float,
    fight_at: Callable[[Spot], Encounter | None],
    costumes: Costumes,
    *,
    reduced_motion: bool,
    items_are_cards: bool = False,
    mechanisms: MechanismView | None = None,
) -> None:
    """With `items_are_cards`, an item's spot shows cards in place of a chest.

    Without `mechanisms`, they are drawn at rest.
    """
    item_picture = Picture.BATTLE_DECK if items_are_cards else Picture.ROAD_CHEST
    idling = 0.0 if reduced_motion else tick
    (mechanisms or MechanismView(road)).draw(road, view, costumes, idling * TICK)
    near = range(view.columns.start - MARGIN, view.columns.stop + MARGIN)
    for spot in road.stage.spots:
        if spot.column not in near:
            continue
        if spot.kind is SpotKind.GATE:
            _draw_gate(view, spot, costumes, is_open=spot.index in road.cleared)
        elif spot.index in road.cleared:
            continue
        elif spot.kind is SpotKind.SIGNPOST:
            draw_signpost(view, road, spot, fight_at)
        elif spot.kind in PEACEFUL_STOPS:
            draw_stop(view, spot, idling * TICK)
        elif fight := fight_at(spot):
            _draw_spirit(view, spot, fight.leader, tick, idling)
        else:
            _draw_treasure(view, spot, item_picture, costumes, idling)
    if road.door_shut:
        _draw_barrier(view, *road.stage.door)


def _draw_spirit(view: RoadView, spot: Spot, sheet: Sheet, tick: float, idling: float) -> None:
    canvas, (x, y) = view.canvas, spot.at(tick)
    if spot.unavoidable and spot.kind is not SpotKind.BOSS:
        _draw_beam(view, spot, 0.36)
    size, breath = spot.size.height * SPIRIT_SCALE, 0.04 * swell(idling / 60 + spot.index, 1.6)
    art, at = sheet.art or Picture.BATTLE_PUFF, view.point_of(x, y + size * (0.457 + breath / 2))
    if spot.kind is not SpotKind.FOE:
        canvas.picture(Picture.MARK_GLOW, at, 128, grown=view.units(size) / 80, tint=RED, alpha=0.7)
    canvas.picture(art, at, view.units(size), grown=1 + breath, mirrored=spot.facing(int(tick)) < 0)
    if spot.is_stop:
        prize = view.point_of(x, y + size + 0.3 + 3 * breath)
        canvas.picture(Picture.MARK_GLOW, prize, view.units(2.2), tint=LANTERN)
        canvas.picture(Picture.ROAD_CHEST, prize, view.units(1.2))


def _draw_beam(view: RoadView, spot: Spot, alpha: float) -> None:
    """A shaft of light warns that a spot cannot be jumped over."""
    tall = view.rows.stop + 1 - spot.row
    colour = LANTERN if spot.kind is SpotKind.ORB else RED
    size = view.units(0.5), view.units(max(tall, 1))
    at = view.point_of(spot.column + 0.5, spot.row + tall / 2)
    view.canvas.rounded_rect(at, size, colour, radius=4, alpha=alpha, blur=view.units(0.35))


def _draw_treasure(
    view: RoadView, spot: Spot, item_picture: str, costumes: Costumes, idling: float
) -> None:
    canvas = view.canvas
    bob = 0.08 * math.sin(idling / 18 + spot.column * 0.8)
    at = view.point_of(spot.column + 0.5, spot.row + 0.5 + bob)
    if spot.kind is SpotKind.COIN:
        canvas.picture(Picture.ROAD_COIN, at, view.units(0.72))
        return
    canvas.picture(Picture.MARK_GLOW, at, view.units(2.2), tint=LANTERN)
    if spot.kind is SpotKind.ITEM:
        canvas.picture(item_picture, at, view.units(1.2))
    else:
        _draw_beam(view, spot, 0.3)
        canvas.orb(costumes[1].orb, at, view.units(0.85))
        canvas.text("+1", at, view.units(0.42), WHITE, outline=DEEP)


def _draw_gate(view: RoadView, spot: Spot, costumes: Costumes, *, is_open: bool) -> None:
    if not is_open:
        _draw_barrier(view, spot.column, spot.row)
    view.draw_tile(
        Picture.ROAD_GATE, spot.column + 0.5 - GATE[0] / 2, spot.row, GATE, 0.4 if is_open else 1
    )
    if is_open:
        return
    size = view.units(min(LARGEST_GATE_NUMBER, GATE_NUMBERS_WIDTH / len(spot.numbers)))
    draw_gate_numbers(
        view.canvas, costumes, spot.numbers, view.point_of(spot.column + 0.5, spot.row + 2.48), size
    )


def draw_gate_numbers(
    canvas: Canvas, costumes: Costumes, numbers: Sequence[int], middle: Point, size: float
) -> None:
    """Each on an orb of its own, so that 2 and 3 do not read as 23."""
    for place, number in enumerate(numbers):
        at, costume = middle.moved((place - (len(numbers) - 1) / 2) * size), costumes[number]
        canvas.rounded_rect(at, (size * 0.94, size * 0.94), DEEP)
        canvas.orb(costume.orb, at, size * 0.86)
        canvas.text(str(number), at, size * 0.62, WHITE, within=size * 0.6, outline=costume.numeral)


def _draw_barrier(view: RoadView, column: int, lowest: int) -> None:
    for row in range(max(lowest, view.rows.start), view.rows.stop):
        view.draw_tile(Picture.ROAD_BARRIER, column, row)

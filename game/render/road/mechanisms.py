"""Draws a stage's movers and mechanisms, and keeps the state of their animations."""

from collections.abc import Iterable
from math import exp, sin

from game.content.pictures import Picture
from game.render.battle.light import draw_burst, draw_glow
from game.render.battle.night import LANTERN
from game.render.easing import approach, arc
from game.render.flat.numbers import Costumes
from game.render.road.doors import draw_door, draw_numbers_of, draw_wire
from game.render.road.flights import OrbFlights
from game.render.road.layout import MechanismLayout, TileRun
from game.render.road.movers import draw_mover
from game.render.road.plates import DISH_HEIGHT, draw_plate
from game.render.road.view import RoadView, between
from game.render.road.weights import (
    SHARD_SECONDS,
    draw_cracked_floor,
    draw_shards,
    draw_updraft,
    draw_weight_sign,
)
from game.rules.expedition.events import Event, FloorBroke, OrbLeft, OrbsReturned, OrbsTakenBack
from game.rules.expedition.fixtures import CrackedFloor, Plate
from game.rules.expedition.mechanisms import (
    broken_for,
    has_its_number,
    is_door_open,
    mover_at,
    orbs_on,
)
from game.rules.expedition.road import Road
from game.rules.expedition.terrain import RoadPoint

MARGIN = 4
"""Columns beyond the window from which a sign or a stand can reach into it."""
DOOR_SECONDS, BURST_SECONDS, RIPPLE_SECONDS = 0.25, 0.6, 1.1
DIP, DIP_SPEED, DIP_DAMPING = 0.16, 20, 7
COUNT_REACH = 5
"""Columns from a plate or a sign within which the party's number matters."""


class MechanismView:
    """A new one shows the road as it stands, with nothing in motion."""

    def __init__(self, road: Road) -> None:
        self.flights, self.layout = OrbFlights(), MechanismLayout(road.stage)
        self._opened = {door: float(is_door_open(road, door)) for door in road.stage.plate_doors}
        self._ages: dict[Plate | CrackedFloor, float] = {}
        """Seconds since an orb last landed on each plate, and since each floor broke."""
        self._before, self._tick_fraction = road, 1.0

    def counts_near(self, x: float) -> bool:
        """Whether something near this place depends on the party's number."""
        return any(abs(sign.target.x - x) < COUNT_REACH for sign in self.layout.signs) or any(
            abs(plate.column + 0.5 - x) < COUNT_REACH for plate in self._before.stage.plates
        )

    def react(self, events: Iterable[Event], tail_end: RoadPoint) -> None:
        for event in events:
            match event:
                case OrbLeft(plate, count):
                    self.flights.send(plate, count - 1, tail_end)
                case OrbsTakenBack(plate, count):
                    self.flights.bring_back([plate] * count)
                case OrbsReturned(plates):
                    self.flights.bring_back(plates)
                case FloorBroke(cracked):
                    self._ages[cracked] = 0.0

    def advance(self, seconds: float, road: Road, *, reduced_motion: bool) -> None:
        pull = 1.0 if reduced_motion else approach(seconds, DOOR_SECONDS)
        for door, opened in self._opened.items():
            self._opened[door] = opened + (is_door_open(road, door) - opened) * pull
        ages = self._ages.items()
        self._ages = {each: age + seconds for each, age in ages if age < SHARD_SECONDS}
        self._ages.update((each.plate, 0.0) for each in self.flights.advance(seconds) if each.start)

    def interpolate(self, before: Road, tick_fraction: float) -> None:
        """Movers are then drawn this far on from where they were in `before`."""
        self._before, self._tick_fraction = before, tick_fraction

    def draw(self, road: Road, view: RoadView, costumes: Costumes, seconds: float) -> None:
        """`seconds` drives the idle motion."""
        near = range(view.columns.start - MARGIN, view.columns.stop + MARGIN)
        for wire in self.layout.wires:
            if _overlap(wire.columns, near):
                draw_wire(view, wire, seconds, is_live=has_its_number(road, wire.plate))
        self._draw_weights(road, view, costumes, near, seconds)
        for recall in self.layout.recalls:
            if recall.column in near:
                _draw_recall(view, recall, seconds, is_calling=bool(road.left_on))
        for door, opened in self._opened.items():
            if door.column in near:
                draw_door(view, door, opened)
                over = RoadPoint(door.column + 0.5, door.rows.stop + 0.85)
                draw_numbers_of(view, costumes, road, door.plates, over)
        for plate in road.stage.plates:
            if plate.column in near:
                self._draw_plate(road, view, costumes, plate)
        self._draw_movers(road, view, costumes)

    def _draw_weights(
        self, road: Road, view: RoadView, costumes: Costumes, near: range, seconds: float
    ) -> None:
        stage, carried = road.stage, road.carried
        for run in self.layout.updrafts:
            if run.column in near:
                lifts = stage.section_at(run.column).is_light(carried)
                draw_updraft(view, run, seconds, lifts=lifts)
        for cracked in stage.cracked_floors:
            if _overlap(cracked.columns, near):
                is_heavy = stage.section_at(cracked.columns.start).is_heavy(carried)
                ticks = broken_for(road, cracked)
                draw_cracked_floor(view, cracked, ticks, seconds, would_break=is_heavy)
                if cracked in self._ages:
                    draw_shards(view, cracked, self._ages[cracked])
        for sign in self.layout.signs:
            if int(sign.target.x) in near:
                view.cached(sign, draw_weight_sign, costumes, sign, carried)

    def _draw_plate(self, road: Road, view: RoadView, costumes: Costumes, plate: Plate) -> None:
        count, age = orbs_on(road, plate) - self.flights.bound_for(plate), self._ages.get(plate)
        dip = 0.0 if age is None else DIP * sin(age * DIP_SPEED) * exp(-age * DIP_DAMPING)
        if age is not None and count == plate.orbs:
            at = view.point_of(plate.column + 0.5, plate.row + DISH_HEIGHT + 0.6)
            draw_burst(view.canvas, at, view.units(2.8), LANTERN, age / BURST_SECONDS)
        draw_plate(view, costumes, plate, max(count, 0), dip)

    def _draw_movers(self, road: Road, view: RoadView, costumes: Costumes) -> None:
        columns = view.columns
        for mover in road.stage.movers:
            if _overlap(mover.columns, columns):
                ends = mover_at(self._before, mover), mover_at(road, mover)
                at = between(*ends, self._tick_fraction)
                draw_mover(view, mover, at)
                under = RoadPoint(at.x + mover.width / 2, at.y - 0.6)
                draw_numbers_of(view, costumes, road, mover.plates, under)


def _overlap(first: range, second: range) -> bool:
    return first.stop > second.start and first.start < second.stop


def _draw_recall(view: RoadView, run: TileRun, seconds: float, *, is_calling: bool) -> None:
    """A magnet in a shaft of sparkles. Rings close in on it while there are orbs to call back."""
    canvas, x, rows = view.canvas, run.column + 0.5, run.rows
    at = view.point_of(x, rows.start + 0.65 + 0.06 * sin(seconds * 3))
    draw_glow(canvas, at, view.units(2.2), LANTERN, 0.9 if is_calling else 0.4)
    for row in rows[1:]:
        share = (seconds / RIPPLE_SECONDS + row / 3) % 1
        place = view.point_of(x + 0.25 * sin(2 * row), row + 1 - share)
        canvas.picture(Picture.MARK_SPARKLE, place, view.units(0.5), alpha=arc(share), tint=LANTERN)
    for phase in (0.25, 0.75) if is_calling else ():
        share = (seconds / RIPPLE_SECONDS + phase) % 1
        grown, alpha = 1 - 0.6 * share, arc(share)
        canvas.picture(Picture.MARK_RIPPLE, at, view.units(2.4), grown=grown, alpha=alpha)
    canvas.picture(Picture.ROAD_RECALL, at, view.units(1.1))

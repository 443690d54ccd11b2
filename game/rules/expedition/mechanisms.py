"""What the party's numbers move: plates with their doors and lifts, updrafts and cracked floors.

None of them bars the way back. A door always opens from behind, and a cracked floor can be jumped
through from below, and comes back. A renderer reads their states with the first functions here.
"""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING

from game.rules.expedition.collision import INNER_HALF, SKIN, Conditions, Walls
from game.rules.expedition.events import (
    CaughtUpdraft,
    Event,
    FloorBroke,
    FloorRestored,
    LiftStarted,
    LiftStopped,
    NoOrbToSpare,
    OrbLeft,
    OrbsReturned,
    OrbsTakenBack,
    PlateDoorOpened,
    PlateDoorShut,
    Touched,
)
from game.rules.expedition.fixtures import CrackedFloor, Plate, PlateDoor
from game.rules.expedition.runner import HEIGHT, Runner
from game.rules.expedition.stage import Mover
from game.rules.expedition.terrain import RoadPoint

if TYPE_CHECKING:
    from game.rules.expedition.road import Road

PLATE_REACH = 1.4
"""How far from the middle of a plate the party can press it: anywhere under its dish."""
BROKEN_TICKS = 150


def orbs_on(road: Road, plate: Plate) -> int:
    return road.left_on.count(plate.index)


def has_its_number(road: Road, plate: Plate) -> bool:
    """Never true of a basket."""
    return orbs_on(road, plate) == plate.orbs


def plate_under(road: Road) -> Plate | None:
    """The plate that a press of Down would work."""
    runner = road.runner
    plates = (plate for plate in road.stage.plates if runner.on_ground and runner.y == plate.row)
    nearest = min(plates, key=lambda plate: abs(plate.column + 0.5 - runner.x), default=None)
    return nearest if nearest and abs(nearest.column + 0.5 - runner.x) <= PLATE_REACH else None


def is_held_open(road: Road, door: PlateDoor) -> bool:
    return _all_have_their_numbers(road, door.plates)


def is_door_open(road: Road, door: PlateDoor) -> bool:
    """By its plates, or because the party is in the doorway or within a tile behind it."""
    past_middle = (road.runner.x - door.column - 0.5) * door.behind
    is_near = -0.5 - INNER_HALF < past_middle < 1.5 + INNER_HALF
    return (is_near and _is_level_with(road.runner, door)) or is_held_open(road, door)


def is_running(road: Road, mover: Mover) -> bool:
    """A lift that is not running goes back to where it is drawn, and waits there."""
    return _all_have_their_numbers(road, mover.plates)


def mover_at(road: Road, mover: Mover) -> RoadPoint:
    """The left end of the surface of any mover, lift or not."""
    return mover.at(mover_tick(road, mover))


def mover_tick(road: Road, mover: Mover) -> int:
    """The road's tick, or a lift's own."""
    if mover.lift is None:
        return road.tick
    return road.lift_ticks[mover.lift] if road.lift_ticks else 0


def broken_for(road: Road, cracked: CrackedFloor) -> int:
    """Ticks until the floor comes back; 0 while it is whole."""
    return road.broken_ticks[cracked.index] if road.broken_ticks else 0


def is_light(road: Road) -> bool:
    """For the updrafts of the section that the party is in."""
    return road.stage.section_at(road.runner.x).is_light(road.carried)


def is_heavy(road: Road) -> bool:
    """For the cracked floors of the section that the party is in."""
    return road.stage.section_at(road.runner.x).is_heavy(road.carried)


def is_floating(road: Road) -> bool:
    """Whether the party is light, and in an updraft or bobbing on top of it."""
    return _is_over_an_updraft(road) and is_light(road)


def calls_orbs_back(before: Road, road: Road, events: list[Event]) -> bool:
    """Whether a tick has left a section, or touched something that calls them back."""
    stage, runner = road.stage, road.runner
    column = floor(runner.x)
    if (column, floor(runner.y + HEIGHT / 2)) in stage.terrain.recalls:
        return True
    if column != floor(x := before.runner.x) and stage.section_at(x) is not stage.section_at(
        column
    ):
        return True
    return bool(events) and any(isinstance(e, Touched) and e.spot.returns_orbs for e in events)


def conditions_of(road: Road) -> Conditions:
    """What the mechanisms mean for the next tick of movement."""
    stage, carried = road.stage, road.carried
    section = stage.section_at(road.runner.x)
    holding = frozenset() if section.is_heavy(carried) else stage.terrain.cracked
    if holding and road.broken_ticks:
        broken = (each.cells for each in stage.cracked_floors if broken_for(road, each))
        holding = holding.difference(*broken)
    lifts: tuple[tuple[int, int], ...] = ()
    if stage.lifts:
        lifts = ((0, 0),) * len(stage.lifts)
        if road.left_on or road.lift_ticks:
            ticks = zip(stage.lifts, road.lift_ticks or (0,) * len(stage.lifts), strict=True)
            lifts = tuple((tick, _next_tick(road, lift, tick)) for lift, tick in ticks)
    return Conditions(section.is_light(carried), holding, lifts)


def between_doors(road: Road, walls: Walls) -> Walls:
    """The walls, brought in to the nearest shut door on each side, if one is near."""
    (left, right), runner = walls, road.runner
    for door in road.stage.doors_near[floor(runner.x)]:
        if _is_level_with(runner, door) and not is_door_open(road, door):
            if runner.x < door.column:
                right = min(right, door.column)
            else:
                left = max(left, door.column + 1)
    return left, right


def step_mechanisms(before: Road, road: Road, conditions: Conditions, events: list[Event]) -> Road:
    """Finishes a tick in which the party has moved from `before`. Adds to `events`."""
    if conditions.lifts and (road.left_on or road.lift_ticks):
        ticks = tuple(now for _, now in conditions.lifts)
        if (ticks := ticks if any(ticks) else ()) != road.lift_ticks:
            road = road._replace(lift_ticks=ticks)
    if road.stage.cracked_floors:
        road = _with_floors_worked(before.runner, road, events)
    if road.down_held and not before.down_held and (plate := plate_under(road)):
        road = _pressed(road, plate, events)
    if road.left_on and calls_orbs_back(before, road, events):
        events.append(OrbsReturned(tuple(road.stage.plates[index] for index in road.left_on)))
        road = road._replace(left_on=())
    if conditions.is_light and is_floating(road) and not is_floating(before):
        events.append(CaughtUpdraft())
    _report_doors_and_lifts(before, road, events)
    return road


def after_a_press(left_on: tuple[int, ...], orbs: int, plate: Plate) -> tuple[int, ...]:
    """One more orb on the plate; or none, if it had one too many or the party has none to spare.

    If it still wants more than the party can spare, every plate gives its orbs back. They may lie
    behind the door that this one opens.
    """
    wanted = None if plate.orbs is None else plate.orbs - left_on.count(plate.index)
    can_spare = orbs - len(left_on) > 1
    if can_spare and (wanted is None or wanted >= 0):
        return tuple(sorted((*left_on, plate.index)))
    if wanted is not None and wanted > 0:
        return ()
    return tuple(index for index in left_on if index != plate.index)


def _pressed(road: Road, plate: Plate, events: list[Event]) -> Road:
    after = road._replace(left_on=after_a_press(road.left_on, road.orbs, plate))
    if has := orbs_on(after, plate):
        events.append(OrbLeft(plate, has))
    elif had := orbs_on(road, plate):
        events.append(OrbsTakenBack(plate, had))
    else:
        events.append(NoOrbToSpare(plate))
    if not after.left_on and (others := [n for n in road.left_on if n != plate.index]):
        events.append(OrbsReturned(tuple(road.stage.plates[index] for index in others)))
    return after


def _all_have_their_numbers(road: Road, indexes: tuple[int, ...]) -> bool:
    plates, left_on = road.stage.plates, road.left_on
    if indexes and not left_on:
        return False
    return all(left_on.count(index) == plates[index].orbs for index in indexes)


def _is_over_an_updraft(road: Road) -> bool:
    runner, updrafts = road.runner, road.stage.terrain.updrafts
    if runner.on_ground or runner.cling:
        return False
    column, row = floor(runner.x), floor(runner.y + SKIN)
    return (column, row) in updrafts or (column, row - 1) in updrafts


def _is_level_with(runner: Runner, door: PlateDoor) -> bool:
    return door.rows.start - HEIGHT + SKIN < runner.y < door.rows.stop - SKIN


def _next_tick(road: Road, lift: Mover, tick: int) -> int:
    if is_running(road, lift) or tick > lift.period // 2:
        return (tick + 1) % lift.period
    return max(tick - 1, 0)


def _with_floors_worked(before: Runner, road: Road, events: list[Event]) -> Road:
    runner, top = road.runner, floor(before.y + SKIN)
    has_come_down = runner.vy < 0 and runner.y < top and is_heavy(road)
    if not (has_come_down or road.broken_ticks):
        return road
    ticks = []
    for cracked in road.stage.cracked_floors:
        remaining, columns = broken_for(road, cracked), cracked.columns
        is_over = columns.start - INNER_HALF < runner.x < columns.stop + INNER_HALF
        if has_come_down and is_over and cracked.row == top - 1:
            if not remaining:
                events.append(FloorBroke(cracked))
            remaining = BROKEN_TICKS + 1
        elif remaining == 1:
            events.append(FloorRestored(cracked))
        ticks.append(max(remaining - 1, 0))
    return road._replace(broken_ticks=tuple(ticks) if any(ticks) else ())


def _report_doors_and_lifts(before: Road, road: Road, events: list[Event]) -> None:
    has_changed, near = before.left_on != road.left_on, road.stage.doors_near
    if not (has_changed or near[floor(before.runner.x)] or near[floor(road.runner.x)]):
        return
    for door in road.stage.plate_doors:
        is_near = abs(before.runner.x - door.column) < 3 or abs(road.runner.x - door.column) < 3
        if (has_changed or is_near) and is_door_open(before, door) != is_door_open(road, door):
            events.append((PlateDoorOpened if is_door_open(road, door) else PlateDoorShut)(door))
    for lift in road.stage.lifts if has_changed else ():
        if is_running(before, lift) != is_running(road, lift):
            events.append((LiftStarted if is_running(road, lift) else LiftStopped)(lift))

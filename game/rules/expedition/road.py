"""The party's progress through one stage, a tick at a time. The same keys give the same result.

Movers, foes, blinking ledges and wind depend on the tick alone: see `Mover.at`, `Spot.at`,
`beat.blink_left` and `beat.gust`. For plates, doors, lifts and floors, see `mechanisms`.
"""

from math import floor
from typing import NamedTuple

from game.rules.expedition.collision import NO_MECHANISMS, SKIN, Walls, is_on_hazard
from game.rules.expedition.events import DoorShut, Entered, Event, Harm, Hurt, Touched
from game.rules.expedition.mechanisms import between_doors, conditions_of, step_mechanisms
from game.rules.expedition.movement import move
from game.rules.expedition.runner import HALF_WIDTH, HEIGHT, Keys, Runner
from game.rules.expedition.stage import FIGHTS, OPENING, STEP_BACK, Spot, SpotKind, Stage
from game.rules.expedition.terrain import RoadPoint, TileCell
from game.rules.magnets.board import MOST_ORBS

PIT_DEPTH = 1.5
"""How far below the lowest row a runner falls before it is brought back."""
DAZE_TICKS = 20
"""Keys are ignored for this long after a hurt, so that a held key does not repeat it."""
NO_KEYS = Keys()


class Road(NamedTuple):
    stage: Stage
    runner: Runner
    safe: TileCell
    """The last firm ground that the runner stood on."""
    tick: int = 0
    cleared: frozenset[int] = frozenset()
    """The indexes of the spots that are beaten, taken or opened."""
    section: int = OPENING
    """The index of the furthest section entered."""
    door_shut: bool = False
    dazed: int = 0
    """Ticks for which keys are still ignored."""
    orbs: int = MOST_ORBS
    """The party's count, with those left on plates. The caller keeps it up to date."""
    left_on: tuple[int, ...] = ()
    """For each orb that was left, the index of its plate, in rising order."""
    down_held: bool = False
    """Kept only near a mechanism."""
    lift_ticks: tuple[int, ...] = ()
    """How far each lift is through its round trip. Empty while all are at the start."""
    broken_ticks: tuple[int, ...] = ()
    """Ticks until each cracked floor comes back. Empty while all are whole."""

    @property
    def carried(self) -> int:
        return self.orbs - len(self.left_on)


def set_out(stage: Stage, *, orbs: int = MOST_ORBS) -> Road:
    return Road(stage, Runner(stage.start.column + 0.5, stage.start.row), stage.start, orbs=orbs)


def step(road: Road, keys: Keys) -> tuple[Road, list[Event]]:
    stage, runner, safe, tick, cleared_spots, section, door_shut, dazed = road[:8]
    orbs, left_on, _, lifts, broken = road[8:]
    tick += 1
    keys, walls, conditions = NO_KEYS if dazed else keys, _walls(road), NO_MECHANISMS
    if is_working := bool(stage.has_mechanism_near[floor(runner.x)] or left_on or lifts or broken):
        walls, conditions = between_doors(road, walls), conditions_of(road)
    runner, events = move(stage, runner, keys, tick, walls, conditions)
    dazed = dazed and dazed - 1

    if harm := _harm(stage, runner):
        events.append(Hurt(harm, RoadPoint(runner.x, runner.y)))
        runner, dazed = Runner.standing_in(safe), DAZE_TICKS
    elif runner.on_ground and runner.riding is None:
        here = floor(runner.x), round(runner.y)
        if here != safe and stage.terrain.is_safe(*here):
            safe = TileCell(*here)

    if runner.x >= stage.sections[section].columns.stop:
        section += 1
        events.append(Entered(stage.sections[section]))
    if not door_shut and is_past_door(stage, runner):
        door_shut, safe = True, TileCell(stage.door.column + 1, stage.door.row)
        events.append(DoorShut())

    for spot in stage.spots_near[floor(runner.x)]:
        if spot.index not in cleared_spots and _touches(runner, spot, tick):
            events.append(Touched(spot, _is_from_above(runner, spot)))
    after = Road(
        stage, runner, safe, tick, cleared_spots, section, door_shut, dazed,
        orbs, left_on, is_working and keys.down, lifts, broken,
    )  # fmt: skip
    return step_mechanisms(road, after, conditions, events) if is_working else after, events


def cleared(road: Road, spot: Spot) -> Road:
    """The road after a fight is won, a pick-up is taken or a gate is opened.

    A fight ends with the party standing where the foe was put, never in mid-air over a pit.
    So does a stop, which also clears the other stops of its fork.
    """
    if spot.returns_orbs and road.left_on:
        road = road._replace(left_on=())
    if spot.fork is not None:
        stops = road.stage.stops_of(road.stage.spots[spot.fork])
        road = road._replace(cleared=road.cleared.union(stop.index for stop in stops))
        return _standing_in(road, spot.cell)
    road = road._replace(cleared=road.cleared | {spot.index})
    return _standing_in(road, spot.cell) if spot.kind in FIGHTS else road


def stepped_back(road: Road, gate: Spot) -> Road:
    """The road after a gate is left shut, with the runner moved back out of its reach."""
    return _standing_in(road, TileCell(gate.column - STEP_BACK, gate.row))


def put_back(road: Road) -> Road:
    """The road with the party on firm ground from which it can go on, and with all its orbs.

    That is the furthest of the start, the entrance of a section that it has entered, and the
    guards and gates that it has cleared. `Road.safe` would not do: it may be inside a trap.
    """
    stage = road.stage
    places = [stage.start]
    for spot in stage.spots:
        if spot.unavoidable and spot.kind is not SpotKind.ORB and spot.index in road.cleared:
            places.append(spot.cell)
    for section in stage.sections[OPENING + 1 : road.section + 1]:
        entrance = stage.terrain.lowest_safe(section.columns.start)
        if entrance and stage.terrain.is_safe(entrance.column - 1, entrance.row):
            places.append(entrance)
    if road.door_shut:
        places.append(TileCell(stage.door.column + 1, stage.door.row))
    return _standing_in(road._replace(left_on=(), dazed=0), max(places))


def is_past_door(stage: Stage, runner: Runner) -> bool:
    """Whether it is far enough into the boss room for the door to shut."""
    return runner.x - HALF_WIDTH >= stage.door.column + 1


def _standing_in(road: Road, cell: TileCell) -> Road:
    return road._replace(runner=Runner.standing_in(cell), safe=cell)


def _walls(road: Road) -> Walls:
    stage = road.stage
    left = stage.door.column + 1 if road.door_shut else 0
    for gate in stage.gates:
        if gate.index not in road.cleared:
            return left, gate.column
    return left, stage.terrain.width


def _harm(stage: Stage, runner: Runner) -> Harm | None:
    if runner.y < -PIT_DEPTH:
        return Harm.PIT
    return Harm.HAZARD if is_on_hazard(stage.terrain, runner.x, runner.y) else None


def _touches(runner: Runner, spot: Spot, tick: int) -> bool:
    if spot.kind is SpotKind.GATE:
        return runner.x + HALF_WIDTH >= spot.column - SKIN
    (x, y), (width, height) = spot.at(tick), spot.size
    past, reach = runner.x - x, width / 2 + HALF_WIDTH
    if spot.unavoidable and past >= (reach if spot.kind in FIGHTS else 0):
        return True
    is_within = abs(past) < reach and y - HEIGHT < runner.y < y + height
    return is_within and spot.kind is not SpotKind.SIGNPOST


def _is_from_above(runner: Runner, spot: Spot) -> bool:
    """Coming down just beyond an unavoidable foe counts too, to forgive an overshoot."""
    return spot.kind in FIGHTS and runner.vy < 0 and runner.y > spot.row + spot.size.height / 2

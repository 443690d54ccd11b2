"""A situation is all that can change on a road, apart from where the party is and the tick.

Movement reads only a few facts of one, such as that a door is held open, and each only in some
columns. Situations that agree on those facts share what has been simulated there.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from authoring.routes.footholds import PHASE_TICKS, Foothold
from game.rules.expedition.fixtures import PlateDoor
from game.rules.expedition.mechanisms import is_held_open, is_running, mover_tick
from game.rules.expedition.road import Road, is_past_door, set_out
from game.rules.expedition.stage import NEARBY, Section, Spot, SpotKind, Stage
from game.rules.expedition.terrain import Tile
from game.rules.magnets.board import MOST_ORBS

ORBS_IN_A_MOVE = 2
"""A party's weight is told apart for up to this many fixed orbs taken in one move."""


class Situation(NamedTuple):
    orbs: int
    left_on: tuple[int, ...] = ()
    cleared: frozenset[int] = frozenset()
    """Only of the spots that `is_tracked`."""


def is_tracked(spot: Spot) -> bool:
    """A pick-up changes nothing. A foe that can be dodged counts as both fought and passed."""
    return spot.unavoidable or spot.is_stop


def situation_of(road: Road) -> Situation:
    spots = road.stage.spots
    return Situation(
        road.orbs, road.left_on, frozenset(n for n in road.cleared if is_tracked(spots[n]))
    )


class Situations:
    """The situations of one stage. A view is the facts of one, as a set of bits."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._blank = stage, set_out(stage)
        self._dodgeable = frozenset(s.index for s in stage.spots if s.dodgeable and not s.is_stop)
        self._facts: list[Callable[[Road], bool]] = []
        self._in_column = [0] * stage.terrain.width
        self._views: dict[Situation, int] = {}
        self._roads: dict[Situation, Road] = {}
        for spot in filter(is_tracked, stage.spots):
            self._add_spot(spot)
        for door in stage.plate_doors:
            self._add([door.column], lambda road, door=door: is_held_open(road, door))
        for lift in stage.lifts:
            self._add(lift.columns, lambda road, lift=lift: is_running(road, lift))
        for section in stage.sections:
            self._add_weight(section, Tile.UPDRAFT, section.is_light)
            self._add_weight(section, Tile.CRACKED, section.is_heavy)

    def view_of(self, situation: Situation) -> int:
        if situation not in self._views:
            road = self._road_in(situation)
            self._views[situation] = sum(fact(road) << n for n, fact in enumerate(self._facts))
        return self._views[situation]

    def facts_in(self, columns: range) -> int:
        """Those that a move through these columns may read."""
        facts = 0
        for each in self._in_column[columns.start : columns.stop]:
            facts |= each
        return facts

    def stopped_lifts(self, situation: Situation) -> frozenset[int]:
        road = self._road_in(situation)
        return frozenset(n for n, lift in enumerate(road.stage.lifts) if not is_running(road, lift))

    def shut_doors(self, situation: Situation, columns: range) -> tuple[PlateDoor, ...]:
        near = (door for door in self._stage.plate_doors if door.column in columns)
        return tuple(door for door in near if not is_held_open(self._road_in(situation), door))

    def after(self, situation: Situation, spots: Iterable[Spot], *, recalled: bool) -> Situation:
        orbs, left_on, cleared = situation
        for spot in spots:
            stops = (
                (spot,) if spot.fork is None else self._stage.stops_of(self._stage.spots[spot.fork])
            )
            cleared = cleared.union(stop.index for stop in stops)
            orbs = min(orbs + (spot.kind is SpotKind.ORB), MOST_ORBS)
        return Situation(orbs, () if recalled else left_on, cleared)

    def road_at(self, situation: Situation, foothold: Foothold, phase: int) -> Road:
        """With the party at rest on the foothold, and each running lift in step with the beat."""
        stage, tick, road = self._stage, phase * PHASE_TICKS, self._road_in(situation)
        if stage.lifts:
            ticks = tuple(tick % lift.period * is_running(road, lift) for lift in stage.lifts)
            road = road._replace(lift_ticks=ticks if any(ticks) else ())
        road = road._replace(tick=tick)
        runner = foothold.runner_at(mover_tick(road, foothold.mover) if foothold.mover else 0)
        return road._replace(
            runner=runner,
            safe=foothold.cell,
            cleared=situation.cleared | self._dodgeable,
            section=stage.section_at(runner.x).index,
            door_shut=is_past_door(stage, runner),
        )

    def _road_in(self, situation: Situation) -> Road:
        if (road := self._roads.get(situation)) is None:
            orbs, left_on, cleared = situation
            road = self._blank._replace(orbs=orbs, left_on=left_on, cleared=cleared)
            self._roads[situation] = road
        return road

    def _add(self, columns: Iterable[int], fact: Callable[..., bool], margin: int = 1) -> None:
        for column in {each + offset for each in columns for offset in range(-margin, margin + 1)}:
            if 0 <= column < len(self._in_column):
                self._in_column[column] |= 1 << len(self._facts)
        self._facts.append(fact)

    def _add_spot(self, spot: Spot) -> None:
        columns = range(spot.column - spot.patrol[0], spot.column + spot.patrol[1] + 1)
        self._add(columns, lambda road: spot.index in road.cleared, NEARBY)

    def _add_weight(self, section: Section, tile: Tile, test: Callable[[int], bool]) -> None:
        """As the party is, and as it may be later in the same move."""
        cells = self._stage.terrain.cells_of(tile)
        if not (columns := {cell.column for cell in cells if cell.column in section.columns}):
            return
        self._add(columns, lambda road: test(road.carried))
        self._add(columns, lambda road: test(road.orbs))
        orbs = frozenset(spot.index for spot in self._stage.spots_of(SpotKind.ORB))
        for more in range(1, min(len(orbs), ORBS_IN_A_MOVE) + 1):
            self._add(
                columns,
                lambda road, more=more: (
                    len(orbs - road.cleared) >= more and test(min(road.orbs + more, MOST_ORBS))
                ),
            )

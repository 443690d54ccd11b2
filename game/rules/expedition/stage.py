"""A stage as it was designed: its terrain, its three sections, and what stands along the road."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, groupby, product
from typing import NamedTuple

from game.rules.battle.sheets import Name
from game.rules.expedition.beat import BEAT, CYCLE, to_and_fro
from game.rules.expedition.fixtures import CrackedFloor, Plate, PlateDoor
from game.rules.expedition.terrain import MECHANISMS, RoadPoint, Tile, TileCell, TileMap

OPENING, BUILD_UP, BOSS_ROOM = range(3)
"""Indexes into `Stage.sections`."""

LONGEST_QUICK_TRACK = 6
"""A mover that goes further than this takes two beats over its round trip, not one."""

NEARBY = 3
"""Columns from a spot within which a runner might touch it."""
STEP_BACK = 2
"""Columns between a gate that is left shut and where the runner then stands."""

SectionPicks = tuple[int, int, int]
"""Which opening, build-up and boss room. 0 is the one in the stage's own file."""


class SpotKind(StrEnum):
    FOE = "foe"
    ELITE = "elite"
    BOSS = "boss"
    GATE = "gate"
    ORB = "orb"
    COIN = "coin"
    ITEM = "item"
    SIGNPOST = "signpost"
    PEDDLER = "peddler"
    FIRE = "fire"
    TALE = "tale"


class Size(NamedTuple):
    width: float
    height: float


FIGHTS = frozenset({SpotKind.FOE, SpotKind.ELITE, SpotKind.BOSS})
PEACEFUL_STOPS = frozenset({SpotKind.PEDDLER, SpotKind.FIRE, SpotKind.TALE})
PICK_UPS = frozenset({SpotKind.COIN, SpotKind.ITEM})
SIZES = {
    SpotKind.FOE: Size(0.9, 1.0),
    SpotKind.ELITE: Size(1.3, 1.5),
    SpotKind.BOSS: Size(2.0, 2.2),
    SpotKind.GATE: Size(1.0, 3.0),
    SpotKind.ORB: Size(1.0, 1.0),
    SpotKind.COIN: Size(1.0, 1.0),
    SpotKind.ITEM: Size(1.0, 1.0),
    SpotKind.SIGNPOST: Size(1.0, 2.0),
    SpotKind.PEDDLER: Size(1.0, 1.5),
    SpotKind.FIRE: Size(1.0, 1.0),
    SpotKind.TALE: Size(1.0, 1.5),
}


@dataclass(frozen=True)
class Section:
    index: int
    columns: range
    id: str = ""
    """Unique among all stages: its file's name, or such as `outskirts.buildUp`."""
    light: int | None = None
    """Its updrafts lift a party that carries at most this many orbs."""
    heavy: int | None = None
    """Its cracked floors break under a party that carries at least this many."""

    def is_light(self, carried: int) -> bool:
        return self.light is not None and carried <= self.light

    def is_heavy(self, carried: int) -> bool:
        return self.heavy is not None and carried >= self.heavy


@dataclass(frozen=True)
class Spot:
    index: int
    """Its place in `Stage.spots`."""
    kind: SpotKind
    section: int
    """Its section's index."""
    column: int
    row: int
    dodgeable: bool = False
    """True only for an ordinary foe, or the elite of a fork."""
    patrol: tuple[int, int] = (0, 0)
    """How many tiles it walks to the left of its cell, and how many to the right."""
    numbers: tuple[int, ...] = ()
    """The friends that a gate shows."""
    spare_moves: int | None = None
    """The moves that a gate allows beyond the fewest; None for no limit."""
    fork: int | None = None
    """For a stop, the index of its signpost."""
    only_for: range | None = None
    """The parties that can reach a pick-up or a stop, by their orbs. None if all can."""

    @property
    def cell(self) -> TileCell:
        return TileCell(self.column, self.row)

    @property
    def size(self) -> Size:
        return SIZES[self.kind]

    @cached_property
    def unavoidable(self) -> bool:
        """Whether it is met by crossing its column, at any height."""
        return self.kind in (*FIGHTS, SpotKind.GATE, SpotKind.ORB) and not self.dodgeable

    @property
    def is_stop(self) -> bool:
        """Whether it is one of the choices of a fork."""
        return self.kind in PEACEFUL_STOPS or (self.kind is SpotKind.ELITE and self.dodgeable)

    @property
    def returns_orbs(self) -> bool:
        """Whether the orbs that were left on plates come back when it is touched."""
        return self.kind not in PICK_UPS and self.kind is not SpotKind.SIGNPOST

    def moved(self, columns: int, indexes: int) -> "Spot":
        fork = None if self.fork is None else self.fork + indexes
        return replace(self, index=self.index + indexes, column=self.column + columns, fork=fork)

    def at(self, tick: float) -> RoadPoint:
        """The middle of its feet."""
        left, right = self.patrol
        walked = (left + right) * to_and_fro(tick, BEAT) - left if left or right else 0
        return RoadPoint(self.column + 0.5 + walked, self.row)

    def facing(self, tick: int) -> int:
        """1 for right and -1 for left. A foe that stands still faces the oncoming party."""
        return 1 if any(self.patrol) and tick % BEAT < BEAT // 2 else -1


@dataclass(frozen=True)
class Mover:
    """A ledge that goes to and fro along a straight track."""

    column: int
    row: int
    """The cell of its left end, at tick 0."""
    width: int
    across: int = 0
    up: int = 0
    """How far it travels across and up. Either may be negative."""
    lift: int | None = None
    """For a lift, its place in `Stage.lifts`. A lift has a tick of its own: see `mover_at`."""
    plates: tuple[int, ...] = ()
    """The indexes of the plates that must all have their numbers for a lift to run."""

    @cached_property
    def period(self) -> int:
        return BEAT if abs(self.across) + abs(self.up) <= LONGEST_QUICK_TRACK else CYCLE

    @cached_property
    def columns(self) -> range:
        """Every column that it covers at some tick."""
        ends = (self.column, self.column + self.across)
        return range(min(ends), max(ends) + self.width)

    def at(self, tick: float) -> RoadPoint:
        """The left end of the surface that is stood on."""
        return self._places[tick % self.period] if isinstance(tick, int) else self._place_at(tick)

    @cached_property
    def _places(self) -> tuple[RoadPoint, ...]:
        """Cached, because movement reads several a tick."""
        return tuple(map(self._place_at, range(self.period)))

    def _place_at(self, tick: float) -> RoadPoint:
        share = to_and_fro(tick, self.period)
        return RoadPoint(self.column + self.across * share, self.row + 1 + self.up * share)

    def moved(self, columns: int, plates: int = 0, lifts: int = 0) -> "Mover":
        return replace(
            self,
            column=self.column + columns,
            lift=None if self.lift is None else self.lift + lifts,
            plates=tuple(index + plates for index in self.plates),
        )


@dataclass(frozen=True)
class SectionMap:
    """One section as it was drawn. Its columns and the indexes of its spots begin at 0."""

    id: str
    index: int
    """`OPENING`, `BUILD_UP` or `BOSS_ROOM`."""
    terrain: TileMap = field(repr=False)
    start: TileCell | None
    """Only an opening has one."""
    spots: tuple[Spot, ...] = field(repr=False)
    movers: tuple[Mover, ...] = ()
    plates: tuple[Plate, ...] = ()
    plate_doors: tuple[PlateDoor, ...] = ()
    light: int | None = None
    heavy: int | None = None

    @property
    def overhangs(self) -> list[TileCell]:
        """The movers, patrols and gates that need columns of a neighbouring section."""
        spans = [(TileCell(m.column, m.row), m.columns[0], m.columns[-1]) for m in self.movers]
        for spot in self.spots:
            left, right = (STEP_BACK, 0) if spot.kind is SpotKind.GATE else spot.patrol
            spans.append((spot.cell, spot.column - left, spot.column + right))
        return [cell for cell, first, last in spans if first < 0 or last >= self.terrain.width]


@dataclass(frozen=True)
class Stage:
    id: str
    number: int
    name: Name = field(compare=False, repr=False)
    scenery: str
    terrain: TileMap = field(repr=False)
    start: TileCell
    sections: tuple[Section, Section, Section]
    spots: tuple[Spot, ...] = field(repr=False)
    """In order along the road: by column, then by row."""
    movers: tuple[Mover, ...] = ()
    roster: str = ""
    choices: tuple[tuple[SectionMap, ...], ...] = field(default=(), repr=False)
    """All its openings, all its build-ups and all its boss rooms."""
    layout: SectionPicks = (0, 0, 0)
    """Which of them its terrain and spots are made of."""
    plates: tuple[Plate, ...] = ()
    plate_doors: tuple[PlateDoor, ...] = ()

    @property
    def section_counts(self) -> SectionPicks:
        openings, build_ups, boss_rooms = map(len, self.choices) if self.choices else (1, 1, 1)
        return openings, build_ups, boss_rooms

    @property
    def layouts(self) -> list[SectionPicks]:
        openings, build_ups, boss_rooms = map(range, self.section_counts)
        return list(product(openings, build_ups, boss_rooms))

    def laid_out(self, layout: SectionPicks) -> "Stage":
        """The same stage with those sections. Raises `ValueError` if it has no such layout."""
        if layout == self.layout:
            return self
        if layout not in self.layouts:
            raise ValueError(f"{self.id} has no layout {layout}")
        maps = [maps[pick] for maps, pick in zip(self.choices, layout, strict=True)]
        return replace(self.made_of(maps), layout=layout)

    def with_section(self, section: SectionMap) -> "Stage":
        """Laid out with this one of its sections, and the other two as they are."""
        picks = list(self.layout)
        picks[section.index] = self.choices[section.index].index(section)
        return self.laid_out((picks[0], picks[1], picks[2]))

    def made_of(self, maps: Sequence[SectionMap]) -> "Stage":
        """With these sections side by side, in order. A kind that is left out has no columns."""
        spots: list[Spot] = []
        movers: list[Mover] = []
        plates: list[Plate] = []
        doors: list[PlateDoor] = []
        edges = accumulate((each.terrain.width for each in maps), initial=0)
        for each, edge in zip(maps, edges, strict=False):
            spots += [spot.moved(edge, len(spots)) for spot in each.spots]
            lifts = sum(mover.lift is not None for mover in movers)
            movers += [mover.moved(edge, len(plates), lifts) for mover in each.movers]
            doors += [door.moved(edge, len(plates)) for door in each.plate_doors]
            plates += [plate.moved(edge, len(plates)) for plate in each.plates]
        return replace(
            self,
            terrain=TileMap.side_by_side([each.terrain for each in maps]),
            start=maps[0].start or maps[0].terrain.lowest_safe(0) or TileCell(0, 0),
            sections=(_placed(maps, OPENING), _placed(maps, BUILD_UP), _placed(maps, BOSS_ROOM)),
            spots=tuple(spots),
            movers=tuple(movers),
            plates=tuple(plates),
            plate_doors=tuple(doors),
        )

    def stops_of(self, signpost: Spot) -> tuple[Spot, ...]:
        return tuple(spot for spot in self.spots if spot.fork == signpost.index)

    def spots_of(self, *kinds: SpotKind) -> tuple[Spot, ...]:
        return tuple(spot for spot in self.spots if spot.kind in kinds)

    @cached_property
    def boss(self) -> Spot:
        (boss,) = self.spots_of(SpotKind.BOSS)
        return boss

    @cached_property
    def gates(self) -> tuple[Spot, ...]:
        return self.spots_of(SpotKind.GATE)

    @cached_property
    def lifts(self) -> tuple[Mover, ...]:
        return tuple(mover for mover in self.movers if mover.lift is not None)

    @cached_property
    def cracked_floors(self) -> tuple[CrackedFloor, ...]:
        numbered = enumerate(self.terrain.cells_of(Tile.CRACKED))
        runs = groupby(numbered, key=lambda pair: (pair[1].row, pair[1].column - pair[0]))
        rows = ([cell for _, cell in run] for _, run in runs)
        return tuple(
            CrackedFloor(index, range(cells[0].column, cells[-1].column + 1), cells[0].row)
            for index, cells in enumerate(rows)
        )

    @property
    def boss_room(self) -> Section:
        return self.sections[BOSS_ROOM]

    @cached_property
    def door(self) -> TileCell:
        """In the boss room's first column, on the floor. Once shut, that whole column is a wall."""
        column = self.boss_room.columns.start
        doorstep = self.terrain.lowest_safe(column + 1)
        return TileCell(column, doorstep.row if doorstep else 0)

    def section_at(self, x: float) -> Section:
        _, build_up, boss_room = self.sections
        return self.sections[(x >= build_up.columns.start) + (x >= boss_room.columns.start)]

    @cached_property
    def spots_near(self) -> tuple[tuple[Spot, ...], ...]:
        """For each column, the spots that a runner in it might touch."""
        near: list[list[Spot]] = [[] for _ in range(self.terrain.width)]
        for spot in self.spots:
            left, right = spot.patrol
            reach = NEARBY if spot.kind in FIGHTS else 1
            for spots in near[max(spot.column - left - reach, 0) : spot.column + right + reach + 1]:
                spots.append(spot)
        return tuple(map(tuple, near))

    @cached_property
    def movers_near(self) -> tuple[tuple[Mover, ...], ...]:
        """For each column, the movers that a runner in it might land on."""
        return tuple(
            tuple(m for m in self.movers if m.columns.start - 1 <= column <= m.columns.stop)
            for column in range(self.terrain.width)
        )

    @cached_property
    def doors_near(self) -> tuple[tuple[PlateDoor, ...], ...]:
        """For each column, the doors that a runner in it might meet or open."""
        return tuple(
            tuple(door for door in self.plate_doors if abs(door.column - column) <= NEARBY)
            for column in range(self.terrain.width)
        )

    @cached_property
    def has_mechanism_near(self) -> tuple[bool, ...]:
        """For each column, whether a runner in it might meet a mechanism or iron in a tick."""
        columns = {cell.column for cell in self.terrain.cells_of(*MECHANISMS)}
        columns.update((plate.column for plate in self.plates), *(m.columns for m in self.lifts))
        near = {column + offset for column in columns for offset in range(-NEARBY, NEARBY + 1)}
        return tuple(column in near for column in range(self.terrain.width))


def _placed(maps: Sequence[SectionMap], index: int) -> Section:
    first = sum(each.terrain.width for each in maps if each.index < index)
    for each in maps:
        if each.index == index:
            columns = range(first, first + each.terrain.width)
            return Section(index, columns, each.id, each.light, each.heavy)
    return Section(index, range(first, first))

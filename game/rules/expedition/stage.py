"""A stage as it was designed: its terrain, its three sections, and what stands along the road."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.rules.battle.sheets import Name
from game.rules.expedition.beat import BEAT, CYCLE, to_and_fro
from game.rules.expedition.terrain import RoadPoint, TileCell, TileMap

OPENING, BUILD_UP, BOSS_ROOM = range(3)
"""Indexes into `Stage.sections`."""

LONGEST_QUICK_TRACK = 6
"""A mover that goes further than this takes two beats over its round trip, not one."""

NEARBY = 3
"""Columns from a spot within which a runner might touch it."""


class SpotKind(StrEnum):
    FOE = "foe"
    ELITE = "elite"
    BOSS = "boss"
    GATE = "gate"
    ORB = "orb"
    COIN = "coin"
    ITEM = "item"


class Size(NamedTuple):
    width: float
    height: float


FIGHTS = frozenset({SpotKind.FOE, SpotKind.ELITE, SpotKind.BOSS})
SIZES = {
    SpotKind.FOE: Size(0.9, 1.0),
    SpotKind.ELITE: Size(1.3, 1.5),
    SpotKind.BOSS: Size(2.0, 2.2),
    SpotKind.GATE: Size(1.0, 3.0),
    SpotKind.ORB: Size(1.0, 1.0),
    SpotKind.COIN: Size(1.0, 1.0),
    SpotKind.ITEM: Size(1.0, 1.0),
}


@dataclass(frozen=True)
class Section:
    index: int
    columns: range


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
    """True only for an ordinary foe."""
    patrol: tuple[int, int] = (0, 0)
    """How many tiles it walks to the left of its cell, and how many to the right."""
    numbers: tuple[int, ...] = ()
    """The friends that a gate shows."""
    spare_moves: int | None = None
    """The moves that a gate allows beyond the fewest; None for no limit."""

    @property
    def cell(self) -> TileCell:
        return TileCell(self.column, self.row)

    @property
    def size(self) -> Size:
        return SIZES[self.kind]

    @cached_property
    def unavoidable(self) -> bool:
        """Whether it is met by crossing its column, at any height."""
        return not (self.dodgeable or self.kind in (SpotKind.COIN, SpotKind.ITEM))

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
        share = to_and_fro(tick, self.period)
        return RoadPoint(self.column + self.across * share, self.row + 1 + self.up * share)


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

    def spots_of(self, *kinds: SpotKind) -> tuple[Spot, ...]:
        return tuple(spot for spot in self.spots if spot.kind in kinds)

    @cached_property
    def boss(self) -> Spot:
        (boss,) = self.spots_of(SpotKind.BOSS)
        return boss

    @cached_property
    def gates(self) -> tuple[Spot, ...]:
        return self.spots_of(SpotKind.GATE)

    @property
    def boss_room(self) -> Section:
        return self.sections[BOSS_ROOM]

    @cached_property
    def door(self) -> TileCell:
        """In the boss room's first column, on the floor. Once shut, that whole column is a wall."""
        column = self.boss_room.columns.start
        rows = range(self.terrain.height + 1)
        return TileCell(
            column, next((row for row in rows if self.terrain.is_safe(column + 1, row)), 0)
        )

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

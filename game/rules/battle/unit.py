"""A unit in a battle: its health, its counter and its statuses."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from game.rules.battle.effects import EffectType
from game.rules.battle.grid import Cell, Side
from game.rules.battle.questions import Blow, WardQuestion
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Intent, Sheet
from game.rules.magnets.board import OrbId

UnitId = int


class Status(NamedTuple):
    type: EffectType
    value: int
    turns: int
    since: int
    """The turn in which it was applied or renewed. It does not count down in that turn."""


status_of = lru_cache(4096)(Status)
"""A named tuple is slow to make, and each status is made again at the end of each turn."""


@dataclass(slots=True, eq=False)
class Unit:
    """Each field holds an immutable value, so a shallow copy shares nothing that changes."""

    id: UnitId
    sheet: Sheet
    side: Side
    cell: Cell
    hp: int
    max_hp: int
    intents: tuple[Intent, ...]
    intent: Intent
    orbs: frozenset[OrbId] = frozenset()
    counter: int = 0
    shield: int = 0
    ward: int | None = None
    statuses: tuple[Status, ...] = ()
    phase: int = 1
    enraged: bool = False
    rotates: bool = False
    """Whether it takes its intents in turn, as foes do."""
    trigger_spent: bool = False
    delayed: bool = False
    """Whether a delay that does not stack has landed on it since it last acted."""

    # Read many times a turn and seldom changed, so `refresh` caches them.
    cycle: int = 0
    speed: int = 0
    held: bool = False

    acted_in: int | None = None
    """The turn of its last action."""
    question: WardQuestion | None = None
    """It has a ward's number or a question, never both."""
    blows: tuple[Blow, ...] = ()
    """Those that count towards the answer so far."""
    waited: int = 0
    """A boss's flips since it last acted or changed phase."""
    unstoppable: bool = False
    """Nothing holds, slows, silences or delays it until it has acted."""

    @property
    def number(self) -> int | None:
        return self.sheet.number

    @property
    def standing(self) -> bool:
        return self.hp > 0

    @property
    def is_warded(self) -> bool:
        return self.ward is not None or self.question is not None

    def set_ward(self, ward: int | None, question: WardQuestion | None) -> None:
        """Sets its ward to this number, or else this question. With neither, it has no ward."""
        self.ward, self.question, self.blows = ward, None if ward else question, ()

    def copy(self) -> Unit:
        """Several times quicker than `replace`, and every forecast begins with it."""
        return Unit(*_FIELDS_OF(self))

    def has(self, status: EffectType) -> bool:
        for each in self.statuses:  # noqa: SIM110 - `any` takes three times as long.
            if each.type is status:
                return True
        return False

    def refresh(self, settings: Settings) -> None:
        """Sum the statuses and rage, then apply the limits. A counter is never above its cycle."""
        cycle, speed, held = self.intent.cycle, self.sheet.speed, False
        for status in self.statuses:
            definition = status.type.definition
            if definition.changes_timing:
                cycle += definition.cycle_sign * status.value
                speed += definition.speed_sign * status.value
                held = held or definition.holds
        if self.enraged:
            cycle -= settings.rage_haste
        longest = settings.longest_cycle_for(self.sheet.is_boss)
        if not settings.shortest_cycle <= cycle <= longest:
            cycle = min(max(cycle, settings.shortest_cycle), longest)
        if not settings.lowest_speed <= speed <= settings.highest_speed:
            speed = min(max(speed, settings.lowest_speed), settings.highest_speed)
        self.cycle, self.speed, self.held = cycle, speed, held
        if self.counter > self.cycle:
            self.counter = self.cycle

    def intend(self, intent: Intent, settings: Settings) -> None:
        """Start counting down to this intent, from its full cycle."""
        self.intent = intent
        self.refresh(settings)
        self.counter = self.cycle


_FIELDS_OF = attrgetter(*(each.name for each in fields(Unit)))

"""The whole state of one battle. Read it freely; change it only through `perform`."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from enum import StrEnum, auto
from operator import attrgetter

from game.rules.battle.cards import Card, CardId, Piles
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Aid, Battlefield, Rulebook, Wave
from game.rules.battle.events import Event
from game.rules.battle.grid import ALLY, FOE, SLOTS, Cell, Side
from game.rules.battle.listeners import Listeners
from game.rules.battle.party import Party, spread
from game.rules.battle.settings import Settings, TieBreaker
from game.rules.battle.triggers import TriggerId
from game.rules.battle.unit import Unit, UnitId
from game.rules.magnets.board import Board, Friend, OrbId


class BattlePhase(StrEnum):
    PREPARING = auto()
    ACTING = auto()
    """From a flip until statuses have counted down."""
    RUNNING = auto()
    """The sand runs, once anyone who has been freed or triggered has acted."""
    WON = auto()
    LOST = auto()


PREPARING, ACTING, RUNNING = BattlePhase.PREPARING, BattlePhase.ACTING, BattlePhase.RUNNING
ENDINGS = frozenset({BattlePhase.WON, BattlePhase.LOST})

WINS_TIES = {TieBreaker.ALLY_FIRST: Side.ALLY, TieBreaker.ENEMY_FIRST: Side.FOE}


@dataclass(slots=True, eq=False)
class Battle:
    rulebook: Rulebook
    settings: Settings
    chance: Chance
    piles: Piles = field(default_factory=Piles)
    waves: tuple[Wave, ...] = ()
    battlefield: Battlefield | None = None
    aids: tuple[Aid, ...] = ()
    stage: BattlePhase = BattlePhase.PREPARING
    """Not a side-scrolling stage. The name is public, and so is kept."""
    turn: int = 0
    wave: int = 1
    energy: int = 0
    storm_seconds: float | None = None
    """How long this turn's sand runs, if the battlefield decides that."""
    rage_turn: int | None = None
    """The turn in which this wave's foes enrage."""

    units: dict[UnitId, Unit] = field(default_factory=dict)
    """All of them, including knocked-out units and earlier waves."""
    allies: list[Unit] = field(default_factory=list)
    """Those standing, in slot order. Replaced, never changed in place, so safe to loop over."""
    foes: list[Unit] = field(default_factory=list)
    last_id: UnitId = 0

    board: Board = field(default_factory=Board)
    orb_health: dict[OrbId, int] = field(default_factory=dict)
    """As of the last regrouping. `health_of` adds the damage and healing since."""

    events: list[Event] = field(default_factory=list)
    """The events of the present step, until `take_events` returns them."""

    regroup_wait: int = 0
    """The flips until the party can merge or split without a card again."""
    cards_played: int = 0
    """Since the flip."""
    cards_waiting: int = 0
    """How many of the graveyard's newest cards cannot be drawn before the next flip."""
    fired: tuple[TriggerId, ...] = ()
    """Each firing since the flip of a trigger that has a limit."""
    listeners: Listeners = field(default_factory=Listeners)
    """The triggers in play. `muster` keeps them up to date."""

    def copy(self) -> Battle:
        """Not by `replace`, which is slow: a bot makes a copy for each command that it tries."""
        copy = Battle(*_FIELDS_OF(self))
        copy.chance, copy.piles = Chance(self.chance.state), self.piles.copy()
        copy.units = units = {unit.id: unit.copy() for unit in self.units.values()}
        copy.allies = [units[unit.id] for unit in self.allies]
        copy.foes = [units[unit.id] for unit in self.foes]
        copy.orb_health, copy.events = dict(self.orb_health), []
        return copy

    @property
    def over(self) -> bool:
        return self.stage in ENDINGS

    @property
    def hand(self) -> dict[CardId, Card]:
        """In the order drawn."""
        return {card: self.piles.cards[card] for card in self.piles.hand}

    @property
    def waiting(self) -> list[Unit]:
        """The units that are due to act, in the order that they will."""
        if not (self.allies and self.foes):
            return []
        due = [unit for unit in self.allies + self.foes if not (unit.counter or unit.held)]
        if len(due) > 1:
            due.sort(key=self._precedence)
        return due

    def next_to_act(self) -> Unit | None:
        """The first of `waiting`, without sorting them all. Each side is in slot order."""
        if not (self.allies and self.foes):
            return None
        ally = foe = None
        for unit in self.allies:
            if not (unit.counter or unit.held) and (ally is None or unit.speed > ally.speed):
                ally = unit
        for unit in self.foes:
            if not (unit.counter or unit.held) and (foe is None or unit.speed > foe.speed):
                foe = unit
        if ally is None or foe is None:
            return ally or foe
        if ally.speed != foe.speed:
            return ally if ally.speed > foe.speed else foe
        return min(ally, foe, key=self._precedence)

    @property
    def busy(self) -> bool:
        """Whether `advance` has something to do before the sand can run."""
        if self.stage is RUNNING:
            return not self.foes or self.next_to_act() is not None
        return self.stage is ACTING

    @property
    def can_regroup(self) -> bool:
        """Whether the party may merge or split now without a card."""
        is_ready = self.settings.regroup_turns is not None and not self.regroup_wait
        return self.stage is PREPARING or (is_ready and not self.over)

    @property
    def has_unmatched_ward(self) -> bool:
        """Whether some foe's ward has a number that no standing friend has."""
        numbers = {ally.number for ally in self.allies}
        return any(foe.ward and foe.ward not in numbers for foe in self.foes)

    @property
    def party(self) -> Party:
        """As it is now, to be carried into another battle."""
        friends = [unit for unit in self.units.values() if unit.orbs]
        health = {orb: hp for unit in friends for orb, hp in self.health_of(unit).items()}
        return Party(self.board, {Friend(unit.orbs): unit.cell for unit in friends}, health)

    def health_of(self, friend: Unit) -> dict[OrbId, int]:
        return spread(self.orb_health, friend.orbs, friend.hp)

    def side(self, side: Side) -> list[Unit]:
        return self.allies if side is ALLY else self.foes

    def standing(self, unit: UnitId | None) -> Unit | None:
        found = None if unit is None else self.units.get(unit)
        return found if found and found.hp else None

    def unit_at(self, side: Side, cell: Cell) -> Unit | None:
        """A knocked-out friend lies in its cell, but a beaten foe leaves."""
        for unit in self.units.values():
            if unit.cell == cell and unit.side is side and (unit.hp or unit.orbs):
                return unit
        return None

    def next_id(self) -> UnitId:
        self.last_id += 1
        return self.last_id

    def muster(self) -> None:
        """Rebuild `allies`, `foes` and `listeners`, after units or lasting cards have changed."""
        standing = [unit for unit in self.units.values() if unit.hp]
        standing.sort(key=lambda unit: SLOTS[unit.side, unit.cell])
        self.allies = [unit for unit in standing if unit.side is ALLY]
        self.foes = [unit for unit in standing if unit.side is FOE]
        self.listeners = self.listeners.updated(self.aids, self.piles, self.units.values())

    def take_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def _precedence(self, unit: Unit) -> tuple[int, bool, int]:
        loses_ties = unit.side is not WINS_TIES.get(self.settings.tie_breaker)
        return -unit.speed, loses_ties, SLOTS[unit.side, unit.cell]


_FIELDS_OF = attrgetter(*(each.name for each in fields(Battle)))

# The name in release 1, which other programs may import.
Stage = BattlePhase

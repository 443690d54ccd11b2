"""All of a run at one moment, as ids and plain values. snapshot.py takes it and restores it.

What follows from the rest is left out: a stage's fights follow from the seed, a gate's move limit
from the party, and the closing summary from the earnings.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from game.rules.battle.battle import BattlePhase
from game.rules.battle.cards import CardId
from game.rules.battle.grid import Cell, Side
from game.rules.battle.questions import Blow, WardQuestion
from game.rules.battle.triggers import TriggerId
from game.rules.battle.unit import Status, UnitId
from game.rules.expedition.run import json_form
from game.rules.expedition.run.phases import Ending, Fate, OnTheRoad
from game.rules.expedition.run.prizes import CardChange
from game.rules.expedition.run.village import Earnings, Village
from game.rules.expedition.runner import Cling
from game.rules.expedition.terrain import TileCell
from game.rules.magnets.board import OrbId
from game.space.vector import Vec3

Id = TypeVar("Id")
Found = TypeVar("Found")


class MissingContentError(Exception):
    """A state names something that the content does not have."""


def look_up(content: Mapping[Id, Found], id_: Id, what: str) -> Found:
    if id_ not in content:
        raise MissingContentError(f"the run needs the {what} {id_!r}, which the content lacks")
    return content[id_]


def field_values(source: object, form: type, **converted: object) -> dict[str, Any]:
    """The source's value for each field of `form`, unless a converted one is given."""
    return {name: getattr(source, name) for name in json_form.field_types(form)} | converted


@dataclass(frozen=True)
class RunnerState:
    """The fields of a `Runner`."""

    x: float
    y: float
    vx: float
    vy: float
    facing: int
    on_ground: bool
    riding: int | None
    """An index into the stage's movers."""
    grace: int
    buffered: int
    jump_held: bool
    jumping: bool
    cling: Cling


@dataclass(frozen=True)
class RoadState:
    """The fields of a `Road`."""

    stage: str
    runner: RunnerState
    safe: TileCell
    tick: int
    cleared: tuple[int, ...]
    section: int
    door_shut: bool
    dazed: int
    orbs: int
    left_on: tuple[int, ...]
    down_held: bool
    lift_ticks: tuple[int, ...]
    broken_ticks: tuple[int, ...]


@dataclass(frozen=True)
class FriendState:
    cell: Cell
    health: tuple[int, ...]
    """One for each orb. Orbs are numbered from 1, one friend after another."""


class PerkKind(Enum):
    """Perks of different kinds may share an id."""

    ITEM = auto()
    TRAIT = auto()
    IMPROVEMENT = auto()


@dataclass(frozen=True)
class PerkState:
    kind: PerkKind
    id: str
    rank: int


@dataclass(frozen=True)
class PackState:
    """In a battle, this is the pack as the battle began."""

    party: tuple[FriendState, ...]
    deck: tuple[str, ...]
    hand: tuple[str, ...] | None
    perks: tuple[PerkState, ...]
    """In the order gained, which is the order in which their effects land."""
    experience: int


@dataclass(frozen=True)
class UnitState:
    """The fields of a `Unit`, except `intents`, which follows from its sheet and its phase."""

    id: UnitId
    sheet: str
    side: Side
    cell: Cell
    hp: int
    max_hp: int
    intent: str
    orbs: tuple[OrbId, ...]
    counter: int
    shield: int
    ward: int | None
    statuses: tuple[Status, ...]
    phase: int
    enraged: bool
    rotates: bool
    trigger_spent: bool
    delayed: bool
    acted_in: int | None
    question: WardQuestion | None
    blows: tuple[Blow, ...]
    waited: int
    unstoppable: bool
    cycle: int
    speed: int
    held: bool


@dataclass(frozen=True)
class PilesState:
    """The fields of `Piles`, except `cards`, which are the pack's."""

    deck: tuple[CardId, ...]
    hand: tuple[CardId, ...]
    graveyard: tuple[CardId, ...]
    marked: tuple[CardId, ...]
    lasting: tuple[CardId, ...]


@dataclass(frozen=True)
class BattleState:
    """The fields of a `Battle` that change as it is played."""

    chance: int
    piles: PilesState
    stage: BattlePhase
    turn: int
    wave: int
    energy: int
    storm_seconds: float | None
    rage_turn: int | None
    units: tuple[UnitState, ...]
    last_id: UnitId
    orb_health: tuple[int, ...]
    """Starting with orb 1."""
    regroup_wait: int
    cards_played: int
    cards_waiting: int
    fired: tuple[TriggerId, ...]


@dataclass(frozen=True)
class FightingState:
    spot: int
    battle: BattleState
    head_start: bool


@dataclass(frozen=True)
class OrbState:
    id: OrbId
    at: Vec3


@dataclass(frozen=True)
class AtGateState:
    spot: int
    orbs: tuple[OrbState, ...]
    friends: tuple[tuple[OrbId, ...], ...]
    moves_made: int
    split: int


class OfferKind(Enum):
    NEW_ORB = auto()
    NEW_CARD = auto()
    DROP_CARD = auto()
    UPGRADE_CARD = auto()
    IMPROVEMENT = auto()


@dataclass(frozen=True)
class OfferState:
    kind: OfferKind
    id: str = ""
    """The card's or the improvement's."""


@dataclass(frozen=True)
class DraftState:
    cards: tuple[str, ...]


@dataclass(frozen=True)
class PrizeState:
    """The fields of a `Prize` that has been drawn."""

    coins: int
    health: int
    experience: int
    orb: bool
    draft: int
    rare: bool
    change: CardChange | None
    perk: PerkState | None
    card: str | None


@dataclass(frozen=True)
class AtFireState:
    prizes: tuple[PrizeState, ...]


@dataclass(frozen=True)
class WareState:
    price: int
    prize: PrizeState


@dataclass(frozen=True)
class AtPeddlerState:
    wares: tuple[WareState, ...]


@dataclass(frozen=True)
class AtTaleState:
    """The tale and its numbers follow from the seed, the tales heard and the party."""


@dataclass(frozen=True)
class TaleEndState:
    choice: int
    is_unlucky: bool
    prize: PrizeState


@dataclass(frozen=True)
class LevelUpState:
    offers: tuple[OfferState, ...]


@dataclass(frozen=True)
class RewardState:
    coins: int
    items: tuple[str, ...]


@dataclass(frozen=True)
class CrossroadsState:
    ahead: str


@dataclass(frozen=True)
class KeepingState:
    """The choice is among the pack's items."""


@dataclass(frozen=True)
class ClosedState:
    fate: Fate


PhaseState = (
    OnTheRoad
    | FightingState
    | AtGateState
    | DraftState
    | AtFireState
    | AtPeddlerState
    | AtTaleState
    | TaleEndState
    | LevelUpState
    | RewardState
    | CrossroadsState
    | Ending
    | KeepingState
    | ClosedState
)


@dataclass(frozen=True)
class RunState:
    seed: int
    chance: int
    """The state of the run's random numbers."""
    starting_village: Village
    earnings: Earnings
    pack: PackState
    road: RoadState
    orbs_chosen: int
    phase: PhaseState
    layouts: Mapping[str, tuple[int, ...]]
    """The sections of each stage, by its id."""

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = json_form.to_json(self, RunState)
        return data

    @classmethod
    def from_json(cls, data: object) -> RunState:
        """Raises a `ValueError` that names the first value of the wrong shape."""
        state: RunState = json_form.from_json(data, cls, "run")
        return state

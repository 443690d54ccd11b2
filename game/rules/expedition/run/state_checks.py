"""Refuses a run's state that has the right shape, but that no play could have led to.

The bounds are loose: they keep out what would crash, hang or strand a run, and judge no luck.
"""

from collections.abc import Iterator, Sequence
from dataclasses import is_dataclass
from math import floor
from typing import Any

from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.cards import HAND_SIZE, MOST_CARDS
from game.rules.battle.grid import CELLS, Cell, Side
from game.rules.battle.party import MOST_FRIENDS
from game.rules.battle.questions import QuestionKind
from game.rules.battle.unit import Unit
from game.rules.expedition.beat import CYCLE
from game.rules.expedition.road import DAZE_TICKS, PIT_DEPTH, Road
from game.rules.expedition.run.expedition import FIRST_LEVEL
from game.rules.expedition.run.json_form import field_types
from game.rules.expedition.run.offers import DropCard, UpgradeCard
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.phases import (
    AtFire,
    AtGate,
    AtPeddler,
    Closed,
    Crossroads,
    Draft,
    Ending,
    Fighting,
    Keeping,
    LevelUp,
    Reward,
    TaleEnd,
)
from game.rules.expedition.run.prizes import Prize
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.state import PrizeState, RunState
from game.rules.magnets.board import MOST_ORBS

LARGEST_COUNT = 10**8
"""Of any whole number but a seed. It is over two weeks of ticks."""
SEEDS = {"seed", "chance"}
SIGNED = {"facing"}
FASTEST, HIGHEST_LEAP, FARTHEST_ORB = 100, 30, 100
"""In tiles a second, in tiles above the map, and in orbs from the middle of a gate's board."""

Checks = Iterator[tuple[str, bool]]
"""What each check is about, and whether it holds. A check may rely on those before it."""


def check_counts(state: RunState) -> None:
    """Raises a `ValueError`. Call it before `restore`, which loops over some of the numbers."""
    _require(_count_checks(state, "run"))


def check_run(run: Run) -> None:
    """Raises a `ValueError` that names the first impossible part of a restored run."""
    for checks in (_pack_checks(run.pack), _road_checks(run.road), _progress_checks(run)):
        _require(checks)


def _require(checks: Checks) -> None:
    for subject, holds in checks:
        if not holds:
            raise ValueError(f"impossible {subject}")


def _count_checks(value: Any, name: str) -> Checks:
    if type(value) is int:
        yield name, name in SIGNED or (value >= 0 and (name in SEEDS or value <= LARGEST_COUNT))
    elif isinstance(value, Cell):
        yield name, value in CELLS
    elif is_dataclass(value) or hasattr(value, "_fields"):
        for field in field_types(value.__class__):
            is_signed = isinstance(value, PrizeState) and field in ("coins", "health")
            each = getattr(value, field)
            yield from _count_checks(abs(each) if is_signed else each, field)
    elif isinstance(value, tuple):
        for each in value:
            yield from _count_checks(each, name)


def _pack_checks(pack: Pack) -> Checks:
    yield "ranks", all(1 <= rank <= perk.ranks for perk, rank in pack.perks.items())
    yield "health", all(1 <= health <= pack.orb_health for health in pack.party.health.values())
    yield "cards", len(pack.cards) <= MOST_CARDS and len(pack.hand or ()) <= HAND_SIZE


def _road_checks(road: Road) -> Checks:
    runner, stage, terrain = road.runner, road.stage, road.stage.terrain
    yield "place", 0 <= runner.x < terrain.width
    yield "place", -PIT_DEPTH <= runner.y <= terrain.height + HIGHEST_LEAP
    yield "place", (floor(runner.x), floor(runner.y + 0.5)) not in terrain.solids
    yield "speed", abs(runner.vx) <= FASTEST and abs(runner.vy) <= FASTEST
    yield "facing", runner.facing in (-1, 1)
    yield "safe ground", road.safe.column < terrain.width and road.safe.row <= terrain.height
    yield "section", road.section < len(stage.sections)
    yield "daze", road.dazed <= DAZE_TICKS
    yield "orbs left", road.orbs <= MOST_ORBS and road.carried >= 1
    yield "orbs left", all(plate < len(stage.plates) for plate in road.left_on)
    yield "lifts", len(road.lift_ticks) in (0, len(stage.lifts))
    yield "lifts", all(ticks <= CYCLE for ticks in road.lift_ticks)
    yield "floors", len(road.broken_ticks) in (0, len(stage.cracked_floors))
    yield "floors", all(ticks <= CYCLE for ticks in road.broken_ticks)


def _progress_checks(run: Run) -> Checks:
    phase, pack = run.phase, run.pack

    def is_resolved(prize: Prize) -> bool:
        return run.stops.resolve_amounts(prize) == prize

    yield "orbs left", run.road.orbs <= pack.orbs
    yield "level", FIRST_LEVEL <= run.earnings.level <= pack.level
    if isinstance(phase, Reward | Crossroads | Ending | Keeping):
        yield "phase", run.is_cleared(run.stage.boss)
    elif not isinstance(phase, Closed):
        yield "phase", not (run.is_cleared(run.stage.boss) or run.is_homeward)
    match phase:
        case Fighting(spot, _, battle):
            yield "fight", not run.is_cleared(spot)
            yield "orbs", battle.orb_health.keys() == pack.party.health.keys()
            yield from _battle_checks(battle)
        case AtGate(_, trial):
            board = trial.play.board
            yield "orbs", board.positions.keys() == pack.party.health.keys()
            yield "friends", len(board.friends) <= MOST_FRIENDS
            places = (abs(along) for at in board.positions.values() for along in at)
            yield "orbs", all(along <= FARTHEST_ORB for along in places)
            yield "moves", (trial.moves_left or 0) >= 0
        case Draft(cards):
            yield "draft", 0 < len(cards) <= MOST_CARDS and len(pack.cards) < MOST_CARDS
        case AtFire(prizes):
            yield "prizes", bool(prizes) and all(map(is_resolved, prizes))
        case AtPeddler(wares):
            yield "wares", all(is_resolved(ware.prize) for ware in wares)
        case TaleEnd(variant, choice, _, prize):
            yield "tale", choice < len(variant.choices) and is_resolved(prize)
        case LevelUp(_, offers):
            changed = (each.card for each in offers if isinstance(each, DropCard | UpgradeCard))
            yield "offers", bool(offers) and all(card in pack.cards for card in changed)
        case Crossroads(ahead):
            yield "stage ahead", ahead.number == run.stage.number + 1
        case Keeping(items):
            yield "items", bool(items) and run.is_homeward


def _battle_checks(battle: Battle) -> Checks:
    piles, units = battle.piles, battle.units.values()
    cards = (*piles.deck, *piles.hand, *piles.graveyard, *piles.lasting)
    yield "piles", sorted(cards) == list(range(len(piles.cards)))
    yield "hand", len(piles.hand) <= HAND_SIZE and piles.marked <= set(piles.hand)
    yield "graveyard", battle.cards_waiting <= len(piles.graveyard)
    yield (
        "energy",
        battle.energy <= max(battle.settings.most_energy, battle.settings.starting_energy),
    )
    yield "turn length", battle.storm_seconds is None or battle.storm_seconds > 0
    yield "orbs", battle.board.positions.keys() == battle.orb_health.keys()
    yield "health", max(battle.orb_health.values()) <= battle.settings.orb_health
    yield "units", all(0 < unit.id <= battle.last_id for unit in units)
    yield "cells", _are_distinct([(each.side, each.cell) for each in units if each.hp or each.orbs])
    has_foes_left = bool(battle.foes) or battle.wave < len(battle.waves)
    if battle.stage is BattlePhase.LOST:
        yield "defeat", not battle.allies
    else:
        yield "result", bool(battle.allies) and has_foes_left != battle.over
    for unit in units:
        yield from _unit_checks(unit, battle)


def _unit_checks(unit: Unit, battle: Battle) -> Checks:
    yield "side", (unit.side is Side.ALLY) == bool(unit.orbs)
    yield "health", unit.hp <= unit.max_hp and unit.max_hp > 0
    if unit.orbs:
        yield "number", unit.number == len(unit.orbs)
        yield "health", unit.max_hp == len(unit.orbs) * battle.settings.orb_health
    yield "counter", unit.counter <= unit.cycle and unit.cycle > 0
    yield "statuses", all(status.type.definition.is_status for status in unit.statuses)
    yield "ward", unit.ward is None or 1 <= unit.ward <= MOST_ORBS
    yield "blows", all(1 <= blow.number <= MOST_ORBS for blow in unit.blows)
    if question := unit.question:
        asks = question.condition if question.kind is QuestionKind.FROM else question.number
        yield "question", bool(asks)


def _are_distinct(values: Sequence[object]) -> bool:
    return len(set(values)) == len(values)

"""How good a battle looks to the sensible bot, in points of a foe's health."""

from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.commands import Command, Flip, Start
from game.rules.battle.effects import AREAS, WHOLE_SIDES
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.turns import settle
from game.rules.battle.unit import Unit
from game.rules.expedition.run.trial import way_through

OWN_HEALTH = 1.6
OWN_SHIELD = 0.7
ORB_STANDING = 8.0
FOE_STANDING = 10.0
TURN_SAVED = 6.0
DEFEAT = 500.0
WIND_UP = 0.85
"""The worth of a blow that is still counting down, as a share of one that has landed."""

WARD = 0.5
"""A ward counts as this share of the health behind it."""
MOVES_FROM_A_WARD = (0.0, 0.5, 0.75)
"""A further share, by how many merges and splits the party needs to match the ward."""

FLIP = Flip()


def worth_after(battle: Battle, command: Command | None, turns: int) -> float | None:
    """The battle's worth some turns after that command and no other. None if it is refused.

    Like `forecast`, but it does not list the actions, which is most of a forecast's cost.
    """
    future, last_turn = battle.copy(), battle.turn + turns
    if command and isinstance(perform(future, command), Refusal):
        return None
    if future.stage is BattlePhase.PREPARING:
        perform(future, Start())
    settle(future)
    while future.turn < last_turn and not future.over:
        perform(future, FLIP)
        settle(future)
    return worth_of(future)


def worth_of(battle: Battle) -> float:
    if battle.stage is BattlePhase.WON:
        party = sum(OWN_HEALTH * ally.hp + ORB_STANDING * len(ally.orbs) for ally in battle.allies)
        return party - TURN_SAVED * battle.turn
    foes = sum(map(_foe_worth, battle.foes)) + _wards(battle) + _later_waves_and_phases(battle)
    if battle.stage is BattlePhase.LOST:
        return TURN_SAVED * battle.turn - DEFEAT - foes
    ours = min(_pending_harm(battle.allies, len(battle.foes)), sum(foe.hp for foe in battle.foes))
    theirs = OWN_HEALTH * _pending_harm(battle.foes, len(battle.allies))
    return sum(map(_ally_worth, battle.allies)) + ours - theirs - foes - TURN_SAVED * battle.turn


def _ally_worth(ally: Unit) -> float:
    health = OWN_HEALTH * (ally.hp - _poison_left(ally))
    return health + OWN_SHIELD * ally.shield + ORB_STANDING * len(ally.orbs)


def _foe_worth(foe: Unit) -> float:
    return foe.hp - _poison_left(foe) + foe.shield + FOE_STANDING


def _pending_harm(units: list[Unit], opponents: int) -> float:
    """Without this, a blow due just after the last simulated turn would count for nothing."""
    harm = 0.0
    for unit in units:
        target = unit.intent.effects[0].target
        reach = (
            opponents if target in WHOLE_SIDES else (opponents + 1) / 2 if target in AREAS else 1
        )
        harm += reach * unit.intent.force * (unit.cycle - unit.counter) / unit.cycle
    return WIND_UP * harm


def _poison_left(unit: Unit) -> int:
    if not unit.statuses:
        return 0
    doses = (each.value * each.turns for each in unit.statuses if each.type.definition.harms)
    return min(sum(doses), unit.hp)


def _wards(battle: Battle) -> float:
    warded = [(foe.ward, _health_in_phase(foe)) for foe in battle.foes if foe.ward]
    asking = WARD * sum(_health_in_phase(foe) for foe in battle.foes if foe.question)
    if not warded:
        return asking
    numbers = tuple(sorted(len(ally.orbs) for ally in battle.allies))
    return asking + sum(health * (WARD + _distance(numbers, ward)) for ward, health in warded)


def _distance(numbers: tuple[int, ...], ward: int) -> float:
    way = way_through(numbers, (ward,))
    return MOVES_FROM_A_WARD[-1 if way is None else min(len(way), len(MOVES_FROM_A_WARD) - 1)]


def _health_in_phase(foe: Unit) -> int:
    later = foe.sheet.phases[foe.phase - 1 :]
    return foe.hp - (later[0].below * foe.max_hp // 100 if later else 0)


def _later_waves_and_phases(battle: Battle) -> float:
    """Wards count at their worst, so that bringing on a wave or a phase never looks like a loss."""
    worst, to_come = WARD + MOVES_FROM_A_WARD[-1], 0.0
    for wave in battle.waves[battle.wave :]:
        for spawn in wave:
            warded = bool(spawn.ward or spawn.sheet.ward or spawn.sheet.question)
            to_come += spawn.sheet.hp * (1 + worst * warded) + 2 * FOE_STANDING
    for foe in battle.foes:
        later = foe.sheet.phases[foe.phase - 1 :]
        for phase, end in zip(later, (*(each.below for each in later[1:]), 0), strict=False):
            warded = bool(phase.ward or phase.question)
            to_come += worst * warded * (phase.below - end) * foe.max_hp / 100
    return to_come

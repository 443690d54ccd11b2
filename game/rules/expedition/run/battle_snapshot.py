"""Takes the plain state of a run's battle between two actions, and restores the battle from it."""

from dataclasses import replace

from game.rules.battle.battle import Battle
from game.rules.battle.chance import Chance
from game.rules.battle.party import board_of
from game.rules.battle.sheets import Sheet
from game.rules.battle.unit import Unit
from game.rules.expedition.run.state import (
    BattleState,
    PilesState,
    UnitState,
    field_values,
    look_up,
)
from game.rules.magnets.board import Friend


def battle_state_of(battle: Battle) -> BattleState:
    piles = battle.piles
    values = field_values(
        battle,
        BattleState,
        chance=battle.chance.state,
        piles=PilesState(
            tuple(piles.deck),
            tuple(piles.hand),
            tuple(piles.graveyard),
            tuple(sorted(piles.marked)),
            piles.lasting,
        ),
        units=tuple(map(_unit_state_of, battle.units.values())),
        orb_health=tuple(health for _, health in sorted(battle.orb_health.items())),
    )
    return BattleState(**values)


def restore_battle(state: BattleState, fresh: Battle) -> Battle:
    """`fresh` is the same fight at its start. It supplies the rules, cards, waves and aids."""
    look_up(dict(enumerate(fresh.waves, start=1)), state.wave, "wave")
    heroes = {sheet.id: sheet for sheet in fresh.rulebook.heroes.values()}
    spawned = [spawn.sheet for wave in fresh.waves for spawn in wave]
    foes = {foe.id: foe for sheet in spawned for foe in (*sheet.summons, sheet)}
    for card in state.piles.lasting:
        look_up(dict(enumerate(fresh.piles.cards)), card, "lasting card")
    units = [_restore_unit(unit, heroes if unit.orbs else foes) for unit in state.units]
    friends = sorted((unit.orbs for unit in units if unit.orbs), key=min)
    values = field_values(
        state,
        BattleState,
        chance=Chance(state.chance),
        piles=replace(
            fresh.piles,
            deck=list(state.piles.deck),
            hand=list(state.piles.hand),
            graveyard=list(state.piles.graveyard),
            marked=set(state.piles.marked),
            lasting=state.piles.lasting,
        ),
        units={unit.id: unit for unit in units},
        orb_health=dict(enumerate(state.orb_health, start=1)),
    )
    battle = replace(fresh, **values, board=board_of(tuple(map(Friend, friends))))
    battle.muster()
    return battle


def _unit_state_of(unit: Unit) -> UnitState:
    orbs = tuple(sorted(unit.orbs))
    return UnitState(
        **field_values(unit, UnitState, sheet=unit.sheet.id, intent=unit.intent.id, orbs=orbs)
    )


def _restore_unit(state: UnitState, sheets: dict[str, Sheet]) -> Unit:
    sheet = look_up(sheets, state.sheet, "unit")
    phases = (sheet.intents, *(phase.intents for phase in sheet.phases))
    intents = look_up(dict(enumerate(phases, start=1)), state.phase, f"{sheet.id} phase")
    intent = look_up({each.id: each for each in intents}, state.intent, f"{sheet.id} intent")
    values = field_values(state, UnitState, sheet=sheet, intent=intent, orbs=frozenset(state.orbs))
    return Unit(**values, intents=intents)

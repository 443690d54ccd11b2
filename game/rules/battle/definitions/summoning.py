"""A foe calls another into the battle."""

from game.rules.battle.arrivals import add_foe
from game.rules.battle.battle import Battle
from game.rules.battle.definitions.base import PartyEffect, Purpose, defines
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.events import Summoned
from game.rules.battle.grid import CELLS, Cell
from game.rules.battle.phases_and_rage import enrage
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import Use


@defines(EffectType.SUMMON)
class SummonEffect(PartyEffect):
    purpose = Purpose.ARRANGE
    names_unit = True

    def refusal(self, battle: Battle, effect: Effect, use: Use) -> Refusal | None:
        return None if effect.unit and _free_cell(battle) else Refusal.NO_ROOM

    def apply(self, battle: Battle, effect: Effect, use: Use) -> None:
        cell = _free_cell(battle)
        assert effect.unit and cell
        foe = add_foe(battle, effect.unit, cell)
        # Otherwise summoning and triggering could add actions to one turn without end.
        foe.trigger_spent = True
        battle.muster()
        battle.events.append(Summoned(foe.id, use.user.id if use.user else None))
        if battle.rage_turn is not None and battle.turn >= battle.rage_turn:
            enrage(battle, foe)


def _free_cell(battle: Battle) -> Cell | None:
    taken = [foe.cell for foe in battle.foes]
    return next((cell for cell in CELLS if cell not in taken), None)

"""Gaining energy by an effect."""

from game.rules.battle.battle import Battle
from game.rules.battle.definitions.base import PartyEffect, Purpose, amount_of, defines
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.events import EnergyChanged
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import Use
from game.rules.battle.triggers import Moment


@defines(EffectType.ENERGY)
class EnergyEffect(PartyEffect):
    purpose = Purpose.ARRANGE
    has_value = True
    pays_for = Moment.CARD_PLAYED

    def refusal(self, battle: Battle, effect: Effect, use: Use) -> Refusal | None:
        return Refusal.ENERGY_FULL if battle.energy >= battle.settings.most_energy else None

    def apply(self, battle: Battle, effect: Effect, use: Use) -> None:
        gained = min(amount_of(battle, effect, use), battle.settings.most_energy - battle.energy)
        battle.energy += gained
        battle.events.append(EnergyChanged(gained, battle.energy))

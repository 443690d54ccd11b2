"""Drawing cards and gaining energy."""

from game.rules.battle.battle import Battle
from game.rules.battle.definitions.base import PartyEffect, Purpose, amount_of, defines
from game.rules.battle.effects import Effect, EffectType
from game.rules.battle.events import Drew, EnergyChanged, Shuffled
from game.rules.battle.refusal import Refusal
from game.rules.battle.targets import Use
from game.rules.battle.triggers import Moment


@defines(EffectType.DRAW)
class DrawEffect(PartyEffect):
    purpose = Purpose.ARRANGE
    has_value = True

    def refusal(self, battle: Battle, effect: Effect, use: Use) -> Refusal | None:
        """A full hand is not refused, because playing the card makes room."""
        piles = battle.piles
        has_card = piles.deck or len(piles.graveyard) > battle.cards_waiting
        return None if has_card else Refusal.NOTHING_TO_DRAW

    def apply(self, battle: Battle, effect: Effect, use: Use) -> None:
        draw(battle, amount_of(battle, effect, use))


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


def draw(battle: Battle, count: int) -> None:
    """For an effect or a flip. It stops at a full hand, or when no card can be drawn."""
    piles = battle.piles
    while count > 0 and piles.can_draw:
        count -= 1
        if not piles.deck:
            piles.refill(battle.chance, battle.cards_waiting)
            if not piles.deck:
                return
            battle.events.append(Shuffled())
        battle.events.append(Drew(piles.draw()))

"""Bots for a whole run: how each fights, what it does on the road, and what it chooses.

None of them jumps. They touch the spots in order, and chance stands in for the platforming.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from authoring.bots import Player, RandomPlayer, idle, sensible
from authoring.simulation.options import Policy
from game.rules.battle.cards import Aiming, Card
from game.rules.battle.chance import Chance
from game.rules.battle.effects import AREAS, WHOLE_SIDES, Effect
from game.rules.expedition.run.offers import (
    DropCard,
    Improvement,
    NewCard,
    NewOrb,
    Offer,
    UpgradeCard,
)

# What an offer is worth to the sensible bot. A card's is what it does for each point of energy.
ORB = 100.0
IMPROVEMENT = 9.0
ORDINARY_CARD = 8.0
RATING_NOISE = 4.0
"""At most this much is added by chance, so that every card is sometimes taken and reported on."""
TURN_GAINED = 5.0
REGROUPINGS = (Aiming.TWO_ALLIES, Aiming.ORBS)


@dataclass(frozen=True)
class Platforming:
    """The chances that stand in for a bot's platforming, in percent."""

    finds_coin: int
    finds_item: int
    lands_on_foe: int
    stumbles: int
    """On the way to each fight."""
    dodges_below: int
    """The share of its health under which it dodges the foes that can be dodged."""


@dataclass(frozen=True)
class RunBot:
    fighter: Callable[[Chance], Player]
    chooser: Callable[[Sequence[Offer], Chance], int]
    platforming: Platforming


def card_rating(card: Card) -> float:
    return sum(map(_effect_rating, card.all_effects)) / max(card.cost, 1)


def _effect_rating(effect: Effect) -> float:
    reach = 2.0 if effect.target in WHOLE_SIDES else 1.5 if effect.target in AREAS else 1.0
    definition = effect.type.definition
    if definition.value_is_health:
        return reach * effect.total_value
    if definition.moves_counter or definition.holds:
        return reach * TURN_GAINED * max(effect.usual_value, effect.duration, 1)
    return ORDINARY_CARD if definition.aiming in REGROUPINGS else reach * TURN_GAINED


def _rating(offer: Offer) -> float:
    match offer:
        case NewOrb():
            return ORB
        case Improvement() | UpgradeCard():
            return IMPROVEMENT
        case NewCard(card):
            return card_rating(card)
        case DropCard(card):
            return 2 * (ORDINARY_CARD - card_rating(card))


def _best(offers: Sequence[Offer], chance: Chance) -> int:
    ratings = [_rating(offer) + chance.between(0, RATING_NOISE) for offer in offers]
    return ratings.index(max(ratings))


def _any(offers: Sequence[Offer], chance: Chance) -> int:
    return chance.below(len(offers))


CARELESS = Platforming(finds_coin=50, finds_item=50, lands_on_foe=0, stumbles=25, dodges_below=0)
CAREFUL = Platforming(finds_coin=75, finds_item=70, lands_on_foe=40, stumbles=15, dodges_below=40)

RUN_BOTS = {
    Policy.IDLE: RunBot(lambda chance: idle, _any, CARELESS),
    Policy.RANDOM: RunBot(RandomPlayer, _any, CARELESS),
    Policy.SENSIBLE: RunBot(lambda chance: sensible, _best, CAREFUL),
}

"""The offers of a level-up, a draft and a boss's reward, and what taking one does."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.battle.cards import MOST_CARDS, Card
from game.rules.battle.chance import Chance
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perk_changes import changes_from, is_measurable
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.magnets.board import MOST_ORBS

CHOICES = 3
COMMON_FOR_EACH_RARE = 3


@dataclass(frozen=True)
class NewOrb:
    pass


@dataclass(frozen=True)
class NewCard:
    card: Card


@dataclass(frozen=True)
class DropCard:
    card: Card
    """The one that goes, unless the player picks another."""


@dataclass(frozen=True)
class UpgradeCard:
    card: Card


@dataclass(frozen=True)
class Improvement:
    perk: Perk
    rank: int
    """The rank that taking it would reach."""


Offer = NewOrb | NewCard | DropCard | UpgradeCard | Improvement


def offers_for(pack: Pack, chance: Chance, may_offer_orb: bool) -> tuple[Offer, ...]:
    """Three different offers, if that many are left. A kind is drawn, then an offer of it.

    A removal is listed last, so that a hasty choice costs no card. A second removal is offered only
    when nothing else is left.
    """
    odds = pack.expedition.odds
    kinds: list[tuple[int, Sequence[Offer]]] = [
        (odds.orb, [NewOrb()] if may_offer_orb and pack.orbs < MOST_ORBS else []),
        (odds.card, _new_cards(pack)),
        (odds.removal, _spare_cards(pack)),
        (odds.improvement, _improvements(pack)),
        (odds.upgrade, [UpgradeCard(card) for card in pack.cards if card.upgrade]),
    ]
    offers: list[Offer] = []
    while len(offers) < CHOICES:
        weighted = [kind for weight, kind in kinds if kind for _ in range(weight)]
        if not weighted:
            break
        if any(isinstance(offer, DropCard) for offer in offers):
            weighted = [kind for kind in weighted if not isinstance(kind[0], DropCard)] or weighted
        kind = weighted[chance.below(len(weighted))]
        offers.append(offer := kind[chance.below(len(kind))])
        kinds = [(weight, [each for each in kind if each != offer]) for weight, kind in kinds]
    return tuple(sorted(offers, key=lambda offer: isinstance(offer, DropCard)))


def taken(pack: Pack, offer: Offer) -> Pack:
    match offer:
        case NewOrb():
            return pack.with_orb()
        case NewCard(card):
            return pack.with_card(card)
        case DropCard(card):
            return pack.without_card(card)
        case UpgradeCard(card):
            return pack.with_upgrade(card)
        case Improvement(perk):
            return pack.with_perk(perk)


def cards_for(
    pack: Pack, chance: Chance, count: int, party: StartingParty | None, *, rare: bool = False
) -> tuple[Card, ...]:
    """The different cards of a draft. There may be fewer than `count`."""
    pool = [offer.card for offer in _new_cards(pack)]
    pool = [card for card in pool if card.rare and rare] or pool
    pool += [card for card in pool if party and party.likes(card)] * (
        pack.expedition.liked_odds - 1
    )
    cards: list[Card] = []
    while pool and len(cards) < count:
        cards.append(card := pool[chance.below(len(pool))])
        pool = [each for each in pool if each is not card]
    return tuple(cards)


def items_of_run(expedition: Expedition, seed: int) -> list[Perk]:
    """Those that a run can find. They depend only on its seed, and on what is still locked."""
    items = list(expedition.items.values())
    if expedition.items_a_run is not None:
        Chance.seeded(-seed).shuffle(items)
    unlocked = [item for item in items if item.id not in expedition.locked_items]
    return unlocked[: expedition.items_a_run]


def items_for(pack: Pack, chance: Chance, count: int, among: Sequence[Perk]) -> tuple[Perk, ...]:
    """Random items that the party does not have. There may be fewer than `count`."""
    items = [item for item in among if item not in pack.perks]
    chance.shuffle(items)
    return tuple(items[:count])


def _new_cards(pack: Pack) -> list[NewCard]:
    expedition, has_room = pack.expedition, len(pack.cards) < MOST_CARDS
    cards = (
        card for card in expedition.cards if has_room and card.id not in expedition.locked_cards
    )
    return [NewCard(card) for card in cards for _ in range(_odds_of(card))]


def _odds_of(card: Card) -> int:
    return 1 if card.rare else COMMON_FOR_EACH_RARE


def _spare_cards(pack: Pack) -> list[DropCard]:
    can_spare = len(pack.cards) > pack.expedition.smallest_deck
    return [DropCard(card) for card in pack.cards if can_spare]


def _improvements(pack: Pack) -> list[Improvement]:
    """One that would change no number for the party as it stands is left out."""
    ranks = {perk: pack.perks.get(perk, 0) for perk in pack.expedition.improvements.values()}
    return [
        Improvement(perk, rank + 1)
        for perk, rank in ranks.items()
        if rank < perk.ranks and (not is_measurable(perk) or changes_from(pack, perk))
    ]

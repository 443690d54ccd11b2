"""What the sensible bot takes. It rates a card by trying it with the party that it plans to be."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from authoring.simulation.judgement import Judge
from authoring.simulation.options import Drafting
from game.rules.battle.aims import legal_aims
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.chance import Chance
from game.rules.battle.commands import PlayCard
from game.rules.battle.effects import Effect, EffectType, Target
from game.rules.battle.encounter import Aid, Deal, Encounter, Rulebook, Spawn
from game.rules.battle.grid import CELLS
from game.rules.battle.party import Party
from game.rules.battle.play import perform
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Intent, IntentKind, Sheet
from game.rules.battle.turns import flip, settle, start
from game.rules.expedition.run.awards import cards_to_change
from game.rules.expedition.run.offers import (
    DropCard,
    Improvement,
    NewCard,
    NewOrb,
    Offer,
    UpgradeCard,
)
from game.rules.expedition.run.perks import Perk, aids_of
from game.rules.expedition.run.prizes import CardChange, Prize
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.tales import TaleVariant
from game.rules.expedition.stage import Spot, SpotKind
from game.rules.magnets.board import MOST_ORBS

PLAIN_PLAN = (4, 3, 2, 1)
"""For content that has no parties."""
TURNS_TRIED = (1, 2, 3, 4)
LOOKS_AHEAD, LOOKS_AHEAD_LASTING = 5, 8
ENERGY, CARD = 12.0, 8.0
"""What a card gains by giving one back, in points of a foe's health."""
A_DRAW = 2.0
"""The energy that a card's place in the hand is worth."""
TRIAL_ORB_HEALTH, TRIAL_ORB_HURT = 40, 1

# What an offer is worth, in points of a foe's health for each pass through the deck.
ORB = 1000.0
IMPROVEMENT = 8.0
LIKED = 4.0
WORTH_TAKING = 3.0
"""Above the deck's mean. A card that is only a little better gets in the way of later ones."""
CURIOSITY = 3.0
"""At most this much is added by chance, so that middling cards are sometimes tried."""
ITEM, DRAFT, COIN, EXPERIENCE = 14.0, 5.0, 0.15, 0.15
FULL_HEALTH = 20.0
"""What it is worth to heal a party from nothing to full."""
STOPS = {SpotKind.TALE: 7.0, SpotKind.FIRE: 5.0}
"""What the signpost promises, before any healing."""
TOO_HURT_FOR_AN_ELITE = 0.6


CHANGES: dict[CardChange, Callable[[Card], Offer]] = {
    CardChange.UPGRADE: UpgradeCard,
    CardChange.REMOVE: DropCard,
    CardChange.COPY: NewCard,
}


def _striker(name: str, kind: IntentKind, cycle: int, damage: int) -> Sheet:
    blow = Effect(EffectType.DAMAGE, damage, target=Target.FRONT_FOE)
    return Sheet(name, (Intent("strike", (blow,), kind, cycle),), hp=1000)


# They hit about as hard as the foes of the last stages, where runs are lost.
TRIAL = Encounter(
    "trial",
    (
        (
            Spawn(_striker("front", IntentKind.ATTACK, 3, 24), CELLS[0]),
            Spawn(_striker("back", IntentKind.SKILL, 4, 18), CELLS[-3]),
        ),
    ),
)


class CardRatings:
    """What one play of a card gains for what it costs, at the better moments to play it."""

    def __init__(self, rulebook: Rulebook, numbers: tuple[int, ...], aids: tuple[Aid, ...]) -> None:
        settings = replace(rulebook.settings, orb_health=TRIAL_ORB_HEALTH, starting_energy=1)
        self._rulebook, self._aids = replace(rulebook, settings=settings), aids
        health = TRIAL_ORB_HEALTH - TRIAL_ORB_HURT
        self._parties = [Party.of(each, health) for each in (numbers, _one_move_from(numbers))]
        self._known: dict[Card, float] = {}

    def of(self, card: Card) -> float:
        if card not in self._known:
            gain = fmean(self._gain(card, party) for party in self._parties)
            self._known[card] = gain / (card.cost + A_DRAW)
        return self._known[card]

    def _gain(self, card: Card, party: Party) -> float:
        deal = Deal((card, card), (card,), tops_up=False)
        battle = begin(self._rulebook, TRIAL, 0, party, deal, self._aids)
        judge, gains = Judge(battle), []
        start(battle)
        for _ in TURNS_TRIED:
            flip(battle)
            settle(battle)
            gains.append(_best_gain(battle, card, judge))
        return fmean(sorted(gains)[len(gains) // 2 :])


def _one_move_from(numbers: tuple[int, ...]) -> tuple[int, ...]:
    """Wards often take a party off its plan: here, by a merge or by splitting a Two off."""
    largest, *rest = sorted(numbers, reverse=True)
    if rest[1:]:
        return largest + rest[0], *rest[1:]
    return largest - 2, *rest, 2


def _best_gain(battle: Battle, card: Card, judge: Judge) -> float:
    """Of the card that has been in the hand from the start."""
    ready, turns = battle.copy(), LOOKS_AHEAD_LASTING if card.triggers else LOOKS_AHEAD
    ready.energy, ready.piles.hand, ready.piles.deck = card.cost, [0], [1, 2]
    unchanged, best = judge.worth_after(ready.copy(), turns), 0.0
    for aim in legal_aims(ready, 0):
        after = ready.copy()
        perform(after, PlayCard(0, aim))
        returned = ENERGY * after.energy + CARD * len(after.piles.hand)
        best = max(best, returned + judge.worth_after(after, turns) - unchanged)
    return best


@lru_cache(16)
def _ratings(
    settings: Settings,
    heroes: tuple[tuple[int, Sheet], ...],
    numbers: tuple[int, ...],
    aids: tuple[Aid, ...],
) -> CardRatings:
    return CardRatings(Rulebook(settings, dict(heroes)), numbers, aids)


class PlannedChoices:
    """`drafting` changes only which new cards it takes, so that the three can be compared."""

    def __init__(self, run: Run, chance: Chance, drafting: Drafting) -> None:
        self._run, self._chance, self._drafting = run, chance, drafting
        party, rulebook = run.party, run.expedition.rulebook
        numbers = party.lineups.get(MOST_ORBS, PLAIN_PLAN) if party else PLAIN_PLAN
        aids = tuple(aids_of({party.item: 1} if party else {}, landed=False))
        self._ratings = _ratings(rulebook.settings, tuple(rulebook.heroes.items()), numbers, aids)

    def card(self, cards: Sequence[Card]) -> int | None:
        """None to skip."""
        if self._drafting is not Drafting.PLAN:
            return self._chance.below(len(cards)) if self._drafting is Drafting.RANDOM else None
        worths = [self._worth_of(NewCard(card)) for card in cards]
        return worths.index(max(worths)) if max(worths) > WORTH_TAKING else None

    def offer(self, offers: Sequence[Offer]) -> int:
        worst = self.card_to_change(CardChange.REMOVE)
        picked = (DropCard(worst) if worst and isinstance(it, DropCard) else it for it in offers)
        worths = [self._worth_of(offer) for offer in picked]
        return worths.index(max(worths))

    def item(self, items: Sequence[Perk]) -> int:
        """One that its party likes; failing that, one that is not for another party."""
        own, parties = self._run.party, self._run.expedition.parties.values()
        worths = [
            2 if own and own.likes(item) else not any(party.likes(item) for party in parties)
            for item in items
        ]
        return worths.index(max(worths))

    def stop(self, stops: Sequence[Spot]) -> Spot:
        """By what the signpost shows, and the party's health and coins."""
        pack = self._run.pack
        healing = self.worth_of_prize(Prize(health=100))
        worths = STOPS | {
            SpotKind.FIRE: max(STOPS[SpotKind.FIRE], healing),
            SpotKind.PEDDLER: min(self.worth_of_coins(self._run.coins) / 2, ITEM / 2),
            SpotKind.ELITE: ITEM / 2 * (pack.health > pack.full_health * TOO_HURT_FOR_AN_ELITE),
        }
        return max(stops, key=lambda stop: worths[stop.kind] + self._chance.between(0, CURIOSITY))

    def answer(self, variant: TaleVariant) -> int:
        """A riddle's text has all that is needed to answer it."""
        return next(index for index in range(len(variant.answers)) if variant.is_right(index))

    def card_to_change(self, change: CardChange | None) -> Card | None:
        if change is None:
            return None
        cards, offer_of = cards_to_change(self._run.pack, change), CHANGES[change]
        return max(cards, key=lambda card: self._worth_of(offer_of(card)), default=None)

    def worth_of_coins(self, coins: int) -> float:
        return COIN * coins

    def worth_of_prize(self, prize: Prize) -> float:
        pack, party = self._run.pack, self._run.party
        healed = min(prize.health / 100, 1 - pack.health / pack.full_health)
        worth = FULL_HEALTH * healed + COIN * prize.coins + EXPERIENCE * prize.experience
        worth += ITEM * (prize.random_item + prize.orb)
        if self._drafting is not Drafting.NONE:
            worth += DRAFT * (1 + prize.rare) * bool(prize.draft)
        if perk := prize.perk:
            is_liked = party and party.likes(perk)
            worth += ITEM if is_liked else IMPROVEMENT
        if prize.card:
            worth += self._worth_of(NewCard(prize.card))
        if prize.change and (card := self.card_to_change(prize.change)):
            worth += self._worth_of(CHANGES[prize.change](card))
        return worth

    def _worth_of(self, offer: Offer) -> float:
        rating, party = self._ratings.of, self._run.party
        usual = fmean(map(rating, self._run.pack.cards))
        match offer:
            case NewOrb():
                return ORB
            case Improvement():
                return IMPROVEMENT + self._chance.between(0, CURIOSITY)
            case DropCard(card):
                return usual - rating(card)
            case UpgradeCard(card):
                return rating(card.upgrade or card) - rating(card)
            case NewCard(card):
                if self._drafting is not Drafting.PLAN:
                    return IMPROVEMENT if self._drafting is Drafting.RANDOM else -ORB
                liked = LIKED * bool(party and party.likes(card))
                return rating(card) - usual + liked + self._chance.between(0, CURIOSITY)


class AnyChoices:
    def __init__(self, run: Run, chance: Chance, drafting: Drafting) -> None:
        self._run, self._chance, self._drafting = run, chance, drafting

    def card(self, cards: Sequence[Card]) -> int | None:
        return None if self._drafting is Drafting.NONE else self._chance.below(len(cards))

    def offer(self, offers: Sequence[Offer]) -> int:
        return self._chance.below(len(offers))

    def item(self, items: Sequence[Perk]) -> int:
        return self._chance.below(len(items))

    def stop(self, stops: Sequence[Spot]) -> Spot:
        return stops[self._chance.below(len(stops))]

    def answer(self, variant: TaleVariant) -> int:
        return self._chance.below(len(variant.answers))

    def card_to_change(self, change: CardChange | None) -> Card | None:
        cards = cards_to_change(self._run.pack, change) if change else ()
        return cards[self._chance.below(len(cards))] if cards else None

    def worth_of_coins(self, coins: int) -> float:
        return 1 / 2

    def worth_of_prize(self, prize: Prize) -> float:
        return self._chance.between(0, 1)

"""The party, cards, perks and experience of a run. All are lost when it ends."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.rules.battle.amounts import raised
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.encounter import Deal, Encounter
from game.rules.battle.party import Party
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.outfitting import (
    outfitted_card,
    outfitted_rulebook,
    outfitted_settings,
)
from game.rules.expedition.run.party_changes import renumbered, with_health, with_orb
from game.rules.expedition.run.perks import Modifier, Perk, Perks, aids_of, totals
from game.rules.expedition.run.roster import Kit
from game.rules.expedition.run.village import Village
from game.rules.magnets.board import MOST_ORBS


@dataclass(frozen=True)
class Pack:
    expedition: Expedition = field(repr=False, compare=False)
    """Under the run's moon, and less what its village has not unlocked."""
    party: Party
    deck: tuple[Card, ...]
    """Without the hand, and without the perks' bonuses, which `outfitted` adds."""
    hand: tuple[Card, ...] | None = None
    """None until the first battle has dealt one."""
    perks: Perks = field(default_factory=dict)
    experience: int = 0

    @classmethod
    def of(cls, expedition: Expedition, kit: Kit, village: Village) -> Pack:
        expedition = expedition.for_village(village)
        chosen, orb_health = expedition.party_of(village), expedition.rulebook.settings.orb_health
        party = renumbered(Party.of(kit.party, orb_health))
        deck = (
            chosen.deck_with(kit.liked_cards) if chosen else expedition.starting_deck
        ) + kit.cards
        pack = cls(expedition, party, deck, experience=expedition.experience_for(kit.level))
        ranks = village.ranks_among(expedition.traits.values())
        traits = [trait for trait, rank in ranks.items() for _ in range(rank)]
        items = (chosen.item if chosen else None, expedition.items.get(village.equipped or ""))
        for perk in filter(None, (*traits, *dict.fromkeys(items), *kit.improvements)):
            pack = pack.with_perk(perk)
        if lineup := chosen and chosen.lineups.get(pack.orbs):
            return replace(pack, party=renumbered(Party.of(lineup, pack.orb_health)))
        return pack

    @property
    def orbs(self) -> int:
        return len(self.party.health)

    @cached_property
    def orb_health(self) -> int:
        """The full health of one orb."""
        return outfitted_settings(self.expedition.rulebook.settings, self.perks).orb_health

    @property
    def health(self) -> int:
        return sum(self.party.health.values())

    @property
    def full_health(self) -> int:
        return self.orbs * self.orb_health

    @property
    def level(self) -> int:
        return self.expedition.level_at(self.experience)

    @property
    def towards_next_level(self) -> float:
        """From 0 to 1; at the last level, 1."""
        start, end = (self.expedition.experience_for(self.level + more) for more in (0, 1))
        return (self.experience - start) / (end - start) if end > start else 1.0

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*(self.hand or ()), *self.deck)

    @property
    def items(self) -> tuple[Perk, ...]:
        return tuple(perk for perk in self.perks if self.expedition.items.get(perk.id) == perk)

    def total(self, modifier: Modifier) -> int:
        return self._totals[modifier]

    @cached_property
    def _totals(self) -> Counter[Modifier]:
        return totals(self.perks)

    def outfitted(self, card: Card) -> Card:
        return outfitted_card(card, self.perks)

    def with_orb(self) -> Pack:
        if self.orbs == MOST_ORBS:
            return self
        return replace(self, party=with_orb(self.party, self.orb_health))

    def with_card(self, card: Card) -> Pack:
        return replace(self, deck=(*self.deck, card))

    def without_card(self, card: Card) -> Pack:
        deck, hand = list(self.deck), list(self.hand or ())
        (deck if card in deck else hand).remove(card)
        return replace(self, deck=tuple(deck), hand=self.hand and tuple(hand))

    def with_upgrade(self, card: Card) -> Pack:
        """One copy of the card is upgraded where it lies."""
        assert card.upgrade
        deck, hand = list(self.deck), list(self.hand or ())
        pile = hand if card in hand else deck
        pile[pile.index(card)] = card.upgrade
        return replace(self, deck=tuple(deck), hand=self.hand and tuple(hand))

    def with_perk(self, perk: Perk) -> Pack:
        """Adds one rank. Any health or orbs that it gives are added at once."""
        pack = replace(self, perks={**self.perks, perk: self.perks.get(perk, 0) + 1})
        for _ in range(perk.modifiers.get(Modifier.ORBS, 0)):
            pack = pack.with_orb()
        return pack.healed(max(pack.orb_health - self.orb_health, 0))

    def healed(self, each_orb: int) -> Pack:
        """A negative amount hurts, but leaves each orb at least 1 health."""
        most = self.orb_health
        party = with_health(self.party, lambda hp: min(max(hp + each_orb, 1), most))
        return replace(self, party=party)

    def after_stumbling(self) -> Pack:
        cost = self.expedition.stumble * max(100 - self.total(Modifier.SURE_FEET), 0) // 100
        return self.healed(-cost)

    def battle(self, encounter: Encounter, seed: int, landed: bool) -> Battle:
        deck, hand = (tuple(map(self.outfitted, pile or ())) for pile in (self.deck, self.hand))
        head_start = (self.expedition.head_start,) if landed else ()
        return begin(
            outfitted_rulebook(self.expedition.rulebook, self.perks),
            encounter,
            seed,
            self.party,
            Deal(deck, hand, tops_up=self.hand is None),
            (*head_start, *aids_of(self.perks, landed)),
        )

    def after_winning(self, battle: Battle) -> Pack:
        """Knocked-out orbs come back weak, every orb heals a little, and the hand is kept."""
        # `battle` numbered the cards in this same order.
        cards, piles = self.cards, battle.piles
        held = [card for card in piles.hand if card not in piles.marked]
        weak = raised(self.orb_health, self.expedition.revival_percent - 100)
        party = battle.party
        fallen = {orb for unit in battle.units.values() if not unit.hp for orb in unit.orbs}
        health = {orb: weak if orb in fallen else hp for orb, hp in party.health.items()}
        return replace(
            self,
            party=renumbered(replace(party, health=health)),
            deck=tuple(card for place, card in enumerate(cards) if place not in held),
            hand=tuple(cards[place] for place in held),
        ).healed(max(self.expedition.rest + self.total(Modifier.REST), 0))

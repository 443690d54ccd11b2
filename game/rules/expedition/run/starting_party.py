"""The parties that a run can begin with. Each has its own deck, item and way of standing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.rules.battle.cards import Card
from game.rules.battle.sheets import Name
from game.rules.expedition.run.deeds import Deed
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.village import Village


@dataclass(frozen=True)
class StartingParty:
    id: str
    deck: tuple[Card, ...]
    item: Perk
    lineups: Mapping[int, tuple[int, ...]] = field(default_factory=dict, hash=False)
    """The friends that it sets out as, by the number of orbs."""
    liked_cards: tuple[Card, ...] = ()
    liked_items: tuple[Perk, ...] = ()
    """Those that suit its plan. An offer of one is marked."""
    deed: Deed | None = None
    order: int = 0
    art: str | None = None
    name: Name = field(default_factory=dict, compare=False, repr=False)
    hint: Name = field(default_factory=dict, compare=False, repr=False)

    def is_open(self, village: Village) -> bool:
        return self.deed is None or self.deed.is_done(village.records)

    def likes(self, offered: Card | Perk) -> bool:
        if isinstance(offered, Card):
            return offered.base_id in self._liked_card_ids
        return offered in self.liked_items

    def deck_with(self, liked: int) -> tuple[Card, ...]:
        """Its deck, and the first so many of its liked cards that the deck lacks."""
        lacking = tuple(card for card in self.liked_cards if card not in self.deck)
        return self.deck + lacking[:liked]

    @cached_property
    def _liked_card_ids(self) -> frozenset[str]:
        return frozenset(card.id for card in self.liked_cards)

"""The parties that a run can begin with. Each has its own deck, item and way of standing."""

from collections.abc import Mapping
from dataclasses import dataclass, field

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
    liked_cards: frozenset[str] = frozenset()
    liked_items: frozenset[str] = frozenset()
    """The ids of those that suit its plan. An offer of one is marked."""
    deed: Deed | None = None
    order: int = 0
    art: str | None = None
    name: Name = field(default_factory=dict, compare=False, repr=False)
    hint: Name = field(default_factory=dict, compare=False, repr=False)

    def is_open(self, village: Village) -> bool:
        return self.deed is None or self.deed.is_done(village.records)

    def likes(self, offered: Card | Perk) -> bool:
        if isinstance(offered, Card):
            return offered.base_id in self.liked_cards
        return offered.id in self.liked_items

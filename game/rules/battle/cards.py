"""Cards, and the piles that the party's deck moves through."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from game.rules.battle.chance import Chance
from game.rules.battle.effects import CHOSEN, Effect, Target
from game.rules.battle.sheets import Name
from game.rules.battle.triggers import Trigger

MOST_CARDS = 40
HAND_SIZE = 5
UPGRADE_MARK = "+"

CardId = int
"""One copy of a card, for the length of a battle."""


class Aiming(Enum):
    """What the player must choose before a card can be played."""

    NOTHING = auto()
    UNIT = auto()
    UNIT_AND_CELL = auto()
    TWO_ALLIES = auto()
    ORBS = auto()


@dataclass(frozen=True)
class Card:
    id: str
    cost: int
    effects: tuple[Effect, ...]
    rare: bool = False
    art: str | None = None
    name: Name = field(default_factory=dict, compare=False, repr=False)
    triggers: tuple[Trigger, ...] = ()
    """A card that has any is a lasting card: once played, it stays for the rest of the battle."""
    upgrade: Card | None = field(default=None, compare=False, repr=False)
    """What it can become, once. That card's id and name end in `UPGRADE_MARK`."""

    @property
    def is_upgraded(self) -> bool:
        return self.id.endswith(UPGRADE_MARK)

    @property
    def base_id(self) -> str:
        """The id of its file."""
        return self.id.removesuffix(UPGRADE_MARK)

    @cached_property
    def all_effects(self) -> tuple[Effect, ...]:
        """Its own, and then those of its triggers. There is always one."""
        return (*self.effects, *(effect for each in self.triggers for effect in each.effects))

    @cached_property
    def chosen_targets(self) -> frozenset[Target]:
        """A card that needs a friend is aimed at one, even if none of its effects lands there."""
        chosen = CHOSEN & {effect.target for effect in self.effects}
        needs_friend = any(effect.needs_friend for effect in self.effects)
        return chosen | {Target.CHOSEN_ALLY} if needs_friend else chosen

    @cached_property
    def refusable_effects(self) -> tuple[Effect, ...]:
        """A lasting card always does something, so only its aimed regrouping can be refused."""
        if not self.triggers:
            return self.effects
        return tuple(it for it in self.effects if it.type.definition.aiming and self.chosen_targets)

    @cached_property
    def aiming(self) -> Aiming:
        for effect in self.effects:
            if effect.target in CHOSEN and (aiming := effect.type.definition.aiming):
                return aiming
        return Aiming.UNIT if self.chosen_targets else Aiming.NOTHING


@dataclass(slots=True)
class Piles:
    cards: tuple[Card, ...] = ()
    """Every card in the battle, by its `CardId`."""
    deck: list[CardId] = field(default_factory=list)
    """The last is drawn first."""
    hand: list[CardId] = field(default_factory=list)
    graveyard: list[CardId] = field(default_factory=list)
    marked: set[CardId] = field(default_factory=set)
    lasting: tuple[CardId, ...] = ()
    """The lasting cards that have been played, in that order."""

    def copy(self) -> Piles:
        piles = self.deck[:], self.hand[:], self.graveyard[:]
        return Piles(self.cards, *piles, set(self.marked), self.lasting)

    @property
    def can_draw(self) -> bool:
        return len(self.hand) < HAND_SIZE and bool(self.deck or self.graveyard)

    def refill(self, chance: Chance, but_newest: int = 0) -> None:
        taken = len(self.graveyard) - but_newest
        self.deck, self.graveyard = self.graveyard[:taken], self.graveyard[taken:]
        chance.shuffle(self.deck)

    def draw(self) -> CardId:
        self.hand.append(self.deck.pop())
        return self.hand[-1]

    def discard(self, card: CardId) -> None:
        self.hand.remove(card)
        self.marked.discard(card)
        self.graveyard.append(card)

"""Items, improvements and traits. They differ in how they are gained, not in how they work."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial

from game.rules.battle.effects import Effect
from game.rules.battle.encounter import Aid
from game.rules.battle.sheets import Name
from game.rules.battle.triggers import Trigger, changed_triggers


class Modifier(StrEnum):
    """A number of the rules that a perk can add to. docs/runs.md has the rule of each."""

    ORB_HEALTH = "orbHealth"
    MIGHT = "might"
    SMALL_MIGHT = "smallMight"
    LARGE_MIGHT = "largeMight"
    EVEN_MIGHT = "evenMight"
    ODD_MIGHT = "oddMight"
    CARD_MIGHT = "cardMight"
    MENDING = "mending"
    VENOM = "venom"
    SPEED = "speed"
    ENERGY = "energy"
    PIERCING = "piercing"
    PATIENCE = "patience"
    REST = "rest"
    COINS = "coins"
    EXPERIENCE = "experience"
    ORBS = "orbs"
    SURE_FEET = "sureFeet"
    SPARE_MOVES = "spareMoves"
    REGROUP_TURNS = "regroupTurns"


@dataclass(frozen=True)
class Perk:
    id: str
    modifiers: Mapping[Modifier, int] = field(default_factory=dict, hash=False)
    aid: Aid | None = None
    needs_landing: bool = False
    """Its aid comes only in a battle that began with a landing from above."""
    ranks: int = 1
    prices: tuple[int, ...] = ()
    """A trait's price for each rank."""
    art: str | None = None
    name: Name = field(default_factory=dict, compare=False, repr=False)
    triggers: tuple[Trigger, ...] = ()

    def at(self, rank: int) -> "Perk":
        """All that it does at this rank: amounts add up, and statuses last longer."""
        modifiers = {modifier: amount * rank for modifier, amount in self.modifiers.items()}
        ranked = partial(_at_rank, rank=rank)
        aid = self.aid and replace(self.aid, effects=tuple(map(ranked, self.aid.effects)))
        triggers = changed_triggers(self.triggers, ranked)
        return replace(self, modifiers=modifiers, aid=aid, triggers=triggers)


Perks = Mapping[Perk, int]
"""The rank of each."""


def totals(perks: Perks) -> Counter[Modifier]:
    added = Counter[Modifier]()
    for perk, rank in perks.items():
        for modifier, amount in perk.modifiers.items():
            added[modifier] += amount * rank
    return added


def aids_of(perks: Perks, landed: bool) -> Iterable[Aid]:
    for perk, rank in perks.items():
        ranked = perk.at(rank)
        if ranked.aid and (landed or not perk.needs_landing):
            yield ranked.aid
        if ranked.triggers:
            yield Aid((), triggers=ranked.triggers, perk=perk.id)


def _at_rank(effect: Effect, rank: int) -> Effect:
    if effect.type.definition.is_status:
        return replace(effect, duration=effect.duration * rank)
    if amount := effect.amount:
        times, plus, most = amount.times * rank, amount.plus * rank, amount.most
        amount = replace(amount, times=times, plus=plus, most=most and most * rank)
        return replace(effect, amount=amount)
    return replace(effect, value=effect.value * rank)

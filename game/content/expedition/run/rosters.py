"""Roster files: a stage's fights, their strength and rewards, and its starting kit."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from game.content.battle.library import BattleRegistries
from game.content.document import Document
from game.content.expedition.run.fights import FightReader
from game.content.expedition.run.prizes import PrizeReader
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.battle.cards import MOST_CARDS
from game.rules.battle.party import FEWEST_ORBS
from game.rules.expedition.run.expedition import FIRST_LEVEL
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.prizes import GateSplit
from game.rules.expedition.run.roster import Kit, Pool, Roster, Tier
from game.rules.magnets.board import MOST_ORBS

Definition = TypeVar("Definition")

AS_WRITTEN = 100
"""The strength, in percent, of a foe just as its file has it."""

NOT_AT_A_GATE = ("change",)

KIT_ADVICE = {
    "party": "[2, 1] is two friends, of 3 orbs",
    "level": 'lower this, or add to "levels" there',
    "cards": "leave some out",
    "likedCards": "lower this",
    "improvements": 'name it fewer times, or raise its "ranks" in perks.json',
}


@dataclass(frozen=True)
class RosterReader:
    registries: BattleRegistries
    improvements: Registry[Perk]
    starting_cards: int
    last_level: int | None
    """None if expedition.json is broken."""
    pacing: Path

    def file(self, document: Document) -> Roster:
        for paced in (
            ("kit", "level"),
            ("kit", "cards"),
            ("kit", "likedCards"),
            *((tier, "experience") for tier in Tier),
        ):
            document.rests_on(paced, [self.pacing])
        return Roster(
            document.id,
            self._kit(document),
            {tier: self._pool(document, tier) for tier in Tier},
            document.data.get("coin", Roster.coin),
            all_named(document, ("battlefields",), self.registries.battlefields),
            document.data.get("battlefieldPercent", 100),
            document.data.get("items"),
            PrizeReader(self.improvements).prize(document, ("gate",), NOT_AT_A_GATE),
            self._gate_splits(document),
        )

    def _gate_splits(self, document: Document) -> tuple[GateSplit, ...]:
        splits = []
        for index, split in enumerate(document.data.get("gate", {}).get("otherSplits", ())):
            at, numbers = ("gate", "otherSplits", index), tuple(sorted(split["numbers"]))
            if sum(numbers) > MOST_ORBS:
                message = f"these friends have {sum(numbers)} orbs, over {MOST_ORBS}"
                document.error((*at, "numbers"), "too-many-orbs", message, "make a friend smaller")
            prize = PrizeReader(self.improvements).prize(document, at, NOT_AT_A_GATE)
            splits.append(GateSplit(numbers, prize))
        return tuple(splits)

    def _pool(self, document: Document, tier: Tier) -> Pool:
        data = document.data[tier]
        strength = data.get("health", AS_WRITTEN), data.get("force", AS_WRITTEN)
        places = ((tier.value, "fights", index) for index in range(len(data["fights"])))
        readers = (FightReader(self.registries.units, document, at, *strength) for at in places)
        fights = tuple(reader.encounter() for reader in readers)
        return Pool(fights, data.get("experience", 0), data["coins"], data.get("draft", 0))

    def _kit(self, document: Document) -> Kit:
        data = document.data["kit"]
        kit = Kit(
            tuple(data["party"]),
            data.get("level", FIRST_LEVEL),
            all_named(document, ("kit", "cards"), self.registries.cards),
            all_named(document, ("kit", "improvements"), self.improvements),
            data.get("likedCards", 0),
        )
        problems = {}
        if not FEWEST_ORBS <= sum(kit.party) <= MOST_ORBS:
            problems["party"] = (
                f"a party has {FEWEST_ORBS} to {MOST_ORBS} orbs, not {sum(kit.party)}"
            )
        if self.last_level and kit.level > self.last_level:
            problems["level"] = f"the last level in expedition.json is {self.last_level}"
        if self.starting_cards + len(kit.cards) + kit.liked_cards > MOST_CARDS:
            problems["cards" if kit.cards else "likedCards"] = (
                f"with the starting deck, that is over {MOST_CARDS} cards"
            )
        for perk, ranks in Counter(kit.improvements).items():
            if ranks > perk.ranks:
                problems["improvements"] = f"{perk.id} goes up to rank {perk.ranks}, not {ranks}"
        for key, message in problems.items():
            document.error(("kit", key), "out-of-range", message, KIT_ADVICE[key])
        return kit


def all_named(
    document: Document, at: Pointer, registry: Registry[Definition]
) -> tuple[Definition, ...]:
    """Looks up each id of the list at the pointer. A list that is left out is empty."""
    count = len(document.value(at[:-1]).get(at[-1], ()))
    return tuple(filter(None, [registry.take(document, (*at, index)) for index in range(count)]))

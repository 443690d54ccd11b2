"""Roster files: a stage's fights, their strength and rewards, and its starting kit."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from game.content.battle.encounters import check_party
from game.content.battle.library import BattleRegistries
from game.content.battle.lists import all_named, entries_at
from game.content.document import Document
from game.content.expedition.run.fights import FightReader
from game.content.expedition.run.prizes import PrizeReader
from game.content.registry import Registry
from game.rules.battle.cards import MOST_CARDS
from game.rules.expedition.run.expedition import FIRST_LEVEL
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.prizes import GateSplit
from game.rules.expedition.run.roster import Kit, Pool, Roster, Tier
from game.rules.magnets.board import MOST_ORBS

AS_WRITTEN = 100
"""The strength, in percent, of a foe just as its file has it."""

NOT_AT_A_GATE = ("change",)

DEPENDS_ON_PACING = (
    ("kit", "level"),
    ("kit", "cards"),
    ("kit", "likedCards"),
    *((tier, "experience") for tier in Tier),
)
"""The values whose limits expedition.json sets."""


@dataclass(frozen=True)
class RosterReader:
    registries: BattleRegistries
    improvements: Registry[Perk]
    starting_cards: int
    last_level: int | None
    """None if expedition.json is broken."""
    pacing: Path
    """Of expedition.json."""

    def file(self, document: Document) -> Roster:
        for at in DEPENDS_ON_PACING:
            document.rests_on(at, [self.pacing])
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
        places = entries_at(document, (tier.value, "fights"))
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
        self._check_kit(document, kit)
        return kit

    def _check_kit(self, document: Document, kit: Kit) -> None:
        def out_of_range(key: str, message: str, advice: str) -> None:
            document.error(("kit", key), "out-of-range", message, advice)

        check_party(document, ("kit", "party"))
        if self.last_level and kit.level > self.last_level:
            message = f"the last level in expedition.json is {self.last_level}"
            out_of_range("level", message, 'lower this, or add to "levels" there')
        if self.starting_cards + len(kit.cards) + kit.liked_cards > MOST_CARDS:
            key, advice = ("cards", "leave some out") if kit.cards else ("likedCards", "lower this")
            out_of_range(key, f"with the starting deck, that is over {MOST_CARDS} cards", advice)
        counts = Counter(kit.improvements)
        if too_many := [perk for perk, ranks in counts.items() if ranks > perk.ranks]:
            perk = too_many[-1]
            message = f"{perk.id} goes up to rank {perk.ranks}, not {counts[perk]}"
            advice = 'name it fewer times, or raise its "ranks" in perks.json'
            out_of_range("improvements", message, advice)

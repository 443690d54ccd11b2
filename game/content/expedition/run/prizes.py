"""What a `gives` object says, wherever it stands: in a tale, a roster or `expedition.json`."""

from collections.abc import Collection
from dataclasses import dataclass

from game.content.battle.lists import entries_at
from game.content.document import Document
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.prizes import NO_PRIZE, CardChange, PartyCount, Prize, Ware

NOT_FOR_SALE = ("coins", "draft")
NEEDS = {"coinsPer": {"coins"}, "rare": {"card", "draft"}}
"""Keys that mean something only beside one of some others."""


@dataclass(frozen=True)
class PrizeReader:
    improvements: Registry[Perk]

    def prize(self, document: Document, owner: Pointer, refused: Collection[str] = ()) -> Prize:
        """The `gives` of the object at `owner`. `refused` are the keys that cannot work there."""
        at = (*owner, "gives")
        if not document.has(at):
            return NO_PRIZE
        data = document.value(at)
        _check_keys(document, at, refused)
        improvement = None
        if "improvement" in data:
            improvement = self.improvements.take(document, (*at, "improvement"))
        return Prize(
            coins=data.get("coins", 0),
            coins_per=PartyCount(data["coinsPer"]) if "coinsPer" in data else None,
            health=data.get("health", 0),
            experience=data.get("experience", 0),
            orb=data.get("orb", False),
            random_item=data.get("item", False),
            random_card=data.get("card", False),
            draft=data.get("draft", 0),
            rare=data.get("rare", False),
            change=CardChange(data["change"]) if "change" in data else None,
            perk=improvement,
        )


def fire_of(pacing: Document, prizes: PrizeReader) -> tuple[Prize, ...]:
    return tuple(prizes.prize(pacing, at) for at in entries_at(pacing, ("fire",)))


def wares_of(pacing: Document, prizes: PrizeReader) -> tuple[Ware, ...]:
    return tuple(
        Ware(ware["price"], prizes.prize(pacing, ("peddler", at), NOT_FOR_SALE))
        for at, ware in enumerate(pacing.data["peddler"])
    )


def _check_keys(document: Document, at: Pointer, refused: Collection[str]) -> None:
    keys = document.value(at).keys()
    for key in keys:
        if key in refused:
            document.key_error(
                (*at, key), "bad-prize", f'"{key}" cannot be given here', "remove it"
            )
        elif key in NEEDS and not NEEDS[key] & keys:
            others = " or ".join(f'"{each}"' for each in sorted(NEEDS[key]))
            message = f'"{key}" does nothing without {others}'
            document.key_error((*at, key), "bad-prize", message, "add that, or remove this")
    if {"item", "improvement"} <= keys:
        message = "a prize has an item or an improvement, not both"
        document.key_error((*at, "improvement"), "bad-prize", message, "keep only one")

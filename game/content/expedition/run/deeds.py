"""An `opens` object, and `unlocks.json`: the cards and items that wait for a deed."""

from dataclasses import dataclass, field
from pathlib import Path

from game.content.battle.labels import Labels
from game.content.battle.lists import all_named
from game.content.document import Document
from game.content.layers import Layers
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.battle.cards import Card
from game.rules.expedition.run.deeds import Deed, DeedKind, Unlock
from game.rules.expedition.run.perks import Perk


@dataclass(frozen=True)
class DeedReader:
    parties: Registry[Path]
    """By file name alone, because a party's own deed may name another party."""
    read: list[tuple[Deed, Document, Pointer]] = field(default_factory=list)
    """Each deed read so far, and where it is written."""

    @classmethod
    def of(cls, layers: Layers) -> "DeedReader":
        return cls(Registry("party", dict(layers.named_files("parties"))))

    def deed(self, document: Document, owner: Pointer) -> Deed | None:
        """The `opens` of the object at `owner`, if it has one."""
        at = (*owner, "opens")
        if not document.has(at):
            return None
        data = document.value(at)
        kind, party = DeedKind(data["record"]), None
        if ("party" in data) != (kind is DeedKind.PARTY_BOSS_WINS):
            message = f'"party" goes with the record "{DeedKind.PARTY_BOSS_WINS}", and no other'
            document.error(at, "bad-deed", message, 'add or remove "party"')
        elif "party" in data:
            self.parties.take(document, (*at, "party"))
            party = self.parties.id_at(document, (*at, "party"))
        self.read.append((deed := Deed(kind, data["atLeast"], party), document, at))
        return deed


def unlocks_of(
    document: Document,
    labels: Labels,
    deeds: DeedReader,
    cards: Registry[Card],
    items: Registry[Perk],
) -> tuple[Unlock, ...]:
    unlocks = []
    for index, data in enumerate(document.data["unlocks"]):
        at = ("unlocks", index)
        deed = deeds.deed(document, at)
        assert deed
        if not (data.get("cards") or data.get("items")):
            document.error(at, "missing-key", "this opens nothing", 'give it "cards" or "items"')
        named = (
            all_named(document, (*at, "cards"), cards),
            all_named(document, (*at, "items"), items),
        )
        unlocks.append(Unlock(deed, *named, labels.name(document, at)))
    return tuple(unlocks)

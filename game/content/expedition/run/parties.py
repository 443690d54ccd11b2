"""Party files: a starting party's deck, item and lineups, and the deed that opens it."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.content.battle.labels import Labels, id_of
from game.content.battle.lists import all_named
from game.content.document import Document
from game.content.expedition.run.deeds import DeedReader
from game.content.registry import Registry
from game.rules.battle.cards import Card
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.magnets.board import MOST_ORBS
from game.rules.pack_ids import pack_of


@dataclass(frozen=True)
class PartyReader:
    labels: Labels
    cards: Registry[Card]
    items: Registry[Perk]
    deeds: DeedReader

    def file(self, document: Document) -> StartingParty | None:
        data, item = document.data, self.items.take(document, ("item",))
        deck = all_named(document, ("deck",), self.cards)
        liked_cards = all_named(document, ("likedCards",), self.cards)
        liked_items = all_named(document, ("likedItems",), self.items)
        art, lineups = self.labels.art(document, ()), _lineups_of(document)
        deed = self.deeds.deed(document, ())
        if item is None:
            return None
        return StartingParty(
            id_of(document),
            deck,
            item,
            lineups,
            liked_cards,
            liked_items,
            deed,
            data.get("order", 0),
            art,
            self.labels.name(document, ()),
            self.labels.name(document, (), "hint"),
        )


def in_order(parties: Registry[StartingParty]) -> Mapping[str, StartingParty]:
    """Reports a folder in which no party is open at first."""
    ordered = sorted(parties.valid.values(), key=lambda party: (pack_of(party.id), party.order))
    if ordered and all(party and party.deed for party in parties.things.values()):
        source = parties.sources[ordered[0].id]
        source.rests_on(("opens",), list(parties.files.values()))
        message = "every party waits for a deed, so a new player would have none"
        source.error(("opens",), "no-open-party", message, 'remove "opens" from one of them')
    return {party.id: party for party in ordered}


def _lineups_of(document: Document) -> dict[int, tuple[int, ...]]:
    lineups: dict[int, tuple[int, ...]] = {}
    for index, numbers in enumerate(document.data.get("lineups", ())):
        at, orbs = ("lineups", index), sum(numbers)
        if orbs > MOST_ORBS:
            message = f"these friends have {orbs} orbs, over {MOST_ORBS}"
            document.error(at, "too-many-orbs", message, "make a friend smaller")
        elif orbs in lineups:
            message = f"an earlier lineup has {orbs} orbs too"
            document.error(at, "duplicate-number", message, "give one for each number of orbs")
        lineups[orbs] = tuple(numbers)
    return lineups

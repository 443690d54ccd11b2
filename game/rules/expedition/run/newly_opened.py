"""What a run has opened for the runs after it."""

from dataclasses import dataclass

from game.rules.battle.cards import Card
from game.rules.expedition.run.deeds import Unlock
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.moons import Moon
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.expedition.run.village import Village


def opened_by(unlock: Unlock) -> tuple[Card | Perk, ...]:
    return *unlock.cards, *unlock.items


@dataclass(frozen=True)
class NewlyOpened:
    moons: tuple[Moon, ...]
    parties: tuple[StartingParty, ...]
    unlocks: tuple[Unlock, ...]

    @property
    def cards_and_items(self) -> list[Card | Perk]:
        return [held for unlock in self.unlocks for held in opened_by(unlock)]

    @classmethod
    def between(cls, before: Village, after: Village, expedition: Expedition) -> "NewlyOpened":
        parties = expedition.parties.values()
        return cls(
            expedition.open_moons(after)[len(expedition.open_moons(before)) :],
            tuple(party for party in parties if party.is_open(after) and not party.is_open(before)),
            tuple(
                unlock
                for unlock in expedition.unlocks
                if unlock.deed.is_done(after.records) and not unlock.deed.is_done(before.records)
            ),
        )

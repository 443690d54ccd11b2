"""What a run has opened for the runs after it."""

from dataclasses import dataclass

from game.rules.expedition.run.deeds import Unlock
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.moons import Moon
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.expedition.run.village import Village


@dataclass(frozen=True)
class NewlyOpened:
    moons: tuple[Moon, ...]
    parties: tuple[StartingParty, ...]
    unlocks: tuple[Unlock, ...]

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

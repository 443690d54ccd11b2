"""A new player's runs, one after another, with the village carried from each to the next."""

from dataclasses import dataclass, replace

from authoring.simulation.batch import World, with_cheapest_trait
from authoring.simulation.journey import Journey
from authoring.simulation.options import Policy
from authoring.simulation.run_bots import RUN_BOTS
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village

SEEDS_A_PLAYER = 1000


@dataclass(frozen=True)
class Campaign:
    """After which run each thing happened. None if it had not by the last."""

    first_trait: int | None
    first_clear: int | None
    last_party: int | None
    last_trait: int | None
    last_unlock: int | None
    unlocks: int
    moon: int
    """The unlocks opened, and the highest moon beaten, by the end."""


def play_campaign(world: World, runs: int, player: int) -> Campaign:
    """The sensible bot takes the open parties in turn, and buys all that it can after each run.

    Until the shrine has sold out it stays under the first moon, and then it takes the highest.
    """
    expedition, traits = world.expedition, world.expedition.traits.values()
    village, after_each = Village(), []
    for number in range(runs):
        parties = [name for name, party in expedition.parties.items() if party.is_open(village)]
        village = replace(village, party=parties[number % len(parties)] if parties else None)
        if not any(map(village.price_of, traits)):
            village = replace(village, moon=village.records.moon + 1)
        seed = player * SEEDS_A_PLAYER + number
        run = Run.begin_with_drawn_roads(expedition, world.stages, village, world.stages[0], seed)
        assert isinstance(run, Run)
        Journey(run, RUN_BOTS[Policy.SENSIBLE]).travel()
        village = run.village
        while village.affordable(traits):
            village = with_cheapest_trait(village, traits)
        after_each.append(village)

    def unlocks_in(village: Village) -> int:
        return sum(unlock.deed.is_done(village.records) for unlock in expedition.unlocks)

    milestones = [
        (
            bool(each.traits),
            bool(each.records.clears),
            all(party.is_open(each) for party in expedition.parties.values()),
            not any(map(each.price_of, traits)),
            unlocks_in(each) == len(expedition.unlocks),
        )
        for each in after_each
    ]
    first_trait, first_clear, last_party, last_trait, last_unlock = (
        reached.index(True) + 1 if any(reached) else None
        for reached in zip(*milestones, strict=True)
    )
    firsts = first_trait, first_clear, last_party, last_trait, last_unlock
    return Campaign(*firsts, unlocks_in(village), village.records.moon)

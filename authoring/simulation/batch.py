"""Plays many runs on a pool of processes. Each run depends only on its seed."""

from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import product
from multiprocessing import get_context
from typing import Any

from authoring.simulation.journey import Journey, RunLog
from authoring.simulation.options import Drafting, Policy, Traits
from authoring.simulation.run_bots import RUN_BOTS
from game.rules.expedition.layouts import laid_out
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village
from game.rules.expedition.stage import Stage

HALVES = {Traits.NONE: 0, Traits.HALF: 1, Traits.ALL: 2}


@dataclass(frozen=True)
class Cohort:
    """Runs that differ only in their seeds."""

    policy: Policy
    traits: Traits
    party: str | None = None
    """None for the one that a new player has."""
    drafting: Drafting = Drafting.PLAN
    moon: int = 1
    stage: int = 1
    """The number of the one that it starts at, with that stage's kit."""


def cohorts_of(
    policies: Sequence[Policy],
    traits: Sequence[Traits] | None,
    parties: Sequence[str | None] = (None,),
    draftings: Sequence[Drafting] = (Drafting.PLAN,),
    moons: Sequence[int] = (1,),
    stage: int = 1,
) -> list[Cohort]:
    """The weakest come first. Unless traits are named, only the sensible bot is given any."""
    return [
        Cohort(policy, each, party, drafting, moon, stage)
        for policy, each, party, drafting, moon in product(Policy, Traits, parties, Drafting, moons)
        if policy in policies
        and drafting in draftings
        and (each in traits if traits else each is Traits.NONE or policy is Policy.SENSIBLE)
    ]


def with_cheapest_trait(village: Village, shrine: Collection[Perk]) -> Village:
    """The village must be able to pay for one."""
    prices = {trait: village.price_of(trait) or 0 for trait in village.affordable(shrine)}
    bought = village.buy(min(prices, key=lambda trait: (prices[trait], trait.id)))
    assert isinstance(bought, Village)
    return bought


@dataclass(frozen=True)
class World:
    expedition: Expedition
    stages: tuple[Stage, ...]

    def village_with(self, traits: Traits) -> Village:
        """Buys that share of the traits at the shrine, always the cheapest rank first."""
        shrine = self.expedition.traits.values()
        village = Village(coins=sum(sum(trait.prices) for trait in shrine))
        for _ in range(sum(trait.ranks for trait in shrine) * HALVES[traits] // 2):
            village = with_cheapest_trait(village, shrine)
        return village

    def play(self, cohort: Cohort, seed: int) -> RunLog:
        """As a player who has been on a run before, and has opened everything."""
        village = replace(
            self.village_with(cohort.traits),
            records=Records(runs=1, moon=cohort.moon - 1),
            party=cohort.party,
            moon=cohort.moon,
        )
        expedition, stages = replace(self.expedition, unlocks=()), laid_out(self.stages, seed)
        if cohort.party:
            opened = replace(expedition.parties[cohort.party], deed=None)
            expedition = replace(expedition, parties={**expedition.parties, cohort.party: opened})
        run = Run(expedition, stages, village, stages[cohort.stage - 1], seed)
        return Journey(run, RUN_BOTS[cohort.policy], cohort.drafting).travel()


def play_all(
    world: World,
    cohorts: Sequence[Cohort],
    seeds: range,
    jobs: int,
    after_each: Callable[[], None] = lambda: None,
) -> dict[Cohort, list[RunLog]]:
    """Every cohort plays the same seeds, and so meets the same foes."""
    to_play = [cohort for cohort in cohorts for _ in seeds]
    logs: dict[Cohort, list[RunLog]] = {cohort: [] for cohort in cohorts}
    with mapper(min(jobs, len(to_play))) as map_:
        played = map_(world.play, to_play, [*seeds] * len(cohorts))
        for cohort, log in zip(to_play, played, strict=True):
            logs[cohort].append(log)
            after_each()
    return logs


@contextmanager
def mapper(jobs: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """`map`, on that many processes."""
    if jobs == 1:
        yield map
        return
    # Spawned, because a progress bar has a thread, and a process with one cannot safely fork.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"))
    try:
        yield pool.map
    finally:
        pool.shutdown(cancel_futures=True)

"""Plays many runs on a pool of processes. Each run depends only on its seed."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from itertools import product
from multiprocessing import get_context

from authoring.simulation.journey import Journey, RunLog
from authoring.simulation.options import Drafting, Policy, Traits
from authoring.simulation.run_bots import RUN_BOTS
from game.rules.expedition.run.expedition import Expedition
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


def cohorts_of(
    policies: Sequence[Policy],
    traits: Sequence[Traits] | None,
    parties: Sequence[str | None] = (None,),
    draftings: Sequence[Drafting] = (Drafting.PLAN,),
) -> list[Cohort]:
    """The weakest come first. Unless traits are named, only the sensible bot is given any."""
    return [
        Cohort(policy, each, party, drafting)
        for policy, each, party, drafting in product(Policy, Traits, parties, Drafting)
        if policy in policies
        and drafting in draftings
        and (each in traits if traits else each is Traits.NONE or policy is Policy.SENSIBLE)
    ]


@dataclass(frozen=True)
class World:
    expedition: Expedition
    stages: tuple[Stage, ...]

    def village_with(self, traits: Traits) -> Village:
        """Buys that share of the traits at the shrine, always the cheapest rank first."""
        shrine = self.expedition.traits.values()
        village = Village(coins=sum(sum(trait.prices) for trait in shrine))
        for _ in range(sum(trait.ranks for trait in shrine) * HALVES[traits] // 2):
            prices = {trait: village.price_of(trait) or 0 for trait in village.affordable(shrine)}
            bought = village.buy(min(prices, key=lambda trait: (prices[trait], trait.id)))
            assert isinstance(bought, Village)
            village = bought
        return village

    def play(self, cohort: Cohort, seed: int) -> RunLog:
        """As a player who has been on a run before, and has opened every party."""
        records = Records(runs=1)
        village = replace(self.village_with(cohort.traits), records=records, party=cohort.party)
        expedition = self.expedition
        if cohort.party:
            opened = replace(expedition.parties[cohort.party], deed=None)
            expedition = replace(expedition, parties={**expedition.parties, cohort.party: opened})
        run = Run(expedition, self.stages, village, self.stages[0], seed)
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
    # Spawned, because a progress bar has a thread, and a process with one cannot safely fork.
    pool = ProcessPoolExecutor(min(jobs, len(to_play)), get_context("spawn")) if jobs > 1 else None
    try:
        played = (pool.map if pool else map)(world.play, to_play, [*seeds] * len(cohorts))
        for cohort, log in zip(to_play, played, strict=True):
            logs[cohort].append(log)
            after_each()
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)
    return logs

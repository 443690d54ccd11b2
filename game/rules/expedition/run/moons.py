"""Moons: levels of difficulty. Each adds one hardship to those of the moons before it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from game.rules.battle.encounter import Encounter
from game.rules.battle.sheets import Name
from game.rules.expedition.run.outfitting import strengthened
from game.rules.expedition.run.roster import Tier


class Hardship(StrEnum):
    """docs/fields.md has the rule of each."""

    FOE_HEALTH = "foeHealth"
    FOE_FORCE = "foeForce"
    ELITE_HEALTH = "eliteHealth"
    ELITE_FORCE = "eliteForce"
    BOSS_HEALTH = "bossHealth"
    BOSS_FORCE = "bossForce"
    LESS_REST = "lessRest"
    LESS_BOSS_REST = "lessBossRest"
    LESS_ENERGY = "lessEnergy"
    SOONER_RAGE = "soonerRage"
    SLOWER_MAGNET = "slowerMagnet"
    FEWER_CARDS = "fewerCards"
    HIGHER_PRICES = "higherPrices"


STRENGTHS = {
    Tier.OPENING: (Hardship.FOE_HEALTH, Hardship.FOE_FORCE),
    Tier.BUILD_UP: (Hardship.FOE_HEALTH, Hardship.FOE_FORCE),
    Tier.ELITE: (Hardship.ELITE_HEALTH, Hardship.ELITE_FORCE),
    Tier.BOSS: (Hardship.BOSS_HEALTH, Hardship.BOSS_FORCE),
}


@dataclass(frozen=True)
class Moon:
    number: int
    hardship: Hardship
    amount: int
    name: Name = field(default_factory=dict, compare=False, repr=False)


def hardships_of(moons: Sequence[Moon]) -> Counter[Hardship]:
    total = Counter[Hardship]()
    for moon in moons:
        total[moon.hardship] += moon.amount
    return total


def hardened(fight: Encounter, tier: Tier, hardships: Counter[Hardship]) -> Encounter:
    health, force = (100 + hardships[each] for each in STRENGTHS[tier])
    if health == force == 100:
        return fight
    waves = tuple(
        tuple(replace(spawn, sheet=strengthened(spawn.sheet, health, force)) for spawn in wave)
        for wave in fight.waves
    )
    return replace(fight, waves=waves)

"""Which of its sections each stage has in one run."""

from collections.abc import Iterable

from game.rules.battle.chance import Chance
from game.rules.expedition.stage import Stage

LAYOUT_SALT = 0x5EC710A5
"""Keeps these picks apart from the other things that a run's seed decides."""


def laid_out(stages: Iterable[Stage], seed: int) -> tuple[Stage, ...]:
    """A stage's picks depend only on the seed, its number and how many sections it has."""
    salted = Chance.seeded(Chance.seeded(seed).state ^ LAYOUT_SALT).state
    return tuple(_picked(stage, Chance.seeded(salted + stage.number)) for stage in stages)


def _picked(stage: Stage, chance: Chance) -> Stage:
    opening, build_up, boss_room = map(chance.below, stage.section_counts)
    return stage.laid_out((opening, build_up, boss_room))

"""Plays one simulated child for 60 days, with rescues in the model's order or in another."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random

from authoring.children.pupils import Aptitude, Pupil
from game.rules.magnets.objectives.rescue import Rescue
from game.rules.magnets.puzzle import Kind
from game.rules.magnets.ways import Pair
from game.rules.rescues.choosing import choose
from game.rules.rescues.day import RESCUES_A_DAY
from game.rules.rescues.generator import generate
from game.rules.rescues.learner import Learner
from game.rules.rescues.levels import RescueLevels
from game.rules.rescues.spec import RescueSpec

DAYS = 60
WARM_UP = 15
"""The first rescues, in which the model finds the child's level, are left out of `first_try`."""


class RescueOrder(StrEnum):
    MODEL = auto()
    FIXED = auto()
    """Level by level, with the kinds in turn, at the same pace for every child."""
    RANDOM = auto()


@dataclass(frozen=True)
class DayPlayed:
    specs: tuple[RescueSpec, ...]
    right: tuple[bool, ...]
    learner: Learner
    """At the end of the day."""
    remembered: frozenset[Pair]
    """The facts that the child really has, which the model cannot see."""


@dataclass(frozen=True)
class ChildTrial:
    name: str
    order: RescueOrder
    days: tuple[DayPlayed, ...]
    weak_facts: Sequence[Pair]

    @property
    def first_try(self) -> float:
        results = [right for day in self.days for right in day.right][WARM_UP:]
        return sum(results) / len(results)

    @property
    def learner(self) -> Learner:
        return self.days[-1].learner

    @property
    def first_teen_day(self) -> int | None:
        days = enumerate(self.days, 1)
        return next((number for number, day in days if Kind.TEEN in day.learner.kinds), None)

    @property
    def days_to_show_weak_facts(self) -> int | None:
        """From meeting the last of them until the grown-ups are shown all of them at once."""
        weak = set(self.weak_facts)
        learners = [day.learner for day in self.days if weak <= day.learner.facts.keys()]
        shown = (days for days, learner in enumerate(learners) if weak <= set(learner.hardest()))
        return next(shown, None) if weak else None


def play_trial(
    levels: RescueLevels,
    aptitude: Aptitude,
    seed: int,
    order: RescueOrder = RescueOrder.MODEL,
    days: int = DAYS,
) -> ChildTrial:
    """The child has solved enough puzzles to open every kind, and plays six rescues each day."""
    pupil = Pupil(aptitude, Random(f"{seed} {aptitude.name}"))
    random, learner = Random(f"{seed} {aptitude.name} {order}"), Learner()
    solved = max(map(levels.opens_after, levels.kinds))
    played = []
    for day in range(1, days + 1):
        specs, results = [], []
        for _ in range(RESCUES_A_DAY):
            if order is RescueOrder.MODEL:
                spec = choose(learner, levels, solved, day, random)
            elif order is RescueOrder.FIXED:
                spec = _fixed_spec(levels, learner.rescues)
            else:
                spec = _random_spec(levels, random)
            rescue = generate(levels, spec, random.getrandbits(31)).objective
            assert isinstance(rescue, Rescue)
            right = pupil.is_right(rescue)
            learner = learner.after(spec, day, right=right)
            specs.append(spec)
            results.append(right)
        played.append(DayPlayed(tuple(specs), tuple(results), learner, frozenset(pupil.remembered)))
        pupil.sleep()
    return ChildTrial(aptitude.name, order, tuple(played), pupil.weak_facts)


def _fixed_spec(levels: RescueLevels, played: int) -> RescueSpec:
    turn, place = divmod(played, len(levels.kinds))
    kind = levels.kinds[place]
    level = 1 + played * len(levels.levels_of(kind)) // (DAYS * RESCUES_A_DAY)
    specs = levels.specs_of(kind, level)
    return specs[(turn + place) % len(specs)]


def _random_spec(levels: RescueLevels, random: Random) -> RescueSpec:
    kind = random.choice(levels.kinds)
    return random.choice(levels.specs_of(kind, random.choice(levels.levels_of(kind))))

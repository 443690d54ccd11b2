"""Simulated children. They have no ratings, and share no formula with the learner model.

Each follows knowledge tracing: a fact is either remembered or not, and a kind's task is either
understood or not. Practice may teach either, and a night may take a fact away. A child who does not
remember a fact counts, and may slip at each orb, more often the less support is shown. A child who
does not understand the task guesses.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

from game.rules.magnets.board import MOST_ORBS
from game.rules.magnets.objectives.rescue import Rescue, Support
from game.rules.magnets.puzzle import Kind
from game.rules.magnets.ways import Pair
from game.rules.rescues.learner import FACTS_TO_TEN, TEEN_FACTS

COUNTING_COST = {Support.MARKS: 1.0, Support.FIVES: 1.4, Support.NUMERAL: 2.5}
"""How much more often a child slips in counting. With a numeral alone there are only fingers."""
FINDS_A_PART = frozenset({Kind.FERRY, Kind.HIDE, Kind.SEESAW, Kind.DOOR, Kind.TEEN})
"""Kinds that ask for a part from a whole, where counting must keep two numbers in mind."""
PART_COST = 1.4
SEEN_AT_A_GLANCE = 4
COUNTING_GAIN = 0.998
"""What each rescue leaves of a child's counting slips."""
WEAK_FACT_CHANCE = 0.15


@dataclass(frozen=True)
class Aptitude:
    """All but the first two are chances."""

    name: str
    knows_to: int
    """Facts up to this whole are remembered at the start."""
    weak_facts: int = 0
    """Facts with a whole of 5 to 10 that the child has wrong by heart, and never learns."""
    understands: float = 0.0
    """A kind's task, from its demonstration or from one more try."""
    learns: float = 0.0
    """A fact, from one rescue."""
    forgets: float = 0.0
    """A fact, overnight. It is divided by how often the fact has been practised."""
    slips: float = 0.0
    """Of sending the wrong friend while knowing better."""
    miscounts: float = 0.0
    """At each orb counted."""


APTITUDES = (
    Aptitude("slow", 2, understands=0.4, learns=0.06, forgets=0.03, slips=0.09, miscounts=0.05),
    Aptitude(
        "middling", 3, understands=0.6, learns=0.14, forgets=0.02, slips=0.07, miscounts=0.035
    ),
    Aptitude("quick", 5, understands=0.85, learns=0.28, forgets=0.01, slips=0.06, miscounts=0.025),
    Aptitude("forgetful", 3, understands=0.6, learns=0.25, forgets=0.3, slips=0.07, miscounts=0.04),
    Aptitude("expert", 20, understands=1.0, learns=1.0, slips=0.02, miscounts=0.005),
    Aptitude("two_weak_facts", 10, 2, understands=0.85, learns=0.28, slips=0.05, miscounts=0.02),
    Aptitude("guesser", 0),
)


class Pupil:
    def __init__(self, aptitude: Aptitude, random: Random) -> None:
        self._aptitude, self._random = aptitude, random
        candidates = [fact for fact in FACTS_TO_TEN if fact.whole >= 5]
        self.weak_facts = sorted(random.sample(candidates, aptitude.weak_facts))
        self.remembered = {
            fact
            for fact in (*FACTS_TO_TEN, *TEEN_FACTS)
            if fact.whole <= aptitude.knows_to and fact not in self.weak_facts
        }
        self._understood: set[Kind] = set()
        self._practised: Counter[Pair] = Counter()
        self._miscounts = aptitude.miscounts

    def is_right(self, rescue: Rescue) -> bool:
        """Whether the first sending is right. The child then finishes the rescue, and may learn."""
        if self._happens(self._aptitude.understands):
            self._understood.add(rescue.puzzle.kind)
        if rescue.puzzle.kind not in self._understood:
            return self._guesses_right(rescue)
        right = self._works_out(rescue) and not self._happens(self._aptitude.slips)
        self._miscounts *= COUNTING_GAIN
        if rescue.fact and rescue.fact not in self.weak_facts:
            self._practised[rescue.fact] += 1
            if self._happens(self._aptitude.learns):
                self.remembered.add(rescue.fact)
        return right

    def sleep(self) -> None:
        for fact in sorted(self.remembered & self._practised.keys()):
            if self._happens(self._aptitude.forgets / self._practised[fact]):
                self.remembered.remove(fact)

    def _works_out(self, rescue: Rescue) -> bool:
        if rescue.fact in self.weak_facts:
            return self._happens(WEAK_FACT_CHANCE)
        if rescue.fact in self.remembered:
            return True
        kind, orbs = rescue.puzzle.kind, rescue.sum.whole
        if kind is Kind.PEEK and orbs <= SEEN_AT_A_GLANCE:
            return True
        slip = self._miscounts * COUNTING_COST[rescue.support]
        slip *= PART_COST if kind in FINDS_A_PART else 1
        return not any(self._happens(slip) for _ in range(orbs))

    def _guesses_right(self, rescue: Rescue) -> bool:
        """To any job: half the time a friend as it stands, and otherwise any number at all."""
        start, random = rescue.puzzle.start, self._random
        if rescue.puzzle.kind is Kind.SHARE:
            return all(random.randint(1, rescue.sum.whole - 1) == each for each in rescue.wanted)
        any_number = random.randint(1, min(sum(start), MOST_ORBS))
        sent = random.choice(start) if self._happens(0.5) else any_number
        return sent == random.choice(rescue.wanted)

    def _happens(self, chance: float) -> bool:
        return self._random.random() < chance

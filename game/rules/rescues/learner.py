"""What the game believes about one child's arithmetic: Elo ratings for each kind and each fact.

Ratings and difficulties are in logits. The chance of a right first try is the logistic function of
the child's ability, plus the kind's rating, plus the fact's rating, less the rescue's difficulty.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING

from game.rules.magnets.board import MOST_ORBS
from game.rules.magnets.puzzle import Kind
from game.rules.magnets.ways import Pair, pairs_making
from game.rules.rescues.spec import RescueSpec

if TYPE_CHECKING:
    from game.rules.rescues.levels import RescueLevels

FACTS_TO_TEN = tuple(pair for whole in range(2, MOST_ORBS + 1) for pair in pairs_making(whole))
TEEN_FACTS = tuple(
    pair
    for whole in range(MOST_ORBS + 1, 2 * MOST_ORBS + 1)
    for pair in pairs_making(whole)
    if pair.larger <= MOST_ORBS
)

LEVEL_DIFFICULTY = 0.6
"""What each level after the first adds."""
WHOLE_DIFFICULTY = 0.15
"""What each orb of a fact's whole above five adds, and each below five takes away."""

ABILITY_STEP, KIND_STEP, FACT_STEP = 0.25, 0.35, 0.8
"""How far a wholly unexpected result moves each rating: Elo's K."""
PLACEMENT_STEP, PLACEMENT_RESCUES = 0.9, 12
"""Added to the ability's step at first, and halved after this many rescues."""
RATING_LIMIT = 4.0
"""No rating runs further than this, so that a child who changes is soon followed."""

RESULTS_KEPT = 8
DAYS_TO_KNOW, CHANCE_TO_KNOW = 3, 0.8
"""A fact is known once it is right on this many days with no miss, and is this likely to be."""
HARDEST_SHOWN = 3


class StartingPoint(StrEnum):
    SMALL_NUMBERS = auto()
    UP_TO_TEN = auto()
    PAST_TEN = auto()


STARTING_ABILITY = {
    StartingPoint.SMALL_NUMBERS: 1.2,
    StartingPoint.UP_TO_TEN: 2.6,
    StartingPoint.PAST_TEN: 3.8,
}


class Mastery(Enum):
    NOT_MET = auto()
    GROWING = auto()
    KNOWN = auto()


@dataclass(frozen=True)
class KindRecord:
    rating: float = 0.0
    tries: int = 0
    right: int = 0
    last_rescue: int = 0
    """Counting all of the child's rescues from 1."""


@dataclass(frozen=True)
class FactRecord:
    rating: float
    recent: tuple[bool, ...]
    """Whether each of the last first tries was right, oldest first."""
    days_right: int
    """On how many days it has been right since it was last missed."""
    last_day: int
    last_rescue: int
    last_kind: Kind
    known: bool = False
    """Once it is known, only a miss of this very fact changes that."""


@dataclass(frozen=True)
class Learner:
    ability: float = STARTING_ABILITY[StartingPoint.SMALL_NUMBERS]
    kinds: Mapping[Kind, KindRecord] = field(default_factory=dict)
    facts: Mapping[Pair, FactRecord] = field(default_factory=dict)
    all_open: bool = False
    """A grown-up has opened every kind, whatever puzzles are solved."""
    start: StartingPoint = StartingPoint.SMALL_NUMBERS

    @property
    def rescues(self) -> int:
        return sum(record.tries for record in self.kinds.values())

    @property
    def first_tries(self) -> int:
        """How many rescues were right at the first sending, without help."""
        return sum(record.right for record in self.kinds.values())

    def open_kinds(self, levels: RescueLevels, solved: int) -> tuple[Kind, ...]:
        """`solved` is the number of the last puzzle solved."""
        return tuple(
            kind for kind in levels.kinds if self.all_open or solved >= levels.opens_after(kind)
        )

    def starting_at(self, start: StartingPoint) -> Learner:
        """Sets the difficulty afresh. What is known of each fact stays."""
        kinds = {kind: replace(record, rating=0.0) for kind, record in self.kinds.items()}
        return replace(self, ability=STARTING_ABILITY[start], kinds=kinds, start=start)

    def record_of(self, kind: Kind) -> KindRecord:
        return self.kinds.get(kind) or KindRecord()

    def odds(self, spec: RescueSpec) -> float:
        """The log odds of a right first try."""
        level = LEVEL_DIFFICULTY * (spec.level - 1)
        return self._fact_odds(spec.fact) + self.record_of(spec.kind).rating - level

    def after(self, spec: RescueSpec, day: int, *, right: bool) -> Learner:
        """With one rescue's evidence: whether its first sending was right, without help."""
        surprise, count = right - logistic(self.odds(spec)), self.rescues + 1
        kind = self.record_of(spec.kind)
        kind = KindRecord(
            _moved(kind.rating, KIND_STEP * surprise), kind.tries + 1, kind.right + right, count
        )
        facts = dict(self.facts)
        if spec.fact:
            old = facts.get(spec.fact) or FactRecord(0.0, (), 0, 0, 0, spec.kind)
            days_right = old.days_right + (day != old.last_day) if right else 0
            is_likely = logistic(self._fact_odds(spec.fact)) >= CHANCE_TO_KNOW
            facts[spec.fact] = FactRecord(
                _moved(old.rating, FACT_STEP * surprise),
                (*old.recent, right)[-RESULTS_KEPT:],
                days_right,
                day,
                count,
                spec.kind,
                known=days_right >= DAYS_TO_KNOW and (old.known or is_likely),
            )
        step = ABILITY_STEP + PLACEMENT_STEP / (1 + (count / PLACEMENT_RESCUES) ** 2)
        ability = _moved(self.ability, step * surprise, 2 * RATING_LIMIT)
        return replace(self, ability=ability, kinds={**self.kinds, spec.kind: kind}, facts=facts)

    # For the grown-ups

    def mastery(self, fact: Pair) -> Mastery:
        if fact not in self.facts:
            return Mastery.NOT_MET
        return Mastery.KNOWN if self.facts[fact].known else Mastery.GROWING

    @property
    def known(self) -> list[Pair]:
        return sorted(fact for fact, record in self.facts.items() if record.known)

    def hardest(self) -> list[Pair]:
        """The facts that were lately missed and are furthest below the child's other facts."""
        missed = [
            fact
            for fact, record in self.facts.items()
            if not all(record.recent) and record.days_right < DAYS_TO_KNOW
        ]
        return sorted(missed, key=lambda fact: (self.facts[fact].rating, fact))[:HARDEST_SHOWN]

    def _fact_odds(self, fact: Pair | None) -> float:
        if fact is None:
            return self.ability
        rating = self.facts[fact].rating if fact in self.facts else 0.0
        return self.ability + rating - WHOLE_DIFFICULTY * (fact.whole - 5)


def logistic(odds: float) -> float:
    return 1 / (1 + math.exp(-odds))


def _moved(rating: float, by: float, limit: float = RATING_LIMIT) -> float:
    """Rounded, to keep the save short."""
    return round(min(max(rating + by, -limit), limit), 3)

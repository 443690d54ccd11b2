"""Chooses a child's next rescue from what the learner believes."""

import math
from collections.abc import Sequence
from itertools import takewhile
from random import Random

from game.rules.magnets.puzzle import Kind
from game.rules.magnets.ways import Pair
from game.rules.rescues.learner import FactRecord, Learner, StartingPoint
from game.rules.rescues.levels import RescueLevels
from game.rules.rescues.rescue import RescueSpec

AIM = 0.8
"""The share of first tries that should be right."""
AIM_ODDS = math.log(AIM / (1 - AIM))

RIGHT_TO_GO_ON = 2
"""Right first tries in a kind before the kinds that need it are offered."""
RETRY_GAPS = (2, 3, 6, 12)
"""Rescues until a missed fact comes back, by how often running it has been missed."""
REVIEW_DAYS = (1, 1, 2, 4, 7, 12)
"""Days played until a fact comes back, by the days on which it has been right."""

# What a rescue is worth, set against its distance from the aim in logits.
NEW_FACT, DUE_FACT, EARLY_FACT = 0.4, 0.7, -0.8
SHUFFLE = 0.5


def choose(
    learner: Learner, levels: RescueLevels, solved: int, day: int, random: Random
) -> RescueSpec:
    """`solved` is the number of the last puzzle solved, and `day` counts the days played."""
    kinds = ready_kinds(learner, levels, solved)
    if not kinds:
        raise ValueError(f"no rescue is open after puzzle {solved}")
    by_age = sorted(kinds, key=lambda kind: learner.record_of(kind).last_rescue)
    if len(by_age) > 1 and by_age[-1] in learner.kinds:
        by_age.pop()
    specs = _retries(learner, levels, by_age) or specs_among(
        levels, [_next_kind(learner, by_age, random)]
    )
    return max(specs, key=lambda spec: _worth(learner, spec, day) + SHUFFLE * random.random())


def ready_kinds(learner: Learner, levels: RescueLevels, solved: int) -> list[Kind]:
    """The open kinds, less those that build on an open kind which the child cannot do yet."""
    kinds = learner.open_kinds(levels, solved)
    if learner.start is StartingPoint.PAST_TEN:
        return list(kinds)
    unready = {kind for kind in kinds if learner.record_of(kind).right < RIGHT_TO_GO_ON}
    return [kind for kind in kinds if unready.isdisjoint(levels.needs(kind))]


def specs_among(levels: RescueLevels, kinds: Sequence[Kind]) -> list[RescueSpec]:
    return [
        spec
        for kind in kinds
        for level in levels.levels_of(kind)
        for spec in levels.specs_of(kind, level)
    ]


def _next_kind(learner: Learner, by_age: Sequence[Kind], random: Random) -> Kind:
    """A kind that has never been played, or else one of those played longest ago."""
    if by_age[0] not in learner.kinds:
        return by_age[0]
    return random.choice(by_age[: (len(by_age) + 1) // 2])


def _retries(learner: Learner, levels: RescueLevels, kinds: Sequence[Kind]) -> list[RescueSpec]:
    """The rescues, in other kinds, of the missed fact that has waited longest."""
    rescues = learner.rescues
    due: list[tuple[int, Pair]] = sorted(
        (record.last_rescue, fact)
        for fact, record in learner.facts.items()
        if not record.recent[-1] and rescues + 1 - record.last_rescue >= _retry_gap(record)
    )
    offered = specs_among(levels, kinds) if due else []
    for _, fact in due:
        missed_in = learner.facts[fact].last_kind
        if specs := [spec for spec in offered if spec.fact == fact and spec.kind is not missed_in]:
            return specs
    return []


def _retry_gap(record: FactRecord) -> int:
    misses = len(list(takewhile(lambda right: not right, reversed(record.recent))))
    return RETRY_GAPS[min(misses, len(RETRY_GAPS)) - 1]


def _worth(learner: Learner, spec: RescueSpec, day: int) -> float:
    worth = -abs(learner.odds(spec) - AIM_ODDS)
    if spec.fact is None:
        return worth
    if (record := learner.facts.get(spec.fact)) is None:
        return worth + NEW_FACT
    wait = REVIEW_DAYS[min(record.days_right, len(REVIEW_DAYS) - 1)]
    return worth + (DUE_FACT if day - record.last_day >= wait else EARLY_FACT)

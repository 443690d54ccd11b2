"""Chooses a child's next rescue from what the learner believes."""

import math
from collections.abc import Iterable, Sequence
from itertools import takewhile
from random import Random

from game.rules.magnets.puzzle import Kind
from game.rules.rescues.learner import FactRecord, Learner, StartingPoint, logistic
from game.rules.rescues.levels import RescueLevels
from game.rules.rescues.spec import RescueSpec

TARGET_SHARE = 0.8
"""The share of first tries that should be right."""
CORRECTION, MOST_CORRECTION, SETTLING_RESCUES = 15.0, 1.0, 20
"""The target's odds rise by the first times the child's shortfall from `TARGET_SHARE`, up to the
second, in logits. The third is added to the count of rescues, to damp the early ones."""

CHANCE_TO_GO_ON = (0.85, 0.6)
"""Kinds that need another come once the child's chance at that one's first level is this high:
the first after one right first try, and the second after more."""
TRIES_TO_GO_ON = 15
"""After this many they come anyway, so that no child is left with the same two kinds."""
FIRST_LEVEL = {
    StartingPoint.SMALL_NUMBERS: 1,
    StartingPoint.UP_TO_TEN: 2,
    StartingPoint.PAST_TEN: 3,
}
LEVELS_OPENED = 2
"""How many more levels of a kind each right first try in it opens."""

RETRY_GAPS = (2, 4, 8, 16)
"""Rescues until a missed fact comes back, by how many times running it has been missed."""
REVIEW_DAYS = (1, 1, 3, 5, 8, 13)
"""Days played until a fact comes back, by the days on which it has been right."""

# What a rescue is worth, set against its distance from the target in logits.
NEW_FACT, DUE_FACT, EARLY_FACT, SAME_DAY_FACT = 0.9, 0.4, -0.5, -1.2
OVERDUE = 0.2
"""For each whole wait by which a fact is overdue, so that an unproven one is soonest back."""
NEW_KIND, TRIES_AS_NEW = (2.0, 0.8), 4
"""For a kind with no right first try, and with one, during its first few rescues."""
KIND_WAIT = 0.12
"""For each rescue since the kind was played."""
TOO_EASY = 0.5
"""A rescue that is too easy does less harm than one that is too hard."""
RANDOM_WORTH = 0.5


def choose(
    learner: Learner, levels: RescueLevels, solved: int, day: int, random: Random
) -> RescueSpec:
    """`solved` is the number of the last puzzle solved, and `day` counts the days played."""
    kinds = ready_kinds(learner, levels, solved)
    if not kinds:
        raise ValueError(f"no rescue is open after puzzle {solved}")
    count, target = learner.rescues, _target_odds(learner)
    others = [kind for kind in kinds if learner.record_of(kind).last_rescue != count] or kinds
    kind_worth = {kind: _kind_worth(learner, kind) for kind in others}

    def worth(spec: RescueSpec) -> float:
        easier_by = learner.odds(spec) - target
        distance = max(-easier_by, TOO_EASY * easier_by)
        timing = kind_worth[spec.kind] + _fact_worth(learner, spec, day)
        return timing - distance + RANDOM_WORTH * random.random()

    specs = _offered(learner, levels, others)
    return max(_retries(learner, specs) or specs, key=worth)


def ready_kinds(learner: Learner, levels: RescueLevels, solved: int) -> list[Kind]:
    """The open kinds, less new ones that build on an open kind which the child cannot do yet."""
    kinds = learner.open_kinds(levels, solved)
    if learner.all_open or learner.start is StartingPoint.PAST_TEN:
        return list(kinds)
    unready = {kind for kind in kinds if not _may_go_on(learner, kind)}
    return [
        kind for kind in kinds if kind in learner.kinds or unready.isdisjoint(levels.needs(kind))
    ]


def _may_go_on(learner: Learner, kind: Kind) -> bool:
    record, chance = learner.record_of(kind), logistic(learner.odds(RescueSpec(kind, 1)))
    is_able = any(chance >= enough for enough in CHANCE_TO_GO_ON[: record.right])
    return is_able or record.tries >= TRIES_TO_GO_ON


def _target_odds(learner: Learner) -> float:
    """Retries and new facts are missed more often, so the other rescues make up for them."""
    shortfall = (TARGET_SHARE * learner.rescues - learner.first_tries) / (
        learner.rescues + SETTLING_RESCUES
    )
    correction = min(max(CORRECTION * shortfall, -MOST_CORRECTION), MOST_CORRECTION)
    return math.log(TARGET_SHARE / (1 - TARGET_SHARE)) + correction


def _offered(learner: Learner, levels: RescueLevels, kinds: Iterable[Kind]) -> list[RescueSpec]:
    """A kind is first met at a low level, however strong the child, since its task is new."""
    return [
        spec
        for kind in kinds
        for level in levels.levels_of(kind)
        if level <= FIRST_LEVEL[learner.start] + LEVELS_OPENED * learner.record_of(kind).right
        for spec in levels.specs_of(kind, level)
    ]


def _retries(learner: Learner, offered: Sequence[RescueSpec]) -> list[RescueSpec]:
    """The rescues, in other kinds, of the missed fact that has been due for longest."""
    now = learner.rescues + 1
    missed = sorted(
        (record.last_rescue + _retry_gap(record), fact)
        for fact, record in learner.facts.items()
        if not record.recent[-1]
    )
    for _, fact in takewhile(lambda entry: entry[0] <= now, missed):
        missed_in = learner.facts[fact].last_kind
        if specs := [spec for spec in offered if spec.fact == fact and spec.kind is not missed_in]:
            return specs
    return []


def _retry_gap(record: FactRecord) -> int:
    misses = len(list(takewhile(lambda right: not right, reversed(record.recent))))
    return RETRY_GAPS[min(misses, len(RETRY_GAPS)) - 1]


def _kind_worth(learner: Learner, kind: Kind) -> float:
    record = learner.record_of(kind)
    is_new = record.right < len(NEW_KIND) and record.tries < TRIES_AS_NEW
    novelty = NEW_KIND[record.right] if is_new else 0.0
    return novelty + KIND_WAIT * (learner.rescues - record.last_rescue)


def _fact_worth(learner: Learner, spec: RescueSpec, day: int) -> float:
    if spec.fact is None:
        return 0.0
    if (record := learner.facts.get(spec.fact)) is None:
        return NEW_FACT
    if record.last_day == day:
        return SAME_DAY_FACT
    waits = (day - record.last_day) / REVIEW_DAYS[min(record.days_right, len(REVIEW_DAYS) - 1)]
    return DUE_FACT + OVERDUE * (waits - 1) if waits >= 1 else EARLY_FACT

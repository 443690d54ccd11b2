from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from game.rules.magnets.puzzle import Kind
from game.rules.magnets.ways import Pair
from game.rules.rescues.choosing import choose, ready_kinds
from game.rules.rescues.learner import FACTS_TO_TEN, TEEN_FACTS, Learner, Mastery, StartingPoint
from game.rules.rescues.levels import RescueLevels
from game.rules.rescues.spec import RescueSpec

FACT = Pair(2, 3)
BRIDGE = RescueSpec(Kind.BRIDGE, 1, FACT)
ALL_OPEN = Learner(all_open=True)


@pytest.fixture
def levels(content):
    return content.rescues


def played(levels, learner, count, is_right=lambda spec: True, *, seed=0, solved=13):
    """The learner after six rescues a day, and the rescues that it chose."""
    random, specs = Random(seed), []
    for number in range(count):
        specs.append(spec := choose(learner, levels, solved, 1 + number // 6, random))
        learner = learner.after(spec, 1 + number // 6, right=is_right(spec))
    return learner, specs


def test_every_fact_of_the_grid_has_a_rescue(levels):
    offered = {
        fact
        for kind in levels.kinds
        for level in levels.levels_of(kind)
        for fact in levels.facts_of(kind, level)
    }
    assert (len(FACTS_TO_TEN), len(TEEN_FACTS)) == (25, 30)
    assert offered == {*FACTS_TO_TEN, *TEEN_FACTS}


def test_kinds_open_by_puzzles_or_by_a_grown_up(levels):
    assert [len(Learner().open_kinds(levels, solved)) for solved in (8, 9, 12, 13)] == [0, 3, 3, 8]
    assert ready_kinds(ALL_OPEN, levels, 0) == list(levels.kinds)
    _, specs = played(levels, Learner(), 20, solved=9)
    assert {spec.kind for spec in specs} == {Kind.BRIDGE, Kind.PEEK, Kind.SEESAW}


def test_a_kind_waits_for_the_one_it_needs_but_not_for_ever(levels):
    assert ready_kinds(Learner(), levels, 13) == [Kind.BRIDGE, Kind.PEEK]
    assert Kind.FERRY not in played(levels, Learner(), 20, lambda _: False)[0].kinds
    assert Kind.FERRY in played(levels, Learner(), 60, lambda _: False)[0].kinds


def test_content_with_one_kind_offers_it_again(levels):
    bridges = RescueLevels({Kind.BRIDGE: levels.by_kind[Kind.BRIDGE]})
    assert played(bridges, Learner(), 8, lambda _: False)[0].record_of(Kind.BRIDGE).tries == 8


def test_a_miss_lowers_its_own_fact_and_kind_the_most():
    missed = Learner().after(BRIDGE, 1, right=False)
    specs = (BRIDGE, replace(BRIDGE, fact=Pair(1, 4)), RescueSpec(Kind.HIDE, 1, Pair(1, 4)))
    same, other_fact, other_kind = (Learner().odds(each) - missed.odds(each) for each in specs)
    assert same > other_fact > other_kind > 0


@pytest.mark.parametrize("seed", range(5))
def test_a_missed_fact_comes_back_soon_in_another_kind(levels, seed):
    _, specs = played(levels, ALL_OPEN.after(BRIDGE, 1, right=False), 3, seed=seed)
    again = next(spec for spec in specs if spec.fact == FACT)
    assert again is not specs[0]
    assert again.kind is not Kind.BRIDGE


def test_a_known_fact_comes_back_after_days(levels):
    _, specs = played(levels, ALL_OPEN, 240)
    days = [number // 6 for number, spec in enumerate(specs) if spec.fact == Pair(3, 4)]
    gaps = [later - day for day, later in pairwise(days)]
    assert min(gaps) >= 1
    assert gaps[-1] >= 5


def test_no_kind_comes_twice_running_and_a_seed_repeats(levels):
    def is_right(spec):
        return spec.fact is None or spec.fact.whole % 3 > 0

    _, specs = played(levels, Learner(), 90, is_right)
    assert all(one.kind is not other.kind for one, other in pairwise(specs))
    assert played(levels, Learner(), 90, is_right)[1] == specs
    assert played(levels, Learner(), 90, is_right, seed=1)[1] != specs


def test_a_later_starting_point_gives_larger_numbers_and_keeps_the_facts(levels):
    def mean_whole(start):
        _, specs = played(levels, ALL_OPEN.starting_at(start), 8)
        return fmean(spec.fact.whole for spec in specs if spec.fact)

    small, to_ten, past_ten = map(mean_whole, StartingPoint)
    assert small < to_ten < past_ten
    learner = Learner().after(BRIDGE, 1, right=True)
    assert learner.starting_at(StartingPoint.PAST_TEN).facts == learner.facts


def test_a_fact_is_known_after_three_days_right_and_growing_again_after_a_miss():
    learner, seen = Learner(), [Learner().mastery(FACT)]
    for day, right in ((1, True), (1, True), (1, True), (2, True), (3, True), (4, False)):
        learner = learner.after(BRIDGE, day, right=right)
        seen.append(learner.mastery(FACT))
    assert seen == [Mastery.NOT_MET, *[Mastery.GROWING] * 4, Mastery.KNOWN, Mastery.GROWING]


def test_a_known_fact_stays_known_while_others_are_missed():
    learner = Learner()
    for day in (1, 2, 3):
        learner = learner.after(BRIDGE, day, right=True)
    for _ in range(20):
        learner = learner.after(RescueSpec(Kind.PEEK, 1), 4, right=False)
    assert learner.after(BRIDGE, 5, right=True).known == [FACT]


def test_three_lucky_days_among_misses_are_not_knowledge(levels):
    learner, _ = played(levels, Learner(), 30, lambda _: False)
    for day in (10, 11, 12):
        learner = learner.after(BRIDGE, day, right=True)
    assert learner.mastery(FACT) is Mastery.GROWING


def test_the_hardest_are_three_missed_facts_until_they_are_steady():
    learner = Learner().after(RescueSpec(Kind.HIDE, 1, Pair(1, 1)), 1, right=True)
    assert learner.hardest() == []
    for fact in (FACT, FACT, Pair(1, 4), Pair(3, 3), Pair(4, 4)):
        learner = learner.after(replace(BRIDGE, fact=fact), 1, right=False)
    assert (learner.hardest()[0], len(learner.hardest())) == (FACT, 3)
    for day in (2, 3, 4):
        learner = learner.after(BRIDGE, day, right=True)
    assert FACT not in learner.hardest()

from dataclasses import replace
from itertools import combinations, product

import pytest

from game.rules.child import LONGEST_NAME, Child
from game.rules.magnets.commands import Merge, Send, Split, StartOver
from game.rules.magnets.puzzle import Kind
from game.rules.magnets.ways import Pair, Tool
from game.rules.rescues.learner import FACTS_TO_TEN
from game.rules.rescues.levels import RescueLevels
from game.rules.rescues.planner import RescuePlanner
from game.rules.rescues.spec import RescueSpec
from game.saves.format import decode, encode
from game.saves.save_data import Avatar, SaveData
from tests.boards import after
from tests.rescuer import (
    PLAN,
    SOLVED,
    TODAY,
    after_a_miss,
    after_command,
    after_next_move,
    after_rescues,
    finished,
)

BRIDGE = RescueSpec(Kind.BRIDGE, 2, Pair(3, 4))


@pytest.fixture
def planner(content):
    return RescuePlanner(content.rescues, PLAN)


@pytest.fixture
def child(planner):
    return planner.begin(Child(), SOLVED, TODAY, 1, BRIDGE)


def reopened(child):
    return decode(encode(SaveData().with_child(Avatar.OWL, child))).child_of(Avatar.OWL)


def evidence(child):
    return child.learner.rescues, child.learner.first_tries


def test_merging_is_not_judged_and_a_right_first_sending_is(planner, child):
    assert evidence(after_next_move(planner, child)) == (0, 0)
    assert evidence(finished(planner, child)) == (1, 1)


def test_a_bridge_made_another_way_is_evidence_about_the_pair_that_she_used(planner, child):
    play = planner.resume(child)
    first = min(play.board.positions)
    for orb in sorted(play.board.positions):
        if play.board.friend_of(orb).number > 1:
            play = after(play, Split((orb,)))
    for orb in sorted(play.board.positions)[1:7]:
        play = after(play, Merge(orb, first))
    learner = planner.after(child, play.apply(Send(first))).learner
    assert (list(learner.facts), learner.first_tries) == ([Pair(1, 6)], 1)


def test_a_bridge_shows_her_last_move_after_the_game_is_reopened(planner, child):
    orbs = sorted(child.rescue.board.positions)
    for orb in orbs:
        if child.rescue.board.friend_of(orb).number > 1:
            child = after_command(planner, child, Split((orb,)))
    for orb in orbs[1:7]:
        child = after_command(planner, child, Merge(orb, orbs[0]))
    sent = planner.resume(reopened(child)).apply(Send(orbs[0]))
    assert sent.events[0].sum.text == "6 + 1 = 7"


def test_a_miss_counts_at_once_and_once_only(planner, child):
    child = after_a_miss(planner, child)
    assert evidence(child) == (1, 0)
    assert finished(planner, planner.helped(after_a_miss(planner, child))).learner == child.learner


def test_a_helped_rescue_is_no_first_try_but_is_rewarded_alike(planner, child):
    helped = finished(planner, planner.helped(child))
    assert evidence(helped) == (1, 0)
    assert helped.island == finished(planner, child).island


def test_help_that_only_the_play_was_told_of_counts_too(planner, child):
    child = after_next_move(planner, child)
    play = planner.resume(child)
    outcome = play.with_help().apply(play.objective.hint(play.board, set()).command)
    assert evidence(planner.after(child, outcome)) == (1, 0)


def test_neither_restarting_the_game_nor_starting_over_wipes_a_miss(planner, child):
    child = after_next_move(planner, after_a_miss(planner, child))
    again = planner.begin(reopened(child), SOLVED, TODAY + 1, seed=2)
    assert planner.resume(again) == planner.resume(child)
    again = after_command(planner, again, StartOver())
    assert again.rescue.tries.misses == 1
    assert evidence(finished(planner, again)) == (1, 0)


def test_a_share_of_over_ten_orbs_goes_on_with_what_is_on_its_plates(planner):
    child = planner.begin(Child(), SOLVED, TODAY, 1, RescueSpec(Kind.SHARE, 4))
    assert reopened(child) == child
    while not child.rescue.tries.served:
        child = after_next_move(planner, child)
    assert planner.begin(reopened(child), SOLVED, TODAY, 2) == child
    assert evidence(finished(planner, reopened(child))) == (1, 1)


def test_asking_for_another_rescue_replaces_the_saved_one_and_keeps_its_miss(planner, child):
    door = RescueSpec(Kind.DOOR, 1, Pair(1, 2))
    child = planner.begin(after_a_miss(planner, child), SOLVED, TODAY, 1, door)
    assert (child.rescue.spec, evidence(child)) == (door, (1, 0))


def test_a_saved_rescue_whose_level_is_gone_gives_way_to_a_new_one(planner, child):
    bridge = planner.levels.by_kind[Kind.BRIDGE]
    levels = RescueLevels({Kind.BRIDGE: replace(bridge, levels=bridge.levels[:1])})
    assert RescuePlanner(levels, PLAN).begin(child, SOLVED, TODAY, 1).rescue.spec.level == 1


def test_nothing_begins_before_any_kind_is_open(planner):
    with pytest.raises(ValueError, match="no rescue is open after puzzle 8"):
        planner.begin(Child(), 8, TODAY, 1)


def test_gifts_follow_the_days_played_whatever_the_clock_says(planner):
    child, news = Child(), []
    for date in (TODAY, TODAY + 4000, TODAY + 30):
        child = after_rescues(planner, child, 2, date)
        news.append({gift.id for gift in child.island.unseen})
        child = replace(child, island=replace(child.island, unseen=()))
    assert news == [{"duck", "lamb", "hat_gat", "plinth_1"}, {"bench"}, {"fox"}]
    assert sum(child.island.animals.values()) == 6


def test_no_animal_is_in_trouble_twice_running(planner):
    assert after_rescues(planner, Child(), 4).day.rescued == ("duck", "lamb") * 2


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  김 하늘\n", "김 하늘"),
        ("\u1112\u1161\u1102\u1173\u11af", "하늘"),
        ("a\x00\ud800b", "ab"),
        ("가" * 99, "가" * LONGEST_NAME),
    ],
    ids=["spaces", "jamo", "unprintable", "long"],
)
def test_a_name_is_one_short_printable_line(typed, name):
    assert reopened(Child().named(typed)).name == name


def test_no_other_friends_span_the_bridge_of_a_row_of_the_book(content):
    planner = RescuePlanner(content.rescues, content.island.plan)
    for pair, seed in product(FACTS_TO_TEN, range(4)):
        spec = content.rescues.spec_for(pair, Tool.MERGE)
        start = planner.resume(planner.begin(Child(), 0, 1, seed, spec)).puzzle.start
        groups = (group for size in range(1, 5) for group in combinations(sorted(start), size))
        assert {g for g in groups if sum(g) == pair.whole} == {(pair.smaller, pair.larger)}

"""Merging and splitting in mid-fight with no card, and the counts that friends keep."""

from dataclasses import replace

import pytest

from game.rules.battle.commands import Flip, Merge, Place, Split, Start, Switch
from game.rules.battle.events import Parted, RegroupingReady, TriggerFired, Won
from game.rules.battle.grid import CELLS
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.turns import advance, settle
from tests.game.rules.battle.small_battles import (
    HEROES,
    actors,
    apply_effect,
    events_of_type,
    flips,
    intent,
    sheet,
    snapshot,
)
from tests.game.rules.battle.written import (
    battle_with,
    do,
    numbers,
    on,
    play,
    written_card,
    written_item,
    written_unit,
)

BY_NUMBER = [
    replace(hero, intents=(intent(cycle=number), *hero.intents[1:]))
    for number, hero in HEROES.items()
    if number <= 7
]
"""Each friend's cycle is its number."""


def fight(party, *hand, **more):
    keys = {"heroes": BY_NUMBER, "regroup_turns": 3, "keeps_count": True, **more}
    return battle_with(party, *hand, **keys)


def counters(battle):
    return sorted((ally.number, ally.counter) for ally in battle.allies)


def test_one_regrouping_is_free_and_the_next_waits_for_three_flips():
    battle = fight((3, 2, 1))
    perform(battle, Merge(1, 2))
    assert (numbers(battle), battle.energy, battle.cards_played) == ([1, 5], 3, 0)
    for _ in range(3):
        assert not battle.can_regroup
        assert perform(battle, Split((1,))) is Refusal.REGROUPED_LATELY
        ready = events_of_type(RegroupingReady, flips(battle))
        assert len(ready) == battle.can_regroup
    assert events_of_type(Parted, perform(battle, Split((1,))))


def test_preparation_a_card_and_a_refusal_do_not_use_it_up():
    battle = fight((3, 2, 1), written_card(do("merge", "chosenAlly")), start=False)
    perform(battle, Merge(1, 2))
    perform(battle, Start())
    play(battle, 0, 1, 3)
    before = snapshot(battle)
    assert perform(battle, Merge(1, 1)) is Refusal.SAME_FRIEND
    assert perform(battle, Merge(1, battle.foes[0].id)) is Refusal.NOT_AN_ALLY
    assert perform(battle, Place(1, CELLS[-1])) is Refusal.ALREADY_STARTED
    assert (numbers(battle), battle.can_regroup, snapshot(battle)) == ([6], True, before)


def test_without_the_settings_it_takes_a_card_and_the_counter_starts_full():
    battle = battle_with((3, 2), written_card(do("merge", "chosenAlly")), heroes=BY_NUMBER)
    flips(battle)
    assert not battle.can_regroup
    assert perform(battle, Merge(1, 2)) is Refusal.ALREADY_STARTED
    play(battle, 0, 1, 2)
    assert counters(battle) == [(5, 5)]


def test_a_rooted_or_fallen_friend_cannot_be_regrouped():
    battle = fight((3, 2, 2))
    apply_effect(battle, battle.units[1], "root", turns=2)
    apply_effect(battle, battle.units[3], "damage", 99)
    assert perform(battle, Merge(2, 1)) is perform(battle, Split((1,))) is Refusal.ROOTED
    assert perform(battle, Merge(2, 3)) is perform(battle, Split((6,))) is Refusal.UNKNOWN_UNIT


def test_it_sets_off_triggers_which_can_win_the_battle():
    item = written_item(on("merge", do("damage", "allFoes", 9)))
    battle = fight((3, 2), items=[item], foes=[sheet("imp", hp=9)])
    events = perform(battle, Merge(1, 2))
    assert events_of_type(TriggerFired, events) and events[-1] == Won()
    assert not battle.can_regroup


@pytest.mark.parametrize("merge", [Merge(1, 2), Merge(2, 1)])
def test_a_merged_friend_keeps_the_longer_count(merge):
    battle = fight((4, 2))
    flips(battle, 3)
    assert counters(battle) == [(2, 1), (4, 1)]
    perform(battle, merge)
    assert counters(battle) == [(6, 3)]


def test_both_parts_keep_the_count_and_one_that_reaches_0_spends_its_trigger():
    battle = fight((6,))
    flips(battle, 2)
    perform(battle, Split((1, 2)))
    assert counters(battle) == [(2, 0), (4, 2)]
    assert {it.number: it.trigger_spent for it in battle.allies} == {2: True, 4: False}
    assert actors(battle, settle(battle)) == ["hero_2"]


def test_each_friend_of_a_pass_keeps_its_own_count():
    battle = fight((5, 2), written_card(do("pass", "chosenAlly")))
    flips(battle, 3)
    play(battle, 0, 1, 2)
    assert counters(battle) == [(3, 2), (4, 1)]


def test_a_friend_that_waits_to_act_counts_on_as_the_larger_one():
    battle = fight((2, 2))
    flips(battle)
    perform(battle, Flip())
    assert actors(battle, advance(battle)) == ["hero_2"]
    perform(battle, Merge(1, 2))
    assert (counters(battle), actors(battle, settle(battle))) == ([(4, 2)], [])


def test_both_parts_of_a_friend_that_waits_to_act_act_once():
    battle = fight((3,))
    flips(battle, 2)
    perform(battle, Flip())
    perform(battle, Split((1,)))
    assert sorted(actors(battle, settle(battle))) == ["hero_1", "hero_2"]


def test_with_the_trigger_spent_a_kept_count_stops_at_1():
    battle = fight((4,))
    apply_effect(battle, battle.units[1], "trigger")
    perform(battle, Split((1,)))
    assert (counters(battle), actors(battle, settle(battle))) == ([(1, 1), (3, 1)], [])


def test_a_switch_throws_the_count_away():
    battle = fight((6,))
    flips(battle, 4)
    perform(battle, Switch(1, "flick"))
    perform(battle, Split((1, 2)))
    assert counters(battle) == [(2, 2), (4, 4)]


def test_held_parts_keep_the_count_and_act_once_freed():
    battle = fight((4,))
    flips(battle, 2)
    apply_effect(battle, battle.units[1], "stun", turns=2)
    perform(battle, Split((1, 2)))
    assert (counters(battle), actors(battle, flips(battle))) == ([(2, 0), (2, 0)], [])
    assert actors(battle, flips(battle)) == ["hero_2", "hero_2"]


@pytest.mark.parametrize(("status", "counter"), [("slow", 4), ("haste", 3)])
def test_the_count_is_of_the_cycle_with_any_slow_or_haste(status, counter):
    battle = fight((3, 2))
    flips(battle)
    apply_effect(battle, battle.units[1], status, 1, 3)
    perform(battle, Merge(1, 2))
    assert counters(battle) == [(5, counter)]


@pytest.mark.parametrize(
    ("kind", "expected"), [("split", [(2, 2), (2, 2), (3, 1)]), ("merge", [(7, 7)])]
)
def test_a_foe_that_regroups_friends_takes_their_count(kind, expected):
    battle = fight((4, 3), foes=[written_unit(do(kind, "frontFoe"), cycle=2)])
    flips(battle, 2)
    assert (counters(battle), battle.can_regroup) == (expected, True)


def test_an_item_that_regroups_friends_keeps_their_count():
    item = written_item(on("flip", do("halve", "allAllies"), when={"count": "turn", "exactly": 2}))
    battle = fight((6,), items=[item])
    flips(battle, 2)
    assert counters(battle) == [(3, 1), (3, 1)]

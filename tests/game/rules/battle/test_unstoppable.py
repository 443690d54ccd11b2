"""A boss that is kept from acting becomes unstoppable."""

import pytest

from game.rules.battle.events import BecameUnstoppable, Fizzled, Resisted, StatusEnded
from game.rules.battle.refusal import Refusal
from game.rules.battle.sheets import Phase
from tests.game.rules.battle.small_battles import (
    apply_effect,
    effect,
    events_of_type,
    flips,
    intent,
    sheet,
    turns_of,
)
from tests.game.rules.battle.written import battle_with, do, on, play, written_card, written_item


def against(*effects, patience=1, items=(), hand=(), **traits):
    boss = sheet("boss", *effects, **{"hp": 1000, "is_boss": True, **traits})
    battle = battle_with((9,), *hand, foes=[boss], items=items, boss_patience=patience)
    return battle, battle.foes[0]


def at_each_flip(*effects):
    return [written_item(on("flip", *effects))]


def test_a_boss_that_acts_on_time_never_becomes_unstoppable():
    battle, _ = against()
    assert not events_of_type(BecameUnstoppable, flips(battle, 10))


@pytest.mark.parametrize(
    ("keys", "turns"),
    [({}, [7]), ({"patience": 2}, [8]), ({"patience": None}, []), ({"is_boss": False}, [])],
)
def test_only_a_boss_shakes_off_a_long_stun_and_only_with_the_setting(keys, turns):
    battle, boss = against(**keys)
    apply_effect(battle, boss, "stun", turns=20)
    assert turns_of(battle, boss, 9) == turns


def test_it_sheds_only_what_holds_it_back():
    battle, boss = against()
    for status in ("stun", "freeze", "silence", "slow", "poison", "root", "speedDown"):
        apply_effect(battle, boss, status, 1, 9)
    events = events_of_type(BecameUnstoppable | StatusEnded, flips(battle, 4))
    assert events[0] == BecameUnstoppable(boss.id)
    assert [each.status for each in events[1:]] == ["stun", "freeze", "silence", "slow"]
    assert [each.type for each in boss.statuses] == ["poison", "root", "speedDown"]


@pytest.mark.parametrize("kind", ["stun", "freeze", "silence", "slow", "delay", "reset"])
def test_it_cannot_be_held_back_again_until_it_has_acted(kind):
    battle, boss = against()
    apply_effect(battle, boss, "stun", turns=9)
    flips(battle, 5)
    assert apply_effect(battle, boss, kind, 1, 2) == [Resisted(boss.id, kind, Refusal.UNSTOPPABLE)]
    assert turns_of(battle, boss, 3) == [7]
    assert not events_of_type(Resisted, apply_effect(battle, boss, kind, 1, 2))


def test_a_card_that_would_only_hold_it_back_is_refused_unspent():
    battle, boss = against(hand=[written_card(do("stun", "chosenFoe", duration=2))])
    apply_effect(battle, boss, "stun", turns=9)
    flips(battle, 4)
    assert (play(battle, 0, boss.id), battle.piles.hand) == (Refusal.UNSTOPPABLE, [0])


def test_a_delay_each_time_that_its_counter_reaches_0_does_not_lock_it():
    delay = do("delay", "allFoes", 1, {"count": "turn", "atLeast": 3})
    battle, boss = against(items=at_each_flip(delay))
    assert turns_of(battle, boss, 5) == [4]


def test_a_fizzle_does_not_end_its_wait():
    battle, boss = against(kind="skill", items=at_each_flip(do("silence", "allFoes", duration=2)))
    assert events_of_type(Fizzled, flips(battle, 3))
    assert turns_of(battle, boss, 3) == [6]


def test_an_enraged_boss_is_overdue_sooner():
    battle, boss = against(rage_below=99)
    apply_effect(battle, boss, "damage", 10)
    apply_effect(battle, boss, "stun", turns=20)
    assert turns_of(battle, boss, 6) == [5]


def test_its_own_intent_can_still_stun_it():
    battle, boss = against(effect("stun", turns=1, at="self"))
    apply_effect(battle, boss, "stun", turns=9)
    assert (turns_of(battle, boss, 7), boss.held) == ([7], True)


@pytest.mark.parametrize(("turn", "unstoppable", "acts_in"), [(3, False, 8), (4, True, 6)])
def test_a_new_phase_begins_a_new_wait_but_leaves_it_unstoppable(turn, unstoppable, acts_in):
    battle, boss = against(phases=(Phase(50, (intent(cycle=2),)),))
    apply_effect(battle, boss, "stun", turns=20)
    flips(battle, turn)
    apply_effect(battle, boss, "damage", 500)
    assert (boss.phase, boss.counter, boss.unstoppable) == (2, 2, unstoppable)
    assert turns_of(battle, boss, 6)[0] == acts_in

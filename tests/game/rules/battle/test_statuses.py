import pytest

from game.rules.battle.commands import Flip
from game.rules.battle.effects import EffectType
from game.rules.battle.encounter import Battlefield
from game.rules.battle.events import Acted, Fizzled, Hit, Resisted, StatusEnded
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.turns import settle
from tests.game.rules.battle.small_battles import (
    DUMMY,
    apply_effect,
    battle_between,
    events_of_type,
    flips,
    party_battle,
    sheet,
    turns_of,
)


def alone(**traits):
    battle, _, imp = battle_between([DUMMY], [sheet("imp", **traits)])
    return battle, imp


def test_a_3_turn_haste_played_in_turn_5_reads_2_then_1_and_ends_in_turn_8():
    battle, imp = alone()
    flips(battle, 5)
    apply_effect(battle, imp, "haste", 1, 3)
    for reads in (2, 1):
        flips(battle)
        assert [status.turns for status in imp.statuses] == [reads]
    assert StatusEnded(imp.id, EffectType.HASTE) in flips(battle)
    assert (battle.turn, imp.statuses) == (8, ())


def test_a_status_applied_or_renewed_since_the_flip_loses_no_turn():
    battle, imp = alone()
    apply_effect(battle, imp, "root", turns=2)
    perform(battle, Flip())
    apply_effect(battle, imp, "root", turns=2)
    apply_effect(battle, imp, "silence", turns=1)
    settle(battle)
    assert [status.turns for status in imp.statuses] == [2, 1]


@pytest.mark.parametrize("hold", ["stun", "freeze"])
@pytest.mark.parametrize("turns", [1, 2, 3])
@pytest.mark.parametrize("when", ["while the sand runs", "just before it acts"])
def test_a_hold_of_k_turns_delays_by_exactly_k(hold, turns, when):
    battle, imp = alone(cycle=3)
    flips(battle, 2)
    if when == "just before it acts":
        perform(battle, Flip())
    apply_effect(battle, imp, hold, turns=turns)
    assert turns_of(battle, imp, 4)[0] == 3 + turns


def test_stun_and_freeze_run_side_by_side():
    battle, imp = alone(cycle=1)
    apply_effect(battle, imp, "stun", turns=1)
    apply_effect(battle, imp, "freeze", turns=2)
    assert len(imp.statuses) == 2
    assert turns_of(battle, imp, 3) == [3]


def test_haste_and_slow_are_summed_before_the_limits():
    battle, imp = alone(cycle=2)
    apply_effect(battle, imp, "haste", 4, 9)
    assert (imp.cycle, imp.counter) == (1, 1)
    apply_effect(battle, imp, "slow", 5, 9)
    assert (imp.cycle, imp.counter) == (3, 1)


@pytest.mark.parametrize(("is_boss", "longest"), [(False, 7), (True, 10)])
def test_a_cycle_has_an_upper_limit(is_boss, longest):
    battle, imp = alone(is_boss=is_boss)
    apply_effect(battle, imp, "slow", 20, 9)
    assert (imp.cycle, imp.counter) == (longest, 3)


def test_a_counter_is_cut_when_a_slow_ends():
    battle, imp = alone(cycle=1)
    apply_effect(battle, imp, "slow", 4, 1)
    flips(battle)
    assert (imp.cycle, imp.counter) == (1, 1)


def test_statuses_at_0_end_together():
    battle, imp = alone(cycle=4)
    apply_effect(battle, imp, "slow", 3, 1)
    apply_effect(battle, imp, "haste", 3, 1)
    flips(battle)
    assert imp.counter == 3


@pytest.mark.parametrize(("kind", "outcome"), [("skill", Fizzled), ("attack", Acted)])
def test_silence_fizzles_a_skill_but_not_an_attack(kind, outcome):
    battle, imp = alone(cycle=2, kind=kind)
    apply_effect(battle, imp, "silence", turns=2)
    events = flips(battle, 2)
    assert events_of_type(Acted | Fizzled, events) == [outcome(imp.id, imp.intent)]
    assert (len(events_of_type(Hit, events)), imp.counter) == (kind == "attack", 2)


def test_a_rooted_unit_counts_and_acts():
    battle, imp = alone()
    apply_effect(battle, imp, "root", turns=5)
    assert turns_of(battle, imp, 3) == [3]


def test_speed_changes_are_summed_before_the_limits():
    battle, imp = alone(speed=90)
    apply_effect(battle, imp, "speedUp", 40, 9)
    assert imp.speed == 100
    apply_effect(battle, imp, "speedDown", 50, 9)
    assert imp.speed == 80
    apply_effect(battle, imp, "speedDown", 500, 9)
    assert imp.speed == 1


@pytest.mark.parametrize("change", ["speedUp", "speedDown"])
def test_a_speed_lock_refuses_changes_and_renewals_but_keeps_those_present(change):
    battle, imp = alone()
    apply_effect(battle, imp, "speedUp", 20, 2)
    apply_effect(battle, imp, "speedLock", turns=5)
    refused = Resisted(imp.id, EffectType(change), Refusal.SPEED_LOCKED)
    assert (apply_effect(battle, imp, change, 20, 9), imp.speed) == ([refused], 70)
    flips(battle, 2)
    assert imp.speed == 50


@pytest.mark.parametrize(
    ("stacking", "now", "next_turn"), [("replace", 60, 50), ("stack", 80, 70), ("ignore", 70, 70)]
)
def test_stacking(stacking, now, next_turn):
    battle, imp = alone()
    apply_effect(battle, imp, "speedUp", 20, 5)
    apply_effect(battle, imp, "speedUp", 10, 1, stacking=stacking)
    assert imp.speed == now
    flips(battle)
    assert imp.speed == next_turn


def test_stacked_stuns_add_their_turns():
    battle, imp = alone(cycle=1)
    apply_effect(battle, imp, "stun", turns=1)
    apply_effect(battle, imp, "stun", turns=2, stacking="stack")
    assert turns_of(battle, imp, 4) == [4]


@pytest.mark.parametrize(("change", "cycle"), [("haste", 3), ("slow", 5)])
def test_haste_and_slow_never_stack(change, cycle):
    battle, imp = alone(cycle=4)
    apply_effect(battle, imp, change, 2, 5)
    apply_effect(battle, imp, change, 1, 5, stacking="stack")
    assert imp.cycle == cycle


@pytest.mark.parametrize(
    ("status", "traits", "turns"),
    [
        ("stun", {"stun_resistance": 50}, 1),
        ("freeze", {"stun_resistance": 10}, 2),
        ("slow", {"slow_resistance": 34}, 1),
        ("slow", {"stun_resistance": 100}, 3),
        ("silence", {"stun_resistance": 100, "slow_resistance": 100}, 3),
    ],
)
def test_resistance_shortens_a_3_turn_status_rounding_down(status, traits, turns):
    battle, imp = alone(**traits)
    apply_effect(battle, imp, status, 1, 3)
    assert imp.statuses[0].turns == turns


def test_a_resisted_effect_does_not_even_replace_the_one_present():
    battle, imp = alone(stun_resistance=50)
    apply_effect(battle, imp, "stun", turns=4)
    assert apply_effect(battle, imp, "stun", turns=1) == [
        Resisted(imp.id, EffectType.STUN, Refusal.RESISTED)
    ]
    assert imp.statuses[0].turns == 2


def test_the_time_storm_doubles_speed_effects_and_nothing_else():
    battle = party_battle(waves=[[sheet("imp")]], field=Battlefield("storm", (2, 4), 200))
    imp = battle.foes[0]
    apply_effect(battle, imp, "speedDown", 20, 3)
    apply_effect(battle, imp, "slow", 1, 3)
    assert (imp.speed, imp.cycle) == (10, 4)

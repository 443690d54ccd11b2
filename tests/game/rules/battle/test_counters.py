import pytest

from game.rules.battle.commands import Flip, Start, Switch
from game.rules.battle.effects import EffectType
from game.rules.battle.events import CounterChanged, Resisted, Switched
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.turns import settle
from tests.game.rules.battle.small_battles import (
    DUMMY,
    actors,
    apply_effect,
    battle_between,
    effect,
    flips,
    friend,
    intent,
    party_battle,
    sheet,
    turns_of,
)


@pytest.fixture
def scene():
    hero = sheet("hero", cycle=5, more=[intent(cycle=2, name="flick")])
    battle, hero, _ = battle_between([hero], [DUMMY])
    return battle, hero


def test_a_triggered_unit_acts_once_the_card_is_over(scene):
    battle, hero = scene
    assert apply_effect(battle, hero, "trigger") == [
        CounterChanged(hero.id, EffectType.TRIGGER, 5, 0)
    ]
    assert (actors(battle, settle(battle)), hero.counter, battle.turn) == (["hero"], 5, 0)


def test_triggered_units_act_in_speed_order():
    battle, slow, fast, _ = battle_between([sheet("slow"), sheet("fast", speed=60)], [DUMMY])
    apply_effect(battle, slow, "trigger")
    apply_effect(battle, fast, "trigger")
    assert actors(battle, settle(battle)) == ["fast", "slow"]


def test_a_unit_has_one_trigger_between_two_flips(scene):
    battle, hero = scene
    apply_effect(battle, hero, "trigger")
    settle(battle)
    spent = Resisted(hero.id, EffectType.TRIGGER, Refusal.TRIGGER_SPENT)
    assert (apply_effect(battle, hero, "trigger"), hero.counter) == ([spent], 5)
    flips(battle)
    apply_effect(battle, hero, "trigger")
    assert hero.counter == 0


def test_an_ordinary_action_does_not_spend_the_trigger(scene):
    battle, hero = scene
    assert turns_of(battle, hero, 5) == [5]
    apply_effect(battle, hero, "trigger")
    assert battle.waiting == [hero]


def test_a_trigger_does_nothing_at_0_and_is_not_spent(scene):
    battle, hero = scene
    flips(battle, 4)
    perform(battle, Flip())
    assert (apply_effect(battle, hero, "trigger"), hero.trigger_spent) == ([], False)


def test_a_held_unit_spends_its_trigger_and_acts_once_freed(scene):
    battle, hero = scene
    apply_effect(battle, hero, "stun", turns=2)
    apply_effect(battle, hero, "trigger")
    assert (hero.trigger_spent, settle(battle)) == (True, [])
    assert turns_of(battle, hero, 3) == [2]


@pytest.mark.parametrize(("change", "counter"), [("delay", 1), ("reset", 5), ("switch", 2)])
def test_a_delay_a_reset_or_a_switch_cancels_a_trigger(scene, change, counter):
    battle, hero = scene
    apply_effect(battle, hero, "trigger")
    if change == "switch":
        perform(battle, Switch(hero.id, "flick"))
    else:
        apply_effect(battle, hero, change, 1)
    assert (settle(battle), hero.counter) == ([], counter)


def test_units_that_trigger_each_other_stop():
    echo = effect("trigger", at="allAllies"), effect("quicken", 9, at="allAllies")
    battle, *_ = battle_between(
        [sheet("ping", *echo, cycle=1), sheet("pong", *echo, cycle=5)], [DUMMY]
    )
    assert actors(battle, flips(battle)) == ["ping", "pong", "ping"]


def test_quicken_to_0_is_a_trigger_and_with_none_left_stops_at_1(scene):
    battle, hero = scene
    apply_effect(battle, hero, "quicken", 2)
    assert (hero.counter, hero.trigger_spent) == (3, False)
    apply_effect(battle, hero, "quicken", 3)
    assert actors(battle, settle(battle)) == ["hero"]
    apply_effect(battle, hero, "quicken", 9)
    assert hero.counter == 1


@pytest.mark.parametrize(
    ("change", "by", "counter"), [("delay", 2, 3), ("delay", 9, 5), ("reset", 0, 5)]
)
def test_a_delay_or_reset_raises_a_counter_no_higher_than_its_cycle(scene, change, by, counter):
    battle, hero = scene
    flips(battle, 4)
    apply_effect(battle, hero, change, by)
    assert hero.counter == counter


def test_a_delay_that_does_not_stack_lands_once_between_two_actions():
    trip = effect("delay", 1, at="frontFoe", stacking="ignore")
    tripping = [sheet(f"one_{place}", trip, speed=95) for place in range(3)]
    battle, *_, tiger = battle_between(tripping, [sheet("tiger")])
    assert turns_of(battle, tiger, 12) == [4, 8, 12]


def test_a_switch_is_free_and_immediate_even_when_held_and_spends_the_trigger(scene):
    battle, hero = scene
    flips(battle, 4)
    apply_effect(battle, hero, "stun", turns=1)
    energy = battle.energy
    assert perform(battle, Switch(hero.id, "flick")) == [Switched(hero.id, hero.intents[1])]
    assert (hero.counter, hero.held, hero.trigger_spent, battle.energy) == (2, True, True, energy)
    assert turns_of(battle, hero, 3) == [7]


def test_choosing_an_intent_in_preparation_spends_no_trigger():
    battle = party_battle(start=False)
    perform(battle, Switch(friend(battle, 2).id, "flick"))
    perform(battle, Start())
    assert (friend(battle, 2).counter, friend(battle, 2).trigger_spent) == (2, False)


def test_only_an_ally_switches_and_only_to_another_intent_of_its_own(scene):
    battle, hero = scene
    assert perform(battle, Switch(battle.foes[0].id, "jab")) is Refusal.NOT_AN_ALLY
    assert perform(battle, Switch(hero.id, "jab")) is Refusal.SAME_INTENT
    assert perform(battle, Switch(hero.id, "dance")) is Refusal.UNKNOWN_INTENT
    assert perform(battle, Switch(99, "jab")) is Refusal.UNKNOWN_UNIT

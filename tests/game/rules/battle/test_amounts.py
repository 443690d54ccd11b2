"""Counted amounts, conditions, and the effects that came with them."""

import pytest

from game.rules.battle.aims import legal_aims, reached_by, why_unplayable
from game.rules.battle.commands import Aim
from game.rules.battle.encounter import Battlefield, Rulebook
from game.rules.battle.events import Acted, Enraged, Hit, OrbPassed, Shielded, Summoned
from game.rules.battle.forecast import threat_of
from game.rules.battle.refusal import Refusal
from game.rules.expedition.run.outfitting import outfitted_card, outfitted_rulebook, strengthened
from tests.game.rules.battle.small_battles import DUMMY, RULEBOOK, events_of_type, flips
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

BLOW = {"type": "damage", "value": {"per": "number", "times": 3, "plus": 1}, "target": "frontFoe"}
GUARD = {"type": "shield", "value": 6, "target": "self", "if": "even"}


def amounts(events, kind=Hit):
    return [(event.unit, event.amount) for event in events_of_type(kind, events)]


def test_a_card_that_reads_a_friend_is_aimed_at_one():
    battle = battle_with((4, 1), written_card(BLOW), written_card(GUARD))
    assert legal_aims(battle, 0) == [Aim(2), Aim(1)]
    assert legal_aims(battle, 1) == [Aim(1)]
    assert play(battle, 0, 3) is Refusal.NOT_AN_ALLY
    assert play(battle, 1, 2) is Refusal.CONDITION_UNMET
    assert amounts(play(battle, 0, 1)) == [(3, 13)]
    assert amounts(play(battle, 1, 1), Shielded) == [(1, 6)]


def test_an_intent_reads_its_hero():
    heroes = [written_unit(BLOW, GUARD, number=number, cycle=1) for number in (2, 3)]
    events = flips(battle_with((2, 3), heroes=heroes))
    assert sorted(amounts(events)) == [(3, 7), (3, 10)]
    assert amounts(events, Shielded) == [(1, 6)]


@pytest.mark.parametrize(
    ("per", "party", "count"),
    [
        ("number", (4, 3, 2), 4),
        ("cycle", (4,), 3),
        ("step", (4, 3, 2), 3),
        ("step", (3, 4, 1), 1),
        ("friends", (4, 3, 2), 3),
        ("twins", (2, 2, 2, 1, 1), 2),
        ("twins", (1, 1, 1, 1), 2),
        ("stair", (4, 1, 3, 2), 4),
        ("stair", (1, 1, 3, 4), 2),
        ("evens", (4, 3, 2), 2),
        ("odds", (4, 3, 2), 1),
        ("largest", (1, 6, 2), 6),
        ("foes", (3,), 1),
    ],
)
def test_each_count(per, party, count):
    battle = battle_with(party, written_card(do("damage", "frontFoe", {"per": per})))
    assert [amount for _, amount in amounts(play(battle, 0, 1))] == [count]


@pytest.mark.parametrize(("per", "count"), [("acted", 2), ("cards", 1)])
def test_the_counts_of_a_turn_start_again_at_the_flip(per, count):
    counting = written_card(do("damage", "frontFoe", {"per": per, "most": 9}))
    battle = battle_with((2, 1), counting, counting, written_card(do("damage", "frontFoe", 1)))
    flips(battle, 3)
    play(battle, 2)
    assert amounts(play(battle, 0)) == [(3, count)]
    flips(battle)
    assert why_unplayable(battle, 1) is Refusal.NOTHING_COUNTED


def test_most_bounds_an_amount():
    battle = battle_with((3,), written_card(do("damage", "frontFoe", {"per": "turn", "most": 4})))
    flips(battle, 6)
    assert amounts(play(battle, 0)) == [(2, 4)]


@pytest.mark.parametrize(
    ("when", "party", "reached"),
    [
        ("even", (4, 3, 2), {1, 3}),
        ("odd", (4, 3, 2), {2}),
        ("twin", (2, 3, 2), {1, 3}),
        ("alone", (5,), {1}),
        ("alone", (4, 1), set()),
        ({"exactly": 3}, (4, 3, 2), {2}),
        ({"atLeast": 3}, (4, 3, 2), {1, 2}),
        ({"atMost": 3}, (4, 3, 2), {2, 3}),
        ({"count": "stair", "atLeast": 3}, (4, 3, 2), {1, 2, 3}),
        ({"count": "stair", "atLeast": 3}, (4, 3, 1), set()),
    ],
)
def test_each_condition_on_each_friend_reached(when, party, reached):
    card = written_card(do("shield", "allAllies", 1, when))
    battle = battle_with(party, card)
    assert (reached_by(battle, card) if legal_aims(battle, 0) else set()) == reached
    play(battle, 0)
    assert {ally.id for ally in battle.allies if ally.shield} == reached


def test_an_amount_is_counted_once_for_all_its_targets():
    frail = written_unit(hp=3)
    battle = battle_with(
        (3,), written_card(do("damage", "allFoes", {"per": "foes"})), foes=[frail] * 3
    )
    assert [amount for _, amount in amounts(play(battle, 0))] == [3, 3, 3]


def test_a_foe_reads_each_friend_and_its_threat_includes_rage():
    foe = written_unit(do("damage", "allFoes", {"per": "number", "times": 2}, "odd"), cycle=1)
    battle = battle_with((5, 2, 1), foes=[foe])
    battle.foes[0].enraged = True
    assert threat_of(battle, battle.foes[0]).damage == {1: 15, 3: 3}
    assert dict(amounts(flips(battle))) == {1: 15, 3: 3}


def test_a_battlefield_scales_a_counted_speed():
    card = written_card(do("speedUp", "chosenAlly", {"per": "number", "times": 5}, duration=2))
    battle = battle_with((3,), card, field=Battlefield("storm", speed_percent=200))
    play(battle, 0, 1)
    assert battle.allies[0].speed == 50 + 30


def test_a_percentage_raises_the_total_and_a_rank_multiplies_it():
    perks = {written_item(adds={"cardMight": 10, "might": 100}): 1}
    card = outfitted_card(written_card(BLOW, triggers=[on("act", BLOW)]), perks)
    assert [effect.amount.at(10) for effect in card.all_effects] == [34, 34]
    hero = written_unit(number=2, triggers=[on("act", BLOW)])
    hero = outfitted_rulebook(Rulebook(RULEBOOK.settings, {2: hero}), perks).heroes[2]
    assert hero.triggers[0].effects[0].amount.at(2) == 14
    assert written_item(on("act", BLOW)).at(2).triggers[0].effects[0].amount.at(2) == 14


def test_both_halves_act():
    battle = battle_with((5,), written_card(do("halve", "chosenAlly"), do("trigger", "bothParts")))
    acts = events_of_type(Acted, play(battle, 0, 1))
    assert (numbers(battle), sorted(act.unit for act in acts)) == ([2, 3], [1, 3])


def test_an_exact_split_needs_more_orbs_than_it_takes_and_leaves_both_some_health():
    battle = battle_with((3, 5), written_card(do("splitOff", "chosenAlly", 3)))
    battle.units[2].hp = 2
    assert play(battle, 0, 1) is Refusal.TOO_FEW_ORBS
    play(battle, 0, 2)
    assert sorted((ally.number, ally.hp) for ally in battle.allies) == [(2, 1), (3, 1), (3, 30)]


def test_a_pass_moves_the_weakest_orb_even_among_six_friends():
    battle = battle_with((4, 2, 1, 1, 1, 1), written_card(do("pass", "chosenAlly")))
    giver, receiver = battle.units[1], battle.units[2]
    giver.hp, giver.shield = 39, 8
    assert play(battle, 0, 3, 1) is Refusal.TOO_FEW_ORBS
    assert play(battle, 0, 1, 1) is Refusal.SAME_FRIEND
    assert events_of_type(OrbPassed, play(battle, 0, 1, 2)) == [OrbPassed(1, 2, (3, 3))]
    assert [(each.hp, each.shield) for each in (giver, receiver)] == [(30, 6), (29, 2)]
    assert sorted(battle.board.numbers) == numbers(battle) == [1, 1, 1, 1, 3, 3]


def test_slowing_a_friend_makes_its_blow_heavier():
    slow = do("slow", "chosenAlly", 2, duration=4)
    card = written_card(slow, do("empower", "chosenAlly", {"per": "cycle", "times": 2}, duration=4))
    battle = battle_with((3,), card)
    play(battle, 0, 1)
    assert amounts(flips(battle, 3)) == [(2, 12 + 10)]


def test_energy_stops_at_its_most():
    card = written_card(do("energy", value={"per": "friends", "times": 4}))
    battle = battle_with((2, 1), card, card)
    play(battle, 0)
    assert (battle.energy, play(battle, 1)) == (10, Refusal.ENERGY_FULL)


def test_a_summon_fills_free_cells_with_foes_of_the_fights_strength():
    caller = strengthened(written_unit(do("summon", unit="imp"), cycle=1), health=200, force=300)
    battle = battle_with((1, 1, 1), foes=[caller, *[DUMMY] * 3])
    battle.rage_turn = 2
    assert events_of_type(Summoned | Enraged, flips(battle)) == [Summoned(8, 4)]
    assert (battle.units[8].hp, battle.units[8].intent.effects[0].value) == (20, 3)
    assert events_of_type(Summoned | Enraged, flips(battle))[-2:] == [Summoned(9, 4), Enraged(9)]
    assert len({foe.cell for foe in battle.foes}) == 6
    battle.allies[0].counter = battle.allies[1].counter = battle.allies[2].counter = 3
    assert events_of_type(Summoned, flips(battle)) == []

from dataclasses import replace

import pytest

from game.rules.battle.aims import legal_aims, why_unplayable
from game.rules.battle.arrivals import begin
from game.rules.battle.commands import Aim, Mark, PlayCard
from game.rules.battle.encounter import Deal, Encounter, Spawn
from game.rules.battle.events import Discarded, Drew, EnergyChanged, Hit, Played, Resisted, Shuffled
from game.rules.battle.grid import CELLS
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from tests.game.rules.battle.small_battles import (
    DUMMY,
    JAB,
    RULEBOOK,
    card,
    effect,
    events_of_type,
    flips,
    party_battle,
    snapshot,
)

BEANS = card(effect("damage", 8, at="chosenFoe"), cost=2)
BOSS = replace(DUMMY, is_boss=True, stun_resistance=50)
TWO, ONE, FOE = 1, 2, 3


def test_a_card_costs_its_energy_and_goes_to_the_graveyard():
    battle = party_battle(hand=[BEANS])
    assert perform(battle, PlayCard(0, Aim(FOE))) == [
        Played(0, Aim(FOE)),
        EnergyChanged(-2, 1),
        Hit(FOE, None, 8, 0, 0, 991),
    ]
    assert (battle.hand, battle.piles.graveyard) == ({}, [0])


def test_energy_stops_at_10_and_the_hand_at_5():
    battle = party_battle(deck=[BEANS] * 9)
    flips(battle, 9)
    assert (battle.energy, list(battle.hand)) == (10, [0, 1, 2, 3, 4])


def test_a_marked_card_cannot_be_played_until_the_mark_comes_off():
    battle = party_battle(hand=[BEANS])
    perform(battle, Mark(0))
    assert (why_unplayable(battle, 0), legal_aims(battle, 0)) == (Refusal.MARKED, [])
    perform(battle, Mark(0, marked=False))
    assert not events_of_type(Discarded, flips(battle))
    assert legal_aims(battle, 0) == [Aim(FOE)]


def test_an_empty_deck_is_refilled_from_the_shuffled_graveyard():
    battle_input = set()
    for seed in range(8):
        battle = party_battle(hand=[BEANS] * 5, seed=seed)
        for held in range(5):
            perform(battle, Mark(held))
        assert Shuffled() in flips(battle)
        assert sorted(battle.piles.deck + battle.piles.hand) == [0, 1, 2, 3, 4]
        battle_input.add(tuple(battle.piles.deck))
    assert len(battle_input) > 4


def test_a_card_that_draws_fills_the_hand_no_further_than_5_and_never_draws_itself():
    pouch = card(effect("draw", 3, at="self"))
    battle = party_battle(hand=[pouch, *[BEANS] * 3], deck=[BEANS] * 3)
    assert events_of_type(Drew, perform(battle, PlayCard(0))) == [Drew(4), Drew(5)]
    battle = party_battle(hand=[pouch], deck=[BEANS])
    assert events_of_type(Drew, perform(battle, PlayCard(0))) == [Drew(1)]


@pytest.mark.parametrize(
    ("held", "aim", "refusal"),
    [
        (replace(BEANS, cost=4), Aim(FOE), Refusal.NO_ENERGY),
        (BEANS, Aim(), Refusal.NEEDS_AIM),
        (BEANS, Aim(TWO), Refusal.NOT_A_FOE),
        (BEANS, Aim(99), Refusal.UNKNOWN_UNIT),
        (card(effect("shield", 1, at="chosenAlly")), Aim(FOE), Refusal.NOT_AN_ALLY),
        (card(effect("heal", 5, at="allAllies")), Aim(), Refusal.UNHURT),
        (card(effect("stun", turns=1)), Aim(FOE), Refusal.RESISTED),
        (card(effect("delay", 1)), Aim(FOE), Refusal.COUNTER_FULL),
        (card(effect("reset", at="chosenMinion")), Aim(FOE), Refusal.IS_BOSS),
        (card(effect("draw", 1, at="self")), Aim(), Refusal.NOTHING_TO_DRAW),
        (card(effect("move")), Aim(FOE), Refusal.NEEDS_AIM),
        (card(effect("move")), Aim(FOE, cell=CELLS[0]), Refusal.SAME_CELL),
        (card(effect("merge")), Aim(TWO, FOE), Refusal.NOT_A_FRIEND),
        (card(effect("merge"), effect("shield", 1)), Aim(TWO, TWO), Refusal.SAME_FRIEND),
        (card(effect("split")), Aim(ONE, orbs=(1,)), Refusal.NOT_ONE_FRIEND),
    ],
)
def test_an_illegal_or_useless_play_is_refused_and_costs_nothing(held, aim, refusal):
    battle = party_battle(waves=[[BOSS]], hand=[held])
    before = snapshot(battle)
    assert perform(battle, PlayCard(0, aim)) is refusal
    assert perform(battle, PlayCard(7, aim)) is perform(battle, Mark(7)) is Refusal.NOT_IN_HAND
    assert snapshot(battle) == before


def test_a_card_is_played_if_any_part_of_it_does_something():
    battle = party_battle(waves=[[BOSS]], hand=[card(effect("stun", turns=1), effect("damage", 1))])
    assert [type(event) for event in perform(battle, PlayCard(0, Aim(FOE)))[2:]] == [Resisted, Hit]


def test_the_same_status_again_is_refused_until_it_has_lost_a_turn():
    battle = party_battle(hand=[card(effect("silence", turns=2))] * 2)
    perform(battle, PlayCard(0, Aim(FOE)))
    assert perform(battle, PlayCard(1, Aim(FOE))) is Refusal.ALREADY_AFFECTED
    flips(battle)
    assert Aim(FOE) in legal_aims(battle, 1)


def test_a_hand_kept_from_an_earlier_battle_is_not_topped_up():
    encounter = Encounter("test", ((Spawn(DUMMY, CELLS[0]),),), party=(3,))
    kept = Deal((BEANS,) * 9, (card(JAB),), tops_up=False)
    assert list(begin(RULEBOOK, encounter, 0, deal=kept).hand.values()) == [card(JAB)]
    assert len(begin(RULEBOOK, encounter, 0, deal=replace(kept, tops_up=True)).hand) == 4


def test_a_party_has_at_most_40_cards():
    with pytest.raises(ValueError, match="at most 40"):
        party_battle(hand=[BEANS], deck=[BEANS] * 40)

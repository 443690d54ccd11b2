"""Forks and their stops, the prizes of gates, skipping, and picking a card."""

from collections import Counter
from dataclasses import replace

import pytest

from authoring.gates import opened
from game.rules.expedition.run.events import CoinsGained, ItemFound
from game.rules.expedition.run.expedition import Odds
from game.rules.expedition.run.phases import (
    AtFire,
    AtPeddler,
    AtTale,
    Crossroads,
    Draft,
    LevelUp,
    OnTheRoad,
    TaleEnd,
)
from game.rules.expedition.run.prizes import CardChange, GateSplit, PartyCount, Prize, Ware
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.tales import (
    ANSWERS,
    Need,
    Riddle,
    Tale,
    TaleChoice,
    TaleResult,
    variant_of,
)
from game.rules.expedition.run.village import Village
from game.rules.expedition.stage import Spot, SpotKind
from tests.game.rules.expedition.run.small_expedition import (
    BOSS,
    CARDS,
    ELITE,
    EXPEDITION,
    GATE,
    HAT,
    KEEN,
    RING,
    SPOTS,
    STAGES,
    new_run,
    win,
)

SIGNPOST = Spot(len(SPOTS), SpotKind.SIGNPOST, 1, 20, 0)
FIRE, PEDDLER, TALE, FORK_ELITE = STOPS = tuple(
    Spot(SIGNPOST.index + n, kind, 1, 20 + n, 0, kind is SpotKind.ELITE, fork=SIGNPOST.index)
    for n, kind in enumerate((SpotKind.FIRE, SpotKind.PEDDLER, SpotKind.TALE, SpotKind.ELITE), 1)
)
FORKED = replace(STAGES[0], spots=(*SPOTS, SIGNPOST, *STOPS))
UPGRADED = replace(CARDS[0], id="c1+")
DECK = (replace(CARDS[0], upgrade=UPGRADED), *CARDS[1:8])
REMOVAL, UPGRADE = Prize(change=CardChange.REMOVE), Prize(change=CardChange.UPGRADE)
DOUBLING = Riddle(
    {"a": range(2, 7)}, {"answer": {"a": 2}}, TaleResult(Prize(coins=9)), TaleResult(Prize())
)


def run_at(stop, coins=0, seed=0, **changes):
    expedition = replace(EXPEDITION, starting_deck=DECK, first_purse=coins, **changes)
    run = Run(expedition, [FORKED], Village(), FORKED, seed)
    run.touch(stop)
    return run


def run_in_tale(*choices, riddle=None, **settings):
    return run_at(TALE, tales={"tale": Tale("tale", choices, riddle)}, **settings)


def giving(prize, **rest):
    return TaleChoice(TaleResult(prize), **rest)


def test_a_fork_allows_one_stop():
    run = run_at(FIRE, fire=(Prize(health=50),))
    run.choose(0)
    assert [run.touch(stop) for stop in STOPS] == [Refusal.SPOT_CLEARED] * len(STOPS)
    assert run.touch(SIGNPOST) is Refusal.UNKNOWN_SPOT


def test_the_elite_of_a_fork_gives_an_item_and_one_that_guards_does_not():
    run = run_at(SIGNPOST)
    win(run, ELITE)
    assert not run.pack.items
    run = run_at(SIGNPOST)
    found = [event.item for event in win(run, FORK_ELITE) if isinstance(event, ItemFound)]
    assert found == list(run.pack.items) != []
    assert run.is_cleared(FIRE)


def test_a_fire_heals_or_upgrades_the_card_that_is_picked():
    fire = (Prize(health=50), UPGRADE)
    resting, working = run_at(FIRE, fire=fire), run_at(FIRE, fire=fire)
    resting.pack = resting.pack.healed(-999)
    resting.choose(0)
    assert resting.pack.health == 3 * (1 + resting.pack.orb_health // 2)
    assert working.choose(1) is working.choose(1, DECK[1]) is Refusal.WRONG_CARD
    working.choose(1, DECK[0])
    assert working.pack.cards == (UPGRADED, *DECK[1:])
    assert resting.phase == working.phase == OnTheRoad()


def test_a_fire_does_not_offer_what_would_do_nothing():
    run = run_at(FIRE, fire=(REMOVAL, Prize(health=50)), smallest_deck=len(DECK))
    assert run.phase == AtFire((Prize(health=50),))


def test_the_peddler_sells_each_ware_once_for_the_runs_coins():
    wares = (Ware(30, Prize(random_item=True)), Ware(15, REMOVAL), Ware(1, Prize(health=5)))
    run = run_at(PEDDLER, coins=40, wares=wares)
    item = run.phase.wares[0].prize.perk
    assert run.buy(0) == [CoinsGained(-30), ItemFound(item)]
    assert (run.coins, run.village.coins, run.pack.items) == (10, 5, (item,))
    assert run.buy(0, DECK[2]) is Refusal.TOO_DEAR
    assert run.buy(2) is Refusal.UNKNOWN_CHOICE
    assert run.phase == AtPeddler(wares[1:])
    run.choose(0)
    assert run.buy(0) is Refusal.NOT_NOW


def test_the_peddler_takes_no_coins_for_a_removal_with_no_card():
    run = run_at(PEDDLER, coins=40, wares=(Ware(15, REMOVAL),) * 3)
    assert (run.buy(0), run.coins) == (Refusal.WRONG_CARD, 40)
    run.buy(0, DECK[3])
    run.buy(0, DECK[5])
    assert run.pack.cards == (*DECK[:3], DECK[4], *DECK[6:])
    assert run.phase.wares == (), "the deck is at its smallest"


@pytest.mark.parametrize("seed", range(10))
def test_the_peddlers_cards_and_items_all_differ(seed):
    wares = (Ware(1, Prize(random_card=True)),) * 3 + (Ware(1, Prize(random_item=True)),) * 2
    prizes = [ware.prize for ware in run_at(PEDDLER, seed=seed, wares=wares).phase.wares]
    assert len({prize.card for prize in prizes[:3]} - {None}) == 3
    assert {prize.perk for prize in prizes[3:]} == {HAT, RING}


def test_the_peddler_never_sells_a_healing_at_the_price_of_an_item():
    wares = (Ware(60, Prize(random_item=True)),) * 3
    assert [ware.prize.health for ware in run_at(PEDDLER, wares=wares).phase.wares] == [0, 0]


def test_a_tale_refuses_a_choice_that_the_party_cannot_make():
    choices = giving(Prize(coins=-5)), giving(Prize(), need=Need.EVEN_ORBS)
    run = run_in_tale(*choices, giving(Prize(coins=-4), need=Need.ODD_ORBS), coins=4)
    assert [run.choose(0), run.choose(1)] == [Refusal.TOO_DEAR, Refusal.NEED_NOT_MET]
    assert isinstance(run.phase, AtTale)
    run.choose(2)
    run.choose(0)
    assert (run.coins, run.phase) == (0, OnTheRoad())


@pytest.mark.parametrize(
    ("per", "coins"), [(PartyCount.ORBS, 15), (PartyCount.FRIENDS, 10), (PartyCount.LARGEST, 10)]
)
def test_a_prize_counts_the_party(per, coins):
    run = run_in_tale(giving(Prize(coins=5, coins_per=per)))
    run.choose(0)
    assert run.phase.prize == Prize(coins=coins)
    assert run.choose(0) == [CoinsGained(coins)]


def test_a_risk_comes_as_often_as_it_says_and_takes_neither_the_last_health_nor_a_debt():
    choice = giving(Prize(), risk=30, unlucky=TaleResult(Prize(coins=-50, health=-99)))
    runs = [run_in_tale(choice, seed=seed, coins=7) for seed in range(300)]
    for run in runs:
        run.choose(0)
    unlucky = [run for run in runs if run.phase.is_unlucky]
    assert 70 < len(unlucky) < 110
    assert unlucky[0].phase.prize.coins == -7
    unlucky[0].choose(0)
    assert (unlucky[0].coins, unlucky[0].pack.health) == (0, 3)


def test_what_the_party_cannot_take_is_shown_and_given_as_a_full_healing():
    run = run_in_tale(giving(Prize(perk=KEEN)))
    run.pack = replace(run.pack, perks={KEEN: KEEN.ranks}).healed(-3)
    run.choose(0)
    assert run.phase.prize == Prize(health=100)
    run.choose(0)
    assert (run.pack.health, run.pack.perks) == (run.pack.full_health, {KEEN: KEEN.ranks})


def test_a_prize_of_a_draft_and_experience_leads_to_both():
    run = run_in_tale(giving(Prize(draft=2, experience=10)))
    run.choose(0)
    run.choose(0)
    assert isinstance(run.phase, Draft)
    assert len(run.phase.cards) == 2
    run.skip()
    assert isinstance(run.phase, LevelUp)


def test_a_tales_change_of_a_card_can_be_forgone():
    run = run_in_tale(giving(REMOVAL))
    run.choose(0)
    run.choose(0)
    assert (run.pack.cards, run.phase) == (DECK, OnTheRoad())


@pytest.mark.parametrize("index", range(ANSWERS))
def test_only_the_right_answer_is_praised(index):
    run = run_in_tale(riddle=DOUBLING)
    variant = run.phase.variant
    is_right = variant.answers[index] == 2 * variant.numbers["a"]
    run.choose(index)
    assert isinstance(run.phase, TaleEnd)
    assert run.phase.result is (DOUBLING.right if is_right else DOUBLING.wrong)
    assert (run.village.records.riddles, run.village.records.tales) == (is_right, ("tale",))


def test_no_place_among_the_answers_is_a_good_guess():
    variants = [variant_of([Tale("t", riddle=DOUBLING)], seed, 0, 3) for seed in range(800)]
    places = Counter(each.answers.index(each.numbers["answer"]) for each in variants)
    assert max(places.values()) < 800 * 0.3


def test_a_run_hears_each_tale_before_any_again():
    tales = [Tale(str(n)) for n in range(7)]
    assert len({variant_of(tales, 3, heard, 3).tale.id for heard in range(7)}) == 7


def test_a_gate_offers_the_splits_that_the_party_can_make_and_gives_the_prize_of_the_one_made():
    splits = GateSplit((3,), Prize(perk=KEEN)), GateSplit((2, 2), Prize(coins=99))
    near = replace(EXPEDITION.rosters["near"], gate_prize=Prize(coins=4), gate_splits=splits)
    for split, coins, perks in ((0, 4, {}), (1, 0, {KEEN: 1})):
        run = new_run(rosters={"near": near})
        run.touch(GATE)
        assert [each.numbers for each in run.phase.splits] == [(1, 1, 1), (3,)]
        other = opened(run.gate_at(GATE, 1 - split).trial)
        assert run.try_split(2) is Refusal.UNKNOWN_CHOICE
        run.try_split(split)
        assert run.pass_gate(other) is Refusal.GATE_SHUT
        run.pass_gate(opened(run.phase.trial))
        assert (run.coins, run.pack.perks) == (coins, perks)


def test_the_player_picks_the_card_that_a_level_up_removes():
    run = new_run(odds=Odds(0, 0, 1, 0))
    win(run, ELITE)
    assert run.choose(0, CARDS[-1]) is Refusal.WRONG_CARD
    picked = next(card for card in run.pack.cards if card != run.phase.offers[0].card)
    run.choose(0, picked)
    assert set(run.pack.cards) == set(CARDS[:8]) - {picked}


def test_a_level_up_and_a_reward_can_be_skipped():
    run = new_run()
    assert run.skip() is Refusal.NOT_NOW
    win(run, ELITE)
    before = run.pack
    while isinstance(run.phase, LevelUp):
        run.skip()
    assert run.pack == before
    win(run, BOSS)
    run.skip()
    assert isinstance(run.phase, Crossroads)
    assert not run.pack.items

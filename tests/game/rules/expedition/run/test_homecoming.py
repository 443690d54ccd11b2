"""What each way of ending a run keeps, and what the shrine does with it."""

import json
from dataclasses import asdict, replace

import pytest

from game.rules.expedition.run.phases import Crossroads, Ending, Fate, Keeping, Reward, Way
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village
from tests.game.rules.expedition.run.small_expedition import (
    BOSS,
    COIN,
    EXPEDITION,
    FOE,
    HAT,
    STAGES,
    STURDY,
    beat_boss,
    lose,
    new_run,
    win,
)

HOME = Village(coins=100, equipped="hat")


def test_half_of_each_coin_is_banked_as_it_is_earned():
    run = new_run(HOME)
    run.touch(COIN)
    assert (run.coins, run.village.coins) == (3, 101)
    win(run, FOE)
    assert (run.coins, run.village.coins) == (7, 103)


def test_a_win_over_a_boss_is_saved_before_any_choice():
    run = new_run(HOME)
    win(run, BOSS)
    assert isinstance(run.phase, Reward)
    assert (run.village.unlocked, run.village.records.bosses) == (("far",), {"near": 1})


def test_going_home_keeps_all_the_coins_and_one_item():
    run = new_run(HOME)
    beat_boss(run)
    assert run.phase == Crossroads(STAGES[1])
    run.choose(Way.HOME)
    assert [item.id for item in run.phase.items] == ["hat", "ring"]
    run.choose(1)
    assert (run.village.coins, run.village.equipped) == (141, "ring")
    summary = run.phase.summary
    assert (summary.fate, summary.coins_kept, summary.progress) == (Fate.WENT_HOME, 41, 1)
    assert summary.affordable == (STURDY,)


@pytest.mark.parametrize(
    ("ending", "fate"), [(lambda run: lose(run, FOE), Fate.DEFEATED), (Run.quit, Fate.QUIT)]
)
def test_defeat_and_quitting_keep_what_a_crash_would(ending, fate):
    run = new_run(HOME)
    beat_boss(run)
    run.choose(Way.ON)
    saved = run.village
    ending(run)
    kept = Village(120, {}, ("far",), None, Records(1, 0, 1, 2, 1, {"near": 1}))
    for village in (saved, run.village):
        assert replace(village, history=(), records=replace(village.records, spirits={})) == kept
    assert (run.phase.summary.fate, run.phase.summary.stage) == (fate, STAGES[1])
    assert run.quit() is Refusal.NOT_NOW


def test_quitting_at_the_crossroads_is_not_going_home():
    run = new_run()
    beat_boss(run)
    run.quit()
    assert (run.village.coins, run.village.equipped) == (20, None)


def test_the_last_boss_leads_to_the_ending_and_nothing_is_lost_from_there():
    run = new_run(stage=1)
    beat_boss(run)
    assert (run.phase, run.village.coins, run.village.records.clears) == (Ending(), 41, 1)
    assert run.choose(Way.ON) is Refusal.UNKNOWN_CHOICE
    run.choose(0)
    assert isinstance(run.phase, Keeping)
    run.quit()
    assert (run.phase.summary.fate, run.village.coins) == (Fate.CLEARED, 41)


def test_with_no_item_to_keep_going_home_closes_the_run():
    run = new_run(items={})
    beat_boss(run)
    run.choose(Way.HOME)
    assert (run.phase.summary.fate, run.phase.summary.item) == (Fate.WENT_HOME, None)


def test_a_run_starts_with_the_traits_and_the_equipped_item():
    run = new_run(Village(traits={"sturdy": 2, "gone": 1}, equipped="hat"))
    assert run.pack.perks == {STURDY: 2, HAT: 1}
    assert set(run.pack.party.health.values()) == {14}
    assert new_run(Village(equipped="gone")).pack.items == ()


def test_a_stage_added_after_the_last_boss_was_beaten_is_open():
    cleared = Village(records=Records(clears=1, bosses={STAGES[0].id: 1}))
    assert cleared.is_open(STAGES[1])
    assert not cleared.is_open(replace(STAGES[1], number=3))


def test_a_later_stage_must_be_unlocked():
    assert Run.begin(EXPEDITION, STAGES, Village(), STAGES[1], 0) is Refusal.STAGE_LOCKED
    run = Run.begin(EXPEDITION, STAGES, Village(unlocked=("far",)), STAGES[1], 0)
    assert (run.pack.orbs, run.pack.level, len(run.pack.cards)) == (6, 3, 9)


def test_traits_are_bought_and_given_back_at_no_loss():
    village = Village(coins=45)
    assert village.give_back(STURDY) is Refusal.NOT_OWNED
    both = village.buy(STURDY).buy(STURDY)
    assert (both.coins, both.traits, both.buy(STURDY)) == (5, {"sturdy": 2}, Refusal.TOP_RANK)
    assert both.give_back(STURDY) == village.buy(STURDY)
    assert both.give_back(STURDY).give_back(STURDY) == village
    assert Village(coins=9).buy(STURDY) is Refusal.TOO_DEAR


def test_the_village_is_plain_data():
    run = new_run(HOME)
    beat_boss(run)
    assert json.loads(json.dumps(asdict(run.village)))["records"]["bosses"] == {"near": 1}

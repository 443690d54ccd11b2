"""What lasts between runs besides coins: moons, unlocks, spirits met and the history."""

from dataclasses import replace

import pytest

from game.rules.battle.amounts import raised
from game.rules.expedition.run.deeds import Deed, DeedKind, Unlock
from game.rules.expedition.run.history import RUNS_REMEMBERED, Fate
from game.rules.expedition.run.moons import Hardship, Moon
from game.rules.expedition.run.offers import cards_for
from game.rules.expedition.run.phases import Way
from game.rules.expedition.run.prizes import Prize, Ware
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.snapshot import homecoming_of
from game.rules.expedition.run.village import Records, Village
from tests.game.rules.battle.small_battles import RULEBOOK
from tests.game.rules.expedition.run.small_expedition import (
    BOSS,
    CARDS,
    ELITE,
    FOE,
    HAT,
    RING,
    STAGES,
    beat_boss,
    lose,
    new_run,
    win,
)

MOONS = (Moon(1, Hardship.BOSS_HEALTH, 10), Moon(2, Hardship.BOSS_HEALTH, 40))


def cleared(village=None, stage=0):
    run = new_run(village, stage=stage, moons=MOONS)
    beat_boss(run)
    if stage == 0:
        run.choose(Way.ON)
        beat_boss(run)
    return run


def test_only_a_run_that_beats_every_boss_opens_the_next_moon():
    assert new_run(Village(moon=2), moons=MOONS).moon == 1
    assert cleared(stage=1).village.records.moon == 0
    village = cleared().village
    assert new_run(village, moons=MOONS).moon == 1, "it waits to be chosen"
    village = cleared(replace(village, moon=2)).village
    assert village.records.moon == 2
    assert cleared(replace(village, moon=1)).village.records.moon == 2
    assert new_run(replace(village, moon=3), moons=MOONS).moon == 2


def test_hardships_add_up_and_only_once():
    plain, village = new_run(), Village(moon=2, records=Records(moon=1))
    run = new_run(village, moons=MOONS)
    again = Run(run.expedition, STAGES, village, STAGES[0], 0)
    for each in (run, again):
        assert each.encounter_at(BOSS).leader.hp == raised(plain.encounter_at(BOSS).leader.hp, 50)
        assert each.boss_of(STAGES[0]) == each.encounter_at(BOSS)
        assert each.encounter_at(ELITE) == plain.encounter_at(ELITE)


@pytest.mark.parametrize("hardship", Hardship)
def test_each_hardship_changes_a_shipped_run(content, hardship):
    def after_a_draft(*moons):
        expedition = replace(content.expedition.rules, moons=moons)
        run = Run(expedition, content.stages, Village(), content.stages[1], 0)
        rules, fights = run.pack.expedition, list(map(run.encounter_at, run.stage.spots))
        elite = next(spot for spot in run.stage.spots if spot.kind == "elite" and spot.unavoidable)
        win(run, elite)
        rests = rules.rest, rules.boss_rest_percent
        return fights, rules.rulebook.settings, rests, rules.wares, len(run.phase.cards)

    changed = zip(after_a_draft(), after_a_draft(Moon(1, hardship, 20)), strict=True)
    assert sum(before != after for before, after in changed) == 1


def test_a_moon_leaves_the_least_that_still_plays():
    hardships = (Hardship.LESS_ENERGY, Hardship.SOONER_RAGE, Hardship.HIGHER_PRICES)
    moons = tuple(Moon(n, hardship, 200) for n, hardship in enumerate(hardships, 1))
    village = Village(moon=3, records=Records(moon=2))
    rules = new_run(village, moons=moons, wares=(Ware(10, Prize()),)).pack.expedition
    settings = replace(RULEBOOK.settings, starting_energy=0, rage_after=1, boss_rage_after=1)
    assert (rules.rulebook.settings, rules.wares[0].price) == (settings, 30)


@pytest.mark.parametrize("runs", [1, 2])
def test_locked_cards_and_items_are_not_offered_until_the_deed_is_done(runs):
    unlocks = (Unlock(Deed(DeedKind.RUNS, 2), CARDS[1:], (HAT,)),)
    run = new_run(Village(records=Records(runs=runs)), unlocks=unlocks)
    assert len(cards_for(run.pack, run.chance, 99, None)) == (len(CARDS) if runs == 2 else 1)
    assert len(run.pack.cards) == 8, "its own deck is whole"
    win(run, BOSS)
    assert set(run.phase.items) == ({HAT, RING} if runs == 2 else {RING})


def test_a_kept_item_stays_though_it_is_locked():
    unlocks = (Unlock(Deed(DeedKind.RUNS, 2), items=(HAT,)),)
    assert new_run(Village(equipped="hat"), unlocks=unlocks).pack.items == (HAT,)


def test_a_spirit_is_met_by_fighting_it_and_beaten_by_winning():
    run = new_run(Village(records=Records(spirits={"old": 0})))
    foe = run.encounter_at(FOE).leader.id
    win(run, FOE)
    lose(run, BOSS)
    records = run.village.records
    assert records.spirits == {"old": 0, foe: 1, "boss_0": 0}
    assert Deed(DeedKind.SPIRITS, 5).progress(records) == 1


def test_the_history_has_each_run_once_as_it_ended():
    lost = new_run(seed=7)
    lose(lost, BOSS)
    quit_ = new_run(lost.village, stage=1)
    quit_.quit()
    newest, second, first = cleared(quit_.village).village.history
    assert (first.seed, first.fate, first.lost_to, len(first.cards)) == (
        7,
        Fate.DEFEATED,
        "boss_0",
        8,
    )
    assert (second.fate, second.first_stage, second.bosses) == (Fate.QUIT, "far", 0)
    assert (newest.fate, newest.first_stage, newest.last_stage) == (Fate.CLEARED, "near", "far")
    assert (newest.moon, newest.bosses, newest.coins) == (1, 2, 82)


def test_the_history_forgets_the_oldest():
    village = Village()
    for seed in range(RUNS_REMEMBERED + 2):
        village = new_run(village, seed).village
    assert [run.seed for run in village.history] == list(range(RUNS_REMEMBERED + 1, 1, -1))


def test_a_safe_return_is_remembered_as_going_home():
    run = new_run()
    win(run, FOE)
    (past,) = homecoming_of(run).added_to(run.village, ()).history
    assert (past.fate, past.coins) == (Fate.WENT_HOME, 4)

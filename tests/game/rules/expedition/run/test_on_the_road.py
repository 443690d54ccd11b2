from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from game.rules.battle.cards import MOST_CARDS
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Mark
from game.rules.battle.encounter import Battlefield
from game.rules.battle.play import perform
from game.rules.expedition.run.events import HealthChanged, OrbGained
from game.rules.expedition.run.offers import DropCard, NewCard, NewOrb, offers_for, taken
from game.rules.expedition.run.phases import Closed, Fighting, LevelUp, OnTheRoad, Way
from game.rules.expedition.run.refusal import Refusal
from tests.game.rules.battle.small_battles import apply_effect, friend
from tests.game.rules.expedition.run.small_expedition import (
    BOSS,
    CARDS,
    COIN,
    ELITE,
    EXPEDITION,
    FOE,
    ITEM,
    LATE_FOE,
    ORB,
    SECOND_FOE,
    SPOTS,
    beat_boss,
    knock_out,
    new_run,
    pass_level_ups,
    start_fight,
    win,
)


def foes_of(run):
    return tuple(run.encounter_at(spot).id for spot in (FOE, SECOND_FOE, LATE_FOE))


def test_foes_vary_with_the_seed_and_come_easiest_first():
    met = {foes_of(new_run(seed=seed)) for seed in range(20)}
    assert len(met) > 5 and all(first < second for first, second, _ in met)
    assert new_run().encounter_at(COIN) is None


def test_a_stage_has_the_same_foes_however_the_party_came():
    walked = new_run(seed=3)
    win(walked, FOE)
    beat_boss(walked)
    walked.choose(Way.ON)
    assert foes_of(walked) == foes_of(new_run(seed=3, stage=1))
    assert not walked.is_cleared(FOE)


def test_a_battlefield_rule_does_not_apply_in_the_opening():
    fog = Battlefield("fog")
    near = replace(EXPEDITION.rosters["near"], battlefields=(fog,), battlefield_percent=100)
    run = new_run(rosters={"near": near})
    assert [run.encounter_at(spot).battlefield for spot in (FOE, ELITE, BOSS)] == [None, fog, fog]


def test_inputs_in_the_wrong_phase_are_refused():
    run = new_run()
    assert run.choose(0) is run.step_back() is Refusal.NOT_NOW
    assert run.touch(replace(FOE, index=99)) is Refusal.UNKNOWN_SPOT
    battle = start_fight(run)
    assert run.touch(COIN) is run.hurt() is Refusal.NOT_NOW
    assert run.finish(battle) is Refusal.BATTLE_UNFINISHED
    run.finish(knock_out(battle, *battle.foes))
    assert (run.touch(FOE), run.finish(battle)) == (Refusal.SPOT_CLEARED, Refusal.NOT_NOW)


def test_landing_from_above_gives_a_head_start_but_not_on_a_boss():
    touches = ((FOE, False), (FOE, True), (BOSS, True))
    assert [start_fight(new_run(), *touch).foes[0].hp for touch in touches] == [99, 92, 99]


def test_a_pit_never_takes_the_last_health():
    run = new_run()
    assert [run.hurt() for _ in range(4)] == [[HealthChanged(n)] for n in (-12, -12, -3, 0)]


def test_health_and_hand_carry_over_and_the_fallen_come_back_weak():
    run = new_run()
    battle = start_fight(run)
    apply_effect(battle, friend(battle, 2), "damage", 6)
    perform(battle, Mark(battle.piles.hand[0]))
    held = list(battle.hand.values())[1:]
    run.finish(knock_out(battle, friend(battle, 1), *battle.foes))
    after = start_fight(run, SECOND_FOE)
    assert (friend(after, 2).hp, friend(after, 1).hp) == (14, 3)
    assert list(after.hand.values()) == held
    assert sorted(card.id for card in after.piles.cards) == [card.id for card in CARDS[:8]]


def test_orbs_stop_at_ten_and_friends_at_six():
    run = new_run()
    assert run.touch(ORB) == [OrbGained(4)]
    for _ in range(9):
        run.pack = run.pack.with_orb()
    assert (run.pack.orbs, len(run.pack.party.cells)) == (10, 6)


def test_an_item_spot_heals_a_party_that_has_every_item():
    run = new_run(items={})
    run.hurt()
    assert run.touch(ITEM) == [HealthChanged(12)]


def test_each_level_gained_is_its_own_choice():
    run = new_run()
    win(run, ELITE)
    levels = []
    while isinstance(run.phase, LevelUp):
        assert run.choose(3) is run.choose(-1) is Refusal.UNKNOWN_CHOICE
        levels.append(run.phase.level)
        run.choose(0)
    assert (levels, run.phase) == ([2, 3, 4], OnTheRoad())


def test_the_level_ups_of_a_stage_give_a_limited_number_of_orbs():
    run = new_run(odds=replace(EXPEDITION.odds, orb=100, improvement=0, removal=0))
    win(run, ELITE)
    assert run.phase.offers[0] == NewOrb()
    run.choose(0)
    assert run.pack.orbs == 4 and NewOrb() not in run.phase.offers


@given(st.integers(0, 999), st.sampled_from([NewCard, DropCard, NewOrb]))
def test_three_different_offers_keep_the_party_within_its_limits(seed, favourite):
    pack, chance = new_run().pack, Chance.seeded(seed)
    for _ in range(45):
        offers = offers_for(pack, chance, may_offer_orb=True)
        assert len(set(offers)) == 3
        if len(pack.cards) < MOST_CARDS:
            assert not any(isinstance(offer, DropCard) for offer in offers[:-1])
        pack = taken(pack, max(offers, key=lambda offer: isinstance(offer, favourite)))
    assert 6 <= len(pack.cards) <= MOST_CARDS and pack.orbs <= 10
    assert all(rank <= perk.ranks for perk, rank in pack.perks.items())


@given(st.lists(st.sampled_from([*SPOTS, 0, 1, "hurt"]), max_size=30))
def test_whatever_happens_the_village_never_loses_what_it_has_banked(inputs):
    run = new_run()
    for each in inputs:
        before = run.village
        if each == "hurt":
            run.hurt()
        else:
            run.choose(each) if isinstance(each, int) else run.touch(each)
        run.step_back()
        if isinstance(run.phase, Fighting):
            run.finish(knock_out(run.phase.battle, *run.phase.battle.foes))
            pass_level_ups(run)
        assert run.village.coins >= max(before.coins, run.coins // 2)
        assert set(run.village.unlocked) >= set(before.unlocked)
        assert isinstance(run.phase, Closed) or min(run.pack.party.health.values()) >= 1

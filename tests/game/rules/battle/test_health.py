from dataclasses import replace

import pytest

from game.rules.battle.battle import BattlePhase
from game.rules.battle.events import (
    Enraged,
    Healed,
    Hit,
    KnockedOut,
    PhaseBegan,
    Shielded,
    WardBroken,
)
from game.rules.battle.sheets import Phase
from tests.game.rules.battle.small_battles import (
    DUMMY,
    actors,
    apply_effect,
    battle_between,
    effect,
    events_of_type,
    flips,
    friend,
    intent,
    party_battle,
    sheet,
)


def test_a_shield_takes_damage_first_and_healing_stops_at_full():
    battle, hero, _ = battle_between([sheet("hero", hp=20)], [DUMMY])
    apply_effect(battle, hero, "shield", 2)
    apply_effect(battle, hero, "shield", 3)
    assert apply_effect(battle, hero, "damage", 8) == [Hit(hero.id, None, 3, 5, 0, 17)]
    assert apply_effect(battle, hero, "heal", 9) == [Healed(hero.id, 3, 20)]
    assert apply_effect(battle, hero, "shield", 99) == [Shielded(hero.id, 20, 20)]


def test_poison_hits_after_the_actions_and_ignores_a_shield_until_it_ends():
    battle, _, imp = battle_between([DUMMY], [sheet("imp", cycle=1)])
    apply_effect(battle, imp, "shield", 9)
    apply_effect(battle, imp, "poison", 3, 2)
    events = flips(battle)
    assert events[-1] == Hit(imp.id, None, 3, 0, 0, 96, poison=True)
    assert actors(battle, events) == ["imp"]
    flips(battle, 3)
    assert (imp.hp, imp.shield) == (93, 9)


def test_a_ward_blocks_most_damage_until_its_number_hits():
    battle = party_battle(party=(3, 2, 1), waves=[[replace(DUMMY, ward=2)]])
    foe = battle.foes[0]
    assert apply_effect(battle, foe, "damage", 2)[0].amount == 1
    friend(battle, 3).counter = 1
    friend(battle, 2).counter = 2
    events = flips(battle, 3)
    assert [(hit.amount, hit.warded) for hit in events_of_type(Hit, events)] == [
        (3, 9),
        (8, 0),
        (4, 0),
    ]
    assert events_of_type(WardBroken, events) == [WardBroken(foe.id, 2, friend(battle, 2).id)]


@pytest.mark.parametrize(("ward", "unmatched"), [(None, False), (2, False), (4, True)])
def test_a_ward_is_unmatched_while_no_standing_friend_has_its_number(ward, unmatched):
    battle = party_battle(party=(3, 2, 1), waves=[[replace(DUMMY, ward=ward)]])
    assert battle.has_unmatched_ward is unmatched
    apply_effect(battle, friend(battle, 2), "damage", 999)
    assert battle.has_unmatched_ward is (ward is not None)


def test_a_second_effect_does_not_pass_to_another_unit_when_the_first_knocks_out():
    blow = effect("damage", 5, at="weakestFoe"), effect("stun", turns=1, at="weakestFoe")
    battle, _, _, stout = battle_between(
        [sheet("hero", *blow, cycle=1)], [sheet("frail", hp=5), DUMMY]
    )
    assert len(events_of_type(KnockedOut, flips(battle))) == 1
    assert stout.statuses == ()


KING = sheet(
    "king",
    hp=100,
    cycle=5,
    is_boss=True,
    rage_below=20,
    phases=(
        Phase(66, (intent(cycle=4, name="second"),), ward=3),
        Phase(33, (intent(effect("damage", 10, at="allFoes"), cycle=9, name="third"),)),
    ),
)


def test_a_phase_changes_a_boss_s_intents_cycle_and_ward_and_never_goes_back():
    battle, _, king = battle_between([DUMMY], [KING])
    flips(battle, 4)
    assert not events_of_type(PhaseBegan, apply_effect(battle, king, "damage", 33))
    assert apply_effect(battle, king, "damage", 1)[-1] == PhaseBegan(king.id, 2, 3)
    apply_effect(battle, king, "heal", 99)
    apply_effect(battle, king, "damage", 1)
    assert (king.phase, king.intent.id, king.counter, king.ward) == (2, "second", 4, 3)


def test_a_large_blow_skips_a_phase_and_rage_shortens_the_cycle():
    battle, hero, king = battle_between([sheet("hero", cycle=7)], [KING])
    assert apply_effect(battle, king, "damage", 80)[1:] == [
        PhaseBegan(king.id, 3, None),
        Enraged(king.id),
    ]
    assert (king.cycle, king.counter) == (8, 8)
    flips(battle, 8)
    assert hero.hp == 99 - 15


@pytest.mark.parametrize(("is_boss", "turn"), [(False, 16), (True, 45)])
def test_any_foe_enrages_when_a_fight_drags_on(is_boss, turn):
    battle = party_battle(waves=[[replace(DUMMY, is_boss=is_boss)]])
    assert not events_of_type(Enraged, flips(battle, turn - 1))
    assert events_of_type(Enraged, flips(battle)) == [Enraged(battle.foes[0].id)]


def test_no_healer_outlasts_rage():
    healer = sheet("healer", effect("heal", 99, at="self"), cycle=1)
    battle, *_ = battle_between([healer], [sheet("imp", effect("damage", 10, at="frontFoe"))])
    battle.rage_turn = 16
    flips(battle, 150)
    assert battle.stage is BattlePhase.LOST

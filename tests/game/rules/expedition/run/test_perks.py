import pytest

from game.rules.battle.commands import Start
from game.rules.battle.encounter import Aid
from game.rules.battle.play import perform
from game.rules.expedition.run.outfitting import strengthened
from game.rules.expedition.run.perks import Modifier, Perk
from tests.game.rules.battle.small_battles import effect, flips, intent, party_battle, sheet
from tests.game.rules.expedition.run.small_expedition import (
    COIN,
    FOE,
    GATE,
    knock_out,
    run_with_perks,
    start_fight,
    win,
)

SHIELD = (effect("shield", 1, at="allAllies"),)


def adding(modifier, amount):
    return run_with_perks(Perk("perk", {Modifier(modifier): amount}))


@pytest.mark.parametrize(
    ("modifier", "stronger"),
    [
        ("might", list(range(1, 11))),
        ("smallMight", [1, 2]),
        ("largeMight", [5, 6, 7, 8, 9, 10]),
        ("evenMight", [2, 4, 6, 8, 10]),
        ("oddMight", [1, 3, 5, 7, 9]),
        ("cardMight", []),
    ],
)
def test_might_goes_to_the_friends_that_it_names(modifier, stronger):
    heroes = start_fight(adding(modifier, 50)).rulebook.heroes
    assert [n for n, hero in heroes.items() if hero.intents[0].force == 6 * n] == stronger


def test_a_stronger_card_is_not_made_stronger_again_by_being_kept():
    run = adding("cardMight", 100)
    win(run, FOE)
    cards = run.pack.battle(run.encounter_at(FOE), 0, landed=False).piles.cards
    assert {card.effects[0].value // int(card.id[1:]) for card in cards} == {2}


@pytest.mark.parametrize(
    ("modifier", "amount", "reading", "expected"),
    [
        ("energy", 2, lambda battle: battle.energy, 5),
        ("energy", 99, lambda battle: battle.energy, 10),
        ("piercing", 20, lambda battle: battle.settings.ward_percent, 45),
        ("patience", 4, lambda battle: battle.rage_turn, 20),
        ("speed", 7, lambda battle: battle.allies[0].speed, 57),
        ("orbs", 2, lambda battle: len(battle.orb_health), 5),
        ("orbHealth", 3, lambda battle: sum(ally.hp for ally in battle.allies), 39),
        ("orbHealth", -99, lambda battle: sum(ally.hp for ally in battle.allies), 3),
    ],
)
def test_modifiers_apply_to_the_battle(modifier, amount, reading, expected):
    assert reading(start_fight(adding(modifier, amount))) == expected


def test_modifiers_apply_to_the_road():
    sure, rested, rich, studious, clever = (
        adding(*each)
        for each in (
            ("sureFeet", 50),
            ("rest", 1),
            ("coins", 50),
            ("experience", 40),
            ("spareMoves", 2),
        )
    )
    sure.hurt()
    rested.hurt()
    win(rested, FOE)
    assert (sure.pack.health, rested.pack.health) == (24, 21)
    rich.touch(COIN)
    win(studious, FOE)
    clever.touch(GATE)
    assert (rich.coins, studious.pack.experience, clever.phase.trial.moves_left) == (4, 7, 4)


def test_a_higher_rank_adds_amounts_and_lengthens_statuses():
    aid = Aid((*SHIELD, effect("haste", 1, 2, at="allAllies")))
    shield, haste = Perk("perk", aid=aid, ranks=3).at(3).aid.effects
    assert (shield.value, haste.value, haste.duration) == (3, 1, 6)


def test_an_aid_that_needs_a_landing_waits_for_one():
    perk = Perk("perk", aid=Aid(SHIELD), needs_landing=True)
    assert [start_fight(run_with_perks(perk), FOE, above).allies[0].shield for above in (0, 1)] == [
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("aid", "shields"),
    [
        (Aid(SHIELD), [1, 1, 1, 1]),
        (Aid(SHIELD, each_wave=True), [1, 2, 2, 2]),
        (Aid(SHIELD, every=2), [0, 0, 1, 2]),
    ],
)
def test_each_aid_applies_at_its_own_time(aid, shields):
    sleeper = sheet("sleeper", cycle=7)
    battle = party_battle(party=(3,), waves=((sleeper,), (sleeper,)), start=False)
    battle.aids = (aid,)
    perform(battle, Start())
    seen = [battle.allies[0].shield]
    knock_out(battle, *battle.foes)
    for turns in (0, 2, 2):
        flips(battle, turns)
        seen.append(battle.allies[0].shield)
    assert seen == shields


def test_a_strengthened_foe_keeps_its_timing():
    blow = intent(effect("damage", 10), effect("stun", turns=2), effect("heal", 4), name="blow")
    foe = strengthened(sheet("foe", hp=40, more=[blow]), health=150, force=200)
    damage, stun, heal = foe.intents[1].effects
    assert (foe.hp, damage.value, heal.value, stun) == (60, 20, 8, blow.effects[1])

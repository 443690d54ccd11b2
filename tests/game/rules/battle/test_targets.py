import pytest

from game.rules.battle.commands import Aim
from game.rules.battle.effects import Target
from game.rules.battle.forecast import Threat, threat_of
from game.rules.battle.targets import Use, targets_of
from tests.game.rules.battle.small_battles import (
    apply_effect,
    battle_between,
    effect,
    friend,
    party_battle,
    sheet,
)


def full_field():
    """As on screen:

    a b   g h
    c d   i j
    e f   k l
    """
    battle, *units = battle_between(
        [sheet(name) for name in "ghijkl"], [sheet(name) for name in "abcdef"]
    )
    return battle, {unit.sheet.id: unit for unit in units}


def reached(battle, target, user=None, aim=None):
    use = Use(user, Aim(aim.id if aim else None))
    return "".join(unit.sheet.id for unit in targets_of(battle, Target(target), use))


@pytest.mark.parametrize(
    ("user", "target", "expected"),
    [
        ("k", "self", "k"),
        ("k", "frontFoe", "f"),
        ("h", "backFoe", "a"),
        ("k", "weakestFoe", "c"),
        ("k", "soonestFoe", "e"),
        ("k", "frontFoes", "bdf"),
        ("k", "backFoes", "ace"),
        ("j", "laneFoes", "cd"),
        ("k", "allFoes", "abcdef"),
        ("k", "weakestAlly", "l"),
        ("g", "latestAlly", "h"),
        ("h", "frontAllies", "gik"),
        ("k", "allAllies", "ghijkl"),
        ("a", "frontFoe", "g"),
        ("a", "allFoes", "ghijkl"),
        ("a", "weakestAlly", "c"),
        (None, "frontFoe", "d"),
        (None, "allAllies", "ghijkl"),
    ],
)
def test_targets_are_seen_from_the_users_side(user, target, expected):
    battle, units = full_field()
    units["c"].hp = units["l"].hp = 5
    units["e"].counter = 1
    assert reached(battle, target, units.get(user)) == expected


def test_a_chosen_row_is_that_of_the_chosen_unit():
    battle, units = full_field()
    assert reached(battle, "chosenFoeRow", aim=units["c"]) == "ace"
    assert reached(battle, "chosenAllyRow", aim=units["k"]) == "gik"


def test_the_front_row_guards_the_back_until_it_has_fallen():
    battle, units = full_field()
    for name, next_in_front in ("fd", "db", "be"):
        apply_effect(battle, units[name], "damage", 99)
        assert reached(battle, "frontFoe", units["k"]) == next_in_front


@pytest.mark.parametrize(
    ("blow", "damage", "heavy", "area"),
    [
        (effect("damage", 6, at="frontFoe"), {2: 6}, False, False),
        (effect("damage", 7, at="frontFoe"), {2: 7}, True, False),
        (effect("damage", 1, at="allFoes"), {2: 1, 1: 1}, False, True),
        (effect("stun", turns=1, at="weakestFoe"), {1: 0}, False, False),
        (effect("shield", 9, at="allAllies"), {}, False, False),
    ],
)
def test_a_threat_says_who_would_be_hit_and_how_hard(blow, damage, heavy, area):
    battle = party_battle(party=(2, 1), waves=[[sheet("imp", blow)]])
    by_id = {friend(battle, number).id: force for number, force in damage.items()}
    assert threat_of(battle, battle.foes[0]) == Threat(by_id, heavy, area)


def test_a_light_blow_that_would_knock_out_is_heavy():
    battle = party_battle(party=(3,))
    apply_effect(battle, friend(battle, 3), "damage", 29)
    assert threat_of(battle, battle.foes[0]).heavy

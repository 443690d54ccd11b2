"""The number that a card's formula comes to."""

from dataclasses import replace

import pytest

from game.render.battle.card_total import total_of
from game.rules.battle.commands import NO_AIM, Aim
from tests.game.rules.battle.written import battle_with


@pytest.fixture
def boulder(content):
    """Choose a friend: it deals twice that friend's number."""
    return content.battle.cards["boulder_roll"]


@pytest.mark.parametrize(
    ("party", "aim", "text"),
    [((3,), NO_AIM, "6"), ((2, 2), NO_AIM, "4"), ((4, 1), NO_AIM, "2~8"), ((4, 1), Aim(1), "8")],
)
def test_a_total_is_a_range_only_while_the_choice_of_friend_matters(boulder, party, aim, text):
    assert total_of(battle_with(party, boulder), boulder, aim).text == text


def test_a_card_with_a_plain_amount_has_no_total(boulder):
    plain = replace(boulder, effects=(replace(boulder.effects[0], amount=None, value=5),))
    assert total_of(battle_with((3,), plain), plain, NO_AIM) is None


def test_a_total_leaves_out_the_friends_that_fail_its_condition(content):
    """It deals four times a twin's number, and 2 more."""
    card = content.battle.cards["chopsticks"]
    assert total_of(battle_with((5, 2, 2, 1), card), card, NO_AIM).text == "10"
    assert total_of(battle_with((5, 2, 1), card), card, NO_AIM) is None

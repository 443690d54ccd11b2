"""The number that a card's formula comes to."""

from dataclasses import replace

import pytest

from game.render.battle.card_total import amounts_of, total_of
from game.rules.battle.aims import legal_aims
from game.rules.battle.commands import NO_AIM, Aim, PlayCard
from game.rules.battle.effects import EffectType
from game.rules.battle.events import Hit
from game.rules.battle.play import perform
from tests.game.rules.battle.written import battle_with


def tag_of(card, party, aim=NO_AIM):
    total = total_of(card, amounts_of(battle_with(party, card), card, aim))
    return total and total.text


@pytest.fixture
def boulder(content):
    """Choose a friend: it deals twice that friend's number."""
    return content.battle.cards["boulder_roll"]


@pytest.mark.parametrize(
    ("party", "aim", "text"),
    [((3,), NO_AIM, "6"), ((2, 2), NO_AIM, "4"), ((4, 1), NO_AIM, "2~8"), ((4, 1), Aim(1), "8")],
)
def test_a_total_is_a_range_only_while_the_choice_of_friend_matters(boulder, party, aim, text):
    assert tag_of(boulder, party, aim) == text


def test_a_card_with_a_plain_amount_has_no_total(boulder):
    plain = replace(boulder, effects=(replace(boulder.effects[0], amount=None, value=5),))
    assert tag_of(plain, (3,)) is None


def test_a_total_leaves_out_the_friends_that_fail_its_condition(content):
    """It deals four times a twin's number, and 2 more."""
    card = content.battle.cards["chopsticks"]
    assert tag_of(card, (5, 2, 2, 1)) == "10"
    assert tag_of(card, (5, 2, 1)) == "0"


@pytest.mark.parametrize(
    ("name", "party", "text"),
    [
        ("door_guardians", (3, 3, 2, 2), "4~11"),
        ("lullaby", (4, 1), "2~8"),
        ("rolling_snow", (4, 2, 1), "15~30"),
    ],
)
def test_a_total_spans_the_friends_reached_and_the_pairs_to_choose(content, name, party, text):
    assert tag_of(content.battle.cards[name], party) == text


@pytest.mark.parametrize("party", [(3,), (4, 3, 2, 1), (3, 3, 2, 2)])
def test_every_card_with_a_formula_has_a_total_before_it_is_aimed(content, party):
    counted = [c for c in content.battle.cards.values() if any(e.amount for e in c.effects)]
    assert counted and [card.id for card in counted if tag_of(card, party) is None] == []


def test_each_blow_that_a_card_deals_is_within_its_range(content):
    checked = 0
    for card in content.battle.cards.values():
        battle = battle_with((3, 2, 2, 1), card)
        battle.energy = 10
        shown = [
            str(amount).split("~")
            for effect, amount in zip(card.effects, amounts_of(battle, card, NO_AIM), strict=True)
            if effect.amount and effect.type is EffectType.DAMAGE
        ]
        for aim in legal_aims(battle, 0) if shown else ():
            for event in perform(battle.copy(), PlayCard(0, aim)):
                if isinstance(event, Hit):
                    assert int(shown[0][0]) <= event.amount <= int(shown[0][-1]), card.id
                    checked += 1
    assert checked > 20

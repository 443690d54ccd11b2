"""With `playedCardsWait`, a card is not drawn again in the turn in which it was played."""

from game.rules.battle.commands import Mark
from game.rules.battle.events import Shuffled
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from tests.game.rules.battle.small_battles import events_of_type, flips
from tests.game.rules.battle.written import battle_with, do, on, play, written_card, written_item

DRAW = written_card(do("draw", value=1))
JAB = written_card(do("damage", "frontFoe", 1))
LASTING = written_card(triggers=[on("merge", do("damage", "frontFoe", 1))])


def with_an_old_card(*hand, **more):
    """Card 0 is in the graveyard, from an earlier turn."""
    battle = battle_with((3,), JAB, *hand, played_cards_wait=True, **more)
    battle.piles.discard(0)
    return battle


def test_without_the_setting_two_free_cards_draw_each_other():
    battle = battle_with((3,), JAB, DRAW)
    play(battle, 0)
    play(battle, 1)
    assert battle.piles.hand == [0]


def test_a_played_card_cannot_be_drawn_until_the_flip():
    battle = battle_with((3,), JAB, DRAW, played_cards_wait=True)
    play(battle, 0)
    assert play(battle, 1) is Refusal.NOTHING_TO_DRAW
    flips(battle)
    assert battle.piles.hand == [1, 0]


def test_only_the_older_cards_are_shuffled_and_only_once():
    battle = with_an_old_card(JAB, written_card(do("draw", value=3)))
    play(battle, 1)
    assert len(events_of_type(Shuffled, play(battle, 2))) == 1
    assert (battle.piles.hand, battle.piles.graveyard) == ([0], [1, 2])


def test_a_lasting_card_keeps_no_older_card_waiting():
    battle = with_an_old_card(LASTING, DRAW)
    play(battle, 1)
    play(battle, 2)
    assert battle.piles.hand == [0]


def test_a_trigger_on_a_played_card_draws_an_older_one():
    battle = with_an_old_card(JAB, items=[written_item(on("cardPlayed", do("draw", value=2)))])
    play(battle, 1)
    assert (battle.piles.hand, battle.piles.graveyard) == ([0], [1])


def test_a_discarded_card_does_not_wait():
    battle = battle_with((3,), JAB, played_cards_wait=True)
    perform(battle, Mark(0))
    flips(battle)
    assert battle.piles.hand == [0]

import pytest

from game.rules.battle.battle import BattlePhase
from game.rules.battle.commands import Merge
from game.rules.battle.events import Acted, Drew, Hit, TriggerFired, WardBroken
from game.rules.battle.play import perform
from game.rules.battle.triggers import Moment
from tests.game.rules.battle.small_battles import DUMMY, events_of_type, flips
from tests.game.rules.battle.written import (
    battle_with,
    do,
    on,
    play,
    written_card,
    written_item,
    written_unit,
)

DRAW = {"on": "wardBroken", "effects": [{"type": "draw", "value": 1}]}
ENERGY = do("energy", value=1)
MERGE = written_card(do("merge", "chosenAlly"))
SWEEP = written_card(do("damage", "allFoes", 5))


def fired(events):
    return [event.on for event in events_of_type(TriggerFired, events)]


@pytest.mark.parametrize(
    ("moment", "effect", "aim", "number"),
    [
        ("merge", do("merge", "chosenAlly"), (1, 2), 7),
        ("split", do("splitOff", "chosenAlly", 1), (1,), 4),
        ("pass", do("pass", "chosenAlly"), (1, 2), 3),
        ("act", do("trigger", "chosenAlly"), (2,), 2),
        ("wardBroken", do("trigger", "chosenAlly"), (1,), 5),
        ("knockOut", do("damage", "chosenAlly", 99), (2,), 2),
    ],
)
def test_number_is_that_of_the_friend_that_set_it_off(moment, effect, aim, number):
    item = written_item(on(moment, do("energy", value={"per": "number"})))
    battle = battle_with((5, 2), written_card(effect), items=[item], foes=[written_unit(ward=5)])
    events = play(battle, 0, *aim)
    assert events_of_type(TriggerFired, events) == [TriggerFired(moment, None, None, "charm")]
    assert battle.energy == 3 + number


def test_making_ten_breaks_every_ward_and_each_draws_a_card():
    ten = on("merge", do("breakWard", "allFoes"), when={"exactly": 10})
    foes = [written_unit(ward=4), written_unit(question={"sum": 7}), DUMMY]
    items, deck = [written_item(ten, DRAW)], [SWEEP] * 3
    battle = battle_with((5, 3, 2), MERGE, MERGE, items=items, foes=foes, deck=deck)
    assert fired(play(battle, 0, 1, 2)) == []
    events = play(battle, 1, 1, 3)
    assert events_of_type(WardBroken, events) == [WardBroken(5, None, 1), WardBroken(4, 4, 1)]
    assert len(events_of_type(Drew, events)) == 2


def test_nothing_fires_in_preparation():
    battle = battle_with((2, 1), items=[written_item(on("merge", ENERGY))], start=False)
    assert (fired(perform(battle, Merge(1, 2))), battle.energy) == ([], 3)


def test_twins_that_trigger_each_other_each_act_once_more():
    battle = battle_with((2, 2), items=[written_item(on("act", do("quicken", "twin", 9)))])
    assert [act.unit for act in events_of_type(Acted, flips(battle, 3))] == [2, 1, 2, 1]


def test_each_step_adds_to_the_next_ones_blow():
    item = written_item(on("act", do("empower", "nextStep", {"per": "number"}, duration=1)))
    hits = events_of_type(Hit, flips(battle_with((2, 1, 3), items=[item]), 3))
    assert [hit.amount for hit in hits] == [4, 8 + 1, 12 + 2]


def test_a_lasting_card_leaves_the_deck_and_answers_later_cards_up_to_its_limit():
    lasting = written_card(triggers=[on("cardPlayed", ENERGY, limit=1)])
    battle = battle_with((3,), lasting, SWEEP, SWEEP, SWEEP)
    assert fired(play(battle, 0)) == []
    assert (battle.piles.lasting, battle.piles.graveyard) == ((0,), [])
    assert fired(play(battle.copy(), 1)) == fired(play(battle, 1)) == [Moment.CARD_PLAYED]
    assert fired(play(battle, 2)) == []
    flips(battle)
    assert fired(play(battle, 3)) == [Moment.CARD_PLAYED]


def test_a_trigger_that_changes_nothing_is_not_shown_and_keeps_its_limit():
    item = written_item(on("cardPlayed", do("heal", "allAllies", 1), limit=1))
    battle = battle_with((3,), SWEEP, SWEEP, items=[item])
    assert fired(play(battle, 0)) == []
    battle.allies[0].hp -= 1
    assert fired(play(battle, 1)) == [Moment.CARD_PLAYED]


def test_a_flip_trigger_can_win_the_battle():
    battle = battle_with((3,), items=[written_item(on("flip", do("damage", "allFoes", 999)))])
    flips(battle)
    assert battle.stage is BattlePhase.WON


def test_a_heros_trigger_comes_and_goes_with_its_number():
    shield = do("shield", "self", {"per": "number"})
    four = written_unit(number=4, triggers=[on("merge", shield, own=True)])
    battle = battle_with((2, 2, 1, 1), MERGE, MERGE, MERGE, heroes=[four])
    assert fired(play(battle, 0, 1, 2)) == [Moment.MERGE]
    assert fired(play(battle, 1, 3, 4) + play(battle, 2, 1, 3)) == []
    assert battle.units[1].shield == 4


def test_a_foe_answers_a_friend_only_while_it_stands():
    foe = written_unit(hp=5, triggers=[on("merge", do("damage", "thatFriend", {"per": "number"}))])
    battle = battle_with((2, 2, 1), MERGE, SWEEP, MERGE, foes=[foe, DUMMY])
    assert events_of_type(Hit, play(battle, 0, 1, 2)) == [Hit(1, 4, 4, 0, 0, 36)]
    assert fired(play(battle, 1) + play(battle, 2, 1, 3)) == []


def test_a_triggers_effects_do_not_set_off_its_own_rank_but_a_unit_answers_its_own_fall():
    item = written_item(on("foeKnockOut", do("damage", "allFoes", 10)))
    egg = written_unit(hp=15, triggers=[on("foeKnockOut", do("summon", unit="imp"), own=True)])
    battle = battle_with((3,), SWEEP, items=[item], foes=[written_unit(hp=5), egg])
    assert [event.unit for event in events_of_type(TriggerFired, play(battle, 0))] == [None, 3]
    assert ([(foe.sheet.id, foe.hp) for foe in battle.foes], battle.over) == ([("imp", 10)], False)


def test_a_knock_out_by_poison_sets_off_triggers():
    card = written_card(do("poison", "allFoes", 5, duration=1))
    item = written_item(on("foeKnockOut", ENERGY))
    battle = battle_with((3,), card, items=[item], foes=[written_unit(hp=5), DUMMY])
    play(battle, 0)
    assert fired(flips(battle)) == [Moment.FOE_KNOCK_OUT]

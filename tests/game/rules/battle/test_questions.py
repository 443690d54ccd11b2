import pytest

from game.rules.battle.events import BlowCounted, Hit
from game.rules.battle.resolving import resolve
from game.rules.battle.targets import Use
from tests.game.rules.battle.small_battles import effect, events_of_type
from tests.game.rules.battle.written import NAME, WAIT, battle_with, written_unit

PARTY = (1, 2, 2, 5)
ONE, TWO, OTHER_TWO, FIVE = range(1, 5)


def strike(battle, unit, hits=1):
    user = battle.units.get(unit)
    resolve(battle, [effect("damage", 8, at="frontFoe")] * hits, Use(user))
    return battle.take_events()


@pytest.mark.parametrize(
    ("question", "strikers", "damage"),
    [
        ({"from": "odd"}, [TWO, None, FIVE, TWO], [2, 2, 8, 8]),
        ({"from": "odd", "stays": True}, [TWO, FIVE, TWO, ONE], [2, 8, 2, 8]),
        ({"from": "twin"}, [FIVE, TWO], [2, 8]),
        ({"equalBlows": 2}, [TWO, TWO, FIVE, OTHER_TWO, ONE], [2, 2, 2, 8, 8]),
        ({"sum": 7}, [TWO, None, FIVE, ONE], [2, 2, 8, 8]),
        ({"sum": 7}, [ONE, TWO, FIVE], [2, 2, 8]),
        ({"sum": 7}, [FIVE, ONE, TWO, FIVE], [2, 2, 2, 8]),
        ({"sum": 3, "stays": True}, [ONE, TWO, ONE, FIVE, TWO, ONE], [2, 8, 2, 2, 2, 8]),
    ],
)
def test_a_question_stops_most_damage_until_it_is_answered(question, strikers, damage):
    battle = battle_with(PARTY, foes=[written_unit(question=question)])
    events = [event for unit in strikers for event in strike(battle, unit)]
    assert [hit.amount for hit in events_of_type(Hit, events)] == damage


def test_an_action_that_hits_twice_is_one_blow():
    battle = battle_with(PARTY, foes=[written_unit(question={"sum": 4, "stays": True})])
    events = strike(battle, TWO, hits=2) + strike(battle, OTHER_TWO, hits=2)
    assert [hit.amount for hit in events_of_type(Hit, events)] == [2, 2, 8, 8]
    counted = [BlowCounted(5, (2,), False), BlowCounted(5, (2, 2), True)]
    assert events_of_type(BlowCounted, events) == counted


def test_a_phases_ward_or_question_replaces_the_one_before():
    intents = [{"id": "wait", "name": NAME, "effects": [WAIT]}]
    phases = [
        {"below": 99, "question": {"sum": 9}, "intents": intents},
        {"below": 96, "ward": 3, "intents": intents},
    ]
    battle = battle_with(PARTY, foes=[written_unit(hp=100, ward=4, phases=phases)])
    (foe,) = battle.foes
    strike(battle, ONE)
    assert (foe.ward, foe.question.number) == (None, 9)
    strike(battle, ONE)
    assert (foe.ward, foe.question, foe.blows) == (3, None, ())

import pickle
from dataclasses import replace

import pytest

from game.rules.battle.amounts import Condition, ConditionKind
from game.rules.battle.encounter import Aid
from game.rules.battle.events import Flipped
from game.rules.battle.triggers import Moment, Trigger
from tests.game.rules.battle.small_battles import JAB, party_battle

TRIGGERS = (Trigger(Moment.FLIP, (JAB,)),)


def test_mustering_keeps_the_listeners_until_a_trigger_comes_or_goes():
    battle = party_battle()
    before, foe = battle.listeners, battle.foes[0]
    battle.muster()
    assert battle.listeners is before

    battle.aids = (Aid((), triggers=TRIGGERS),)
    foe.sheet = replace(foe.sheet, triggers=TRIGGERS)
    battle.muster()
    (group,) = battle.listeners.by_event[Flipped]
    assert [listener.owner for listener in group.listeners] == [None, foe.id]
    assert not before.by_event, "a copy of the battle may share them"


@pytest.mark.parametrize("kind", ConditionKind)
def test_a_condition_can_be_pickled_after_it_has_been_tested(kind):
    battle, condition = party_battle(), Condition(kind, 2)
    is_met = condition.test.is_met(battle, battle.allies[0])
    loaded = pickle.loads(pickle.dumps(condition))
    assert loaded == condition
    assert loaded.test.is_met(battle, battle.allies[0]) == is_met

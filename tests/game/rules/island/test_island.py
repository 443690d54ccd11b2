import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.island.commands import (
    IslandRefusal,
    KeepStatue,
    PlaceProp,
    PutAway,
    RemoveStatue,
    TakeOff,
    Wear,
    apply,
)
from game.rules.island.island import Island
from game.rules.island.plan import Gift, GiftKind, IslandPlan
from game.space.vector import Vec3

POND = Vec3(3, 0, 0)
FOOTPRINTS = {"bench": 1.0, "tree": 1.5, "swing": 1.2, "castle": 9.0}
GIFTS = [
    *(Gift(GiftKind.COSTUME, name) for name in ("hat_crown", "hat_gat", "cape_gold")),
    *(Gift(GiftKind.PROP, name) for name in FOOTPRINTS),
    *(Gift(GiftKind.PLINTH, name) for name in ("first", "second")),
]
PLAN = IslandPlan(tuple(enumerate(GIFTS, 1)), 8.0, FOOTPRINTS, ((POND, 2.0),))
FULL = Island().receiving(GIFTS)
TOWER = {4: Vec3(2, 3.5, 1), 7: Vec3(2, 4.5, 1)}


def after(*commands, island=FULL):
    for command in commands:
        island = apply(island, command, PLAN)
    return island


def test_a_gift_arrives_once_and_is_new_until_it_is_seen():
    island = Island().receiving(PLAN.gifts_by(2)).having_seen(GIFTS[0])
    assert island.receiving(PLAN.gifts_by(3)).unseen == (GIFTS[1], GIFTS[2])


def test_an_animal_moves_in_at_its_first_rescue():
    island = Island().having_rescued("duck").having_rescued("fox").having_rescued("duck")
    assert island.animals == {"duck": 2, "fox": 1}
    assert [gift.id for gift in island.unseen] == ["duck", "fox"]


def test_a_hat_replaces_a_hat_but_not_a_cape():
    island = after(
        Wear(3, "hat_crown"), Wear(3, "cape_gold"), Wear(3, "hat_gat"), Wear(4, "hat_gat")
    )
    assert island.worn == {3: {"hat_gat", "cape_gold"}, 4: {"hat_gat"}}
    assert after(Wear(3, "hat_gat"), TakeOff(3, "hat_gat")) == FULL


def test_a_prop_stands_where_it_is_dropped_and_does_not_block_itself():
    island = after(PlaceProp("bench", Vec3(-2, 1, 2)), PlaceProp("bench", Vec3(-2.1, 0, 2)))
    assert island.props["bench"] == Vec3(-2.1, 0, 2)
    assert after(PutAway("bench"), island=island) == FULL


@given(st.lists(st.tuples(st.floats(-7, 7), st.floats(-7, 7)), min_size=3, max_size=3))
def test_sloppy_drops_end_on_free_ground(drops):
    props = ("bench", "tree", "swing")
    island = after(*(PlaceProp(p, Vec3(x, 0, z)) for p, (x, z) in zip(props, drops, strict=True)))
    discs = [(island.props[prop], FOOTPRINTS[prop]) for prop in props]
    assert all(centre.length() + radius <= PLAN.radius for centre, radius in discs)
    for (one, radius), (other, other_radius) in itertools.combinations([*discs, (POND, 2)], 2):
        assert math.dist(one, other) >= radius + other_radius


def test_a_statue_keeps_its_shape_and_takes_the_first_empty_plinth():
    island = after(KeepStatue(TOWER), KeepStatue(TOWER), RemoveStatue("first"))
    assert island.statues["first"] is None
    assert island.statues["second"].orbs == (Vec3(0, 0, 0), Vec3(0, 1, 0))
    replaced = after(KeepStatue({1: POND}, "second"), island=island)
    assert replaced.statues["second"].orbs == (Vec3(0, 0, 0),)


@pytest.mark.parametrize(
    ("commands", "refusal"),
    [
        ([Wear(3, "hat_chef")], IslandRefusal.NOT_OWNED),
        ([Wear(11, "hat_gat")], IslandRefusal.NO_SUCH_NUMBER),
        ([TakeOff(3, "hat_gat")], IslandRefusal.NOT_WORN),
        ([PlaceProp("boat", POND)], IslandRefusal.NOT_OWNED),
        ([PlaceProp("bench", Vec3(30, 0, 0))], IslandRefusal.OFF_THE_ISLAND),
        ([PlaceProp("bench", Vec3(math.nan, 0, 0))], IslandRefusal.OFF_THE_ISLAND),
        ([PlaceProp("castle", POND)], IslandRefusal.NO_ROOM),
        ([PutAway("boat")], IslandRefusal.NOT_OWNED),
        ([PutAway("bench")], IslandRefusal.NOT_PLACED),
        ([KeepStatue(TOWER)] * 3, IslandRefusal.NO_EMPTY_PLINTH),
        ([KeepStatue(TOWER, "third")], IslandRefusal.NOT_OWNED),
        ([KeepStatue({})], IslandRefusal.NOT_A_FRIEND),
        ([RemoveStatue("first")], IslandRefusal.NO_STATUE),
    ],
)
def test_refusals(commands, refusal):
    assert after(*commands) is refusal

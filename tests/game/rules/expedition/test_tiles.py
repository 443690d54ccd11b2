import pytest

from game.rules.expedition.beat import (
    BEAT,
    BLINK_OVERLAP,
    BLINK_STAY,
    CYCLE,
    GUST_TICKS,
    blink_left,
)
from game.rules.expedition.events import Harm, Hurt, Jumped, Landed, Sprang
from game.rules.expedition.movement import SPRING_HEIGHT
from game.rules.expedition.road import DAZE_TICKS, step
from game.rules.expedition.runner import HALF_WIDTH
from game.rules.expedition.terrain import BLINKS, TileCell
from tests.game.rules.expedition.small_stages import (
    DOWN,
    JUMP,
    LEAP,
    LEFT,
    RIGHT,
    STILL,
    hold,
    peak,
    road_of,
    until,
)


def test_walls_and_the_end_of_the_road_stop_the_runner():
    road = road_of(".@..#.\n######")
    assert hold(road, RIGHT, 60)[0].runner.x == 4 - HALF_WIDTH
    assert hold(road, LEFT, 60)[0].runner.x == HALF_WIDTH


def test_a_ledge_is_jumped_through_stood_on_and_dropped_through():
    road = road_of("""
        ====
        .@..
        ####
    """)
    road, _ = until(road, JUMP, Landed)
    assert road.runner.y == 3
    assert hold(road, DOWN, 60)[0].runner.y == 1


@pytest.mark.parametrize(
    ("drawn", "harm"), [(".@.^..\n######", Harm.HAZARD), (".@....\n###...", Harm.PIT)]
)
def test_a_hurt_returns_the_runner_to_the_last_safe_ground(drawn, harm):
    road, hurt = until(road_of(drawn.replace("\n", "....\n") + "...."), RIGHT, Hurt)
    assert hurt.by is harm
    assert (road.runner.x, road.runner.y) == (2.5, 1)
    assert hold(road, RIGHT, DAZE_TICKS)[0].runner.x == 2.5
    assert hold(road, RIGHT, DAZE_TICKS + 1)[0].runner.x > 2.5


def test_grazing_a_hazard_does_not_hurt():
    assert hold(road_of(".@.^..\n######", x=2.8), STILL, 5)[1] == []


@pytest.mark.parametrize("keys", [STILL, JUMP])
@pytest.mark.parametrize("height", [1.0, 5.0])
def test_a_spring_throws_to_one_height_however_it_is_hit(keys, height):
    road = road_of("@.T.\n####", x=2.5, y=height, on_ground=False)
    road, sprang = until(road, keys, Sprang)
    assert sprang.spring == TileCell(2, 1)
    assert peak(road, keys) == pytest.approx(1 + SPRING_HEIGHT, abs=0.3)


@pytest.mark.parametrize(
    "drawn",
    [
        "@.MM-----\n#........",
        "..|......\n..|......\n..|......\n@.MM.....\n#........",
        "..MM.....\n..|......\n..|......\n@.|......\n#........",
    ],
)
def test_a_mover_carries_its_rider_all_the_way_round(drawn):
    road = road_of(drawn, x=3.0, on_ground=False)
    (mover,) = road.stage.movers
    road = road._replace(runner=road.runner._replace(y=mover.at(0).y))
    for _ in range(CYCLE):
        road, _ = step(road, STILL)
        left, top = mover.at(road.tick)
        assert road.runner.riding == mover
        assert (road.runner.x - left, road.runner.y) == pytest.approx((1, top))
    assert road.safe == road.stage.start
    assert Jumped() in step(road, JUMP)[1]


def test_a_wall_pushes_a_rider_off_its_mover():
    road = road_of(".....#...\n@.MM-----\n#........", x=3.0, y=2.0, on_ground=False)
    assert until(road, STILL, Hurt)[1].where.x == pytest.approx(5 - HALF_WIDTH)


def test_wind_carries_a_jump_while_it_blows_and_never_moves_a_runner_on_the_ground():
    def reach(air, tick):
        road = road_of("\n".join([*[air * 20] * 5, "@" + air * 19, "#" * 20]), x=5.5)
        assert hold(road, STILL, BEAT)[0].runner.x == 5.5
        return until(road._replace(tick=tick), LEAP, Landed)[0].runner.x - 5.5

    reduced_motion = reach(".", 20)
    assert reach("<", 20) + 3 < reduced_motion < reach(">", 20) - 3
    assert reach("<", GUST_TICKS) == reduced_motion == reach(">", GUST_TICKS)


def test_a_blinking_ledge_holds_until_it_goes_and_is_never_safe_ground():
    road, _ = hold(road_of("@.......\n#111....", x=2.5), STILL, BLINK_STAY - 1)
    assert road.runner.on_ground
    assert not step(road, STILL)[0].runner.on_ground
    assert until(road, STILL, Hurt)[0].runner.x == 0.5


def test_the_two_kinds_of_blinking_ledge_overlap_and_leave_no_gap():
    there = [sum(blink_left(tile, tick) > 0 for tile in BLINKS) for tick in range(BEAT)]
    assert (there.count(0), there.count(2)) == (0, 2 * BLINK_OVERLAP)

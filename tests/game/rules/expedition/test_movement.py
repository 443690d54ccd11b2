import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.expedition.collision import is_blocked
from game.rules.expedition.events import Hurt, Jumped, Landed
from game.rules.expedition.movement import (
    BUFFER_TICKS,
    FASTEST_FALL,
    GRACE_TICKS,
    HANG_SPEED,
    RUN_SPEED,
)
from game.rules.expedition.road import step
from game.rules.expedition.runner import HALF_WIDTH, HEIGHT, Keys
from tests.game.rules.expedition.small_stages import (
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

FLAT = """
    .@..................
    ####################
"""
CLIFF = """
    .@..........
    ###.........
    ###.........
    ###.........
    ############
"""
OVERHANG = """
    ..##..
    ......
    .@....
    ######
"""


def test_full_speed_and_a_full_stop_each_take_under_a_tenth_of_a_second():
    road, _ = hold(road_of(FLAT), RIGHT, 5)
    assert road.runner.vx == RUN_SPEED
    assert hold(road, STILL, 5)[0].runner.vx == 0


def test_the_runner_faces_the_way_it_last_went():
    road, _ = hold(road_of(FLAT), LEFT, 2)
    assert hold(road, STILL, 9)[0].runner.facing == -1


def test_the_longer_jump_is_held_the_higher_it_goes():
    heights = [peak(hold(road_of(FLAT), JUMP, ticks)[0], STILL) - 1 for ticks in (1, 6, 12, 22)]
    assert heights == sorted(set(heights))
    assert 1 < heights[0] < 2
    assert 3 < heights[-1] < 4


def test_a_held_jump_hangs_at_its_top():
    def ticks_at_the_top(keys):
        road, _ = hold(road_of(FLAT), JUMP, 18)
        return sum(abs(hold(road, keys, n)[0].runner.vy) < HANG_SPEED for n in range(15))

    assert ticks_at_the_top(JUMP) >= 2 * ticks_at_the_top(STILL) > 0


def test_holding_jump_jumps_once():
    assert hold(road_of(FLAT), JUMP, 200)[1].count(Jumped()) == 1


def test_there_is_no_second_jump_in_the_air():
    road, _ = hold(hold(road_of(FLAT), JUMP, 1)[0], STILL, 1)
    assert Jumped() not in hold(road, JUMP, 10)[1]


@pytest.mark.parametrize(("late", "jumps"), [(GRACE_TICKS, True), (GRACE_TICKS + 1, False)])
def test_a_jump_still_works_just_after_an_edge(late, jumps):
    road = road_of(CLIFF)
    while road.runner.on_ground:
        road, _ = step(road, RIGHT)
    road, _ = hold(road, RIGHT, late - 1)
    assert (Jumped() in step(road, LEAP)[1]) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(BUFFER_TICKS - 1, True), (BUFFER_TICKS, False)])
def test_a_jump_pressed_just_before_landing_is_buffered(early, jumps):
    falling = road_of(FLAT, y=6.0, on_ground=False)
    landed, _ = until(falling, STILL, Landed)
    road, _ = hold(falling, STILL, landed.tick - early)
    assert (Jumped() in hold(road, JUMP, 20)[1]) == jumps


@pytest.mark.parametrize("x", [1.9, 4.1])
def test_a_head_that_clips_a_corner_slides_round_it(x):
    assert peak(road_of(OVERHANG, x=x), JUMP) > 4


def test_a_head_well_under_a_ceiling_bumps():
    assert peak(road_of(OVERHANG, x=2.2), JUMP) == pytest.approx(3 - HEIGHT)


@pytest.mark.parametrize(("y", "lifted"), [(3.85, True), (3.6, False)])
def test_feet_that_just_miss_a_top_are_lifted_on_to_it(y, lifted):
    road = road_of(CLIFF, x=3 + HALF_WIDTH, y=y, vx=-RUN_SPEED, on_ground=False)
    assert (hold(road, LEFT, 6)[0].runner.y == 4) == lifted


@pytest.mark.parametrize(("wall", "climbed"), [(3, True), (4, False)])
def test_a_jump_climbs_three_tiles_and_never_four(wall, climbed):
    road = road_of("\n".join([*["..#####"] * (wall - 1), ".@#####", "#######"]))
    assert (hold(road, LEAP, 40)[0].runner.x > 2) == climbed


def test_a_long_fall_lands_at_the_fastest_speed_on_the_thinnest_floor():
    road, landed = until(road_of(".@..\n====", y=50.0, on_ground=False), STILL, Landed)
    assert (landed.speed, road.runner.y) == (FASTEST_FALL, 1)


random_tiles = st.lists(st.text("....###==T<>12", min_size=10, max_size=10), min_size=5, max_size=5)
random_keys = st.lists(
    st.tuples(st.tuples(*[st.booleans()] * 4).map(Keys._make), st.integers(1, 25)),
    min_size=15,
    max_size=40,
)


@given(random_tiles, random_keys)
def test_no_keys_put_the_runner_in_a_wall_or_through_the_floor(rows, presses):
    left = ["|.", "|.", "|.", "MM"]
    drawn = [*map(str.__add__, left, rows[:4]), "@.MM--" + rows[4][4:], "#" * 12]
    road = road_of("\n".join(drawn))
    for keys, ticks in presses:
        for _ in range(ticks):
            before = road.runner
            road, events = step(road, keys)
            runner = road.runner
            assert not any(isinstance(event, Hurt) for event in events)
            assert not is_blocked(road.stage.terrain, runner.x, runner.y)
            assert runner.y >= 1
            assert abs(runner.x - before.x) < 0.75
            assert abs(runner.y - before.y) < 0.75

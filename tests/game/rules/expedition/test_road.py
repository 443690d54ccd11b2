import pytest

from game.rules.expedition.beat import BEAT
from game.rules.expedition.events import DoorShut, Entered, Hurt, Touched
from game.rules.expedition.road import cleared, set_out, step, stepped_back
from game.rules.expedition.runner import HALF_WIDTH
from game.rules.expedition.stage import BOSS_ROOM, BUILD_UP
from tests.game.rules.expedition.small_stages import (
    JUMP,
    LEAP,
    LEFT,
    RIGHT,
    STILL,
    file_of,
    hold,
    road_of,
    until,
)

HIGH_ROAD = """
    .@........
    ==========
    ..........
    ..........
    ....{}.....
    ##########
"""


def test_walking_into_a_foe_is_not_landing_on_it():
    _, touched = until(road_of(".@..f...\n########"), RIGHT, Touched)
    assert not touched.from_above


def test_landing_on_a_foe_is_from_above_and_the_fight_ends_on_its_ground():
    road, touched = until(road_of(".@....f.\n########"), LEAP, Touched)
    assert touched.from_above
    road = cleared(road, touched.spot)
    assert (road.runner.x, road.runner.y, road.runner.on_ground) == (6.5, 1, True)
    assert hold(road, JUMP, 30)[1] == []


@pytest.mark.parametrize(
    ("letter", "met"), [*((x, True) for x in "FEOG"), *((x, False) for x in "f*?")]
)
def test_only_dodgeable_foes_coins_and_items_can_be_passed_overhead(letter, met):
    _, events = hold(road_of(HIGH_ROAD.format(letter)), RIGHT, 60)
    assert any(isinstance(event, Touched) for event in events) == met


def test_a_patrolling_foe_walks_its_patrol_and_meets_a_runner_who_waits():
    road = road_of("@._f__..\n########", x=6.2)
    (foe, _) = road.stage.spots
    assert [foe.at(tick).x for tick in (0, BEAT // 2, BEAT)] == [2.5, 5.5, 2.5]
    assert 0 < until(road, STILL, Touched)[0].tick < BEAT // 2


def test_taking_a_coin_does_not_disturb_a_jump():
    road, touched = until(road_of("..*.\n....\n@...\n####"), LEAP, Touched)
    assert cleared(road, touched.spot).runner == road.runner


def test_a_gate_is_a_wall_until_it_is_opened():
    road, touched = until(road_of(".@...G....\n##########"), RIGHT, Touched)
    assert hold(road, LEAP, 60)[0].runner.x == 5 - HALF_WIDTH
    assert hold(stepped_back(road, touched.spot), STILL, 30)[1] == []
    assert hold(cleared(road, touched.spot), RIGHT, 30)[0].runner.x > 6


def test_each_section_is_entered_once_and_the_door_shuts_for_good():
    road, first = until(road_of(".@..\n####"), RIGHT, Entered)
    road, second = until(hold(road, LEFT, 20)[0], RIGHT, Entered)
    assert (first.section.index, second.section.index) == (BUILD_UP, BOSS_ROOM)
    road, _ = until(road, RIGHT, DoorShut)
    road, events = hold(road, LEFT, 60)
    assert (road.runner.x, events) == (road.stage.door.column + 1 + HALF_WIDTH, [])


def test_a_fall_after_leaping_through_the_door_stays_in_the_boss_room():
    road = set_out(file_of(".@..\n####", boss_room="............B.\n##..........##").stage)
    road, _ = until(hold(road, RIGHT, 42)[0], LEAP, Hurt)
    assert road.runner.x == road.stage.door.column + 1.5


def test_a_step_does_not_change_the_road_it_was_given():
    road, _ = hold(road_of(".@..\n####"), LEAP, 5)
    assert step(road, LEAP) == step(road, LEAP)
    assert road.tick == 5

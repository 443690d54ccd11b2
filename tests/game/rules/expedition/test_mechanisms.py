import pytest

from game.rules.expedition import events as happened
from game.rules.expedition.collision import is_blocked
from game.rules.expedition.events import Clung, LeftIron, Touched
from game.rules.expedition.mechanisms import (
    BROKEN_TICKS,
    broken_for,
    is_door_open,
    is_floating,
    mover_at,
    orbs_on,
)
from game.rules.expedition.road import cleared, put_back, set_out, step
from game.rules.expedition.runner import Cling, Keys, Runner
from game.rules.expedition.terrain import Tile, TileCell
from tests.game.rules.expedition.small_stages import (
    DOWN,
    JUMP,
    LEAP,
    LEFT,
    RIGHT,
    STILL,
    file_of,
    hold,
    peak,
    until,
)

DOOR = """
    ......#.....
    ......D.....
    @.P...D...{}.
    ############
"""
TWO = [{"orbs": 2, "door": 1}]


def standing(drawn, column, row=1, orbs=5, **numbers):
    road = set_out(file_of(drawn, **numbers).stage, orbs=orbs)
    return road._replace(runner=Runner.standing_in(TileCell(column, row)))


def press(road, times=1):
    events = []
    for keys in [DOWN, DOWN, STILL] * times:
        road, more = step(road, keys)
        events += more
    return road, events


def kinds(events):
    return [type(event).__name__ for event in events]


def test_a_plate_counts_opens_shuts_at_one_too_many_and_then_gives_all_back():
    road, events = press(standing(DOOR.format("."), 2, plates=TWO), 4)
    (plate,), (door,) = road.stage.plates, road.stage.plate_doors
    assert events == [
        happened.OrbLeft(plate, 1),
        happened.OrbLeft(plate, 2),
        happened.PlateDoorOpened(door),
        happened.OrbLeft(plate, 3),
        happened.PlateDoorShut(door),
        happened.OrbsTakenBack(plate, 3),
    ]
    assert road.carried == 5 and hold(road, RIGHT, 60)[0].runner.x < door.column
    assert hold(press(road, 2)[0], RIGHT, 60)[0].runner.x > door.column + 1


def test_the_hero_keeps_one_orb():
    road, _ = press(standing("@.P..P\n######", 2, orbs=4, plates=[{}, {}]), 3)
    assert (road.carried, orbs_on(road, road.stage.plates[0])) == (1, 3)
    assert kinds(press(road)[1]) == ["OrbsTakenBack"]
    at_the_other = road._replace(runner=Runner(5.5, 1))
    assert kinds(press(at_the_other)[1]) == ["NoOrbToSpare"]


def test_a_plate_that_cannot_be_filled_calls_back_the_orbs_of_the_others():
    road = standing("......#.\n@P.P..D.\n########", 1, orbs=4, plates=[{}, *TWO])
    road, events = press(press(road, 2)[0]._replace(runner=Runner(3.5, 1)), 2)
    assert (kinds(events), road.carried) == (["OrbLeft", "OrbsTakenBack", "OrbsReturned"], 4)


def test_a_door_that_two_plates_name_needs_both():
    plates = [{"orbs": 1, "door": 1}, {"orbs": 2, "door": 1}]
    road, _ = press(standing("......#.\n@P.P..D.\n########", 1, plates=plates))
    assert not is_door_open(road, road.stage.plate_doors[0])
    road, _ = press(road._replace(runner=Runner(3.5, 1)), 2)
    assert is_door_open(road, road.stage.plate_doors[0])


@pytest.mark.parametrize("letter", "FfOGR.")
def test_left_orbs_come_back_at_a_spot_a_recall_or_the_end_of_the_section(letter):
    road, _ = press(standing(DOOR.format(letter), 2, plates=TWO), 2)
    road, returned = until(road, RIGHT, happened.OrbsReturned)
    assert (len(returned.plates), road.carried) == (2, 5)
    assert road.runner.x == pytest.approx(12 if letter == "." else 10, abs=0.5)


def test_a_coin_does_not_call_them_back():
    road, _ = press(standing(DOOR.format("*"), 2, plates=TWO), 2)
    road, touched = until(road, RIGHT, Touched)
    assert cleared(road, touched.spot).carried == 3


def test_a_door_opens_from_behind_and_shuts_only_when_the_party_is_through():
    road, events = hold(standing(DOOR.format("."), 10, plates=TWO), LEFT, 50)
    assert kinds(events) == ["PlateDoorOpened", "PlateDoorShut"] and road.runner.x < 5
    road, events = hold(standing(DOOR.format("."), 6, plates=TWO), STILL, 50)
    assert is_door_open(road, road.stage.plate_doors[0]) and not events


def test_a_lift_runs_only_at_its_number_and_then_goes_home_without_a_jump():
    drawn = "....|.\n....|.\n....|.\n@.P.LL\n######"
    road = standing(drawn, 2, plates=[{"orbs": 1, "lift": 1}])
    (lift,) = road.stage.lifts
    assert mover_at(hold(road, STILL, 60)[0], lift).y == 2
    road, events = press(road)
    assert kinds(events) == ["OrbLeft", "LiftStarted"]
    rider = road._replace(runner=Runner(5, 2, riding=lift))
    assert peak(rider, STILL, 130) == 5
    road, events = press(hold(road, STILL, 60)[0])
    assert kinds(events) == ["OrbLeft", "LiftStopped"]
    heights = [mover_at(road := step(road, STILL)[0], lift).y for _ in range(70)]
    assert heights == sorted(heights, reverse=True) and heights[0] > 3 and road.lift_ticks == ()


UPDRAFT = "....U###\n" * 3 + "....*###\n....U###\n@.P.U###\n########"


def test_an_updraft_lifts_a_light_party_on_to_the_floor_beside_its_top():
    road = standing(UPDRAFT, 2, plates=[{}], light=3)
    assert road.stage.terrain.at(4, 3) is Tile.UPDRAFT
    assert peak(press(road)[0], RIGHT, 90) == 1
    road, events = hold(press(road, 2)[0], RIGHT, 80)
    assert (road.runner.y, kinds(events).count("CaughtUpdraft")) == (7, 1)


def test_a_party_bobs_on_an_updraft_and_sinks_with_down():
    road, events = hold(standing(UPDRAFT, 4, orbs=3, plates=[{}], light=3), STILL, 300)
    assert is_floating(road) and kinds(events).count("CaughtUpdraft") == 1
    assert hold(road, DOWN, 60)[0].runner.y == 1


def test_a_cracked_floor_breaks_under_a_heavy_party_and_comes_back():
    drawn = "@......\n##%%%##\n##...##\n#######"
    light, _ = hold(standing(drawn, 3, 3, orbs=7, heavy=8), DOWN, 30)
    assert light.runner.y == 3
    road, events = hold(light._replace(orbs=8), STILL, 30)
    assert (road.runner.y, kinds(events)) == (1, ["FloorBroke", "Landed"])
    assert broken_for(road, road.stage.cracked_floors[0])
    road, events = hold(road, STILL, BROKEN_TICKS)
    assert (kinds(events), road.broken_ticks) == (["FloorRestored"], ())
    assert hold(road._replace(orbs=7), JUMP, 60)[0].runner.y == 3


IRON = """
    ..IIIIII....
    .......I....
    .......I....
    .......I....
    .......I....
    @......I....
    ############
"""


def test_a_party_rolls_up_iron_and_over_the_top_without_turning_back():
    road, xs, ys, events = standing(IRON.replace("IIIIII", ".....I"), 5), [], [], []
    while road.runner.x < 7.5:
        road, more = step(road, RIGHT)
        xs, ys, events = [*xs, road.runner.x], [*ys, road.runner.y], events + more
        assert not is_blocked(road.stage.terrain, xs[-1], ys[-1]) and road.tick < 70
    assert (xs, ys, ys[-1]) == (sorted(xs), sorted(ys), 7)
    assert events == [Clung(Cling.WALL), LeftIron()]


def test_it_rolls_from_a_wall_on_to_a_ceiling_and_falls_off_its_end():
    road, events = hold(standing(IRON, 5), RIGHT, 90)
    assert events == [Clung(Cling.WALL), Clung(Cling.CEILING)]
    assert hold(road, STILL, 30)[0].runner[:2] == road.runner[:2]
    road, _ = until(road, LEFT, LeftIron)
    assert road.runner.x == pytest.approx(1.6, abs=0.15) and road.runner.y > 5


@pytest.mark.parametrize("keys", [DOWN, JUMP, Keys(right=True, down=True)])
@pytest.mark.parametrize("ticks", [25, 90], ids=["wall", "ceiling"])
def test_down_or_jump_lets_go(keys, ticks):
    road, _ = hold(
        standing(IRON.replace("IIIIII", "IIIIII" if ticks > 30 else ".....I"), 5), RIGHT, ticks
    )
    assert road.runner.cling
    road, events = hold(road, keys, 80)
    assert (road.runner.y, events[0]) == (1, LeftIron())


def test_a_jump_into_an_iron_ceiling_holds_and_plain_stone_does_not():
    drawn = "..III...\n........\n........\n........\n........\n@.......\n########"
    for tile, cling in (("I", Cling.CEILING), ("#", Cling.NONE)):
        road, _ = hold(
            standing(drawn.replace("I", tile).replace(".\n........", ".", 1), 3), STILL, 1
        )
        assert hold(road, JUMP, 60)[0].runner.cling is cling
    assert peak(standing(IRON.replace("I", "#"), 6), LEAP) < 5


def test_put_back_leaves_a_well_for_the_last_guard_with_every_orb():
    drawn = "@.F.P....\n#####.###\n" + "#####.###\n" * 4 + "#########"
    road = standing(drawn, 4, 6, plates=[{}])
    road, _ = press(road._replace(cleared=frozenset({0})))
    road, _ = hold(road._replace(runner=Runner(5.5, 1)), STILL, 5)
    back = put_back(road)
    assert (road.carried, back.carried, back.safe, back.runner[:2]) == (4, 5, (2, 6), (2.5, 6))
    assert put_back(road._replace(cleared=frozenset())).safe == road.stage.start


@pytest.mark.parametrize(("off", "left"), [(-1.35, 1), (1.35, 1), (1.6, 0)])
def test_a_plate_is_pressed_from_anywhere_under_its_dish(off, left):
    road = standing(DOOR.format("."), 2, plates=TWO)
    road, _ = press(road._replace(runner=road.runner._replace(x=road.runner.x + off)))
    assert len(road.left_on) == left

"""Proofs of forks, mechanisms, traps and joins, on small sections."""

import json

import pytest

from authoring.checks.reachability import check_reachable, proof_task
from authoring.routes import cache, route_from, route_of, stage_proofs
from authoring.routes.section_routes import routes_through
from game.platform.desktop.cache_folder import FOLDER_VARIABLE
from game.rules.expedition.events import FloorBroke, Hurt, OrbLeft
from game.rules.expedition.road import set_out
from game.rules.expedition.stage import SpotKind
from tests.game.rules.expedition.small_stages import file_of, letter_at

DOOR = """
    .......#....
    .......#....
    .......#....
    .......D....
    @{}..P..D....
    ############
"""
UPDRAFT = "......U###\n" * 6 + "@..P..U###\n##########"
LIFT = ".....|.###\n" * 6 + "@.P..LL###\n##########"
DOOR_THEN_FLOOR = """
    ......#.......##..
    ......#.......##..
    ......#.......##..
    ......D.......##..
    @.P...D.{}.....##..
    ##########%%%###..
    ##########........
    ##########........
    ##################
"""
FORK = """
    .........C......
    .....=======....
    ................
    @.S......e......
    ################
"""


def faults_of(file, fewest=3):
    check_reachable(file, proof_task(file, fewest))
    return file.source.report.diagnostics


def events_on(route):
    events = [event for _, each in route.replay() for event in each]
    assert route.legs[-1].spot == route.stage.boss
    assert not any(isinstance(event, Hurt) for event in events)
    return events


@pytest.mark.parametrize(
    ("drawn", "numbers", "left"),
    [
        (DOOR.format("."), {"plates": [{"orbs": 2, "door": 1}]}, 2),
        (UPDRAFT, {"plates": [{}], "light": 3}, 5),
        (LIFT, {"plates": [{"orbs": 1, "lift": 1}]}, 1),
    ],
)
def test_a_route_leaves_the_orbs_that_a_mechanism_needs(drawn, numbers, left):
    file = file_of(drawn, **numbers)
    assert faults_of(file) == []
    events = events_on(route_of(file.stage, orbs=8))
    assert sum(isinstance(event, OrbLeft) for event in events) == left


def test_a_plate_that_wants_too_many_names_the_counts_and_a_fixed_orb_counts():
    plates = [{"orbs": 4, "door": 1}]
    (error,) = faults_of(file_of(DOOR.format("."), plates=plates))
    assert error.code == "unreachable" and "enters with 3 to 4 orbs" in error.message
    assert faults_of(file_of(DOOR.format("O"), plates=plates), fewest=4) == []


def test_a_floor_behind_a_door_needs_enough_orbs_left_over_or_a_recall():
    numbers = {"plates": [{"orbs": 2, "door": 1}], "heavy": 8}
    (error,) = faults_of(file_of(DOOR_THEN_FLOOR.format("."), **numbers), fewest=8)
    assert "enters with 8 to 9 orbs" in error.message
    file = file_of(DOOR_THEN_FLOOR.format("R"), **numbers)
    assert faults_of(file, fewest=8) == []
    assert any(isinstance(each, FloorBroke) for each in events_on(route_of(file.stage, orbs=8)))


def test_a_pick_up_for_some_counts_must_be_declared():
    drawn = "@.......\n###%%###\n###..###\n###?.###\n########"
    (error,) = faults_of(file_of(drawn, heavy=8))
    assert (letter_at(error), "3 to 7 orbs" in error.message) == ("?", True)
    assert '"columns": [4, 4]' in error.help
    for fewest, codes in ((8, []), (7, ["unreachable"])):
        only_for = [{"columns": [4, 4], "orbs": [fewest, 10]}]
        assert [each.code for each in faults_of(file_of(drawn, heavy=8, onlyFor=only_for))] == codes


WELL = "###..###\n" * 4


@pytest.mark.parametrize(
    ("drawn", "numbers", "said"),
    [
        ("@.......\n" + WELL + "########", {}, "a party can come here, and"),
        ("@.......\n" + WELL * 2 + "###TT###\n########", {}, "a party can come here, and"),
        ("@.......\n###%%###\n" + WELL + "########", {"heavy": 9}, "a party of 9 to 10 orbs"),
        ("@.......\n" + WELL.replace("..", "U.") + "########", {"light": 9}, "a party of 10 orbs"),
        (
            "@P......\n" + WELL.replace("..", "..") + "###%%###\n###.....\n########",
            {"heavy": 3, "plates": [{}]},
            "after leaving 1 or more on plates",
        ),
        (
            "..IIIIIIIIIII...\n"
            + "..I.........#...\n"
            + "..I.....#...#...\n" * 5
            + "..I.....#####...\n@...............\n################",
            {},
            "a party can come here, and",
        ),
    ],
    ids=["well", "springs", "floor", "updraft", "too light", "iron"],
)
def test_each_shape_of_trap_is_one_error(drawn, numbers, said):
    (error,) = faults_of(file_of(drawn, **numbers))
    assert error.code == "trap" and said in error.message


def test_an_orb_from_a_level_up_may_not_trap_the_party():
    drawn = "@.........\n" + "###U...###\n" * 4 + "###U.f.###\n##########"
    (error,) = faults_of(file_of(drawn, light=9), fewest=9)
    assert error.code == "trap"


def test_each_stop_has_a_route_that_touches_no_other():
    file = file_of(FORK)
    assert faults_of(file) == []
    for stop in file.stage.stops_of(*file.stage.spots_of(SpotKind.SIGNPOST)):
        assert [leg.spot for leg in route_of(file.stage, stops=[stop]).legs] == [
            stop,
            file.stage.boss,
        ]


def test_a_stop_that_lies_behind_its_rival_is_an_error():
    (error,) = faults_of(file_of("..############\n" * 4 + "@S...C...$....\n##############"))
    assert letter_at(error) == "$" and "without touching another stop" in error.message


def test_a_section_shows_one_route_for_the_counts_that_it_suits():
    door = file_of(DOOR.format("."), plates=[{"orbs": 2, "door": 1}]).stage.choices[0][0]
    assert list(map(str, routes_through(door, 3))) == ["with 3 to 10 orbs"]
    updraft = file_of(UPDRAFT, plates=[{}], light=3).stage.choices[0][0]
    assert [each.counts for each in routes_through(updraft, 7)] == [[8, 9, 10], [7]]


def test_a_route_can_be_found_again_from_the_middle_of_another():
    stage = file_of(UPDRAFT, plates=[{}], light=3).stage
    road = route_of(stage, orbs=5).roads()[5]
    events_on(route_from(road._replace(orbs=6)))
    assert (
        route_from(set_out(stage)._replace(runner=road.runner._replace(y=3.5, on_ground=False)))
        is None
    )


@pytest.mark.parametrize(
    ("further", "code"),
    [
        ("....\n" + "####\n" * 6, "bad-join"),
        ("....\n.###", "bad-join"),
        ("....\n###.", "bad-join"),
        ("@...\n" + "####\n" * 9, "trap"),
    ],
)
def test_each_pair_of_sections_must_join_and_lead_into_no_trap(further, code):
    cup = ".#...#..\n" * 5 + ".#####..\n........\n########"
    file = file_of("@...\n####", [further], build_up=cup)
    assert {each.code for each in faults_of(file)} == {code}


def test_sections_with_plates_join_up_a_step_and_down_one():
    file = file_of("@.P.\n####\n####", ["....\n" + "####\n" * 3, "@...\n####"], plates=[{}])
    assert faults_of(file) == []
    assert all(events_on(route_of(file.stage.laid_out(each))) for each in file.stage.layouts)


def test_a_stage_with_one_layout_may_draw_across_its_seams():
    file = file_of("@.........\n##MM------", build_up="......\n----##")
    assert faults_of(file) == [] and events_on(route_of(file.stage))


def test_only_a_changed_section_is_proved_again_in_another_process(monkeypatch, tmp_path):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    proved, prove = [], stage_proofs.prove
    monkeypatch.setattr(stage_proofs, "prove", lambda *task: proved.append(task) or prove(*task))

    def sections_proved(drawn):
        cache._in_memory.clear()
        proved.clear()
        assert [each.code for each in faults_of(file_of(drawn, ["....B\n#####"]))] == ["trap"]
        return [maps[0].id for maps, *_ in proved]

    well = "@.......\n" + WELL + "########"
    assert len(sections_proved(well)) == 4 and sections_proved(well) == []
    assert sections_proved(well.replace("@.", ".@")) == ["sketch.opening"]
    for path in (tmp_path / "routes").iterdir():
        path.write_text(json.dumps({"faults": 3}))
    assert len(sections_proved(well)) == 4
    monkeypatch.setattr(cache, "_source_digest", lambda: "other rules")
    assert len(sections_proved(well)) == 4

from dataclasses import replace

import pytest

from authoring.checks.reachability import check_reachable, proof_task
from authoring.routes import jump_arc, route_of
from game.rules.expedition.terrain import TileCell
from tests.game.rules.expedition.small_stages import file_of, letter_at


def gap_of(width):
    return file_of(f".@..{'.' * width}....\n####{'.' * width}####")


def diagnostics_of(file, **limits):
    check_reachable(file, replace(proof_task(file), **limits))
    return file.source.report.diagnostics


def test_a_gap_as_wide_as_the_jump_arc_is_crossed_with_slack():
    assert diagnostics_of(gap_of(int(jump_arc()[-1].x))) == []


def test_a_gap_that_needs_the_last_tick_of_coyote_time_is_a_warning():
    file = gap_of(7)
    assert [found.code for found in diagnostics_of(file)] == ["tight-jump"]
    assert route_of(file.stage).legs[-1].spot == file.stage.boss


def test_a_gap_too_wide_is_one_error_at_its_edge():
    file = file_of(".@...........*.?\n####........####")
    (error,) = diagnostics_of(file)
    assert (error.code, error.place) == ("unreachable", file.drawing.place_of(TileCell(3, 1)))
    assert route_of(file.stage) is None


def test_giving_up_is_not_reported_as_unreachable():
    (error,) = diagnostics_of(gap_of(3), max_ticks=20)
    assert error.code == "search-gave-up"


@pytest.mark.parametrize(
    ("drawn", "letter"),
    [
        ("..*.\n....\n....\n....\n....\n....\n@...\n####", "*"),
        ("..###.\n@.#?#.\n######", "?"),
    ],
)
def test_an_unreachable_pick_up_is_reported_at_its_own_cell(drawn, letter):
    (error,) = diagnostics_of(file_of(drawn))
    assert (error.code, letter_at(error)) == ("unreachable", letter)


def test_a_pick_up_behind_the_boss_is_blamed_on_the_boss_and_not_on_a_jump():
    (error,) = diagnostics_of(file_of("@...\n####", boss_room="..B........*\n############"))
    assert (error.code, letter_at(error)) == ("unreachable", "*")
    assert "past the boss" in error.help


def test_a_pick_up_that_can_only_be_touched_by_falling_is_unreachable():
    file = file_of("""
        @..........
        ##...######
        ##...######
        ##...######
        ##.*.######
        ##...######
    """)
    assert [letter_at(error) for error in diagnostics_of(file)] == ["*"]


def test_a_pit_with_no_way_out_is_an_error_and_the_route_avoids_it():
    file = file_of("""
        @.......
        ###..###
        ###..###
        ###..###
        ###?.###
        ########
    """)
    (error,) = diagnostics_of(file)
    assert (error.code, letter_at(error)) == ("trap", "?")
    assert [leg.spot for leg in route_of(file.stage).legs] == [file.stage.boss]


@pytest.mark.parametrize(
    ("drawn", "needed"),
    [
        (".....#\n" * 4 + "@.T..#\n######", "T"),
        ("....##\n....##\n.==.##\n....##\n@...##\n######", "="),
        ("@...............\n##MM----------##", "M-"),
        ("..|..#\n" * 5 + "@.MM.#\n######", "M|"),
        (".>>>>>>>>>>>\n" * 4 + "@>>>>>>>>>>>\n##........##", ">"),
        ("@.................\n##...11....22...##", "12"),
        ("....I#\n" * 6 + "@...I#\n######", "I"),
        (
            "..IIIIIIIIIIII..\n" + "................\n" * 2 + "@...............\n###..........###",
            "I",
        ),
    ],
)
def test_the_search_uses_each_mechanic_and_fails_without_it(drawn, needed):
    assert diagnostics_of(file := file_of(drawn)) == []
    assert route_of(file.stage).legs[-1].spot == file.stage.boss
    without = drawn.translate(dict.fromkeys(map(ord, needed), "."))
    assert [found.code for found in diagnostics_of(file_of(without))] == ["unreachable"]

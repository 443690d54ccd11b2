from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.magnets.commands import (
    Collect,
    Count,
    Counted,
    Merge,
    Move,
    Return,
    Solved,
    Split,
    StartOver,
    Strayed,
    Supply,
)
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Tool
from game.rules.magnets.refusal import Refusal
from game.space.camera import Camera, Projection
from game.space.picking import in_sight
from game.space.vector import Vec3
from tests.boards import after, assert_sound, counting, play_of

SOMEWHERE = Vec3(0, 1, 3)


def test_even_one_orb_must_be_collected_and_counted():
    play = counting(1)
    assert play.apply(Count(1)) is Refusal.NOT_COLLECTED
    play = after(play, Collect(1))
    assert not play.free
    assert play.apply(Count(1)).events == (Counted(1, 1), Solved())


def test_an_orb_counts_once():
    play = after(counting(2), Collect(1), Count(1))
    assert play.apply(Count(1)) is Refusal.ALREADY_COUNTED


def test_merging_outside_the_ring_collects_nothing():
    play = after(counting(2), Merge(1, 2))
    assert play.apply(Count(1)) is Refusal.NOT_COLLECTED


def test_counted_orbs_must_end_in_one_friend_and_keep_their_marks():
    play = after(counting(3), Collect(1), Collect(2), Collect(3), Count(1), Split((1,), SOMEWHERE))
    play = after(play, Move(1, Vec3(-4, 1, 0)), Count(3), Count(2))
    assert (play.board.counted, play.free) == ((1, 3, 2), False)
    assert Solved() in play.apply(Merge(1, 2)).events


@pytest.mark.parametrize("yaw", [0, 70, 180])
@pytest.mark.parametrize("number", range(1, 11))
def test_each_gathered_orb_can_be_tapped(number, yaw):
    play = after(counting(number), *(Collect(orb, yaw) for orb in range(1, number + 1)))
    projection = Projection(Camera(yaw), 960, 720)
    assert play.board.numbers == (number,)
    assert all(
        in_sight(orb, play.board.positions, play.terrain, projection)
        for orb in play.board.positions
    )


def test_success_fires_once_and_leaves_the_board_to_play_with():
    outcome = play_of([1, 1], [2]).apply(Merge(1, 2))
    assert outcome.events[-1] == Solved()
    assert (outcome.play.free, outcome.play.board.numbers) == (True, (2,))
    assert Solved() not in after(outcome.play, Split((1,))).apply(Merge(1, 2)).events


def test_a_wrong_arrangement_strays_and_play_goes_on():
    outcome = play_of([3, 1], [2, 2]).apply(Split((1,)))
    assert Strayed() not in outcome.events
    outcome = outcome.play.apply(Split((2,)))
    assert Strayed() in outcome.events
    assert after(outcome.play, Merge(1, 2), Merge(3, 4)).free


@pytest.mark.parametrize("command", [Supply(SOMEWHERE), Return(1)])
def test_orbs_do_not_come_or_go_during_a_puzzle(command):
    assert play_of([2, 1], [3]).apply(command) is Refusal.NOT_FREE_PLAY


def test_the_eleventh_orb_is_refused_and_an_empty_board_refills():
    play = after(play_of([1, 1], [2]), Merge(1, 2), Return(1))
    assert play.board.numbers == ()
    play = after(play, *[Supply(SOMEWHERE)] * 10)
    assert play.board.numbers == (1,) * 10
    assert_sound(play.board)
    assert play.apply(Supply(SOMEWHERE)) is Refusal.BOARD_FULL


def test_a_withheld_tool_is_refused_until_free_play():
    play = play_of([2, 1], [3], tools=[Tool.MERGE])
    assert play.apply(Split((1,))) is Refusal.TOOL_WITHHELD
    assert after(play, Merge(3, 1), Split((1,))).board.numbers == (1, 2)


orbs = st.integers(0, 11)
points = st.builds(Vec3, *[st.floats(-12, 12)] * 3)
commands = st.one_of(
    st.builds(Move, orbs, points),
    st.builds(Merge, orbs, orbs, st.none() | points),
    st.builds(Split, st.lists(orbs, max_size=4).map(tuple), st.none() | points),
    st.builds(Collect, orbs, st.floats(-180, 180)),
    st.builds(Count, orbs),
    st.builds(Supply, points),
    st.builds(Return, orbs),
    st.just(StartOver()),
)


@given(
    number=st.integers(0, 29),
    free=st.booleans(),
    script=st.lists(commands, min_size=25, max_size=50),
)
def test_random_commands_keep_the_invariants(content, number, free, script):
    play = replace(Play.begin(content.puzzles[number]), free=free)
    for command in script:
        before = replace(play.board, positions=dict(play.board.positions))
        outcome = play.apply(command)
        assert play.board == before, "a command changed its board in place"
        if isinstance(outcome, Refusal):
            continue
        board = outcome.play.board
        assert_sound(board, play.terrain)
        assert (Solved() in outcome.events) == (outcome.play.free and not play.free)
        if not isinstance(command, Supply | Return | StartOver):
            assert board.positions.keys() == before.positions.keys()
            assert board.collected >= before.collected
            assert board.counted[: len(before.counted)] == before.counted
        play = outcome.play

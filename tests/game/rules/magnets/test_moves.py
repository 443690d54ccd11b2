import itertools
import math

import pytest

from game.rules.magnets import moves
from game.rules.magnets.board import Board, Friend, Goal
from game.rules.magnets.refusal import Refusal
from game.space.solids import Box, Placement, Solid
from game.space.terrain import Terrain
from game.space.vector import Vec3
from tests.boards import assert_sound, board_of


def shape_of(board, orbs):
    pairs = itertools.combinations(sorted(orbs), 2)
    return [math.dist(board.positions[a], board.positions[b]) for a, b in pairs]


def test_two_twos_are_not_a_four():
    assert not board_of(2, 2).matches(Goal(4))


def test_a_goal_has_no_order():
    assert board_of(3, 1, 2).matches(Goal(2, 3, 1))


@pytest.mark.slow
@pytest.mark.parametrize("number", range(2, 11))
def test_each_proper_subset_splits_off(number):
    board = board_of(number)
    orbs = frozenset(board.positions)
    for size in range(1, number):
        for chosen in itertools.combinations(sorted(orbs), size):
            parted = moves.split(board, chosen)
            assert set(parted.friends) == {Friend(frozenset(chosen)), Friend(orbs - set(chosen))}
            assert_sound(parted)


@pytest.mark.parametrize(
    ("chosen", "refusal"),
    [
        ([], Refusal.NO_ORBS),
        ([1, 2, 3], Refusal.NOTHING_LEFT_BEHIND),
        ([1, 4], Refusal.NOT_ONE_FRIEND),
        ([1, 1], Refusal.REPEATED_ORB),
        ([1, 99], Refusal.UNKNOWN_ORB),
    ],
)
def test_a_refused_split_changes_nothing(chosen, refusal):
    board = board_of(3, 2)
    assert moves.split(board, chosen) is refusal
    assert board == board_of(3, 2)


@pytest.mark.parametrize(
    ("orbs", "refusal"),
    [((1, 2), Refusal.SAME_FRIEND), ((1, 1), Refusal.SAME_FRIEND), ((1, 99), Refusal.UNKNOWN_ORB)],
)
def test_a_refused_merge_changes_nothing(orbs, refusal):
    board = board_of(3, 2)
    assert moves.merge(board, *orbs) is refusal
    assert board == board_of(3, 2)


@pytest.mark.parametrize(("one", "other"), [(a, b) for a in range(1, 10) for b in range(1, 11 - a)])
def test_merged_friends_keep_their_shapes(one, other):
    board = board_of(one, other)
    merged = moves.merge(board, 1, one + 1)
    assert merged.numbers == (one + other,)
    assert_sound(merged)
    for friend in board.friends:
        assert shape_of(merged, friend.orbs) == pytest.approx(shape_of(board, friend.orbs))


@pytest.mark.parametrize("side", [Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, -1)])
def test_a_friend_sticks_on_the_side_it_comes_from(side):
    board = board_of(1, 1)
    anchor = board.positions[2]
    merged = moves.merge(board, 1, 2, at=anchor + side * 1.3)
    assert merged.positions == {1: pytest.approx(anchor + side), 2: anchor}


def test_a_friend_stays_in_the_air():
    assert moves.move(board_of(1), 1, Vec3(1, 4, 2)).positions[1] == pytest.approx((1, 4, 2))


@pytest.mark.parametrize("to", [Vec3(0, -9, 0), Vec3(500, 3, 0), Vec3(0, 99, 0), Vec3(3, 1, -3)])
def test_a_drop_is_never_underground_out_of_reach_or_in_a_prop(to):
    terrain = Terrain((Solid(Box(Vec3(3, 3, 3)), Placement(Vec3(3, 1.5, -3))),))
    assert_sound(moves.move(board_of(6, 1), 1, to, terrain), terrain)


@pytest.mark.parametrize(
    "broken",
    [
        {"positions": {1: Vec3(0, 1, 0)}},
        {"friends": (Friend(frozenset()),)},
        {"positions": {1: Vec3(0, 1, 0)}, "friends": (Friend(frozenset({1})),) * 2},
        {"positions": {1: Vec3(0, 1, 0)}, "friends": (Friend(frozenset({1})),), "counted": (1,)},
    ],
)
def test_a_board_that_breaks_a_rule_cannot_be_made(broken):
    with pytest.raises(ValueError):
        Board(**broken)

import math
from dataclasses import replace
from itertools import combinations

import pytest

from game.rules.magnets.board import Board
from game.rules.magnets.bodies import standing
from game.rules.magnets.commands import Collect
from game.space.camera import Camera, Projection
from game.space.picking import in_sight
from game.space.vector import Vec3
from tests.boards import after, assert_sound, counting

LINE = [(x, 0, 0) for x in range(4)]
TOWER = [(0, y, 0) for y in range(5)]
CORNER = [(0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 1, 0)]
POINTING_AT_THE_CHILD = [(0, 0, z) for z in range(4)]
CUBE = [(x, y, z) for x in range(2) for y in range(2) for z in range(2)]


def built(*shapes):
    """A counting puzzle with each shape held in the air, as one friend."""
    orbs, bodies = iter(range(1, 11)), []
    for place, shape in enumerate(shapes):
        bodies.append({next(orbs): Vec3(x - 4, y + 2, z - 2 + 3 * place) for x, y, z in shape})
    return replace(counting(sum(map(len, shapes))), board=Board().regrouped(*bodies))


def spans(play, orbs):
    centres = play.board.body_of(orbs).values()
    return [math.dist(one, other) for one, other in combinations(centres, 2)]


def assert_ready_to_count(play):
    board, view = play.board, Projection(Camera(), 960, 720)
    assert_sound(board)
    assert play.ring.host(board).orbs == board.collected == board.positions.keys()
    assert min(centre.y for centre in board.positions.values()) == pytest.approx(0.5)
    assert all(in_sight(orb, board.positions, play.terrain, view) for orb in board.positions)


@pytest.mark.parametrize("shape", [LINE, TOWER, CORNER, POINTING_AT_THE_CHILD])
def test_a_shape_that_is_dropped_in_the_ring_stays(shape):
    before = built(shape)
    play, orbs = after(before, Collect(1)), before.board.positions
    assert spans(play, orbs) == pytest.approx(spans(before, orbs))
    assert_ready_to_count(play)


@pytest.mark.parametrize("second", [[(0, 0, 0)], CORNER])
def test_both_shapes_stay_when_a_second_friend_joins(second):
    before = built(LINE, second)
    play = after(before, Collect(1), Collect(5))
    for friend in before.board.friends:
        assert spans(play, friend.orbs) == pytest.approx(spans(before, friend.orbs))
    assert_ready_to_count(play)


def test_a_lump_that_hides_an_orb_stands_up_as_a_sheet():
    play = after(built(CUBE), Collect(1))
    assert len({round(centre.z, 3) for centre in play.board.positions.values()}) == 1
    assert_ready_to_count(play)


def test_orbs_that_come_one_at_a_time_make_their_numbers_formation():
    play = after(counting(6), *map(Collect, range(1, 7)))
    assert play.board.positions == standing(range(1, 7), play.ring.centre)

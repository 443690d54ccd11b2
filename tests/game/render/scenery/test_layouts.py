import itertools
import math
from dataclasses import replace

import pytest

from game.content.puzzles import PuzzleFile
from game.rules.magnets.bodies import gap_between, standing
from game.rules.magnets.puzzle import Demo
from game.rules.magnets.ring import RING_RADIUS
from game.space.camera import Pixel, Projection
from game.space.picking import in_sight, pick
from game.space.terrain import ORB_RADIUS, Terrain
from game.space.vector import UP, Vec3

Shipped = tuple[PuzzleFile, ...]

WINDOWS = ((960, 720), (1280, 720), (1680, 720))
GOAL_PANEL, CAPTION = 0.16, 0.12


def hidden_in(puzzle_file: PuzzleFile, turn: float = 0) -> set[int]:
    layout, orbs = puzzle_file.puzzle.layout, puzzle_file.puzzle.starting_board().positions
    projection = Projection(replace(layout.camera, yaw=layout.camera.yaw + turn), 960, 720)
    return {orb for orb in orbs if not in_sight(orb, orbs, layout.terrain, projection)}


def share_showing(puzzle_file: PuzzleFile, orb: int) -> float:
    """The visible share of a ring of points just inside the orb's outline."""
    layout, orbs = puzzle_file.puzzle.layout, puzzle_file.puzzle.starting_board().positions
    projection = Projection(layout.camera, 1280, 720)
    x, y = projection.pixel_of(orbs[orb])
    radius = 0.9 * ORB_RADIUS * projection.scale_at(orbs[orb])
    angles = [math.tau * step / 16 for step in range(16)]
    rim = [Pixel(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
    return sum(pick(projection.ray_through(at), orbs, layout.terrain) == orb for at in rim) / len(
        rim
    )


def test_no_two_layouts_are_alike(shipped: Shipped) -> None:
    for one, other in itertools.combinations(shipped, 2):
        twins = [
            placed
            for placed, twin in itertools.product(one.set_design.props, other.set_design.props)
            if placed.prop == twin.prop and math.dist(placed.placement.at, twin.placement.at) < 1
        ]
        assert len(twins) <= len(one.set_design.props) / 2, (one.puzzle.id, other.puzzle.id)


def test_friends_start_where_they_are_written(shipped: Shipped) -> None:
    for puzzle in (puzzle_file.puzzle for puzzle_file in shipped):
        assert puzzle.layout.spots, puzzle.id
        assert puzzle.starting_board().positions == puzzle.board_as_written().positions, puzzle.id


def test_only_the_last_four_count_puzzles_hide_orbs(shipped: Shipped) -> None:
    hiding = {
        puzzle_file.puzzle.number: len(hidden)
        for puzzle_file in shipped
        if (hidden := hidden_in(puzzle_file))
    }
    assert hiding == {17: 1, 18: 1, 19: 2, 20: 3}
    assert [
        puzzle_file.puzzle.number for puzzle_file in shipped if puzzle_file.demo is Demo.TURN
    ] == [17]


def test_an_orb_in_sight_is_wholly_in_sight(shipped: Shipped) -> None:
    for puzzle_file in filter(lambda puzzle_file: puzzle_file.puzzle.ring, shipped):
        for orb in set(puzzle_file.puzzle.starting_board().positions) - hidden_in(puzzle_file):
            assert share_showing(puzzle_file, orb) == 1, (puzzle_file.puzzle.id, orb)


def test_the_first_hidden_orb_peeks_out_and_the_last_do_not(shipped: Shipped) -> None:
    first, last = shipped[16], shipped[19]
    assert [0.2 < share_showing(first, orb) < 0.5 for orb in hidden_in(first)] == [True]
    assert [share_showing(last, orb) for orb in hidden_in(last)] == [0, 0, 0]


@pytest.mark.parametrize("way", [1, -1])
def test_a_quarter_turn_either_way_shows_each_hidden_orb(shipped: Shipped, way: int) -> None:
    for puzzle_file in shipped[16:20]:
        views = (hidden_in(puzzle_file, way * turn) for turn in range(0, 91, 15))
        assert not set.intersection(*views), puzzle_file.puzzle.id


def test_raised_orbs_rest_on_props(shipped: Shipped) -> None:
    raised = set()
    for puzzle in (puzzle_file.puzzle for puzzle_file in shipped):
        for spot in filter(lambda spot: spot.y, puzzle.layout.spots):
            gap = min(solid.distance(spot) for solid in puzzle.layout.terrain.solids)
            assert abs(gap) < 0.02, puzzle.id
            raised.add(puzzle.number)
    assert raised == {4, 5, 16, 17, 18, 19, 20}


def test_the_middle_is_clear_and_friends_stand_apart(shipped: Shipped) -> None:
    for puzzle in (puzzle_file.puzzle for puzzle_file in shipped):
        board = puzzle.starting_board()
        middle, room = (puzzle.ring.centre, RING_RADIUS) if puzzle.ring else (Vec3(0, 0, 0), 3.3)
        for solid in puzzle.layout.terrain.solids:
            assert not solid.crowds(middle + UP * ORB_RADIUS, room), puzzle.id
        bodies = [board.body_of(friend.orbs).values() for friend in board.friends]
        for one, other in itertools.combinations(bodies, 2):
            assert gap_between(one, other) >= (0.75 if puzzle.ring else 1.5), puzzle.id


def test_the_gathered_friend_hides_no_loose_orb(shipped: Shipped) -> None:
    for puzzle in (puzzle_file.puzzle for puzzle_file in shipped if puzzle_file.puzzle.ring):
        loose, projection = (
            puzzle.starting_board().positions,
            Projection(puzzle.layout.camera, 960, 720),
        )
        for gathered, orb in itertools.product(range(1, len(loose)), loose):
            orbs = {**loose, **standing(range(100, 100 + gathered), puzzle.layout.ring.centre)}
            assert in_sight(orb, orbs, Terrain(), projection), (puzzle.id, orb)


@pytest.mark.parametrize("size", WINDOWS)
def test_orbs_are_framed_and_clear_of_the_panels(shipped, size):
    for puzzle in (puzzle_file.puzzle for puzzle_file in shipped):
        projection = Projection(puzzle.layout.camera, *size)
        for centre in puzzle.starting_board().positions.values():
            (x, y), radius = projection.pixel_of(centre), ORB_RADIUS * projection.scale_at(centre)
            assert radius < x < projection.width - radius, puzzle.id
            assert (
                CAPTION * projection.height + radius
                < y
                < (1 - GOAL_PANEL) * projection.height - radius
            )

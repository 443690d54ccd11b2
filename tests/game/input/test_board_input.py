import random
from dataclasses import replace

import pytest

from game.input.board_input import BoardInput, Choose, Orbit, Tap
from game.input.dragging import DropTarget, DropZone
from game.input.gestures import Dragged, Dropped, Pressed, Tapped
from game.rules.expedition.run.trial import Trial
from game.rules.magnets.commands import Collect, Merge, Move, Return, Split
from game.rules.magnets.refusal import Refusal
from game.space.camera import Camera, Pixel, Projection
from game.space.picking import Capsule, in_sight
from game.space.vector import UP, Vec3
from tests.boards import after, counting, play_of

PROJECTION = Projection(Camera(), 1280, 720)


@pytest.fixture
def board_input(content):
    return BoardInput(content.tuning.handling)


def tap(board_input, play, orb):
    at = PROJECTION.pixel_of(play.board.positions[orb])
    board_input.handle(Pressed(at), play, PROJECTION)
    return board_input.handle(Tapped(at), play, PROJECTION)


def carry(board_input, play, orb, to, projection=PROJECTION):
    """Picks the orb up, and holds it over a point of the set."""
    start, end = projection.pixel_of(play.board.positions[orb]), projection.pixel_of(to)
    board_input.handle(Pressed(start), play, projection)
    board_input.handle(Dragged(start, end), play, projection)
    return board_input.preview(projection)


def drag(board_input, play, orb, to, projection=PROJECTION):
    carry(board_input, play, orb, to, projection)
    return board_input.handle(Dropped(projection.pixel_of(to)), play, projection).commands


def test_a_press_on_empty_space_stays_an_orbit_over_a_friend(board_input):
    play, corner = play_of([2, 3], [5]), Pixel(30, 600)
    board_input.handle(Pressed(corner), play, PROJECTION)
    action = board_input.handle(
        Dragged(corner, PROJECTION.pixel_of(play.board.positions[1])), play, PROJECTION
    )
    assert isinstance(action, Orbit)
    assert board_input.preview(PROJECTION) is None


def test_a_friend_moves_in_the_plane_that_faces_the_camera(board_input):
    play = play_of([1, 1], [2])
    (move,) = drag(board_input, play, 1, Vec3(-3, 3, 0))
    assert PROJECTION.depth_of(move.to) == pytest.approx(
        PROJECTION.depth_of(play.board.positions[1])
    )


def test_dragged_down_a_friend_slides_along_the_ground(board_input):
    (move,) = drag(board_input, play_of([1, 1], [2]), 1, Vec3(-2, 0.5, 4))
    assert move == Move(1, pytest.approx(Vec3(-2, 0.5, 4)))


def test_the_snap_preview_is_where_the_friend_then_sticks(board_input):
    play = play_of([2, 3], [5])
    drop = carry(board_input, play, 1, play.board.positions[5] + UP * 1.2)
    assert drop.landing is DropTarget.FRIEND
    assert after(play, *drop.commands).board.body_of({1, 2}) == drop.ghost


def test_turning_the_view_lets_a_friend_stick_on_behind(board_input):
    play, from_the_side = play_of([1, 1], [2]), Projection(Camera(yaw=-90, pitch=35), 1280, 720)
    behind = play.board.positions[2] + Vec3(0, 0, -1)
    merged = after(play, *drag(board_input, play, 1, behind, from_the_side))
    assert merged.board.positions[1] == pytest.approx(behind, abs=0.1)


@pytest.mark.parametrize(("one", "other"), [(1, 9), (5, 5), (6, 4), (3, 3), (2, 7)])
def test_a_friend_dropped_right_on_another_hides_no_orb(board_input, one, other):
    play = play_of([one, other], [one + other])
    for target in range(one + 1, one + other + 1):
        board = after(play, *drag(board_input, play, 1, play.board.positions[target])).board
        assert board.numbers == (one + other,)
        assert all(
            in_sight(orb, board.positions, play.terrain, PROJECTION) for orb in board.positions
        )


def test_a_drop_in_the_ring_or_on_its_friend_collects(board_input):
    play = counting(3)
    assert drag(board_input, play, 1, play.ring.centre + Vec3(1.5, 0.5, 0)) == (Collect(1),)
    play = after(play, Collect(1), Collect(2))
    top = max(play.board.body_of({1, 2}).values(), key=lambda centre: centre.y)
    assert drag(board_input, play, 3, top + UP) == (Collect(3),)


def test_taps_choose_only_while_splitting_and_never_all(board_input):
    play = play_of([3, 2], [5])
    assert tap(board_input, play, 1) == Tap(1)
    board_input.selection.set_splitting(True)
    assert [tap(board_input, play, orb) for orb in (1, 2, 3)][-1] == Choose(3, accepted=False)
    assert board_input.selection.orbs == (1, 2)
    tap(board_input, play, 1)
    assert board_input.selection.orbs == (2,)
    tap(board_input, play, 4)
    assert board_input.selection.orbs == (4,)


def test_the_halves_do_not_snap_back_in_the_same_drag(board_input):
    play = play_of([2], [1, 1])
    board_input.selection.set_splitting(True)
    (command,) = drag(board_input, play, 2, play.board.positions[1] + Vec3(1, 0, 0))
    assert isinstance(command, Split)


def test_a_split_that_a_gate_will_refuse_can_still_be_dragged(board_input):
    play = Trial(play_of([3], [3]), (1,), moves_allowed=0).gate_play
    board_input.selection.set_splitting(True)
    (split,) = drag(board_input, play, 1, Vec3(-4, 2, 1))
    assert split.chosen == (1,)
    assert play.apply(split) is Refusal.NO_MOVES_LEFT


def test_a_half_can_be_handed_straight_to_a_third_friend(board_input):
    play = play_of([3, 1], [2, 2])
    board_input.selection.set_splitting(True)
    commands = drag(board_input, play, 3, play.board.positions[4] + UP)
    assert [type(command) for command in commands] == [Split, Merge]
    assert after(play, *commands).free


def test_the_hole_in_a_friend_takes_hold_of_all_of_it(board_input):
    play, middle = play_of([8], [4, 4]), Vec3(0, 2, 0)
    square = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    body = {orb: middle + Vec3(x, y, 0) for orb, (x, y) in enumerate(square, start=1)}
    play, at = replace(play, board=play.board.regrouped(body)), PROJECTION.pixel_of(middle)
    board_input.selection.set_splitting(True)
    board_input.handle(Pressed(at), play, PROJECTION)
    board_input.handle(Dragged(at, Pixel(at.x + 200, at.y)), play, PROJECTION)
    assert board_input.preview(PROJECTION).held.number == 8


def test_no_drop_leaves_an_orb_standing_in_the_ring_uncollected(board_input):
    play, chance = counting(2), random.Random(4)
    for _ in range(300):
        to = Vec3(chance.uniform(-4, 4), chance.uniform(0, 5), chance.uniform(-3, 4))
        drop = carry(board_input, play, 1, to)
        board = after(play, *drop.commands).board if drop else play.board
        assert not play.ring.surrounds(board.positions[1]) or 1 in board.collected


@pytest.fixture
def two_zones(board_input):
    """Each returns the friend, which free play allows."""
    places = (Vec3(-1, 0.5, -5), Vec3(1, 0.5, -5))
    board_input.zones = [DropZone(Capsule(at, at, 1.5), Return) for at in places]
    return board_input.zones


def test_a_drop_goes_to_the_nearest_zone_and_leaves_the_friend_where_it_was(board_input, two_zones):
    play = play_of([1], [1])
    drop = carry(board_input, play, 1, Vec3(0.3, 0.5, -5))
    assert (drop.zone, drop.commands) == (two_zones[1], (Return(1),))


def test_a_part_dropped_in_a_zone_is_first_set_on_the_ground(board_input, two_zones):
    play = play_of([3], [1, 2])
    board_input.selection.set_splitting(True)
    split, command = drag(board_input, play, 3, Vec3(-1.5, 0.5, -5))
    assert command == Return(3)
    assert after(play, split).board.positions[3].y == pytest.approx(0.5)


def tower_and_two_ones():
    """Orb 3 is the top of the tower."""
    play = play_of([3, 1, 1], [5])
    tower = {orb: Vec3(-4, orb - 0.5, 0) for orb in (1, 2, 3)}
    ones = ({4: Vec3(0, 0.5, 0)}, {5: Vec3(1.2, 2.5, 0)})
    return replace(play, board=play.board.regrouped(tower, *ones))


def test_the_friend_that_the_held_orb_touches_wins_over_one_under_the_body(board_input):
    drop = carry(board_input, tower_and_two_ones(), 3, Vec3(0.3, 2.6, 0))
    assert drop.partner.orbs == {5}


@pytest.mark.parametrize(("x", "landing"), [(-0.6, DropTarget.ZONE), (0.6, DropTarget.FRIEND)])
def test_a_zone_wins_over_a_friend_unless_the_held_orb_touches_it(board_input, x, landing):
    at = Vec3(x, 2.6, 0)
    board_input.zones = [DropZone(Capsule(at, at, 1.0), Return)]
    assert carry(board_input, tower_and_two_ones(), 3, at).landing is landing

import pytest

from game.render.heroes.animator import Attention, FriendAnimator
from game.render.heroes.figure import Expression
from game.rules.magnets.board import Board
from game.rules.magnets.commands import Merge, Split
from game.space.camera import Camera, Projection
from game.space.picking import in_sight
from game.space.terrain import Terrain
from game.space.vector import Vec3
from tests.boards import board_of, play_of

PROJECTION = Projection(Camera(), 1280, 720)
LINE = Board().regrouped({orb: Vec3(orb - 3, 0.5, 0) for orb in range(1, 6)})
LUMP = Board().regrouped({n + 1: Vec3(n % 2, n // 2 % 2 + 0.5, n // 4) for n in range(8)})


def run(animator, board, seconds, projection=PROJECTION):
    for _ in range(round(seconds * 30)):
        animator.update(1 / 30, board, projection, Attention())
    return animator.figures


@pytest.mark.parametrize("board", [LINE, LUMP, board_of(10)], ids=["line", "lump", "sheet"])
@pytest.mark.parametrize("pitch", [8, 24, 62])
def test_the_face_and_numeral_are_in_sight_from_every_side(content, board, pitch):
    animator = FriendAnimator(content.tuning)
    for yaw in range(0, 360, 10):
        projection = Projection(Camera(yaw, pitch), 1280, 720)
        (figure,) = run(animator, board, 0.04, projection)
        for orb in (figure.face_placement.head, figure.face_placement.chest):
            assert in_sight(orb, board.positions, Terrain(), projection)


@pytest.mark.parametrize("board", [board_of(1), board_of(2), LINE, LUMP])
def test_idling_moves_a_little_and_not_at_all_with_reduced_motion(content, board):
    def farthest(reduced_motion):
        animator = FriendAnimator(content.tuning)
        animator.reduced_motion = reduced_motion
        poses = [run(animator, board, 0.1)[0].centres for _ in range(40)]
        return max((pose[orb] - board.positions[orb]).length() for pose in poses for orb in pose)

    assert 0.03 < farthest(reduced_motion=False) < 0.25
    assert farthest(reduced_motion=True) == 0


def test_split_friends_glance_at_each_other(content):
    outcome = play_of([4, 1], [5]).apply(Split((1, 3), Vec3(-4, 0.5, 1)))
    animator = FriendAnimator(content.tuning)
    animator.react(outcome.events[:1], outcome.play.board)
    taken, rest, _ = run(animator, outcome.play.board, 0.6)
    assert taken.gaze[0] > 0.1 > -0.1 > rest.gaze[0]


def test_a_celebration_ends_by_itself(content):
    outcome = play_of([1, 1], [2]).apply(Merge(1, 2))
    animator = FriendAnimator(content.tuning)
    animator.react(outcome.events, outcome.play.board)
    assert run(animator, outcome.play.board, 1)[0].expression is Expression.CELEBRATING
    assert run(animator, outcome.play.board, 4)[0].expression is not Expression.CELEBRATING


def test_a_settled_face_moves_when_the_board_or_the_view_does(content):
    def head_of(animator, board, projection):
        return run(animator, board, 0.2, projection)[0].face_placement.head

    tower = Board().regrouped({orb: Vec3(0, orb - 0.5, 0) for orb in (1, 2, 3)})
    upended = Board().regrouped({orb: Vec3(0, 3.5 - orb, 0) for orb in (1, 2, 3)})
    animator, behind = FriendAnimator(content.tuning), Projection(Camera(180, 8), 1280, 720)
    assert [head_of(animator, board, PROJECTION) for board in (tower, upended)] == [3, 1]
    assert head_of(animator, LUMP, Projection(Camera(0, 8), 1280, 720)) > 4
    assert head_of(animator, LUMP, behind) <= 4

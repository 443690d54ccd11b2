"""The ferry, the seesaw and the door, played by mouse."""

import math
from dataclasses import replace

import pytest

from game.rules.magnets.commands import Send
from game.rules.magnets.objectives.rescue import Support
from game.rules.magnets.objectives.rescue_kinds import Door
from game.rules.magnets.puzzle import Kind
from game.rules.rescues import generator
from game.scenes.rescues.kinds.door import BENCH, DOORWAY, HALF_DOOR
from game.scenes.rescues.kinds.ferry import LANDING, MOORING
from game.space.camera import Pixel
from tests.player import FRAME
from tests.rescue_player import RescuePlayer, rescuing

pytestmark = pytest.mark.slow

KINDS = (Kind.FERRY, Kind.SEESAW, Kind.DOOR)
LEFT, RIGHT = 0, 1


@pytest.fixture
def begin(start, content, monkeypatch):
    """Starts a rescue with just these friends and these given numbers."""

    def begin(kind, friends, *given, level=1):
        monkeypatch.setitem(generator._DRAWS, kind, lambda *_: (friends, given))
        hand = RescuePlayer(start(rescuing(content)))
        hand.begin(kind, level)
        return hand

    return begin


def miss(hand, number, job=0):
    """Sends that friend, and waits until the signs say why it missed."""
    hand.send(hand.friend(number), job)
    while hand.session.scripts.busy and not hand.job.signs.number:
        hand.player.wait(FRAME)
    hand.player.draw()
    return hand.job.signs


def counts(signs):
    return len(signs.wanting), sum(map(len, signs.surplus))


def split_off(hand, number, to=None):
    """Drags that many orbs to a pixel, or else to the ground beside the rest."""
    player = hand.player
    orbs = sorted(player.board.positions, key=lambda orb: -player.board.positions[orb].x)[:number]
    player.press("split")
    for orb in orbs:
        player.tap(player.pixel_of(orb))
    at = player.pixel_of(orbs[0])
    player.drag(at, to or Pixel(at.x + 0.2 * player.board_view.projection.width, at.y))


def test_a_full_ferry_carries_the_animal_across(begin):
    hand = begin(Kind.FERRY, (7,), 10, 6)
    hand.solve()
    hand.player.draw()
    job = hand.job
    assert job.sum.text == "6 + 4 = 10"
    assert job.boat.at == pytest.approx(LANDING)
    assert [at for friend in job.friends for at in friend.centres] == job.seats
    assert job.animal.at.x > max(seat.x for seat in job.seats)


@pytest.mark.parametrize(("sent", "short_and_over"), [(1, (3, 0)), (7, (0, 3))])
def test_the_ferry_shows_empty_seats_or_orbs_in_the_water_and_stays(begin, sent, short_and_over):
    hand = begin(Kind.FERRY, (1, 7), 10, 6)
    assert counts(miss(hand, sent)) == short_and_over
    hand.watch()
    assert (hand.job.boat.at, hand.job.friends) == (MOORING, [hand.job.passengers])
    assert counts(hand.job.signs) == (0, 0)


@pytest.mark.parametrize(("given", "light"), [((7, 3), RIGHT), ((9, 10), LEFT)])
def test_the_lighter_side_is_up_until_the_seesaw_is_made_level(begin, given, light):
    hand = begin(Kind.SEESAW, (1, 4, 5), *given)
    animals = hand.job.animals
    assert animals[light].at.y > animals[1 - light].at.y + 1
    hand.solve()
    hand.player.draw()
    assert animals[LEFT].at.y == animals[RIGHT].at.y
    assert hand.job.shown == (max(given), max(given))


@pytest.mark.parametrize(
    ("sent", "side", "short_and_over", "raised"),
    [(2, RIGHT, (2, 0), RIGHT), (10, RIGHT, (0, 6), LEFT), (4, LEFT, (0, 4), RIGHT)],
)
def test_the_seesaw_tips_truthfully_on_a_miss_and_goes_back(
    begin, sent, side, short_and_over, raised
):
    hand = begin(Kind.SEESAW, (2, 4, 10), 7, 3)
    animals, tilt = hand.job.animals, hand.job.plank.roll
    signs = miss(hand, sent, side)
    assert counts(signs) == short_and_over
    assert animals[raised].at.y > animals[1 - raised].at.y + 1
    assert bool(signs.arrow) == (side == LEFT)
    hand.watch()
    assert (hand.job.plank.roll, hand.job.shown, hand.job.friends) == (tilt, (7, 3), [])


@pytest.mark.parametrize(("sent", "job"), [(5, Door.DOOR), (3, Door.BENCH)])
def test_either_part_opens_the_door_and_each_goes_to_its_own_place(begin, sent, job):
    hand = begin(Kind.DOOR, (8,), 5)
    split_off(hand, 3)
    hand.send(hand.friend(sent), job)
    hand.watch()
    hand.player.draw()
    staying, going = sorted(hand.job.friends, key=lambda friend: friend.number)
    assert (hand.job.sum.text, hand.job.opened, going.number) == ("8 - 3 = 5", 1, 5)
    assert max(map(math.dist, staying.centres, hand.job.seats)) < 0.001
    assert all(abs(at.x - DOORWAY.x) < HALF_DOOR for at in (*going.centres, hand.job.animal.at))


@pytest.mark.parametrize(
    ("kind", "given", "job"), [(Kind.FERRY, (10, 7), 0), (Kind.DOOR, (3,), 0), (Kind.DOOR, (5,), 1)]
)
def test_a_part_can_be_pulled_off_straight_to_its_job(begin, kind, given, job):
    hand = begin(kind, (8,), *given)
    split_off(hand, 3, hand.pixel_of_job(job))
    hand.watch()
    hand.player.draw()
    assert hand.session.celebrated
    assert hand.rescue.tries.misses == 0


def test_when_all_fit_the_bench_is_a_miss_and_the_door_leaves_zero(begin):
    hand = begin(Kind.DOOR, (10,), 10)
    assert counts(miss(hand, 10, Door.BENCH)) == (10, 10)
    hand.solve()
    hand.player.draw()
    assert hand.job.sum.text == "10 - 0 = 10"


def test_too_few_on_the_bench_leaves_as_many_outside_the_door(begin):
    hand = begin(Kind.DOOR, (9,), 4)
    split_off(hand, 2)
    board = hand.player.board
    signs = miss(hand, 2, Door.BENCH)
    assert counts(signs) == (3, 3)
    assert all(abs(seat.x - BENCH.x) < 3 for seat in signs.wanting)
    hand.watch()
    assert (hand.player.board, hand.job.friends, hand.job.opened) == (board, [], 0)


@pytest.mark.parametrize(
    ("kind", "given", "places"),
    [(Kind.FERRY, (10, 3), 7), (Kind.SEESAW, (2, 8), 6), (Kind.DOOR, (6,), 6)],
)
def test_nothing_is_numbered_until_the_second_miss(begin, content, kind, given, places):
    hand = begin(kind, (9,), *given, level=content.rescues.levels_of(kind)[-1])
    for support, counted in ((Support.NUMERAL, 0), (Support.MARKS, places)):
        hand.send(hand.friend(9))
        hand.watch()
        hand.player.draw()
        assert (hand.job.support, len(hand.job.counted)) == (support, counted)


@pytest.mark.parametrize(("kind", "given"), [(Kind.SEESAW, (2, 8)), (Kind.DOOR, (6,))])
def test_a_sloppy_drop_goes_to_the_place_that_was_lit(begin, kind, given):
    hand = begin(kind, (9,), *given)
    player = hand.player
    height, orb = player.board_view.projection.height, max(player.board.positions)
    for job, (across, up) in enumerate([(-0.12, 0.12), (0.1, -0.12)]):
        at = hand.pixel_of_job(job)
        player.down(player.pixel_of(orb))
        player.slide(Pixel(at.x + across * height, at.y + up * height))
        player.wait(FRAME)
        player.draw()
        assert hand.job.hovered == job
        assert player.board_view.drop.commands == (Send(orb, job),)
        player.up()
        hand.watch()
        assert hand.rescue.tries.misses == job + 1


@pytest.mark.parametrize("kind", KINDS)
def test_each_level_is_solved_with_reduced_motion(start, content, kind):
    hand = RescuePlayer(start(rescuing(content)))
    app = hand.player.app
    app.set_preferences(replace(app.ui.preferences, reduced_motion=True))
    for level in content.rescues.levels_of(kind):
        hand.begin(kind, level, -1)
        hand.player.draw()
        hand.solve()
        assert hand.job.reduced_motion
        assert hand.job.sum == hand.rescue.sum


@pytest.mark.parametrize("kind", KINDS)
def test_the_demonstration_makes_a_whole_rescue(start, content, kind):
    hand = RescuePlayer(start(rescuing(content, demos_seen=())))
    hand.begin(kind)
    scene = hand.player.scene
    example = scene.shown
    for _ in range(60):
        if scene.demonstration:
            hand.player.wait(1)
    assert (example.celebrated, scene.demonstration) == (True, None)
    assert not hand.session.play.free

"""Hide, peek, share and teen, played by mouse."""

import math
from dataclasses import replace

import pytest

from game.content.lines import Say, number_line, sum_line
from game.rules.magnets.puzzle import Kind
from game.scenes.flow import ToRescue
from game.scenes.rescues.kinds.peek import COVER
from game.space.vector import Vec3
from tests.player import FRAME
from tests.rescue_player import RescuePlayer, rescuing

pytestmark = pytest.mark.slow

KINDS = (Kind.HIDE, Kind.PEEK, Kind.SHARE, Kind.TEEN)


@pytest.fixture
def hand(start, content):
    return RescuePlayer(start(rescuing(content)))


def wait_until(hand, condition):
    while not condition():
        assert hand.session.scripts.busy
        hand.player.wait(FRAME)
    hand.player.draw()


def by_size(hand):
    return sorted(hand.player.board.friends, key=lambda friend: friend.number)


def pull_one(hand):
    """Splits one orb off the largest friend, and returns it."""
    board = hand.player.board
    orb = max(by_size(hand)[-1].orbs, key=lambda orb: board.positions[orb].y)
    hand.player.press("split")
    hand.player.tap(hand.player.pixel_of(orb))
    projection = hand.player.board_view.projection
    spots = (Vec3(x, 0.5, 3.0) for x in (-4.5, 4.5, -3.0, 3.0))
    free = max(spots, key=lambda at: min(math.dist(at, each) for each in board.positions.values()))
    hand.player.drag(hand.player.pixel_of(orb), projection.pixel_of(free))
    return hand.friend(1)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("hardest", [False, True])
def test_it_is_solved_and_its_sum_is_shown_and_said(hand, content, kind, hardest):
    app = hand.player.app
    app.set_preferences(replace(app.ui.preferences, reduced_motion=hardest))
    hand.begin(kind, content.rescues.levels_of(kind)[-hardest], -hardest)
    whole_sum = hand.rescue.sum
    hand.player.draw()
    lines = hand.solve()
    hand.player.draw()
    assert hand.session.celebrated
    assert hand.job.sum == whole_sum
    assert sum_line(whole_sum) in lines


@pytest.mark.parametrize("kind", KINDS)
def test_the_demonstration_plays_to_its_end(start, content, kind):
    player = start(rescuing(content, demos_seen=()))
    player.app.go(ToRescue(content.rescues.specs_of(kind, 1)[0]))
    example = player.scene.shown
    for _ in range(90):
        if player.scene.demonstration:
            player.wait(1)
    assert example.celebrated
    assert not player.scene.demonstration


@pytest.mark.parametrize("kind", [Kind.HIDE, Kind.PEEK, Kind.TEEN])
@pytest.mark.parametrize("which", [0, -1])
def test_a_miss_shows_each_orb_that_is_short_or_over(hand, kind, which):
    hand.begin(kind, 2, -1)
    wanted, board = hand.rescue.wanted[0], hand.player.board
    sent = [friend for friend in by_size(hand) if friend.number != wanted][which]
    hand.send(sent)
    wait_until(hand, lambda: hand.job.signs.number)
    signs = hand.job.signs
    assert signs.number == abs(wanted - sent.number)
    assert bool(signs.wanting) == (sent.number < wanted)
    hand.watch()
    assert not hand.job.signs.number
    assert hand.player.board == board
    assert not any(friend.orbs for friend in hand.job.friends)


@pytest.mark.parametrize("level", [1, 3])
def test_a_drop_on_a_plate_or_on_its_animal_goes_to_that_plate(hand, level):
    hand.begin(Kind.SHARE, level, -1)
    player, job = hand.player, hand.job
    projection, friend = player.board_view.projection, by_size(hand)[-1]
    player.down(player.pixel_of(max(friend.orbs)))
    for index, (plate, animal) in enumerate(zip(job.plates, job.animals, strict=True)):
        for at in (plate + Vec3(-1.7, 0, 0), plate + Vec3(1.7, 0, 0), animal.at + Vec3(0, 1.5, 0)):
            player.slide(projection.pixel_of(at))
            player.wait(FRAME)
            assert job.hovered == index


def test_the_peek_button_beckons_if_she_cut_the_glimpse_short(hand, content):
    hand.player.app.go(ToRescue(content.rescues.specs_of(Kind.PEEK, 1)[0]))
    hand.player.wait(1)
    hand.player.tap(hand.player.pixel_of(1))
    assert [button.beckons for button in hand.job.buttons()] == [True]
    hand.player.press("peek")
    hand.watch()
    assert [button.beckons for button in hand.job.buttons()] == [False]


def test_the_whole_splits_and_only_one_part_stays_in_sight(hand, content):
    hand.player.app.go(ToRescue(content.rescues.specs_of(Kind.HIDE, 2)[-1]))
    assert [friend.number for friend in hand.job.friends] == [hand.rescue.whole]
    wait_until(hand, lambda: len(hand.job.friends) == 2)
    assert not hand.job.friends[1].dressed
    hand.watch()
    assert [friend.number for friend in hand.job.friends] == [hand.rescue.seen]


def test_the_glimpsed_friend_is_shown_again_by_its_button_or_its_curtain_and_that_is_not_help(hand):
    hand.begin(Kind.PEEK, 2)
    player, job = hand.player, hand.job
    curtain = player.board_view.projection.pixel_of(COVER.middle)
    for ask in (lambda: player.press("peek"), lambda: player.tap(curtain)):
        assert not job.friends
        ask()
        wait_until(hand, lambda: job.opened == 1)
        assert [(each.number, each.dressed) for each in job.friends] == [(hand.rescue.hidden, 0)]
        hand.watch()
    assert hand.rescue.tries.is_first_try


def test_the_glimpsed_friend_does_not_wear_its_own_colours(hand):
    hand.begin(Kind.PEEK, 4)
    costumes = hand.player.app.ui.costumes
    figure = hand.job.hidden.figure(costumes, 0.0, reduced_motion=False)
    own = costumes[hand.rescue.hidden]
    assert figure.costume != own
    assert Vec3(*own.orb.shares) not in figure.colours.values()


def test_after_a_second_miss_the_curtain_stays_open(hand):
    hand.begin(Kind.PEEK, 4)
    for _ in range(2):
        hand.send_a_wrong_friend()
        lines = hand.watch()
    hand.player.draw()
    assert Say.MISS_COUNT_WITH_ME in lines
    assert (hand.job.opened, hand.job.numbered) == (1, hand.rescue.hidden)


def test_the_ones_are_counted_on_from_ten(hand):
    hand.begin(Kind.TEEN, 2, -1)
    total = hand.rescue.total
    counting = [number_line(number) for number in range(11, total + 1)]
    assert [line for line in hand.solve() if line in counting] == counting
    assert [friend.number for friend in hand.job.friends] == [10, total - 10]


def test_unequal_shares_are_compared_and_all_hop_back(hand):
    hand.begin(Kind.SHARE, 1, -1)
    total = hand.rescue.total
    hand.send(pull_one(hand), 0)
    hand.watch()
    hand.send(by_size(hand)[-1], 1)
    wait_until(hand, lambda: hand.job.compared)
    assert hand.job.served == [1, total - 1]
    assert not hand.player.board_view.animator.figures
    hand.watch()
    assert (hand.job.served, hand.job.friends) == ([0, 0], [])
    assert sorted(hand.player.board.numbers) == [1, total - 1]


def test_plates_with_too_few_keep_theirs_through_leaving_until_she_starts_over(hand):
    hand.begin(Kind.SHARE, 1, -1)
    for plate in (0, 1):
        hand.send(pull_one(hand), plate)
        lines = hand.watch()
    assert Say.MISS_MORE_TO_SHARE in lines
    assert (hand.job.served, hand.job.friends) == ([1, 1], [])
    hand.player.app.go(ToRescue())
    assert hand.job.served == [1, 1]
    hand.player.press("start_over")
    assert hand.job.served == [0, 0]


def test_what_is_left_over_goes_into_the_basket(hand):
    hand.begin(Kind.SHARE, 3, -1)
    rescue = hand.rescue
    hand.solve()
    assert hand.job.served == [rescue.each] * 3
    assert sum(friend.number for friend in hand.job.friends) == rescue.left_over
    assert bool(hand.job.moving_props()) == bool(rescue.left_over)

"""However a child gets to the right friend, what a rescue shows and says is true."""

from itertools import permutations
from random import Random
from unittest.mock import Mock

import pytest

from benchmarks.rescues import MOST_HINTS, random_command
from game.rules.magnets.commands import Merge, Send, Split
from game.rules.magnets.hints import Advice, hint_for
from game.rules.magnets.puzzle import RESCUE_KINDS, Kind
from game.scenes.flow import ToRescue
from game.scenes.rescues.kinds import share
from tests.player import FRAME
from tests.rescue_player import RescuePlayer, rescuing

pytestmark = pytest.mark.window

SEED, RESCUES_A_KIND, RANDOM_MOVES = 1, 6, 5
STEP, STEPS_A_DRAWING = 0.1, 15


def watch(hand):
    steps = 0
    while hand.session.scripts.busy:
        hand.player.app.update(STEP)
        if (steps := steps + 1) % STEPS_A_DRAWING == 0:
            hand.player.draw()


def detour(session, random):
    """Random moves, then a wanted friend split off a larger one and sent, then what help shows."""
    for _ in range(random.randint(0, RANDOM_MOVES)):
        yield random_command(session.play, random)
    job, wanted = random.choice([*enumerate(session.play.rescue.wanted)])
    if larger := [each for each in session.play.board.friends if each.number > wanted > 0]:
        orbs = tuple(sorted(random.choice(larger).orbs)[:wanted])
        yield Split(orbs)
        yield Send(orbs[0], job)
    for _ in range(MOST_HINTS):
        yield hint_for(session.play).command


def value_of(side):
    return sum(int(term.replace(" ", "")) for term in side.replace("-", "+ -").split("+"))


@pytest.mark.parametrize("kind", sorted(RESCUE_KINDS))
def test_after_random_moves_the_deed_is_drawn_and_its_sum_is_true(start, content, kind):
    hand, random, levels = RescuePlayer(start(rescuing(content))), Random(SEED), content.rescues
    hand.player.resize(320, 240)
    for _ in range(RESCUES_A_KIND):
        specs = levels.specs_of(kind, random.choice(levels.levels_of(kind)))
        hand.player.app.go(ToRescue(random.choice(specs)))
        watch(hand)
        for command in detour(hand.session, random):
            hand.session.command(command)
            watch(hand)
            if hand.session.play.free:
                break
        hand.player.draw()
        sides = hand.job.sum.text.split("=")
        assert hand.session.play.free and len(set(map(value_of, sides))) == 1
        if kind is Kind.BRIDGE:
            assert tuple(map(len, hand.job.parts)) in ((), hand.job.sum.parts)


@pytest.fixture
def hand(start, content):
    hand = RescuePlayer(start(rescuing(content)))
    hand.player.resize(640, 360)
    return hand


def begin(hand, kind, which=-1):
    hand.player.app.go(ToRescue(hand.player.content.rescues.specs_of(kind, 1)[which]))
    hand.session.scripts.finish()
    hand.player.wait(FRAME)


def test_the_peek_button_pressed_during_the_second_miss_leaves_the_curtain_open(hand):
    begin(hand, Kind.PEEK)
    hand.send_a_wrong_friend()
    hand.session.scripts.finish()
    hand.send_a_wrong_friend()
    hand.player.press("peek")
    hand.session.scripts.finish()
    assert (hand.job.opened, hand.job.numbered) == (1, hand.rescue.hidden)
    assert hand.job.friends == [hand.job.hidden]


def test_starting_over_drops_help_about_a_friend_that_is_gone(hand):
    begin(hand, Kind.BRIDGE)
    board = hand.player.board
    for one, other in permutations(board.friends, 2):
        hand.session.command(Merge(min(one.orbs), min(other.orbs)))
    hand.player.press("help")
    assert hand.session.help.advises(Advice.SPLIT)
    hand.player.press("start_over")
    assert hand.player.board == board
    assert hand.session.help.hint is None


@pytest.mark.parametrize("kind", [Kind.DOOR, Kind.TEEN])
def test_orbs_that_the_deed_took_along_cannot_be_touched_where_they_stood(hand, kind):
    begin(hand, kind, 0)
    player = hand.player
    while hint := hint_for(hand.session.play):
        hand.session.command(hint.command)
        hand.session.scripts.finish()
    player.wait(FRAME)
    player.app.ui.sound.voice.clear()
    board, at = player.board, player.pixel_of(min(player.board.positions))
    assert not player.board_view.animator.figures
    player.tap(at)
    assert player.speaking is None
    player.drag(at, (at.x + 60, at.y))
    assert player.board == board


def test_no_plain_equals_sign_stands_between_two_plates_that_differ(hand, monkeypatch):
    begin(hand, Kind.SHARE)
    monkeypatch.setattr(share, "draw_equals", draw_equals := Mock())
    crossed = []
    for plate in (0, 1, 1, 0):
        orb = max(max(hand.player.board.friends, key=lambda friend: friend.number).orbs)
        hand.session.command(Split((orb,)), Send(orb, plate))
        hand.session.scripts.finish()
        hand.player.draw()
        crossed.append((*hand.job.served, draw_equals.call_args.kwargs["crossed"]))
    assert crossed == [(1, 0, False), (1, 1, False), (1, 2, True), (2, 2, False)]

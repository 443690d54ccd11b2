"""The rescue screen, played by mouse. What differs between kinds is tested with each kind."""

import json
import random
from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import pytest
from pyglet.window import key

from game.content.library import load_content
from game.content.lines import Say, missed_line, number_line, rescue_line, sum_line
from game.rules.magnets.commands import Merge, Send, Split
from game.rules.magnets.objectives.rescue import RESCUE_CAMERA, Support
from game.rules.magnets.puzzle import Kind
from game.saves.folder import FolderStore
from game.scenes.flow import ToMap, ToRescue
from game.sound.soundtrack import Soundtrack
from tests.player import FRAME
from tests.rescue_player import BRIDGE_FILE, RescuePlayer, rescuing

pytestmark = pytest.mark.window


@pytest.fixture
def spoken(monkeypatch):
    """Each line that has begun, in order."""
    lines, speak = [], Soundtrack.speak
    monkeypatch.setattr(Soundtrack, "speak", lambda *call: lines.append(call[1]) or speak(*call))
    return lines


@pytest.fixture
def bridge(start, content):
    """A gap of the second level, with at least one friend that is too short."""
    hand = RescuePlayer(start(rescuing(content)))
    hand.begin(Kind.BRIDGE, 2, -1)
    return hand


def counting(number):
    return [number_line(each) for each in range(1, number + 1)]


def test_the_right_friend_is_counted_in_and_the_sum_is_shown_and_said(bridge, spoken):
    gap, player = bridge.rescue.gap, bridge.player
    bridge.get_ready()
    spoken.clear()
    bridge.make_move()
    assert len(bridge.child.day.rescued) == 1
    assert (bridge.job.sum, player.button("next")) == (None, None)
    bridge.watch()
    player.draw()
    assert spoken[: gap + 1] == [*counting(gap), sum_line(bridge.job.sum)]
    assert bridge.job.sum.whole == gap
    assert bridge.job.friends[0].centres == bridge.job.sockets
    assert bridge.job.animal.at.x > gap / 2
    player.press("next")
    assert player.screen == "BookScene"


def test_a_short_friend_leaves_sockets_empty_and_hops_back(bridge, spoken):
    player, board = bridge.player, bridge.player.board
    friend = min(board.friends, key=lambda each: each.number)
    missed = bridge.rescue.verdict(friend, 0)
    bridge.send(friend)
    assert bridge.child.rescue.tries.misses == 1
    while not bridge.job.signs.wanting:
        player.wait(FRAME)
    player.draw()
    assert len(bridge.job.signs.wanting) == missed.short
    assert bridge.job.animal.at.x < bridge.job.signs.wanting[0].x
    bridge.watch()
    assert spoken[-1] == missed_line(missed)
    assert (player.board, bridge.job.friends) == (board, [])
    assert player.board_view.animator.centres.keys() == board.positions.keys()


def test_a_long_friend_sticks_out_over_the_far_cliff(start, content):
    hand = RescuePlayer(start(rescuing(content)))
    for which in range(len(content.rescues.specs_of(Kind.BRIDGE, 1))):
        hand.begin(Kind.BRIDGE, 1, which)
        if (longest := max(hand.player.board.numbers)) > (gap := hand.rescue.gap):
            break
    hand.send(hand.friend(longest))
    while not hand.job.signs.surplus:
        hand.player.wait(FRAME)
    hand.player.draw()
    beyond = [at for at in hand.job.friends[0].centres if at.x > gap / 2]
    assert len(beyond) == hand.job.signs.number == longest - gap > 0


def test_after_a_second_miss_the_gap_is_counted_and_help_shows_a_move(start, content, spoken):
    hand = RescuePlayer(start(rescuing(content)))
    hand.begin(Kind.BRIDGE, content.rescues.levels_of(Kind.BRIDGE)[-1])
    hand.send_a_wrong_friend()
    hand.watch()
    assert (hand.job.support, hand.session.help.hint) == (Support.NUMERAL, None)
    hand.send_a_wrong_friend()
    hand.watch()
    hand.player.draw()
    counted = spoken[spoken.index(Say.MISS_COUNT_WITH_ME) + 1 :]
    assert counted[: hand.rescue.gap] == counting(hand.rescue.gap)
    assert (hand.job.support, len(hand.job.counted)) == (Support.MARKS, hand.rescue.gap)
    assert hand.session.help.hint


def test_help_ends_with_the_drag_to_the_job_and_is_saved(bridge, spoken):
    bridge.get_ready()
    bridge.player.press("help")
    bridge.player.draw()
    assert isinstance(bridge.session.help.hint.command, Send)
    assert Say.GUIDE_SEND in spoken
    assert bridge.child.rescue.tries.helped


def test_a_wrong_friend_and_the_right_one_are_welcomed_alike(bridge):
    player, looks = bridge.player, []
    right = player.board.friend_of(bridge.get_ready().orb)
    for friend in (right, next(each for each in player.board.friends if each != right)):
        player.down(player.pixel_of(min(friend.orbs)))
        player.slide(bridge.pixel_of_job())
        looks.append((bridge.job.hovered, bridge.job.animal.pose, player.board_view.drop.ghost))
        player.key(key.ESCAPE)
        player.up()
        player.wait(1)
    assert looks[0] == looks[1] and looks[0][0] == 0
    assert bridge.rescue.tries.is_first_try


@pytest.mark.parametrize("size", [(960, 720), (1280, 720), (1260, 540)])
def test_a_drop_anywhere_on_the_job_sends_and_the_view_never_turns(bridge, size):
    player, job = bridge.player, bridge.job
    player.resize(*size)
    player.orbit(200, 60)
    assert player.board_view.rig.shown == RESCUE_CAMERA
    places = (job.sockets[0], job.sockets[-1], job.start, job.start._replace(x=0, y=3.5))
    for misses, place in enumerate(places, 1):
        friend = max(player.board.friends, key=lambda each: each.number)
        head = max(friend.orbs, key=lambda orb: player.board.positions[orb].y)
        player.drag(player.pixel_of(head), player.board_view.projection.pixel_of(place))
        assert bridge.rescue.tries.misses == misses
        bridge.session.scripts.finish()
        player.wait(0.5)


def test_an_orb_pulled_up_from_a_tall_friend_is_split_off_and_not_sent(bridge):
    player = bridge.player
    friend = max(player.board.friends, key=lambda each: each.number)
    top = player.pixel_of(max(friend.orbs, key=lambda orb: player.board.positions[orb].y))
    friends = len(player.board.friends)
    player.press("split")
    player.drag(top, (top.x, top.y + 95))
    assert (len(player.board.friends), bridge.rescue.tries.misses) == (friends + 1, 0)


def test_the_task_is_said_again_on_a_tap_and_after_a_wait(bridge, spoken):
    player, animal = bridge.player, bridge.job.animal
    player.wait(8)
    spoken.clear()
    player.tap(player.board_view.projection.pixel_of(animal.at._replace(y=animal.at.y + 1)))
    assert spoken[0] == rescue_line(Kind.BRIDGE)
    player.wait(15)
    assert spoken.count(rescue_line(Kind.BRIDGE)) == 2


def test_a_press_on_another_friend_ends_a_miss_and_drags_it(bridge):
    player = bridge.player
    sent, other = player.board.friends[:2]
    bridge.send(sent)
    player.wait(1)
    start = player.pixel_of(min(other.orbs))
    player.down(start)
    player.slide((start.x, start.y - 60))
    assert player.board_view.drop.held == other
    assert bridge.job.friends == [] and bridge.job.animal.at == bridge.job.start


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_mashing_in_the_deed_only_hurries_it(bridge, reduced_motion):
    player, chance = bridge.player, random.Random(1)
    player.app.set_preferences(replace(player.app.ui.preferences, reduced_motion=reduced_motion))
    bridge.get_ready()
    bridge.make_move()
    began = player.seconds
    while bridge.session.scripts.busy:
        player.tap((chance.uniform(0.2, 0.8) * player.window.width, chance.uniform(20, 400)))
        player.key(chance.choice((key.ESCAPE, key.SPACE, key.H, key.LEFT)))
        player.send("on_deactivate")
        player.resize(*chance.choice(((640, 480), (800, 450))))
        player.draw()
        player.wait(0.3)
    assert player.seconds - began < 3.5
    assert len(bridge.child.day.rescued) == 1 and player.button("next")


def test_the_ghost_hand_plays_another_rescue_once_and_saves_nothing_of_it(start, content):
    hand = RescuePlayer(start(rescuing(content, demos_seen=())))
    player = hand.player
    hand.begin(Kind.BRIDGE)
    example, child, progress = player.scene.shown, hand.child, player.progress
    assert example.play.rescue.gap != hand.rescue.gap
    while player.scene.demonstration:
        assert player.seconds < 40
        player.wait(1)
        player.draw()
    assert example.celebrated
    seen = replace(child, demos_seen={Kind.BRIDGE}, play_time=hand.child.play_time)
    assert (hand.child, player.progress) == (seen, progress)
    hand.begin(Kind.BRIDGE, which=1)
    assert player.scene.demonstration is None


def test_a_demonstration_can_be_skipped(start, content):
    hand = RescuePlayer(start(rescuing(content, demos_seen=())))
    hand.begin(Kind.BRIDGE)
    hand.player.press("skip")
    hand.player.wait(1)
    hand.solve()
    assert hand.child.learner.first_tries == 1


def test_leaving_and_coming_back_goes_on_in_the_same_rescue(bridge):
    player = bridge.player
    bridge.send_a_wrong_friend()
    bridge.watch()
    bridge.make_move()
    play = bridge.session.play
    player.press("back")
    player.app.go(ToRescue())
    resumed = bridge.session.play
    assert (resumed.puzzle, resumed.board) == (play.puzzle, play.board)
    assert resumed.rescue.tries == play.rescue.tries


def test_with_no_kind_open_the_way_to_the_rescues_leads_to_the_map(start, content):
    player = start(rescuing(content, puzzles=2))
    player.app.go(ToRescue())
    assert player.screen == "MapScene"


def test_a_listed_rescue_counts_as_its_puzzle_and_not_towards_the_day(
    start, content_copy, tmp_path
):
    (content_copy / "stages/puzzle/31.json").write_text(json.dumps(BRIDGE_FILE))
    content = load_content(content_copy)
    with closing(FolderStore(tmp_path / "saves")) as store:
        store.save(rescuing(content, puzzles=30).save_data)
        hand = RescuePlayer(start(store, content))
        hand.player.app.go(ToMap(31))
        hand.player.wait(0.5)
        hand.player.press("long_way")
        assert (hand.rescue.gap, hand.job.animal.id) == (7, "fox")
        hand.solve()
        hand.player.draw()
        hand.player.app.close()
    with closing(FolderStore(tmp_path / "saves")) as reopened:
        assert reopened.problem is None
        assert "long_way" in reopened.save_data.progress.completed
        assert reopened.save_data.child.day.rescued == ()


def test_a_peek_is_shown_again_when_its_task_is(start, content):
    hand = RescuePlayer(start(rescuing(content)))
    hand.begin(Kind.PEEK)
    assert not hand.job.opened
    hand.session.say_task()
    hand.player.wait(1.2)
    assert hand.job.opened == 1
    assert hand.rescue.tries.is_first_try


def test_the_parts_under_a_bridge_are_not_read_as_one_number(start, content):
    hand = RescuePlayer(start(rescuing(content)))
    facts = [spec.fact.whole for spec in content.rescues.specs_of(Kind.BRIDGE, 1)]
    hand.begin(Kind.BRIDGE, 1, facts.index(2))
    hand.solve()
    sprites = Mock()
    hand.job.draw(sprites)
    texts = [call.args[:2] for call in sprites.text.call_args_list]
    under = sorted((at.x, text) for text, at in texts if at.y < hand.job.sockets[0].y)
    assert [text for _, text in under] == ["1", "+", "1"]


@pytest.mark.parametrize("gap", [2, 4])
def test_a_bridge_that_was_split_off_shows_a_take_away_and_no_parts(start, content, gap):
    hand = RescuePlayer(start(rescuing(content)))
    facts = [spec.fact.whole for spec in content.rescues.specs_of(Kind.BRIDGE, 1)]
    hand.begin(Kind.BRIDGE, 1, facts.index(gap))
    player = hand.player
    while (whole := max(player.board.numbers)) < gap + 2:
        first, *_, last = sorted(player.board.friends, key=lambda friend: friend.number)
        assert not hand.session.command(Merge(min(first.orbs), min(last.orbs))).refusal
    assert not hand.session.command(Split(tuple(hand.friend(whole).orbs)[:gap])).refusal
    assert not hand.session.command(Send(min(hand.friend(gap).orbs), 0)).refusal
    hand.watch()
    player.draw()
    assert hand.job.sum.text == f"{whole} - {whole - gap} = {gap}"
    assert (hand.job.parts, hand.job.friends[0].colour_numbers) == ((), {})

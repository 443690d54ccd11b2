"""Where help and the buttons that beckon lead a child who follows nothing else."""

from dataclasses import replace

import pytest

from game.content.pictures import Picture
from game.rules.child import Child
from game.rules.magnets.commands import Move
from game.rules.magnets.hints import Advice
from game.rules.magnets.objectives.rescue import RESCUE_CAMERA, RescueSetup, Support
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Kind, Puzzle
from game.rules.rescues.day import RESCUES_A_DAY
from game.saves.save_data import Avatar
from game.scenes.flow import ToMap, ToPlayground, ToProfiles, ToRescue, ToTitle, ToVillage
from game.scenes.playground.setup import PuzzleSetup
from game.space.vector import Vec3
from tests.boards import after
from tests.rescue_player import RescuePlayer, rescuing

pytestmark = [pytest.mark.window, pytest.mark.slow]


@pytest.mark.parametrize(
    ("solved", "number", "demos_seen", "leads_there"),
    [
        (7, 8, (), False),
        (8, 9, (), True),
        (8, 9, ("bridge",), True),
        (13, 14, (), True),
        (13, 9, ("bridge",), False),
        (13, 14, ("bridge",), False),
    ],
)
def test_the_arrow_leads_to_the_rescues_when_they_open_and_until_one_is_tried(
    start, content, solved, number, demos_seen, leads_there
):
    player = start(rescuing(content, puzzles=solved, demos_seen=map(Kind, demos_seen)))
    player.jump_to(number)
    player.solve()
    assert ("rescues_open" in player.listen()) == leads_there
    assert (player.button("next").picture is Picture.RESCUE) == leads_there
    player.press("next")
    assert (player.screen == "RescueScene") == leads_there


@pytest.mark.parametrize("is_rescue", [False, True])
def test_a_child_who_tapped_through_the_praise_is_told_of_the_arrow_once(start, content, is_rescue):
    player = start(rescuing(content))
    if is_rescue:
        player.app.go(ToRescue())
        RescuePlayer(player).solve()
    else:
        player.jump_to(7)
        player.solve()
    player.app.ui.sound.voice.drop_guidance()
    assert player.listen(45).count("next_puzzle") == 1


def test_a_child_who_heard_of_the_arrow_is_not_told_again(start, content):
    player = start(rescuing(content))
    player.jump_to(7)
    player.solve()
    assert player.listen(45).count("next_puzzle") == 1


def test_the_island_beckons_while_a_gift_waits_there(start, content):
    player = start(rescuing(content))
    assert not player.button("island").beckons
    player.app.go(ToRescue())
    RescuePlayer(player).solve()
    for screen in (ToMap(), ToTitle()):
        player.app.go(screen)
        assert player.button("island").beckons


def test_each_day_the_title_offers_the_rescues_until_dusk_and_then_the_puzzles(start, content):
    player = start(rescuing(content))

    def offered():
        player.app.go(ToTitle())
        return [name for name in ("play", "rescue") if player.button(name).beckons]

    for _ in range(RESCUES_A_DAY):
        assert offered() == ["rescue"]
        player.app.go(ToRescue())
        RescuePlayer(player).solve()
    assert offered() == ["play"]
    player.today += 1
    assert offered() == ["rescue"]


def test_choosing_a_child_in_the_village_does_not_get_round_her_lock(start, content):
    store = rescuing(content)
    store.save(store.save_data.with_child(Avatar.OWL, replace(Child(), village_locked=True)))
    player = start(store)
    player.app.go(ToProfiles(then=ToVillage()))
    player.press("owl")
    assert player.screen == "TitleScene"


def test_help_shows_a_drag_even_for_friends_that_already_touch(player):
    player.jump_to(6)
    first, second = player.board.positions
    beside = player.board.positions[first] + Vec3(1.05, 0.0, 0.0)
    player.jump_to(6, after(player.board_view.play, Move(second, beside)).board)
    player.press("help")
    stroke = player.scene.session.help.stroke()
    player.drag(stroke.start, stroke.end)
    assert player.board.numbers == (2,)


def test_help_offers_a_fresh_start_if_the_friend_to_send_is_behind_another(start, content):
    hand = RescuePlayer(player := start(rescuing(content)))
    puzzle = Puzzle.of_rescue("hidden", 0, Kind.PEEK, (9, 1), RescueSetup(1, Support.MARKS, (1,)))
    player.app.go(ToPlayground(Play.begin(puzzle), RESCUE_CAMERA, PuzzleSetup(content.menu_set())))
    hand.watch()
    top = max(player.board.body_of(hand.friend(9).orbs).values(), key=lambda centre: centre.y)
    view = player.board_view.projection
    behind = view.ray_through(view.pixel_of(top)).to_plane(top - view.backward * 2, view.backward)
    hand.session.command(Move(min(hand.friend(1).orbs), behind))
    player.wait(1)
    player.press("help")
    assert hand.session.help.advises(Advice.START_OVER)
    assert player.button("start_over").beckons

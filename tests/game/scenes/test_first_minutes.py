"""What a small child, who cannot read and does not aim well, meets in her first puzzles."""

import math
from dataclasses import replace

import pytest

from game.content.lines import number_line
from game.rules.magnets.bodies import standing
from game.rules.magnets.commands import Collect
from game.rules.magnets.hints import Advice
from game.rules.magnets.play import Play
from game.rules.magnets.ways import Pair, Step, Tool
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore
from game.scenes.flow import ToPlayground, ToRescue
from game.space.picking import is_behind_a_prop
from game.space.solids import Box, Placement, Solid
from game.space.terrain import Terrain
from game.space.vector import UP, Vec3
from tests.boards import after

pytestmark = pytest.mark.window


def top_of(player, orb):
    orbs = player.board.friend_of(orb).orbs
    return max(orbs, key=lambda own: player.board.positions[own].y)


def test_success_shows_says_and_records_the_puzzles_own_sum(player):
    player.jump_to(13)
    heard = []
    for place in ((350, 250), (930, 250)):
        five = max(player.board.friends, key=lambda friend: friend.number)
        player.press("split")
        player.drag(player.pixel_of(top_of(player, min(five.orbs))), place)
        heard += player.listen()
    ones = [min(friend.orbs) for friend in player.board.friends if friend.number == 1]
    player.drag(*map(player.pixel_of, ones))
    assert player.scene.session.effects.sentence == (5, "=", 2, "+", 3)
    assert player.listen()[0] == "sum_split_5_2"
    assert not [line for line in heard if line.startswith("encourage")]
    assert Pair(2, 3) in player.progress.split


def test_a_mixed_puzzle_ends_on_both_sides_of_its_sum(player):
    player.jump_to(30)
    player.solve()
    assert player.scene.session.effects.sentence == (6, "+", 4, "=", 5, "+", 5)
    assert player.scene.session.keepsakes.waiting[0] == Step(Tool.SPLIT, Pair(5, 5))


@pytest.mark.parametrize(("number", "taps"), [(10, 1), (13, 2), (27, 3)])
def test_doing_just_what_the_ghost_hand_does_makes_a_split(player, number, taps):
    player.jump_to(number)
    player.press("help")
    help_, heard = player.scene.session.help, []
    assert (help_.stroke().start, help_.pointed_orbs) == (player.pixel_of_button("split"), ())
    while (stroke := help_.stroke()).start == stroke.end:
        heard += player.listen()
        player.tap(stroke.start)
    heard += player.listen()
    player.drag(stroke.start, stroke.end)
    whole = sum(player.board.numbers)
    assert player.board.numbers == (taps, whole - taps)
    assert heard == [
        "guide_split_button",
        f"guide_split_{whole}_{taps}",
        *map(number_line, range(1, taps + 1)),
        "guide_pull",
    ]


def test_split_help_follows_the_childs_own_choice_of_orbs(player):
    player.jump_to(26)
    player.press("help", "split")
    help_ = player.scene.session.help
    others = sorted(player.board.positions.keys() - set(help_.hint.orbs))
    for orb in others[:2]:
        player.tap(player.pixel_of(orb))
    assert len(help_.pointed_orbs) == 1
    for orb in others[2:4]:
        player.tap(player.pixel_of(orb))
    assert (help_.lines(), help_.pointed_orbs) == (["guide_unchoose"], (others[3],))
    player.tap(player.pixel_of(others[4]))
    assert help_.lines() == ["guide_pull"]


def test_split_help_outlasts_a_drag_of_the_whole_friend(player):
    player.jump_to(10)
    player.press("help")
    player.listen()
    player.drag(player.pixel_of(1), player.empty_space())
    assert player.listen() == ["guide_split_button"]


@pytest.mark.parametrize("number", [3, 10, 13])
def test_help_is_recorded_under_the_puzzles_own_sum(player, number):
    player.jump_to(number)
    player.press("help", "help")
    texts = {task.text: times for task, times in player.progress.helped.items()}
    assert texts == {{3: "3", 10: "2 = 1 + 1", 13: "5 = 2 + 3"}[number]: 1}


def test_chosen_orbs_are_counted_aloud_up_and_down(player):
    player.jump_to(26)
    player.press("split")
    counts = []
    for orb in (1, 2, 3, 1):
        player.tap(player.pixel_of(orb))
        counts.append((player.speaking, *player.scene.session.effects.sentence))
    assert counts == [(number_line(number), number) for number in (1, 2, 3, 2)]


@pytest.mark.parametrize(
    ("number", "pause", "numbers"),
    [(13, 0.4, (5,)), (13, 0.8, (1, 4)), (9, 1.0, (2, 3)), (9, 1.5, (1, 1, 3))],
)
def test_a_held_orb_comes_loose_and_sooner_if_its_friend_needs_splitting(
    player, number, pause, numbers
):
    player.jump_to(number)
    player.down(player.pixel_of(top_of(player, 1)))
    player.wait(pause)
    player.slide((250, 300))
    player.up()
    assert player.board.numbers == numbers


def test_a_loose_orb_that_is_let_go_stays_and_a_slow_tap_still_counts(player):
    player.jump_to(13)
    board = player.board
    player.down(player.pixel_of(1))
    player.wait(2)
    player.up()
    assert (player.board, player.board_view.board_input.loose) == (board, None)
    player.jump_to(2, after(Play.begin(player.content.puzzles[1]), Collect(1), Collect(2)).board)
    player.down(player.pixel_of(1))
    player.wait(2)
    player.up()
    assert player.board.counted == (1,)


@pytest.mark.parametrize(("number", "tips"), [(13, [True, False, False, True]), (9, [False] * 4)])
def test_tugging_at_a_friend_that_needs_splitting_shows_how_to_hold_an_orb(player, number, tips):
    player.jump_to(number)
    shown = []
    for way in (-70, 70, -70, 70):
        x, y = player.pixel_of(1)
        player.drag((x, y), (x + way, y))
        player.draw()
        shown.append(player.scene.session.help.held_orb is not None)
    assert (shown, player.progress.helped) == (tips, {})


@pytest.mark.parametrize("place", [(560, 720 - 520), (730, 720 - 510)])
def test_a_drop_on_the_front_of_the_ring_is_collected(player, place):
    player.jump_to(4)
    player.drag(player.pixel_of(3), place)
    assert player.board.collected == {3}


def test_an_orb_whose_shadow_is_in_the_ring_is_collected(player):
    player.jump_to(4)
    above = player.board_view.play.ring.centre + UP * 3
    player.drag(player.pixel_of(1), player.board_view.projection.pixel_of(above))
    assert player.board.collected == {1}


def test_a_shape_keeps_its_form_in_the_ring(player):
    player.jump_to(3)
    row = {orb: Vec3(orb - 5.0, 0.5, 3.5) for orb in (1, 2, 3)}
    player.jump_to(3, player.board.regrouped(row))
    ring = player.board_view.projection.pixel_of(player.board_view.play.ring.centre)
    player.drag(player.pixel_of(2), ring)
    assert player.board.collected == {1, 2, 3}
    assert math.dist(player.board.positions[1], player.board.positions[3]) == pytest.approx(2)


@pytest.mark.parametrize(
    ("number", "along", "up"), [(6, 1.2, 0.0), (9, 1.35, 0.3), (6, -0.62, -0.55)]
)
def test_a_friend_is_dragged_by_its_cape_or_its_medal(player, number, along, up):
    player.jump_to(number)
    view, before = player.board_view, player.board
    camera, face = view.rig.confirmed, view.animator.figures[0].face_placement
    head = view.animator.centres[face.head]
    (x, y), scale = view.projection.pixel_of(head), view.projection.scale_at(head)
    start = (x + along * face.cape_side * scale, y + up * scale)
    player.drag(start, (start[0], start[1] + 90))
    assert player.board.positions[face.head].y > before.positions[face.head].y + 0.5
    assert (player.board.numbers, view.rig.confirmed) == (before.numbers, camera)


def test_one_button_brings_back_the_first_view_and_another_the_first_board(player):
    player.jump_to(23)
    rig, board, camera = player.board_view.rig, player.board, player.board_view.rig.confirmed
    assert (player.button("reset_view"), player.button("start_over")) == (None, None)
    player.follow_help()
    player.orbit(200, -60)
    player.press("zoom_in", "reset_view")
    assert (rig.confirmed, player.progress.slots["puzzle_23"].camera) == (camera, camera)
    assert len(player.board.friends) == 2
    player.orbit(200)
    player.press("start_over")
    assert (player.board, rig.confirmed) == (board, camera)
    assert player.progress.slots["puzzle_23"].board == board


def test_the_task_is_said_again_after_a_wait_but_not_for_ever(player):
    player.jump_to(9)
    task = player.listen()
    assert player.listen(14) == task
    assert player.listen(200) == task * 2
    player.tap((640, 660))
    assert player.listen() == task


def test_numeral_and_word_agree_however_fast_the_child_counts(player):
    gathered = after(Play.begin(player.content.puzzles[18]), *map(Collect, range(1, 10)))
    player.jump_to(19, gathered.board)
    effects, seen = player.scene.session.effects, []
    for frame in range(600):
        if frame < 9:
            player.tap(player.pixel_of(frame + 1))
        if str(player.speaking).startswith("count_"):
            seen.append((player.speaking, effects.sentence, effects.celebrating))
        player.wait(0)
    assert list(dict.fromkeys(seen)) == [(number_line(n), (n,), n == 9) for n in range(1, 10)]


@pytest.mark.parametrize("seconds", [0.5, 2.0, 3.0])
def test_the_press_that_skips_a_demonstration_drags_the_friend_seen_under_it(start, seconds):
    player = start(MemoryStore(SaveData().choosing(Avatar.CAT)))
    player.jump_to(6)
    player.wait(seconds)
    shown = player.scene.shown
    player.down(shown.projection.pixel_of(shown.animator.centres[1]))
    player.slide((250, 300))
    player.up()
    assert player.scene.demonstration is None
    assert math.dist(player.pixel_of(1), (250, 300)) < 45


def test_the_split_button_skips_a_demonstration_and_starts_a_split(start):
    player = start(MemoryStore(SaveData().choosing(Avatar.CAT)))
    player.jump_to(10)
    player.press("split")
    assert player.board_view.board_input.selection.splitting


def test_a_sticker_is_seen_and_heard_arriving_only_when_it_is_new(player):
    arrivals = []
    for _ in range(2):
        player.jump_to(9)
        player.solve()
        player.draw()
        arrivals.append((list(player.scene.session.keepsakes.waiting), player.listen()))
    assert [stickers for stickers, _ in arrivals] == [[Step(Tool.MERGE, Pair(2, 3))], []]
    assert ["new_sticker" in heard for _, heard in arrivals] == [True, False]


def test_help_asks_for_a_turn_before_it_points_into_a_hidden_ring(player):
    puzzle = player.content.puzzles[0]
    wall = Solid(Box(Vec3(4.6, 5.0, 0.3)), Placement(puzzle.layout.ring.centre + Vec3(0, 0, 2.8)))
    layout = replace(puzzle.layout, spots=(Vec3(-4, 0, 3),), terrain=Terrain((wall,)))
    player.app.go(ToPlayground(Play.begin(replace(puzzle, layout=layout)), layout.camera))
    player.press("help")
    assert player.speaking == "guide_find_ring"
    while player.follow_help() is Advice.FIND and player.scene.session.help.view:
        pass
    view = player.board_view
    player.wait(1)
    ray = view.projection.ray_through(player.scene.session.help.stroke().end)
    spot = ray.to_plane(layout.ring.centre + UP * 0.1, UP)
    assert layout.ring.surrounds(spot)
    assert not is_behind_a_prop(spot, layout.terrain, view.projection, 0.0)


def test_a_friend_can_be_put_away_before_the_voice_has_counted_it(player):
    gathered = after(Play.begin(player.content.puzzles[4]), *map(Collect, range(1, 6)))
    player.jump_to(5, gathered.board)
    for orb in range(1, 6):
        player.tap(player.pixel_of(orb))
    player.drag(player.pixel_of(1), player.pixel_of_button("return"))
    assert ("count_05" in player.listen(), player.board.numbers) == (True, ())


def test_a_locked_view_does_not_turn(player):
    player.jump_to(9)
    player.board_view.locked = True
    camera = player.board_view.rig.confirmed
    player.orbit(200, 60)
    assert player.board_view.rig.shown == camera


def test_two_friends_that_would_pass_ten_stay_apart_and_the_voice_says_why(player):
    player.app.go(ToRescue(player.content.rescues.spec_for(Pair(4, 6), Tool.MERGE)))
    player.wait(1)
    player.press("skip")
    view = player.board_view
    bodies = standing(range(1, 7), Vec3(-3, 0, 3)), standing(range(7, 13), Vec3(3, 0, 3))
    board = replace(player.board, positions={}, friends=()).regrouped(*bodies)
    view.play = replace(view.play, board=board)
    player.wait(4)
    player.drag(player.pixel_of(1), player.pixel_of(7))
    assert (player.board.numbers, player.speaking) == ((6, 6), "guide_too_large")

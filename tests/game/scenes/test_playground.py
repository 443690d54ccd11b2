from contextlib import closing
from dataclasses import replace

import pytest

from game.content.library import load_content
from game.rules.magnets.commands import Collect, Move
from game.rules.magnets.hints import Advice
from game.rules.magnets.play import Play
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import Demo, Layout
from game.saves.folder import FolderStore
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore
from game.scenes.flow import ToBook, ToPlayground
from game.scenes.playground.setup import PuzzleSetup
from game.space.camera import Pixel
from game.space.picking import in_sight
from game.space.vector import UP, Vec3
from tests.boards import after, puzzle_of
from tests.player import LEFT, RIGHT

pytestmark = pytest.mark.window

ESCAPE = 0xFF1B


def test_a_new_child_plays_all_thirty_puzzles_with_the_mouse(start, content, tmp_path):
    with closing(FolderStore(tmp_path)) as store:
        player = start(store)
        player.press("play", "rabbit", "puzzle_02")
        assert player.screen == "MapScene"
        player.press("puzzle_01")
        advice = {}
        for puzzle in content.puzzles:
            assert player.board_view.play == Play.begin(puzzle)
            while player.scene.demonstration:
                player.wait(1)
            player.draw()
            advice[puzzle.number] = player.solve()
            assert len(player.progress.completed) == puzzle.number
            player.press("next")
            if puzzle.number == 9:
                assert player.screen == "RescueScene"
                player.press("skip", "back", "puzzle_10")
    assert player.screen == "FinaleScene"
    assert Advice.FIND in advice[20]
    with closing(FolderStore(tmp_path)) as store:
        assert store.save_data.progress.completed == {puzzle.id for puzzle in content.puzzles}
        assert store.save_data.progress.demos_seen == set(Demo)


def show_unlisted(player, puzzle_id, **setup):
    design = player.content.menu_set()
    puzzle = replace(
        puzzle_of([4, 1], [2, 3], number=1), id=puzzle_id, layout=Layout(terrain=design.terrain)
    )
    play, camera = Play.begin(puzzle), puzzle.layout.camera
    player.app.go(ToPlayground(play, camera, PuzzleSetup(design, **setup)))
    player.wait(0.5)
    player.draw()


@pytest.mark.parametrize("puzzle_id", ["generated", "puzzle_01"])
def test_an_unlisted_puzzle_is_played_without_touching_listed_progress(player, puzzle_id):
    player.jump_to(6)
    player.solve()
    before = player.progress
    show_unlisted(player, puzzle_id)
    assert player.app.ui.sound.voice.speaking == "guide_mixed"
    player.press("zoom_out")
    assert player.solve() == [Advice.SPLIT, Advice.MERGE]
    player.press("supply")
    assert player.button("next") is None
    assert player.progress.split > before.split
    assert replace(player.progress, made=before.made, split=before.split, helped={}) == replace(
        before, helped={}
    )
    player.press("back")
    player.draw()
    player.press("free_play")
    assert (player.board_view.play.puzzle.id, player.board.numbers) == ("puzzle_06", (2,))


def test_an_unlisted_puzzle_has_the_intro_demo_and_next_screen_that_it_is_given(start):
    player = start(MemoryStore(SaveData().choosing(Avatar.CAT)))
    show_unlisted(player, "generated", intro="guide_split", demo=Demo.SPLIT, next_screen=ToBook)
    assert player.app.ui.sound.voice.speaking == "guide_split"
    player.press("skip")
    player.solve()
    player.press("next")
    assert player.screen == "BookScene"


INTERRUPTIONS = {
    "escape": lambda player: player.key(ESCAPE),
    "second pointer": lambda player: player.down(player.at, RIGHT),
    "lost focus": lambda player: player.send("on_deactivate"),
    "resize": lambda player: player.resize(1000, 700),
}


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_an_interrupted_drag_or_orbit_restores_what_was_confirmed(player, interrupt):
    player.jump_to(9)
    play, camera = player.board_view.play, player.board_view.rig.shown
    for grab in (lambda: player.pixel_of(1), player.empty_space):
        player.down(grab())
        player.slide(player.pixel_of(3))
        assert player.board_view.drop or player.board_view.rig.shown != camera
        interrupt(player)
        player.up()
        player.up(RIGHT)
        player.wait(1)
        assert (player.board_view.play, player.board_view.rig.shown, player.board_view.drop) == (
            play,
            camera,
            None,
        )
    assert not player.progress.slots


@pytest.mark.parametrize("where", ["outside", "help"])
def test_a_drop_off_the_board_changes_nothing(player, where):
    player.jump_to(9)
    play = player.board_view.play
    player.drag(
        player.pixel_of(1), (-40, 300) if where == "outside" else player.pixel_of_button(where)
    )
    assert (player.board_view.play, player.scene.session.help.hint) == (play, None)


def test_a_press_that_begins_on_a_button_neither_orbits_nor_fires_elsewhere(player):
    player.jump_to(9)
    camera = player.board_view.rig.confirmed
    player.drag(player.pixel_of_button("zoom_in"), (500, 300))
    assert player.board_view.rig.confirmed == camera


def test_choosing_alone_splits_nothing_and_a_split_shows_its_sentence(player):
    player.jump_to(27)
    player.press("split")
    for orb in (1, 5, 9):
        player.tap(player.pixel_of(orb))
    assert (player.board.numbers, player.board_view.board_input.selection.orbs) == ((9,), (1, 5, 9))
    player.drag(player.pixel_of(5), player.empty_space())
    assert player.board.friend_of(5).orbs == {1, 5, 9}
    assert player.scene.session.effects.sentence == (9, "=", 6, "+", 3)
    player.wait(3)
    assert player.scene.session.effects.sentence == ()


def test_wheel_keys_and_buttons_move_the_camera_within_limits_and_save_it(player, content):
    player.jump_to(9)
    limits, rig = content.tuning.camera, player.board_view.rig
    player.send("on_mouse_scroll", 0, 0, 0, 1e9)
    player.send("on_mouse_scroll", 0, 0, 0, 5)
    assert rig.confirmed.distance == limits.nearest
    player.press(*["zoom_out"] * 15)
    assert rig.confirmed.distance == limits.farthest
    player.key(ord("="))
    player.key(0xFF51)
    assert rig.confirmed.distance < limits.farthest
    assert rig.confirmed.yaw == content.puzzles[8].layout.camera.yaw + 15
    assert player.progress.slots["puzzle_09"].camera == rig.confirmed


def test_free_play_takes_from_the_basket_and_returns_to_the_chest(player):
    player.jump_to(6)
    assert player.button("supply") is None
    player.solve()
    player.wait(10)
    player.press("return")
    assert player.app.ui.sound.voice.speaking == "put_away"
    player.drag(player.pixel_of(1), player.pixel_of_button("return"))
    assert player.board.numbers == ()
    player.press("return")
    assert player.app.ui.sound.voice.speaking == "free_play"
    player.press("supply")
    player.wait(6)
    player.drag(player.pixel_of_button("supply"), player.pixel_of(1))
    assert player.board.numbers == (2,)
    player.press(*["supply"] * 9)
    player.drag(player.pixel_of_button("supply"), (640, 500))
    assert sum(player.board.numbers) == 10
    assert player.app.ui.sound.voice.speaking == "board_full"
    board = player.board
    player.press("back", "free_play")
    assert (player.board, player.board_view.play.free) == (board, True)


def test_the_camera_backs_away_from_a_tower(player):
    player.jump_to(6)
    player.solve()
    for _ in range(8):
        top = max(player.board.positions, key=lambda orb: player.board.positions[orb].y)
        above = player.board_view.projection.pixel_of(player.board.positions[top] + UP * 1.1)
        player.drag(player.pixel_of_button("supply"), above)
    assert player.board.numbers == (10,)
    assert max(centre.y for centre in player.board.positions.values()) > 7
    assert all(
        player.board_view.projection.contains(player.pixel_of(orb))
        for orb in player.board.positions
    )


def test_help_beckons_when_idle_points_and_makes_no_move(player, content):
    player.jump_to(13)
    play = player.board_view.play
    assert not player.button("help").beckons
    player.wait(content.tuning.timing.beckon_after + 1)
    assert player.button("help").beckons
    player.press("help", "help")
    assert player.app.ui.sound.voice.speaking == "guide_split_button"
    assert player.button("split").beckons
    assert (player.board_view.play, player.progress.helped) == (play, {play.objective.sum: 1})


@pytest.mark.parametrize("demo", Demo)
def test_a_demonstration_makes_its_move_once_and_leaves_the_puzzle_unsolved(start, content, demo):
    puzzle = next(
        puzzle_file.puzzle for puzzle_file in content.puzzle_files if puzzle_file.demo is demo
    )
    player = start(MemoryStore(SaveData().choosing(Avatar.CAT)))
    player.jump_to(puzzle.number)
    demo_view, yaws = player.scene.demonstration.board_view, set()
    while player.scene.demonstration:
        player.wait(0.2)
        yaws.add(demo_view.rig.shown.yaw)
    assert max(yaws) - min(yaws) > 45 if demo is Demo.TURN else demo_view.play.free
    assert player.board_view.play == Play.begin(puzzle)
    assert player.progress == Progress(demos_seen={demo})
    player.jump_to(puzzle.number)
    assert player.scene.demonstration is None


def test_a_demonstration_can_be_skipped_in_mid_drag(start):
    player = start(MemoryStore(SaveData().choosing(Avatar.CAT)))
    player.jump_to(10)
    while not player.scene.shown.drop:
        player.wait(0.1)
    player.press("skip")
    assert [figure.friend.number for figure in player.board_view.animator.figures] == [2]
    assert not player.board_view.board_input.selection.splitting


def test_a_dead_end_offers_a_fresh_start(start, edit, content_copy):
    edit("stages/puzzle/12.json", tools=["split"])
    player = start(content=load_content(content_copy))
    player.jump_to(12)
    assert player.button("start_over") is None
    player.split_off([4])
    player.press("start_over")
    assert player.solve() == [Advice.SPLIT]


def test_help_shows_a_tilt_when_no_turn_alone_would_show_the_orb(player):
    player.jump_to(
        5, after(Play.begin(player.content.puzzles[4]), *map(Collect, range(1, 6))).board
    )
    player.orbit(0, -400)
    assert player.board_view.rig.confirmed.pitch == player.board_view.rig.limits.highest_pitch
    assert player.solve().count(Advice.FIND) == 1


def test_help_backs_the_camera_away_from_an_orb_that_is_out_of_frame(player):
    player.jump_to(1, after(Play.begin(player.content.puzzles[0]), Move(1, Vec3(-2, 4.5, 0))).board)
    player.press(*["zoom_in"] * 8)
    player.wait(1)
    near = player.board_view.rig.confirmed
    assert not player.board_view.projection.contains(player.pixel_of(1))
    assert player.follow_help() is Advice.COLLECT
    wide = player.board_view.rig.confirmed
    assert (wide.yaw, wide.pitch) == (near.yaw, near.pitch)
    assert near.distance < wide.distance < player.board_view.rig.limits.farthest
    assert player.board.collected == {1}


def test_help_skips_an_orb_cut_off_by_the_windows_edge(player):
    player.jump_to(3)
    projection = player.board_view.projection
    at_the_edge = projection.point_at(Pixel(1000, projection.height - 10), projection.scale_at(UP))
    player.jump_to(3, player.board.regrouped({1: at_the_edge}))
    player.press("help")
    assert player.scene.session.help.hint.orbs in ((2,), (3,))


def test_help_goes_on_to_the_move_once_the_child_has_found_the_orb(player):
    player.jump_to(20)
    while player.follow_help() is not Advice.FIND:
        assert len(player.board.collected) < 10
    help_ = player.scene.session.help
    assert (help_.hint.advice, help_.view) == (Advice.COLLECT, None)


def test_free_play_never_asks_for_an_eleventh_orb(player):
    player.jump_to(1, free=True)
    sound, asked = player.app.ui.sound, []
    for _ in range(2):
        player.press("help")
        asked.append(sound.caption)
        player.press(*["supply"] * 9)
    assert asked == ["바구니에서 구슬을 꺼내서 놀아 봐!", "친구들을 서로 붙여 볼까?"]


def test_a_double_tap_neither_skips_a_demonstration_nor_reaches_the_next_screen(start):
    player = start(MemoryStore(SaveData().choosing(Avatar.CAT)))
    player.press("play")
    medal = player.pixel_of_button("puzzle_01")
    for _ in range(3):
        player.tap(medal)
        player.wait(0.25)
    assert player.scene.demonstration
    home = player.pixel_of_button("back")
    player.tap(home)
    player.tap(home)
    assert (player.screen, player.progress.demos_seen) == ("MapScene", set())


def test_a_double_tap_does_not_undo_itself_and_a_slipped_tap_splits_nothing(player):
    player.jump_to(13)
    player.press("split", "split")
    x, y = player.pixel_of(5)
    player.drag((x, y), (x + 25, y))
    for _ in range(2):
        player.tap(player.pixel_of(1))
    assert (player.board.numbers, player.board_view.board_input.selection.orbs) == ((5,), (5, 1))


def test_two_buttons_pressed_together_drag_as_one(player):
    player.jump_to(6)
    player.down(player.pixel_of(1))
    player.down(player.at, RIGHT)
    player.slide(player.pixel_of(2), button=LEFT | RIGHT)
    player.up(RIGHT)
    player.up()
    assert player.board_view.play.free


def test_the_split_button_does_not_stop_taps_from_counting(player):
    player.jump_to(3, after(Play.begin(player.content.puzzles[2]), *map(Collect, (1, 2, 3))).board)
    player.press("split")
    for orb in (1, 2, 3):
        player.tap(player.pixel_of(orb))
    assert player.board_view.play.free


def test_tapping_the_basket_leaves_each_new_orb_in_plain_sight(player):
    player.jump_to(6)
    player.solve()
    player.drag(player.pixel_of(1), player.pixel_of_button("return"))
    player.press(*["supply"] * 10)
    positions, projection = player.board.positions, player.board_view.projection
    assert all(
        in_sight(orb, positions, player.board_view.play.terrain, projection) for orb in range(1, 11)
    )


def test_help_finds_a_view_with_both_ends_of_a_merge_and_knows_the_goal_hides_orbs(player):
    apart = after(
        Play.begin(player.content.puzzles[5]), Move(1, Vec3(-5, 4, 0)), Move(2, Vec3(0, 5, 0))
    )
    player.jump_to(6, apart.board)
    player.press(*["zoom_in"] * 5)
    player.wait(1)
    near = player.board_view.rig.confirmed.distance
    assert player.solve(most_moves=12) == [Advice.MERGE]
    assert player.board_view.rig.confirmed.distance > near

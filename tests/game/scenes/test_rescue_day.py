"""A whole day of rescues by mouse, and a real game that is killed in the middle of one."""

import sys
from contextlib import closing

import pytest

from game.rules.magnets.hints import hint_for
from game.rules.magnets.puzzle import Kind
from game.rules.rescues.day import RESCUES_A_DAY
from game.saves.folder import FolderStore
from game.saves.store import MemoryStore
from game.scenes.flow import ToRescue, ToTitle
from game.scenes.playground.strokes import stroke_for
from scripts.environment import ROOT
from tests.desktop import eventually, launched
from tests.rescue_player import RescuePlayer, rescuing

pytestmark = pytest.mark.window


def test_six_rescues_turn_the_light_to_dusk_and_lead_to_the_island(start, content):
    hand = RescuePlayer(start(rescuing(content, demos_seen=())))
    player, dusks, kinds = hand.player, [], set()
    player.press("rescue")
    for number in range(RESCUES_A_DAY):
        assert (player.screen, len(hand.child.day.rescued)) == ("RescueScene", number)
        player.wait(0.5)
        if player.scene.demonstration:
            player.press("skip")
        dusks.append(player.scene.dusk)
        kinds.add(hand.session.play.puzzle.kind)
        hand.watch()
        if number == 0:
            hand.send_a_wrong_friend()
        hand.solve()
        player.draw()
        player.wait(0.5)
        player.press("next")
    assert player.screen == "IslandScene"
    assert dusks == sorted(set(dusks)) and len(kinds) > 1
    assert (hand.child.learner.rescues, hand.child.learner.first_tries) == (6, 5)
    assert set(hand.child.island.animals) == set(hand.child.day.rescued)
    player.app.go(ToRescue())
    assert player.scene.dusk == dusks[-1]


@pytest.mark.slow
def test_a_killed_game_goes_on_in_the_same_rescue(start, content, tmp_path):
    """A copy of the game in this process tells where things are in the real one."""

    def copy_of(save_data):
        hand = RescuePlayer(start(MemoryStore(save_data)))
        hand.player.app.go(ToRescue())
        hand.watch()
        return hand

    def make_move(desktop):
        hand, before = copy_of(desktop.save_data), desktop.save_data.child.rescue
        stroke = stroke_for(hint_for(hand.session.play).command, hand.player.board_view)
        desktop.drag(stroke.start, stroke.end)
        eventually(lambda: desktop.save_data.child.rescue != before)

    hand = RescuePlayer(start(rescuing(content)))
    hand.begin(Kind.BRIDGE, 2, -1)
    job = hand.pixel_of_job()
    hand.player.app.go(ToTitle())
    way_in, first = hand.player.pixel_of_button("rescue"), hand.child.rescue
    with closing(FolderStore(tmp_path / "저장")) as store:
        store.save(hand.player.store.save_data)

    game = (sys.executable, "-m", "game")
    with launched(*game, folder=tmp_path, cwd=ROOT) as desktop:
        desktop.click(*way_in)
        make_move(desktop)
        merged = desktop.save_data.child.rescue
        view = copy_of(desktop.save_data).player
        wrong = next(each for each in merged.board.friends if each.number != first.spec.fact.whole)
        desktop.drag(view.pixel_of(min(wrong.orbs)), job)
        eventually(lambda: desktop.save_data.child.rescue.tries.misses)
        desktop.kill()
    kept = desktop.save_data.child.rescue
    assert (kept.seed, kept.board, kept.tries.misses) == (first.seed, merged.board, 1)

    with launched(*game, folder=tmp_path, cwd=ROOT) as desktop:
        desktop.click(*way_in)
        assert desktop.save_data.child.rescue == kept
        make_move(desktop)
    child = desktop.save_data.child
    assert child.day.rescued == (first.animal,)
    assert (child.learner.rescues, child.learner.first_tries) == (1, 0)

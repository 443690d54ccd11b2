"""A save of release 1 opens whole, and is played on in the window, with either content folder.

Release 1 wrote save.json while a script played it. Never edit it.
"""

import hashlib
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from authoring.bots import sensible
from benchmarks.islands import furnished_by
from benchmarks.walkover import walkover
from game.content.library import load_content
from game.rules.expedition.run.village import Records, Village
from game.rules.magnets.puzzle import RESCUE_KINDS
from game.rules.magnets.ways import Pair
from game.saves.files import read_folder
from game.saves.folder import FolderStore
from game.saves.save_data import Avatar
from game.scenes.flow import PackPage, ToBattle, ToGrownups, ToIsland, ToMap, ToRun, ToVillage
from tests.fighter import ESCAPE
from tests.rescue_player import RescuePlayer, rescuing
from tests.traveller import Traveller

SAVE = Path(__file__).with_name("save.json")


@pytest.fixture
def store(tmp_path):
    (folder := tmp_path / "saves").mkdir()
    shutil.copy(SAVE, folder)
    with closing(FolderStore(folder)) as store:
        yield store


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    shutil.unpack_archive(SAVE.with_name("content.zip"), folder := tmp_path_factory.mktemp("old"))
    return load_content(folder / "content")


def test_the_fixture_has_not_been_edited():
    digest = hashlib.sha256(SAVE.read_bytes()).hexdigest()
    assert digest == "b3c15a0f4705ca0ae600dc2920a50b59aa82c5585f18486edc5a75522875e0cd"


def test_it_opens_with_its_stars_stickers_slot_village_and_settings(store, content):
    save_data, progress = store.save_data, store.save_data.progress
    assert (store.problem, set(save_data.profiles)) == (None, {Avatar.FROG, Avatar.CAT})
    assert progress.completed == {puzzle.id for puzzle in content.puzzles[:13]}
    assert progress.split == {Pair(1, 1), Pair(1, 2), Pair(2, 2), Pair(2, 3)}
    assert progress.made == progress.split | {Pair(1, 3), Pair(1, 4)}
    assert progress.resume(content.puzzles[13])[0].board.numbers == (1, 1, 2)
    records = Records(1, 0, 8, 1, 5, {"outskirts": 1})
    assert save_data.village == Village(62, {"light_feet": 1}, ("bamboo",), "gat_hat", records)
    assert save_data.battles_won == {content.battle.lesson.id}
    assert (save_data.preferences.music, save_data.preferences.keys.jump) == (0.4, "j")


@pytest.mark.window
def test_its_unfinished_puzzle_is_finished_and_its_open_stage_entered(
    window, content, store, tmp_path
):
    player = Traveller(window, content, store)
    with closing(player.app):
        player.resize(1280, 720)
        player.app.go(ToMap())
        player.press("puzzle_14")
        assert len(player.solve()) == 1
        player.app.go(ToVillage())
        player.set_out(content.stages[1])
        player.key(ord("j"))
        player.wait(0.1)
        assert player.run.road.runner.vy > 0
    store.flush()
    assert len(read_folder(tmp_path / "saves").save_data.progress.completed) == 14
    assert (tmp_path / "saves" / "save.format-1.json").read_bytes() == SAVE.read_bytes()


@pytest.mark.window
def test_a_content_folder_of_release_1_is_played_in_the_window(window, store, old):
    player = Traveller(window, old, store)
    with closing(player.app):
        player.resize(960, 720)
        store.save(store.save_data.choosing(Avatar.FROG))
        for puzzle in old.puzzles:
            player.jump_to(puzzle.number)
            if player.button("skip"):
                player.press("skip")
            player.draw()
            player.solve()
        assert player.progress.completed == {puzzle.id for puzzle in old.puzzles}
        for destination in (ToMap(), ToGrownups(), ToVillage()):
            player.app.go(destination)
            player.draw()
        for building in ("tavern", "gate"):
            assert player.button("party") is None
            player.press(building)
            player.draw()
            assert player.button("party") is None
            player.key(ESCAPE)
            player.wait(1)
        player.set_out(old.stages[0])
        player.draw()
        player.key(ESCAPE)
        for page in PackPage:
            player.press(page)
            player.draw()
        for _ in walkover(player.run):
            player.app.go(ToRun(player.run))
            player.draw()
        player.app.go(ToBattle(old.battle.lesson, old.battle.lesson.party, seed=1))
        player.wait(0.5)
        player.draw()
        player.fight(sensible, player.by_mouse, impatient=True)
        assert player.battle.over


@pytest.mark.window
def test_a_content_folder_of_release_1_gains_each_kind_of_rescue_and_the_island(window, old):
    player = Traveller(window, old, rescuing(old))
    with closing(player.app):
        player.resize(1280, 720)
        rescuer = RescuePlayer(player)
        for kind in sorted(RESCUE_KINDS):
            rescuer.begin(kind, old.rescues.levels_of(kind)[0])
            player.draw()
            rescuer.solve()
        assert sum(rescuer.child.island.animals.values()) == len(RESCUE_KINDS)
        player.app.services.profile.save_child(replace(rescuer.child, island=furnished_by(old, 30)))
        player.app.go(ToIsland())
        player.wait(1)
        player.draw()
        assert player.screen == "IslandScene"

"""Exporting and importing the save on the desktop's grown-ups' page."""

from dataclasses import replace

import pytest

from game.content.words import Language, Word
from game.platform.desktop.exports import FolderExports
from game.platform.events import LARGEST_FILE
from game.saves.format import decode, encode
from game.saves.save_data import Avatar, Preferences, SaveData
from game.saves.store import MemoryStore, SaveProblem
from game.scenes.flow import ToGrownups
from tests.player import Player, practised

OTHER = replace(SaveData().choosing(Avatar.CAT), preferences=Preferences(Language.ENGLISH))


@pytest.fixture
def at_page(window, content, tmp_path):
    def at_page(store, exports=tmp_path / "out"):
        player = Player(window, content, store)
        player.app.services = replace(player.app.services, exports=FolderExports(exports))
        player.app.go(ToGrownups())
        player.wait(0.5)
        return player

    return at_page


def drop(player, path, data=None):
    if data is not None:
        path.write_bytes(data)
    player.send("on_file_drop", 0, 0, [str(path)])
    player.wait(0.5)
    player.draw()


def test_the_window_accepts_dropped_files(window):
    assert window._file_drops


def test_a_new_device_takes_the_children_and_their_language(at_page, tmp_path):
    player = at_page(MemoryStore())
    player.press("tab_device")
    assert player.button("export") is None
    player.press("import")
    assert player.scene.dialog.lines == (player.app.ui.words(Word.IMPORT_DROP),)
    drop(player, tmp_path / "a.json", encode(OTHER))
    player.press("import_yes")
    assert player.store.save_data == OTHER and player.app.ui.sound.language is Language.ENGLISH
    assert not (tmp_path / "out").exists()


def test_progress_is_exported_before_it_is_replaced(at_page, tmp_path):
    player = at_page(practised())
    before = player.store.save_data
    drop(player, tmp_path / "a.json", encode(OTHER))
    player.press("import_no")
    assert player.store.save_data == before
    drop(player, tmp_path / "a.json")
    player.press("import_yes")
    (copy,) = (tmp_path / "out").glob("*-before-import.json")
    assert decode(copy.read_bytes()) == before == player.store.save_data
    player.press("import_replace")
    assert player.store.save_data == before, "a double click went through both questions"
    player.wait(0.5)
    player.press("import_replace")
    assert player.store.save_data.profiles == OTHER.profiles != before.profiles


def test_an_import_that_could_not_be_written_is_not_called_done(at_page, tmp_path):
    player = at_page(MemoryStore())
    drop(player, tmp_path / "a.json", encode(OTHER))
    player.press("import_yes")
    player.draw()
    assert player.scene.dialog.title is Word.IMPORT_DONE
    player.store.problem = SaveProblem.FULL
    player.draw()
    assert player.scene.dialog.title is Word.IMPORT_NOT_SAVED


def test_if_that_copy_cannot_be_made_nothing_is_imported(at_page, tmp_path):
    (tmp_path / "taken").write_text("")
    player = at_page(practised(), exports=tmp_path / "taken")
    before = player.store.save_data
    drop(player, tmp_path / "a.json", encode(OTHER))
    player.press("import_yes")
    assert player.scene.dialog.title is Word.EXPORT_FAILED and player.store.save_data == before


def test_a_missing_file_and_a_huge_one_are_refused(at_page, tmp_path):
    player = at_page(practised())
    before, words = player.store.save_data, player.app.ui.words
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(LARGEST_FILE + 1)
    for name, word in (
        ("gone", Word.IMPORT_DAMAGED),
        ("huge", Word.IMPORT_TOO_LARGE),
    ):
        drop(player, tmp_path / name)
        assert words(word) in player.scene.dialog.lines
    assert player.store.save_data == before

import json
from dataclasses import replace

import pytest
from pyglet.window import key

from game.content.cues import Cue
from game.content.folders import bundled
from game.content.words import Language
from game.installing import opening
from game.platform.events import PointerDown, PointerUp
from game.scenes.flow import ToGrownups, ToMap, ToTitle, ToVillage
from tests.game.scenes.test_grownups import assert_inside_and_apart
from tests.installer import Installer
from tests.packs import in_folder, pack_files, zipped
from tests.player import practised
from tests.toucher import FINGER


@pytest.fixture
def start(window, tmp_path):
    return lambda: Installer(window, tmp_path / "data", practised(), Language.ENGLISH)


@pytest.fixture
def beach(tmp_path):
    return zipped(tmp_path / "beach.zip", pack_files())


def at_tab(player):
    player.app.go(ToGrownups())
    player.wait(0.5)
    player.press("tab_packs")
    return player


def test_dropped_packs_play_at_once_and_their_progress_outlives_them(start, beach, tmp_path):
    player = start()
    (tmp_path / "cut.zip").write_bytes(b"PK")
    player.drop(beach, tmp_path / "cut.zip", in_folder(tmp_path / "cove", pack_files("cove")))
    assert player.pack_ids == ["beach", "cove"]
    assert player.notices[0].startswith("Not added: cut.zip. It is damaged")
    player.jump_to(len(player.content.puzzles) - 1)
    player.solve()
    solved = player.progress
    assert "beach.shells" in repr(solved)
    at_tab(player).press("pack_remove_0")
    player.wait(0.5)
    player.press("remove_yes")
    assert (player.pack_ids, player.progress) == (["cove"], solved)
    assert player.button("pack_switch_0")


def test_a_drop_in_mid_puzzle_waits_for_the_map(start, beach):
    player = start()
    player.jump_to(3)
    player.follow_help()
    scene, play = player.scene, player.board_view.play
    player.drop(beach)
    assert (player.scene, player.board_view.play, player.pack_ids) == (scene, play, [])
    player.app.go(ToMap())
    assert player.pack_ids == ["beach"]


def test_a_run_goes_on_after_a_drop_of_puzzles(start, beach):
    player = start()
    player.app.go(ToVillage())
    player.set_out(player.content.stages[0])
    player.wait(0.5)
    scene = player.scene
    player.drop(beach)
    assert player.scene is scene and "comes safely home" in player.notices[-1]
    player.app.go(ToTitle())
    player.app.go(ToVillage())
    assert (player.screen, player.pack_ids) == ("RunInProgressScene", ["beach"])


def test_a_drop_that_changes_the_rules_ends_a_run_only_once_she_has_left_it(start, tmp_path):
    wisp = json.loads((bundled("content") / "units" / "wisp.json").read_bytes()) | {"hp": 19}
    files = pack_files() | {"units/wisp.json": json.dumps(wisp).encode()}
    player = start()
    player.app.go(ToVillage())
    player.set_out(player.content.stages[0])
    player.drop(zipped(tmp_path / "beach.zip", files))
    player.app.go(ToVillage())
    assert player.screen == "RunInProgressScene"
    player.app.go(ToTitle())
    player.app.go(ToVillage())
    assert player.screen == "SafeReturnScene"


def test_a_finger_switches_a_pack_in_a_small_window(start, beach):
    player = start()
    player.drop(beach)
    at_tab(player).resize(720, 540)
    assert_inside_and_apart(player)
    at = player.pixel_of_button("pack_switch_0")
    player.app.on_event(PointerDown(FINGER, at))
    player.app.on_event(PointerUp(FINGER, at))
    assert player.pack_ids == []


def test_many_packs_by_mouse_and_by_keys(start, tmp_path):
    for number in range(21):
        zipped(tmp_path / "data" / "packs" / f"{number}.zip", pack_files(f"p{number:02}"))
    player = at_tab(start())
    player.press("packs_before", "pack_switch_20")
    assert "p20" not in player.pack_ids and len(player.pack_ids) == 20
    for symbol in (key.UP, key.UP, key.SPACE):
        player.key(symbol)
    assert "p17" not in player.pack_ids
    for symbol in (key.RIGHT, key.ENTER, key.ENTER):
        player.key(symbol)
    assert len(player.packs.packs) == 21
    for symbol in (key.ENTER, key.LEFT, key.ENTER):
        player.key(symbol)
        player.draw()
    assert not (tmp_path / "data" / "packs" / "17.zip").exists()
    player.key(key.TAB)
    assert player.button("add")


def test_a_broken_pack_has_a_notice_until_it_is_removed(start, tmp_path):
    zipped(tmp_path / "data" / "packs" / "new.zip", pack_files(schemaVersion=2))
    player = start()
    player.draw()
    assert player.notices == ["Packs left out: 1. The grown-ups' page says why."]
    at_tab(player).draw()
    player.press("pack_remove_0")
    player.wait(0.5)
    player.press("remove_yes")
    player.draw()
    assert player.notices == []


def test_damaged_sounds_are_silent(start, tmp_path):
    cues = json.loads((bundled("content") / "sound" / "cues.json").read_bytes())["cues"]
    names = (f"sound/{cues[cue]['file']}" for cue in (Cue.SFX_UI, Cue.MUSIC_MENU))
    cut = {name: (bundled("content") / name).read_bytes()[:100] for name in names}
    player = start()
    player.drop(zipped(tmp_path / "beach.zip", pack_files() | cut))
    assert player.content.cues[Cue.SFX_UI].stat().st_size == 100
    player.press("play")
    assert player.screen == "MapScene"


def test_a_language_goes_and_comes_back_with_its_pack(start, tmp_path):
    spanish = {"schemaVersion": 1, "name": "Espanol", "plurals": {"one": "n = 1"}}
    files = pack_files() | {"languages/es.json": json.dumps(spanish).encode()}
    player = start()
    player.drop(zipped(tmp_path / "spanish.zip", files))
    player.app.ui.sound.language = "es"
    player.app.set_preferences(replace(player.app.ui.preferences, language="es"))
    at_tab(player)
    for spoken in ("ko", "es"):
        player.wait(0.5)
        player.press("pack_switch_0")
        player.draw()
        assert (player.app.ui.sound.language, player.app.ui.preferences.language) == (spoken, "es")


def test_a_folders_pictures_are_decoded_again_only_after_a_change(start, tmp_path, monkeypatch):
    checked = []
    monkeypatch.setattr(opening, "check_media", lambda folder, *_: checked.append(folder))
    folder = in_folder(tmp_path / "data" / "packs" / "beach", pack_files())
    assert (start().pack_ids, start().pack_ids, len(checked)) == (["beach"], ["beach"], 1)
    (folder / "NOTICES.md").write_text("Mine")
    assert (start().pack_ids, len(checked)) == (["beach"], 2)

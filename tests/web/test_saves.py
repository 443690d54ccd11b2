"""Saves in a browser: two tabs, a full store, and carrying one to the desktop and back."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from game.platform.desktop.exports import FolderExports
from game.platform.events import LARGEST_FILE
from game.rules.expedition.run.fingerprint import fingerprint_of
from game.saves.folder import FolderStore
from game.saves.format import decode, encode
from game.saves.save_data import Avatar, SaveData
from game.scenes.flow import ToGrownups
from tests.player import Player

pytestmark = pytest.mark.web

PROBLEM = "store.problem and store.problem.name"
SOLVED = "sorted(store.save_data.progress.completed)"
INTO_A_BATTLE = """
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village
from game.scenes.flow import ToRun
content, village = app.services.content, Village(records=Records(fights_won=1))
run = Run(content.expedition.rules, content.stages, village, content.stages[0], 1)
run.touch(next(spot for spot in run.stage.spots if run.encounter_at(spot)))
app.go(ToRun(run))
"""
BATTLE = """
from game.rules.expedition.run.battle_snapshot import battle_state_of
repr(battle_state_of(scene.battle))
"""


def stored(tab):
    tab.wait_until_saved()
    return decode(tab.records()["save.json"].encode())


def test_a_second_tab_cannot_undo_the_play_of_the_first(tablet, new_tab, host):
    tablet.has_solved(6)
    tablet.page.evaluate("game.page.runsFrames = false")
    second = new_tab()
    second.open(host.address)
    second.open_puzzle(7)
    second.follow_the_ghost_hand()
    assert "puzzle_07" in stored(second).progress.completed
    second.page.close()

    tablet.page.evaluate("game.page.runsFrames = true")
    tablet.open_puzzle(1)
    tablet.follow_the_ghost_hand()
    assert tablet.wait_until(PROBLEM) == "IN_USE"
    assert "puzzle_07" in stored(tablet).progress.completed
    tablet.press("back")
    with tablet.page.expect_navigation():
        tablet.press("back")
    tablet.wait_for_screen("title")
    assert tablet.python(SOLVED)[-1] == "puzzle_07" and not tablet.python(PROBLEM)


def test_a_reload_in_mid_battle_goes_on_paused_where_it_was(tablet, host, content):
    tablet.has_solved(0)
    tablet.python(INTO_A_BATTLE)
    tablet.press("start")
    tablet.wait_until("scene.battle.turn > 0")
    tablet.press("pause")
    tablet.wait_until("scene.menu is not None")
    before, saved = tablet.python(BATTLE), stored(tablet).run
    assert saved.fingerprint == fingerprint_of(content.expedition.rules, content.stages)
    tablet.open(host.address)
    tablet.wait_for_download()
    tablet.press("village")
    tablet.wait_for_screen("run-in-progress")
    tablet.press("resume")
    tablet.wait_for_screen("battle")
    assert (tablet.python(BATTLE), tablet.python("scene.menu.name")) == (before, "PAUSE")


def test_a_full_store_is_shown_and_play_is_saved_once_there_is_room(new_tab, host):
    tab = new_tab()
    tab.devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin, "quotaSize": 1})
    tab.open(host.address)
    tab.has_solved(6)
    assert tab.wait_until(PROBLEM) == "FULL"
    tab.open_puzzle(7)
    tab.follow_the_ghost_hand()
    assert tab.python(PROBLEM) == "FULL" and tab.records() == {}
    tab.devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.origin})
    tab.press("back")
    tab.wait_until("store.problem is None")
    assert "puzzle_07" in stored(tab).progress.completed
    tab.expect_errors("Quota")


def test_with_storage_blocked_the_game_plays_and_says_so(new_tab, host):
    tab = new_tab()
    tab.page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    tab.open(host.address)
    assert tab.python(PROBLEM) == "BLOCKED"
    tab.press("play")
    tab.wait_for_screen("profiles")
    tab.expect_errors("SecurityError")


def test_it_asks_for_persistent_storage_and_survives_a_dropped_connection(new_tab, host):
    tab = new_tab()
    tab.page.add_init_script("""
        navigator.storage.persist = async () => (globalThis.wasAsked = true);
        const transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...options) {
            globalThis.connection ??= this;
            return transaction.apply(this, options);
        };
    """)
    tab.open(host.address)
    assert not tab.python("app.host.browser.keeps_storage")
    tab.page.evaluate("connection.close()")
    tab.has_solved(2)
    assert len(stored(tab).progress.completed) == 2 and not tab.python(PROBLEM)
    assert tab.python("app.host.browser.keeps_storage")


def test_a_save_is_carried_to_the_desktop_and_back(tablet, window, content, tmp_path):
    tablet.has_solved(6)
    on_tablet = stored(tablet)
    tablet.open_device_tab()
    with tablet.page.expect_download() as download:
        tablet.press("export")
    download.value.save_as(carried := tmp_path / download.value.suggested_filename)
    tablet.press("done")

    with closing(FolderStore(tmp_path / "saves")) as store:
        desktop = Player(window, content, store)
        desktop.app.services = replace(
            desktop.app.services, exports=FolderExports(tmp_path / "out")
        )
        desktop.app.go(ToGrownups())
        desktop.send("on_file_drop", 0, 0, [str(carried)])
        desktop.wait(0.5)
        desktop.press("import_yes")
        assert store.save_data == on_tablet
        desktop.jump_to(7)
        desktop.solve()
        desktop.app.go(ToGrownups())
        desktop.wait(0.5)
        desktop.press("tab_device", "export")
        on_desktop = store.save_data

    tablet.import_file(*(tmp_path / "out").iterdir())
    with tablet.page.expect_download() as download:
        tablet.press("import_yes")
    assert decode(download.value.path().read_bytes()) == on_tablet == stored(tablet)
    tablet.press("import_replace")
    assert stored(tablet) == on_desktop != on_tablet


def test_a_damaged_or_oversized_import_is_refused_with_nothing_lost(tablet, content, tmp_path):
    tablet.has_solved(6)
    before, good = tablet.records(), encode(SaveData().choosing(Avatar.CAT))
    wrong_with_a_right_checksum = encode(SaveData().choosing(Avatar.CAT).having_won(7))
    newer = {**json.loads(good), "schemaVersion": 99}
    del newer["checksum"]
    tablet.open_device_tab()
    for data, word in (
        (good[:-40], "import_damaged"),
        (wrong_with_a_right_checksum, "import_damaged"),
        (b"[" * 500_000, "import_damaged"),
        ('{"a": '.encode("utf-16-le") * 100_000, "import_damaged"),
        (bytes(range(256)), "import_damaged"),
        (good.ljust(LARGEST_FILE + 1), "import_too_large"),
        (json.dumps(newer).encode(), "import_newer"),
    ):
        (tmp_path / "save.json").write_bytes(data)
        tablet.import_file(tmp_path / "save.json")
        assert content.words["ko"](word) in tablet.python("scene.dialog.lines")
        tablet.press("done")
    assert tablet.records() == before and len(tablet.python(SOLVED)) == 6


def test_the_printable_page_is_downloaded_with_its_pictures(tablet):
    tablet.has_solved(6)
    tablet.open_device_tab()
    tablet.press("tab_children")
    with tablet.page.expect_download() as download:
        tablet.press("print")
    assert "data:image/png;base64,iVBORw0KGgo" in download.value.path().read_text("utf-8")

"""The real command, with a scene that raises an exception."""

import os
import subprocess
import sys

import pytest

from game.saves.files import read_folder
from game.saves.save_data import Avatar

pytestmark = [pytest.mark.window, pytest.mark.usefixtures("window")]

CRASHING_GAME = """
import sys
import game.launch
from game.scenes.crash import CrashScene
from game.scenes.puzzle_map import MapScene
from game.scenes.title import TitleScene
from game.saves.save_data import Avatar
from game.scenes.flow import ToMap

def on_the_title(scene, seconds):
    import arcade
    store = arcade.get_window().listener.services.store
    if store.save_data.playing:
        print("back at the title")
        return arcade.exit()
    store.save(store.save_data.choosing(Avatar.FROG))
    scene.ui.go(ToMap())

def on_the_crash_screen(scene, seconds):
    if scene.age > 0.3:
        scene.on_key_down("enter")

def fail(scene):
    raise RuntimeError("망가진 구슬")

TitleScene.advance, CrashScene.advance, MapScene.paint = on_the_title, on_the_crash_screen, fail
{more}
sys.exit(game.launch.main())
"""


def crash(*arguments, more="", **environment):
    command = [sys.executable, "-c", CRASHING_GAME.format(more=more), *arguments]
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 60}
    return subprocess.run(command, env={**os.environ, "PYTHONUTF8": "1", **environment}, **options)


def test_a_crash_saves_names_its_log_and_returns_to_the_title(tmp_path):
    folder = tmp_path / "철수의 저장"
    done = crash("--data-dir", folder)
    log = (folder / "crash.log").read_text(encoding="utf-8")
    assert (done.returncode, done.stdout) == (1, "back at the title\n")
    assert done.stderr == f"Sorry, the game crashed. The cause is in {folder / 'crash.log'}\n"
    assert ("in MapScene" in log, "RuntimeError: 망가진 구슬" in log) == (True, True)
    assert read_folder(folder).save_data.playing is Avatar.FROG


def test_if_even_the_crash_screen_fails_both_are_logged_and_the_game_ends(tmp_path):
    done = crash("--data-dir", tmp_path, more="CrashScene.paint = fail")
    assert (done.returncode, done.stdout) == (1, "")
    assert (tmp_path / "crash.log").read_text(encoding="utf-8").count("Traceback") == 2
    assert read_folder(tmp_path).save_data.playing is Avatar.FROG


def test_with_nowhere_to_log_the_cause_is_printed(tmp_path):
    (tmp_path / "crash.log").mkdir()
    done = crash("--data-dir", tmp_path)
    assert ("망가진 구슬" in done.stderr, "cannot be written" in done.stderr) == (True, True)


@pytest.mark.linux
def test_an_account_named_in_korean_has_its_save_in_the_usual_place(tmp_path):
    home = tmp_path / "김 철수"
    crash(
        more="del MapScene.paint; MapScene.advance = on_the_title", HOME=str(home), XDG_DATA_HOME=""
    )
    found = read_folder(home / ".local/share/magnetism-heroes")
    assert (found.save_data.playing, found.problem) == (Avatar.FROG, None)

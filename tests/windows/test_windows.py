"""The game as a separate Windows program, played by window messages. It runs under Wine too."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from ctypes import wintypes

import pytest

from game.saves import files
from game.saves.files import read_folder
from game.saves.folder import FolderStore
from game.saves.loading import SAVE
from game.saves.save_data import Avatar, SaveData
from game.space.camera import Projection
from game.space.vector import UP
from scripts.environment import ROOT
from scripts.standalone import PROGRAM
from tests.desktop import (
    CORNER,
    FIRST_MEDAL,
    NEXT,
    PATIENCE,
    PLAY,
    RABBIT,
    SECOND_MEDAL,
    eventually,
)

SECONDS_TO_START = 300
WM_NULL, WM_CLOSE, WM_MOUSEMOVE, WM_LBUTTONDOWN, WM_LBUTTONUP = 0, 0x10, 0x200, 0x201, 0x202
GW_CHILD, BUTTON_HELD = 5, 1
TITLE = "자석 영웅 - Magnetism Heroes"
user32 = ctypes.WinDLL("user32")

FAILING_CLICK = """
import sys, game.launch
from game.scenes.title import TitleScene
from game.platform.events import PointerDown
TitleScene.on_event = lambda scene, event: isinstance(event, PointerDown) and 1 / 0
sys.exit(game.launch.main())
"""


class Window:
    """Places are in the pixels of a 1280×720 window, from its bottom left."""

    def __init__(self, game, saves):
        self.game, self.saves = game, saves
        deadline = time.monotonic() + SECONDS_TO_START
        while not user32.FindWindowW(None, TITLE):
            assert game.poll() is None and time.monotonic() < deadline, "no window opened"
            time.sleep(1)
        self.handle = user32.FindWindowW(None, TITLE)
        self.view, self.rect = user32.GetWindow(self.handle, GW_CHILD), wintypes.RECT()
        user32.GetClientRect(self.view, ctypes.byref(self.rect))
        self.send(WM_MOUSEMOVE, (640, 700))
        self.settle()

    @property
    def progress(self):
        return read_folder(self.saves).save_data.progress

    def send(self, message, at, buttons=0):
        """It returns when the game has handled the message."""
        x, y = (round(side * self.rect.right / 1280) for side in (at[0], 720 - at[1]))
        user32.SendMessageW(self.view, message, buttons, y << 16 | x)

    def drag(self, start, *through):
        self.send(WM_LBUTTONDOWN, start, BUTTON_HELD)
        for at in through:
            self.send(WM_MOUSEMOVE, at, BUTTON_HELD)
        self.send(WM_LBUTTONUP, (start, *through)[-1])
        self.settle()

    def settle(self):
        """Messages are answered between frames, so this lasts longer on a slow machine."""
        for _ in range(8):
            user32.SendMessageW(self.view, WM_NULL, 0, 0)
            time.sleep(0.2)

    def click(self, at):
        self.drag(at)

    def collect_and_count_an_orb(self, puzzle):
        projection = Projection(puzzle.layout.camera, 1280, 720)
        ring = projection.pixel_of(puzzle.ring.centre + UP * 0.5)
        self.drag(projection.pixel_of(puzzle.starting_board().positions[1]), ring, ring)
        self.click(ring)

    def close(self):
        user32.PostMessageW(self.handle, WM_CLOSE, 0, 0)
        return self.game.wait(PATIENCE)


@contextmanager
def launched(command, saves):
    with subprocess.Popen([*command, "--data-dir", saves], cwd=ROOT) as game:
        try:
            yield Window(game, saves)
        finally:
            game.kill()
    eventually(lambda: not user32.FindWindowW(None, TITLE))


@pytest.mark.parametrize(
    "command",
    [
        pytest.param([sys.executable, "-m", "game"], id="python", marks=pytest.mark.window),
        pytest.param([PROGRAM], id="stand-alone", marks=pytest.mark.smoke),
    ],
)
def test_a_puzzle_is_played_killed_and_resumed(command, content, tmp_path):
    (first, second), saves = content.puzzles[:2], tmp_path / "철수의 저장"
    with launched(command, saves) as window:
        for at in (PLAY, RABBIT, FIRST_MEDAL, CORNER):
            window.click(at)
        window.collect_and_count_an_orb(first)
        assert eventually(lambda: window.progress.completed) == {first.id}
        window.click(NEXT)
        window.collect_and_count_an_orb(second)
        eventually(lambda: window.progress.slots[second.id].board.counted == (1,))
    slot = window.progress.slots[second.id]

    with launched(command, saves) as window:
        for at in (PLAY, SECOND_MEDAL):
            window.click(at)
        pixel_of = Projection(slot.camera, 1280, 720).pixel_of
        window.drag(*(pixel_of(slot.board.positions[orb]) for orb in (2, 1, 1)))
        eventually(lambda: window.progress.slots[second.id].board.numbers == (2,))
        window.click(pixel_of(window.progress.slots[second.id].board.positions[2]))
        eventually(lambda: second.id in window.progress.completed)
        assert window.close() == 0


@pytest.mark.window
def test_an_error_in_a_click_is_logged_and_the_window_goes_on(tmp_path):
    with launched([sys.executable, "-c", FAILING_CLICK], tmp_path) as window:
        window.click(PLAY)
        eventually((tmp_path / "crash.log").exists)
        assert window.close() == 1
    assert "ZeroDivisionError" in (tmp_path / "crash.log").read_text(encoding="utf-8")


def test_a_save_that_another_program_has_open_is_replaced_once_it_is_closed(tmp_path, monkeypatch):
    cat = SaveData().choosing(Avatar.CAT)
    with closing(FolderStore(tmp_path)) as store:
        store.save(cat)
        store.flush()
        with os.fdopen(os.open(tmp_path / SAVE, os.O_RDONLY)) as scanner:
            monkeypatch.setattr(files.time, "sleep", lambda _: scanner.close())
            store.save(cat.choosing(Avatar.BEAR))
            store.flush()
            assert (store.problem, scanner.closed) == (None, True)
    assert read_folder(tmp_path).save_data.playing is Avatar.BEAR

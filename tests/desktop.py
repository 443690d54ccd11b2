"""The game as a separate program, worked from outside by xdotool and seen on the screen."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from PIL import ImageChops, ImageGrab, ImageStat

from game.saves.files import read_folder
from game.space.camera import Projection
from game.space.vector import UP

PATIENCE = 60

PLAY, RABBIT, CORNER, NEXT = (520, 108), (400, 484), (1204, 78), (1184, 240)
FIRST_MEDAL, SECOND_MEDAL = (298, 428), (463, 472)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def must(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean) / 3


class Desktop:
    """Places are in pixels from the window's bottom left."""

    def __init__(self, game, saves):
        self.game, self.saves, self.exit_status = game, saves, 0
        search = ("xdotool", "search", "--onlyvisible", "--name", "Magnetism Heroes$")
        eventually(lambda: game.poll() is not None or run(*search).stdout)
        assert game.poll() is None, game.stderr.read()
        self.window = must(*search).split()[0]
        must("xdotool", "windowmove", self.window, "0", "0", "windowraise", self.window)
        must("xdotool", *self.move(640, 700))
        self.settle()

    @property
    def save_data(self):
        return read_folder(self.saves).save_data

    @property
    def progress(self):
        return self.save_data.progress

    def picture(self):
        return ImageGrab.grab((0, 0, 1280, 720)).convert("RGB")

    def settle(self):
        """Until three more frames have been drawn: something on each screen always moves."""
        for _ in range(3):
            before = self.picture()
            eventually(lambda: self.picture() != before)  # noqa: B023
        time.sleep(0.5)

    def move(self, x, y):
        return ["mousemove", "--window", self.window, str(round(x)), str(round(720 - y))]

    def click(self, x, y):
        must("xdotool", *self.move(x, y), "click", "1")
        self.settle()

    def drag(self, start, end):
        halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
        must("xdotool", *self.move(*start), "mousedown", "1", *self.move(*halfway), "sleep", "0.1")
        must("xdotool", *self.move(*end), "sleep", "0.1", "mouseup", "1")
        self.settle()

    def keys(self, *names):
        must("xdotool", "key", "--delay", "150", *names)

    def collect_and_count_an_orb(self, puzzle):
        projection = Projection(puzzle.layout.camera, 1280, 720)
        ring = projection.pixel_of(puzzle.ring.centre + UP * 0.5)
        self.drag(projection.pixel_of(puzzle.starting_board().positions[1]), ring)
        self.click(*ring)

    def kill(self):
        self.game.kill()
        self.exit_status = self.game.wait()


@contextmanager
def launched(*command, folder, **options):
    if not (os.environ.get("DISPLAY") and shutil.which("xdotool")):
        pytest.skip("needs an X display and xdotool")
    saves, options = folder / "저장", {"cwd": folder, "stderr": subprocess.PIPE, **options}
    with subprocess.Popen([*command, "--data-dir", saves], text=True, **options) as game:
        try:
            yield (desktop := Desktop(game, saves))
        finally:
            game.terminate()
            errors = game.communicate(timeout=PATIENCE)[1]
    assert (game.returncode, errors) == (desktop.exit_status, "")

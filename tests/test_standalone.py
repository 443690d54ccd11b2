"""The folder that `scripts/build.py` made. `scripts/verify.py` runs these, after building it."""

import os
import re
import time
from pathlib import Path

import pytest
import soundfile

from game.rules.magnets.ways import Pair
from game.space.camera import Projection
from scripts.environment import ROOT
from scripts.standalone import FOLDER, FORBIDDEN, PROGRAM
from tests.desktop import (
    CORNER,
    FIRST_MEDAL,
    NEXT,
    PLAY,
    RABBIT,
    SECOND_MEDAL,
    difference,
    eventually,
    launched,
    must,
    run,
)
from tests.recording import OVER_MUSIC, heard_whole, recording_to

SCREENSHOTS = ROOT / "artifacts" / "screenshots"
NO_NETWORK = ("unshare", "--map-root-user", "--net")


@pytest.mark.build
def test_it_holds_the_game_and_none_of_the_tools():
    from PyInstaller.archive.readers import pkg_archive_contents

    modules = {name.partition(".")[0] for name in pkg_archive_contents(str(PROGRAM))}
    folders = {part for path in FOLDER.rglob("*") for part in path.relative_to(FOLDER).parts[:2]}
    assert {"game", "arcade", "pyglet"} <= modules
    assert not (modules | folders) & set(FORBIDDEN)
    assert not [*FOLDER.rglob("generated"), *FOLDER.rglob("*.svg"), *FOLDER.rglob("libavcodec*")]


@pytest.mark.build
def test_it_carries_its_notices():
    assert "hn1" in (FOLDER / "NOTICES.md").read_text(encoding="utf-8")
    licences = {path.stem: path.stat().st_size for path in (FOLDER / "licences").iterdir()}
    assert {"Python", "arcade", "pyglet", "numpy", "pillow", "soundfile"} <= licences.keys()
    assert min(licences.values()) > 500, licences


@pytest.mark.build
def test_it_starts_with_no_python_and_validates_content_with_its_own_schemas(content_copy, edit):
    edit("stages/puzzle/13.json", goal="six")
    done = run(PROGRAM, "--content", content_copy, env={**os.environ, "PATH": ""})
    assert (done.returncode, re.findall(r"error\[(.*)\]:", done.stderr)) == (1, ["wrong-type"])


@pytest.fixture
def start(tmp_path):
    """Starts the build as on a family's computer that is off the network."""

    def start(**sound):
        bare = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
        bare |= {"HOME": str(tmp_path), "PATH": "/usr/bin:/bin:/sbin", "ALSOFT_DRIVERS": "null"}
        return launched(*NO_NETWORK, PROGRAM, folder=tmp_path, env=bare | sound)

    return start


def shoot(desktop, name):
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    (picture := desktop.picture()).save(SCREENSHOTS / f"{name}.png")
    assert len(picture.getcolors(1 << 24)) > 5000, "the window is blank"
    return picture


@pytest.mark.smoke
@pytest.mark.linux
def test_puzzles_are_played_heard_and_resumed_after_a_kill(start, content, tmp_path):
    first, second = content.puzzles[:2]
    with start() as desktop:
        devices = Path(f"/proc/{desktop.game.pid}/net/dev").read_text().splitlines()[2:]
        assert [device.split(":")[0].strip() for device in devices] == ["lo"]
        shoot(desktop, "01-title")
        for at in (PLAY, RABBIT, FIRST_MEDAL, CORNER):
            desktop.click(*at)
        desktop.collect_and_count_an_orb(first)
        assert eventually(lambda: desktop.progress.completed) == {first.id}
        shoot(desktop, "02-solved")
        desktop.click(*NEXT)
        desktop.collect_and_count_an_orb(second)
        eventually(lambda: desktop.progress.slots[second.id].board.counted == (1,))
        slot, as_left = desktop.progress.slots[second.id], shoot(desktop, "03-before-the-kill")
        desktop.kill()

    with start(**recording_to(tmp_path / "heard.wav")) as desktop:
        desktop.click(*PLAY)
        the_map = shoot(desktop, "04-map")
        desktop.click(*SECOND_MEDAL)
        resumed = shoot(desktop, "05-resumed")
        assert difference(resumed, as_left) < difference(resumed, the_map) / 4
        projection = Projection(slot.camera, 1280, 720)
        desktop.drag(*(projection.pixel_of(slot.board.positions[orb]) for orb in (2, 1)))
        eventually(lambda: desktop.progress.slots[second.id].board.numbers == (2,))
        for _ in range(2):  # The board says this line by itself, and help says it again.
            time.sleep(5)
            desktop.click(*CORNER)
        shoot(desktop, "06-help")
        time.sleep(5)
        desktop.click(*projection.pixel_of(desktop.progress.slots[second.id].board.positions[2]))
        eventually(lambda: second.id in desktop.progress.completed)
        time.sleep(5)
        free = desktop.progress.free_play
        desktop.keys("space")
        desktop.drag(
            Projection(free.camera, 1280, 720).pixel_of(free.board.positions[2]), (900, 400)
        )
        eventually(lambda: Pair(1, 1) in desktop.progress.split)
        shoot(desktop, "07-split")
    lines = ["guide_uncounted", "count_02", "praise_1"]
    heard = heard_whole(soundfile.read(tmp_path / "heard.wav")[0], content, lines, OVER_MUSIC)
    assert [line for _, _, line in heard] == [lines[0], lines[0], *lines]


@pytest.mark.smoke
@pytest.mark.linux
def test_a_battle_is_won_and_a_stretch_of_a_stage_is_run(start, content):
    with start() as desktop:
        desktop.keys("Right", "Right", "Return")
        desktop.settle()
        desktop.keys("Return")
        desktop.settle()
        shoot(desktop, "08-battle")
        for turn in range(200):
            if desktop.save_data.battles_won:
                break
            desktop.keys("space", str(turn % 3 + 1), "Return")
            if turn == 6:
                shoot(desktop, "09-fighting")
        assert desktop.save_data.battles_won == {content.battle.lesson.id}

    with start() as desktop:
        # To the village, as the first picture; through its gate, into the first stage.
        desktop.keys("Right", *["Return"] * 5)
        desktop.settle()
        at_the_start = shoot(desktop, "10-road")
        must("xdotool", "keydown", "Right")
        for _ in range(3):
            must("xdotool", "sleep", "0.3", "keydown", "space", "sleep", "0.4", "keyup", "space")
        must("xdotool", "keyup", "Right")
        assert difference(shoot(desktop, "11-further-on"), at_the_start) > 3
        eventually(lambda: desktop.save_data.village.coins > 0)

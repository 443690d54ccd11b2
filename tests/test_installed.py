"""The commands as a family or a designer gets them: installed, and run from somewhere else."""

import os
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from PIL import Image

from game.space.camera import Projection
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

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[1]
PROJECT = ["pyproject.toml", "README.md", "game", "authoring", "audio_tools", "content", "schemas"]


def without(*names):
    return {name: value for name, value in os.environ.items() if name not in names}


def install(source, folder):
    """Into a new environment that borrows this one's libraries, so that nothing is downloaded."""
    venv.create(folder, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = Path(paths["scripts"], "python")
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--ignore-installed")
    must(python, "-m", "pip", "install", *offline, source)
    where = must(python, "-c", "import game; print(game.__file__)", cwd=folder)
    assert Path(where.strip()).is_relative_to(folder)
    return python.parent


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    must(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    return install(next(folder.glob("*.whl")), folder / "venv")


@pytest.fixture(scope="module")
def from_git(tmp_path_factory):
    repository = tmp_path_factory.mktemp("git") / "repository"
    git = ("git", f"--git-dir={repository}", f"--work-tree={ROOT}")
    must("git", "init", "--bare", repository)
    must(*git, "add", *PROJECT, cwd=ROOT)
    must(*git, "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "x")
    return install(f"git+{repository.as_uri()}", repository.with_name("venv"))


@pytest.mark.window
def test_a_restart_finds_the_board_and_camera_as_they_were_left(from_wheel, content, tmp_path):
    first, second = content.puzzles[:2]

    with launched(from_wheel / "magnetism-heroes", "--lang", "en", folder=tmp_path) as desktop:
        for at in (PLAY, RABBIT, FIRST_MEDAL, CORNER):
            desktop.click(*at)
        desktop.collect_and_count_an_orb(first)
        assert eventually(lambda: desktop.progress.completed) == {first.id}
        desktop.click(*NEXT)
        untouched = desktop.picture()
        desktop.collect_and_count_an_orb(second)
        desktop.drag((500, 130), (740, 110))
        must("xdotool", "click", "5")
        desktop.settle()
        as_left = desktop.picture()
    slot = desktop.progress.slots[second.id]
    assert slot.board.counted == (1,)
    assert slot.camera.yaw == pytest.approx(second.layout.camera.yaw - 50, abs=1)
    assert slot.camera.distance > second.layout.camera.distance

    with launched(from_wheel / "magnetism-heroes", "--lang", "en", folder=tmp_path) as desktop:
        for at in (PLAY, SECOND_MEDAL):
            desktop.click(*at)
        restored = desktop.picture()
        assert difference(restored, as_left) < difference(restored, untouched) / 4
        assert desktop.progress.slots[second.id] == slot
        # The rest of the puzzle is done by aiming at where the save says the orbs are.
        projection = Projection(slot.camera, 1280, 720)
        desktop.drag(*(projection.pixel_of(slot.board.positions[orb]) for orb in (2, 1)))
        board = eventually(lambda: desktop.progress.slots[second.id].board)
        desktop.click(*projection.pixel_of(board.positions[2]))
        eventually(lambda: second.id in desktop.progress.completed)


@pytest.mark.window
@pytest.mark.parametrize("source", ["from_wheel", "from_git"])
def test_both_commands_run_on_the_bundled_content(source, request, tmp_path):
    commands, headless = request.getfixturevalue(source), without("DISPLAY")
    assert "30 puzzles" in must(commands / "authoring", "validate", cwd=tmp_path, env=headless)
    must(commands / "authoring", "preview", "9", "--out", "9.png", cwd=tmp_path, env=headless)
    with Image.open(tmp_path / "9.png") as preview:
        assert (preview.size, len(preview.getcolors(1 << 24)) > 10_000) == ((1280, 720), True)
    with launched(commands / "magnetism-heroes", folder=tmp_path) as desktop:
        desktop.click(*PLAY)
        desktop.click(*RABBIT)
        assert eventually(lambda: desktop.save_data.playing) == "rabbit"


@pytest.mark.linux
@pytest.mark.parametrize(
    ("environment", "says"),
    [
        (without("DISPLAY"), "There is no display"),
        pytest.param(
            {**os.environ, "MESA_GL_VERSION_OVERRIDE": "2.1"},
            "OpenGL 3.3",
            marks=pytest.mark.window,
        ),
    ],
    ids=["no display", "old OpenGL"],
)
def test_a_machine_that_cannot_draw_gets_one_line(environment, says, tmp_path):
    no_sound = {**environment, "ALSOFT_DRIVERS": "alsa"}
    done = run(sys.executable, "-m", "game", "--data-dir", tmp_path, env=no_sound)
    assert (done.returncode, len(done.stderr.splitlines()), says in done.stderr) == (1, 1, True)


def test_the_game_gives_the_validator_s_message(content_copy, edit):
    edit("stages/puzzle/13.json", goal=[3, 3])
    game = run(sys.executable, "-m", "game", "--content", content_copy)
    validator = run(sys.executable, "-m", "authoring", "validate", content_copy, "--quick")
    assert (game.returncode, "total-mismatch" in game.stderr) == (1, True)
    assert validator.stdout.startswith(game.stderr)


def test_validating_imports_nothing_that_draws():
    imports = run(
        sys.executable, "-X", "importtime", "-m", "authoring", "validate", cwd=ROOT
    ).stderr
    assert "jsonschema_rs" in imports
    assert not {"arcade", "pyglet", "torch"} & set(imports.split())

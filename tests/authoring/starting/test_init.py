import errno
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from audio_tools.adopted import is_run_omitted
from authoring.cli import make_app
from authoring.validation import validate
from game.content.folders import bundled

pytestmark = pytest.mark.slow


def init(folder):
    return CliRunner().invoke(make_app(), ["init", str(folder)], catch_exceptions=False)


def test_a_new_folder_is_whole_and_leaves_its_neighbours_alone(tmp_path):
    (folder := tmp_path / "내 게임").mkdir()
    (folder / "notes.txt").write_text("mine")
    done = init(folder)
    assert (done.exit_code, f'`cd "{folder}"`' in done.output) == (0, True)
    assert sorted(path.name for path in folder.iterdir()) == ["content", "notes.txt", "schemas"]
    report = validate(folder / "content", quick=True)
    assert (report.diagnostics, report.checked["puzzles"]) == ([], 30)
    runs = [path.name for path in (bundled("content") / "voice/ko/generated").iterdir()]
    assert is_run_omitted(folder / "content/voice/ko", runs[0])
    assert not is_run_omitted(folder / "content/voice/ko", "0001-recording-20270105-120000")
    assert not list(folder.rglob("manifest.json"))


@pytest.mark.parametrize("name", ["content", "schemas"])
def test_it_never_overwrites(tmp_path, name):
    (tmp_path / name).mkdir()
    done = init(tmp_path)
    assert (done.exit_code, "exists already" in done.output) == (2, True)
    assert list(tmp_path.rglob("*")) == [tmp_path / name]


def test_a_file_in_the_way_is_a_message(tmp_path):
    (file := tmp_path / "game").write_text("mine")
    assert (init(file).exit_code, init(file / "within").exit_code) == (2, 1)
    assert init(tmp_path / ("long" * 100)).exit_code == 1
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "mine")


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
@pytest.mark.parametrize(
    ("owner", "step", "after"), [(shutil, "copyfile", 40), (Path, "rename", 1)]
)
def test_a_failure_leaves_nothing(tmp_path, monkeypatch, fault, owner, step, after):
    real, calls = getattr(owner, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) > after:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(owner, step, failing)
    done = init(tmp_path / "games" / "mine")
    assert (done.exit_code != 0, len(calls), list(tmp_path.iterdir())) == (True, after + 1, [])
    assert ("No space left" in done.output) == isinstance(fault, OSError)

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from scripts import environment


@pytest.fixture(autouse=True)
def _on_a_mac(monkeypatch):
    monkeypatch.setattr(environment, "sys", SimpleNamespace(**vars(sys) | {"platform": "darwin"}))


@pytest.fixture
def commands(monkeypatch):
    monkeypatch.setattr(environment.subprocess, "run", run := Mock())
    return run.call_args_list


def made_by(version, folder):
    for name in ("bin/python", "bin/pip", "Scripts/python.exe", "Scripts/pip.exe"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    (folder / "pyvenv.cfg").write_text(f"home = somewhere\nversion = {version}\n")
    return folder


@pytest.mark.parametrize("minor", [10, 14, 15])
def test_a_python_with_no_wheels_is_named_before_installing(tmp_path, monkeypatch, commands, minor):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as refusal:
        patch.setattr(environment.sys, "version_info", (3, minor, 0))
        environment.prepare(tmp_path)
    assert f"3.11 to 3.13, and this is 3.{minor}." in str(refusal.value)
    assert not commands


@pytest.mark.parametrize(("version", "is_remade"), [("3.14.0", True), ("3.12.4", False)])
def test_an_environment_that_such_a_python_left_is_remade(tmp_path, commands, version, is_remade):
    environment.prepare(made_by(version, tmp_path))
    assert any("venv" in call.args[0] for call in commands) == is_remade


def test_linux_keeps_an_environment_of_a_later_python(tmp_path, commands):
    environment.sys.platform = "linux"
    environment.prepare(made_by("3.14.0", tmp_path))
    assert not any("venv" in call.args[0] for call in commands)

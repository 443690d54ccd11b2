"""Tests scripts/test.py and its pytest plugin on a small project of sample tests."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.environment import ROOT
from scripts.test import pytest_command, run_concurrently

CONFTEST = """
import json, os, pathlib, pytest

pytest_plugins = ["tests.scheduling"]

@pytest.fixture
def window(): pass

@pytest.fixture(autouse=True)
def record(request, worker_id):
    facts = {"worker": worker_id, "display": os.environ.get("DISPLAY")}
    pathlib.Path(request.node.name + ".json").write_text(json.dumps(facts))
"""
SAMPLES = {
    "a": "def test_fast(): pass\ndef test_also_fast(): pass",
    "b": "@pytest.mark.window\ndef test_marked(): pass\ndef test_beside_marked(): pass",
    "c": "def test_unmarked(window): pass",
    "d": "@pytest.mark.slow\ndef test_slow(): pass\n@pytest.mark.voice\ndef test_voice(): pass",
}
SETTINGS = "[pytest]\naddopts = -m 'not voice'\nmarkers =\n slow\n window\n voice\n"


@pytest.fixture
def run_samples(tmp_path):
    """A function that runs the samples, and returns the worker and display of each that ran."""
    (tmp_path / "conftest.py").write_text(CONFTEST)
    (tmp_path / "pytest.ini").write_text(SETTINGS)
    for name, source in SAMPLES.items():
        (tmp_path / f"test_{name}.py").write_text(f"import pytest\n{source}\n")

    def run_samples(*arguments, quick=False):
        # Without --basetemp, pytest would spend time deleting earlier runs' temporary folders.
        options = [f"--basetemp={tmp_path / 'temp'}", *arguments]
        command = pytest_command(Path(sys.executable), options, quick=quick)
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)
        return {
            path.stem.removeprefix("test_"): json.loads(path.read_text())
            for path in tmp_path.glob("*.json")
        }

    return run_samples


def python(source):
    return [sys.executable, "-c", source]


@pytest.mark.slow
def test_quick_leaves_out_slow_and_window_tests_and_n_0_turns_workers_off(run_samples):
    ran = run_samples("-n", "0", quick=True)
    assert set(ran) == {"fast", "also_fast", "beside_marked"}
    assert ran["fast"]["worker"] == "master"


@pytest.mark.linux
@pytest.mark.window
def test_each_file_stays_on_one_worker_and_each_worker_has_its_own_display(run_samples):
    ran = run_samples("-n", "2")
    assert len(ran) == 6
    assert ran["fast"] == ran["also_fast"]
    assert ran["marked"] == ran["beside_marked"]
    displays = {test["worker"]: test["display"] for test in ran.values()}
    assert len(displays) == len(set(displays.values())) == 2


@pytest.mark.slow
def test_without_xvfb_all_window_tests_share_one_worker(run_samples, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    ran = run_samples("-n", "2")
    assert ran["marked"] == ran["beside_marked"] == ran["unmarked"]
    assert ran["slow"]["worker"] != ran["marked"]["worker"]


def test_checks_run_during_the_tests_and_print_after_them(tmp_path, capfd):
    def waits_for_the_others(name):
        """Prints its second line only if all three commands are running at once, then fails."""
        return python(f"""
import pathlib, sys, time
folder = pathlib.Path({str(tmp_path)!r})
print("{name}-out", flush=True)
(folder / "{name}").touch()
for _ in range(3000):
    if len(list(folder.iterdir())) == 3:
        print("{name}-err", file=sys.stderr)
        break
    time.sleep(0.01)
sys.exit(1)
""")

    checks = {name: waits_for_the_others(name) for name in ("lint", "types")}
    run_concurrently(waits_for_the_others("tests"), checks)
    printed = capfd.readouterr()
    expected = "tests-out lint: FAILED lint-out lint-err types: FAILED types-out types-err"
    assert (printed.out.split(), printed.err.split()) == (expected.split(), ["tests-err"])


@pytest.mark.parametrize("failing", [["pytest"], ["lint"], ["pytest", "lint", "types"]])
def test_every_failure_is_named(failing):
    tests, lint, types = (
        python(f"raise SystemExit({name in failing})") for name in ("pytest", "lint", "types")
    )
    assert run_concurrently(tests, {"lint": lint, "types": types}) == failing

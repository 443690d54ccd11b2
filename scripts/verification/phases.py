"""What each phase runs."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from scripts.environment import ROOT
from scripts.standalone import FOLDER, NAME, PYINSTALLER, folder_hash
from scripts.test import CHECKS, Command, on_a_display
from scripts.verification import wine
from scripts.verification.results import ARTIFACTS, PhaseResult, current_commit, read_result
from scripts.web_app import SITE

DEFAULT_TESTS = "not (voice or web or build or smoke)"
"""As in pyproject.toml, whose `-m` a phase's own replaces."""

PHASES = {
    "rules": f"not window and {DEFAULT_TESTS}",
    "play": f"window and {DEFAULT_TESTS}",
    "build": "build",
    "smoke": "smoke",
    "web": "web",
    "windows": "not slow",
}
"""The markers of each phase's tests."""

DEFAULT_PHASES = ("rules", "play", "build", "smoke")

WINDOWS_TESTS = (
    "tests/windows",
    "tests/test_standalone.py",
    "tests/game/saves",
    "tests/game/rules",
)


def run_phase(phase: str, python: Path) -> PhaseResult:
    result, began = PhaseResult(phase, current_commit()), time.monotonic()
    ARTIFACTS.mkdir(exist_ok=True)
    for stale in ARTIFACTS.glob(f"{phase}.*"):
        stale.unlink()
    if phase == "rules":
        for tool, *arguments in (*CHECKS, ("authoring", "validate", "content", "--strict")):
            _step(result, tool, [python.with_name(tool), *arguments])
    elif phase == "build":
        shutil.rmtree(FOLDER, ignore_errors=True)
        if _step(result, "the build", [python, "scripts/build.py"]):
            result.build = folder_hash(FOLDER)
    elif phase == "smoke":
        shutil.rmtree(ARTIFACTS / "screenshots", ignore_errors=True)
        built, result.build = read_result("build", result.commit, ARTIFACTS), folder_hash(FOLDER)
        if not built or built.faults or built.build != result.build:
            result.faults.append("dist/ is not what the build phase made from this commit")
    elif phase == "windows":
        _run_windows_commands(result, python)
    if phase in ("rules", "windows") or not result.faults:
        _test(result, python)
    if phase == "web":
        result.build = folder_hash(SITE)
    result.seconds = round(time.monotonic() - began)
    result.write(ARTIFACTS)
    return result


def _run_windows_commands(result: PhaseResult, python: Path) -> None:
    wine.prepare_wine(python)
    preview = wine.windows_path(ARTIFACTS / "windows.png")
    for arguments in (("validate", "content", "--quick"), ("preview", "9", "--out", preview)):
        _step(result, arguments[0], wine.windows_python("-m", "authoring", *arguments))
    shutil.rmtree(wine.DIST, ignore_errors=True)
    folders = {"--distpath": wine.DIST, "--workpath": wine.FOLDER / "work"}
    options = [f"{name}={wine.windows_path(path)}" for name, path in folders.items()]
    if _step(result, "the build", wine.windows_python(*PYINSTALLER, *options)):
        result.build = folder_hash(wine.DIST / NAME)


def _test(result: PhaseResult, python: Path) -> None:
    junit = ARTIFACTS / f"{result.phase}.xml"
    options = ("-m", PHASES[result.phase], f"--junitxml={os.path.relpath(junit, ROOT)}")
    command: Command = [python, "-m", "pytest", *options]
    if result.phase == "web":
        command = [python, "scripts/test.py", "--web", *options]
    elif result.phase == "windows":
        command = wine.windows_python("-m", "pytest", *options, *WINDOWS_TESTS)
    elif result.phase in ("play", "smoke"):
        command = on_a_display(command)
    _step(result, "pytest", command)
    result.count(junit)


def _step(result: PhaseResult, name: str, command: Command) -> bool:
    """Runs a command, with its output going to both the terminal and the phase's log."""
    print(f"== {result.phase}: {name}", flush=True)
    with (
        (ARTIFACTS / f"{result.phase}.log").open("ab") as log,
        subprocess.Popen(
            command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as run,
    ):
        for line in run.stdout or ():
            log.write(line)
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    if run.returncode:
        result.faults.append(f"{name} exited with {run.returncode}")
    return not run.returncode

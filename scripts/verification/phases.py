"""What each phase runs."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

from scripts.environment import ROOT
from scripts.standalone import FOLDER, folder_hash
from scripts.test import CHECKS, Command, on_a_display
from scripts.verification.results import ARTIFACTS, PhaseResult, current_commit, read_result

PHASES = {
    "rules": "not (window or voice or build or smoke)",
    "play": "window",
    "build": "build",
    "smoke": "smoke",
}
"""The markers of each phase's tests."""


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
    if phase == "rules" or not result.faults:
        _test(result, python)
    result.seconds = round(time.monotonic() - began)
    result.write(ARTIFACTS)
    return result


def _test(result: PhaseResult, python: Path) -> None:
    junit, markers = ARTIFACTS / f"{result.phase}.xml", PHASES[result.phase]
    pytest: Command = [python, "-m", "pytest", "-m", markers, f"--junitxml={junit}"]
    _step(result, "pytest", on_a_display(pytest) if result.phase in ("play", "smoke") else pytest)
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

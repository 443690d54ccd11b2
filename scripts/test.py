"""Installs what is needed, then runs checks and tests in parallel. Other arguments go to pytest."""

import argparse
import importlib.util
import shutil
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from scripts.environment import ROOT, install_system_packages, pins, prepare

SYSTEM_PACKAGES = (
    "fontconfig",
    "git",
    "libegl1",
    "libgl1",
    "libgl1-mesa-dri",
    "libglu1-mesa",
    "libglx-mesa0",
    "libopenal1",
    "xauth",
    "xdotool",
    "xvfb",
)

CHECKS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))

PARALLEL = ("--numprocesses=logical", "--dist=loadgroup", "--no-loadscope-reorder")
"""One worker for each core. tests/scheduling.py groups and orders the tests."""

VIRTUAL_DISPLAY = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24")

Command = list[str | Path]


def has_virtual_display() -> bool:
    return shutil.which(VIRTUAL_DISPLAY[0]) is not None


def on_a_display(command: Command) -> Command:
    """Runs the command under Xvfb if that is installed, so that no window opens on the desktop."""
    return [*VIRTUAL_DISPLAY, *command] if has_virtual_display() else command


def pytest_command(python: Path, arguments: list[str], *, quick: bool) -> Command:
    """The caller's arguments come last, so that `-n 0` can turn the workers off."""
    command: Command = [python, "-m", "pytest", *PARALLEL]
    return [*command, "--quick", *arguments] if quick else on_a_display([*command, *arguments])


def run_concurrently(tests: Command, checks: Mapping[str, Command]) -> list[str]:
    """Runs the tests and the checks at the same time, and returns the names of those that fail.

    The tests print as they run. Then each check's result is printed, with its output if it failed.
    """
    with ThreadPoolExecutor(len(checks)) as pool:
        results = pool.map(_run_captured, checks.values())
        failed = ["pytest"] if subprocess.call(tests, cwd=ROOT) else []
        for name, result in zip(checks, results, strict=True):
            print(f"{name}: {'FAILED' if result.returncode else 'passed'}", flush=True)
            if result.returncode:
                failed.append(name)
                sys.stdout.buffer.write(result.stdout)
                sys.stdout.flush()
    return failed


def _run_captured(command: Command) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--quick", action="store_true", help="leave out slow tests and window tests")
    mode.add_argument("--voice", action="store_true", help="run the real speech engines instead")
    mode.add_argument("--web", action="store_true", help="play the web app in Chromium instead")
    options, for_pytest = parser.parse_known_args()
    can_make_venv = importlib.util.find_spec("ensurepip")
    install_system_packages(
        SYSTEM_PACKAGES if can_make_venv else (*SYSTEM_PACKAGES, "python3-venv")
    )
    if options.voice:
        from scripts import voice_tests

        return voice_tests.run()

    if options.web:
        from scripts import web_tests

        failed = web_tests.run(for_pytest)
    else:
        python = prepare(ROOT / ".venv", pins("play"), pins("web"), pins("test"))
        checks: dict[str, Command] = {
            " ".join([tool, *arguments]): [python.with_name(tool), *arguments]
            for tool, *arguments in CHECKS
        }
        failed = run_concurrently(pytest_command(python, for_pytest, quick=options.quick), checks)
    if failed:
        print("Failed:", ", ".join(failed))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

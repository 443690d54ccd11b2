"""Runs the tests of the real speech engines, in an environment of their own that needs no GPU."""

import os
import subprocess
import tomllib
from pathlib import Path

from scripts.environment import PIP_INSTALL, ROOT, pins, prepare, run_or_exit

ENVIRONMENT = ROOT / ".venv-voice"


def run() -> int:
    python = prepare(ENVIRONMENT, pins("play"), pins("test"), pins("voice"))
    _install_qwen(python)
    # torchaudio's native libraries need CUDA to load, and nothing here calls them.
    for library in ENVIRONMENT.glob("lib/*/site-packages/torchaudio/lib/*.so"):
        library.unlink()
    # More threads only slow down a model as small as the tests' own.
    settings = {"OMP_NUM_THREADS": "1", **os.environ}
    tests = ["-m", "voice", "tests/authoring/voice"]
    return subprocess.call([python, "-m", "pytest", *tests], cwd=ROOT, env=settings)


def _install_qwen(python: Path) -> None:
    """Installs the `voice` extra without its dependencies, to avoid the demo's web server.

    requirements/voice.txt pins the dependencies that are needed.
    """
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    run_or_exit(
        [python, *PIP_INSTALL, "--no-deps", *project["optional-dependencies"]["voice"]],
        "Installing qwen-tts failed. The first run needs the internet.",
    )

"""Makes a virtual environment with pinned packages, and fetches system packages on Debian."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = ("game", "authoring", "audio_tools")
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
PYTHONS = ("3.11", "3.12", "3.13")
"""Arcade needs pymunk 6.9, which has no wheels for later ones. Linux can usually build it."""


def pins(name: str) -> Path:
    return ROOT / "requirements" / f"{name}.txt"


def prepare(folder: Path, *requirements: Path) -> Path:
    """Creates or updates a virtual environment with this project, and returns its Python."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    is_made = python.exists() and any(python.parent.glob("pip*"))
    if not (is_made and _is_supported(_made_by(folder))):
        _require_supported_python()
        print(f"Making {folder.name} ...", flush=True)
        run_or_exit(
            [sys.executable, "-m", "venv", "--clear", folder],
            "Python could not make a virtual environment. On Debian, install python3-venv.",
        )
    for spec_file in requirements:
        _install_once(python, folder, spec_file, "-r", spec_file)
    _install_once(python, folder, ROOT / "pyproject.toml", "--no-deps", "-e", ROOT)
    # An editable install writes no bytecode, and compiling at each start delays the first frame.
    subprocess.run([python, "-m", "compileall", "-q", *PACKAGES], cwd=ROOT)
    return python


def install_system_packages(names: Iterable[str]) -> None:
    """On Debian and its relatives, installs those that are missing. Elsewhere does nothing."""
    if not shutil.which("apt-get"):
        return
    missing = [name for name in names if not _is_installed(name)]
    if not missing:
        return
    print("Installing system packages with apt-get:", *missing, flush=True)
    as_root = ["sudo"] if os.geteuid() else []
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    failure = f"Could not install them. As root, run: apt-get install {' '.join(missing)}"
    run_or_exit([*apt, "update"], failure)
    run_or_exit([*apt, "install", "-y", "--no-install-recommends", *missing], failure)


def run_or_exit(command: list[str | Path], failure: str) -> None:
    try:
        subprocess.run(command, check=True)
    except (OSError, subprocess.CalledProcessError):
        sys.exit(failure)


def _is_supported(version: str | None) -> bool:
    if version and sys.platform == "linux":
        return tuple(map(int, version.split("."))) >= (3, 11)
    return version in PYTHONS


def _require_supported_python() -> None:
    if not _is_supported(version := "{}.{}".format(*sys.version_info)):
        newest = f"py -{PYTHONS[-1]}" if os.name == "nt" else f"python{PYTHONS[-1]}"
        sys.exit(
            f"Magnetism Heroes needs Python {PYTHONS[0]} to {PYTHONS[-1]}, and this is {version}. "
            f"Install {PYTHONS[-1]} beside it, and run: {newest} {' '.join(sys.argv)}"
        )


def _made_by(folder: Path) -> str | None:
    """The version of the Python that made a virtual environment."""
    settings = (folder / "pyvenv.cfg").read_text(encoding="utf-8")
    found = re.search(r"^version\w* = (\d+\.\d+)", settings, re.MULTILINE)
    return found[1] if found else None


def _install_once(python: Path, folder: Path, spec_file: Path, *pip_arguments: str | Path) -> None:
    """Skips the install unless the file has changed or the checkout has moved."""
    stamp = folder / f"{spec_file.name}.installed"
    state = hashlib.sha256(os.fsencode(ROOT) + spec_file.read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == state:
        return
    print(f"Installing {spec_file.relative_to(ROOT)} into {folder.name} ...", flush=True)
    run_or_exit(
        [python, *PIP_INSTALL, *pip_arguments],
        f"pip could not install {spec_file.name}, for the reason that it gives above. "
        "If that is the connection: only the first run needs the internet.",
    )
    stamp.write_text(state)


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()

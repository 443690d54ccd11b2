"""Fetches the npm packages that `requirements/npm.txt` pins, and finds Node.js."""

import hashlib
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from scripts.environment import ROOT, install_system_packages, pins, run_or_exit

FOLDER = ROOT / "build" / "npm"
FAILURE = "npm failed. The first run needs the internet; after that, nothing does."


def program(name: str) -> str:
    """`node` or `npm`. On Debian, they are installed if they are missing."""
    if not shutil.which(name):
        install_system_packages(["nodejs", "npm"])
    return shutil.which(name) or sys.exit("The web build needs Node.js 18 or newer, with npm.")


def pinned(name: str) -> list[str]:
    """The package's line: NAME@VERSION, and then its SHA-256 if it ships with the game."""
    lines = (line.split() for line in pins("npm").read_text("utf-8").splitlines())
    return next(line for line in lines if line and line[0].startswith(f"{name}@"))


def unpacked(name: str) -> Path:
    """The folder of one package, with none of its dependencies and none of its scripts run."""
    package, expected = pinned(name)
    folder = FOLDER / f"{name}-{expected[:12]}"
    if not folder.exists():
        print(f"Fetching {package} ...", flush=True)
        FOLDER.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=FOLDER) as scratch:
            pack = ("pack", "--silent", "--pack-destination", scratch, package)
            run_or_exit([program("npm"), *pack], FAILURE)
            (archive,) = Path(scratch).iterdir()
            if (found := hashlib.sha256(archive.read_bytes()).hexdigest()) != expected:
                sys.exit(f"{package} has the SHA-256 {found}, and not the pinned {expected}.")
            with tarfile.open(archive) as files:
                files.extractall(scratch)
            Path(scratch, "package").rename(folder)
    return folder


def installed(*names: str) -> Path:
    """The `node_modules` folder with these tools, beside the JavaScript that they check."""
    packages, web = [pinned(name)[0] for name in names], ROOT / "web"
    stamp = web / "node_modules" / "installed.txt"
    if not (stamp.exists() and stamp.read_text().split() == packages):
        print("Installing", *packages, "...", flush=True)
        options = ("--no-save", "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts")
        run_or_exit([program("npm"), "install", "--prefix", web, *options, *packages], FAILURE)
        stamp.write_text(" ".join(packages))
    return stamp.parent

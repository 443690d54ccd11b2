"""Sets up Windows Python under Wine, in build/wine, and gives the commands that run it."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from scripts.environment import PIP_INSTALL, ROOT, install_system_packages, pins
from scripts.standalone import DIST_SETTING
from scripts.test import Command, on_a_display

FOLDER = ROOT / "build" / "wine"
PYTHON, PREFIX, DIST = FOLDER / "python", FOLDER / "prefix", FOLDER / "dist"
PYTHON_VERSION = "3.11"
"""Later versions need a system call that Wine 8 lacks."""

SYSTEM_PACKAGES = ("wine", "wine64", "binutils-mingw-w64-x86-64")
TEST_PACKAGES = ("hatchling", "hypothesis", "pytest")
WHOLE_LISTS = ("play", "build", "windows")
"""These files of requirements/ are installed whole. Of test.txt, only `TEST_PACKAGES` are."""

LIBRARY_OVERRIDES = (
    "ucrtbase=n,b",  # numpy needs Microsoft's C library, which comes with Python.
    "xinput1_1,xinput1_2,xinput1_3,xinput1_4,xinput9_1_0=d",  # Wine's lack a call pyglet loads.
    "winedbg.exe=d",  # A crash would otherwise wait in a dialog.
    "mscoree,mshtml=",  # Wine would otherwise offer to download these.
    "winemenubuilder.exe=d",  # It would add entries to the user's desktop menus.
)
RANDOM_LIBRARY = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
"""Wheels written in Rust need this library, which Wine 8 lacks."""


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def under_wine(*command: str | Path) -> Command:
    settings = {
        "WINEPREFIX": PREFIX,
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": ";".join(LIBRARY_OVERRIDES),
        "WINEPATH": ";".join(map(windows_path, (PYTHON, PYTHON / "Library" / "bin"))),
        DIST_SETTING: windows_path(DIST),
        "LC_ALL": "C.UTF-8",  # Wine needs it for Korean file names.
    }
    # Wine's own processes must end before their display does.
    shell = ("sh", "-c", 'wine "$@"; status=$?; wineserver --wait; exit $status', "sh")
    variables = (f"{name}={value}" for name, value in settings.items())
    return on_a_display(["env", *variables, *shell, *command])


def windows_python(*arguments: str | Path) -> Command:
    return under_wine(PYTHON / "python.exe", *arguments)


def prepare_wine(python: Path) -> None:
    """Does nothing unless this file or a list of packages has changed. `python` runs pip."""
    if not (sys.platform == "linux" and shutil.which("micromamba")):
        sys.exit("The windows phase needs Linux, and micromamba on the PATH.")
    install_system_packages(SYSTEM_PACKAGES)
    sources = (Path(__file__), ROOT / "pyproject.toml", *map(pins, (*WHOLE_LISTS, "test")))
    state = hashlib.sha256(os.fsencode(ROOT) + b"".join(map(Path.read_bytes, sources))).hexdigest()
    stamp = FOLDER / "installed"
    if stamp.exists() and stamp.read_text() == state:
        return
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    (FOLDER / "random.def").write_text(RANDOM_LIBRARY)
    for name, command in _setup_steps(python).items():
        print(f"Setting up Wine: {name} ...", flush=True)
        # Python under Wine does not start if its output is redirected to a file.
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if done.returncode:
            sys.exit(f"{done.stdout.decode(errors='replace')}Setting up Wine failed at {name}.")
    stamp.write_text(state)


def _setup_steps(python: Path) -> dict[str, Command]:
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--no-warn-script-location")
    return {
        "Python": [
            *("micromamba", "create", "--yes", "--quiet", "--platform=win-64", "--prefix", PYTHON),
            *("--override-channels", "--channel=conda-forge", f"python={PYTHON_VERSION}"),
        ],
        "the packages": [
            *(python, *PIP_INSTALL, "--target", PYTHON / "Lib" / "site-packages", "--upgrade"),
            *("--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"),
            *(f"--requirement={pins(name)}" for name in WHOLE_LISTS),
            *(f"--constraint={pins('test')}", *TEST_PACKAGES, "pip"),
        ],
        "bcryptprimitives.dll": [
            *("x86_64-w64-mingw32-ld", "--shared", "--entry=0", FOLDER / "random.def"),
            *("-o", PYTHON / "bcryptprimitives.dll"),
        ],
        "the prefix": under_wine("winecfg", "-v", "win10"),
        "the C library, for the stand-alone folder": [
            *("cp", "--remove-destination", PYTHON / "ucrtbase.dll"),
            PREFIX / "drive_c" / "windows" / "system32",
        ],
        "the game": windows_python(*PIP_INSTALL, *offline, "-e", windows_path(ROOT)),
    }

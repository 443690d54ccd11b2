"""What goes into the stand-alone folder, and what must stay out."""

import hashlib
import json
import os
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path, PurePath

from scripts.environment import ROOT

NAME = "magnetism-heroes"
DIST_SETTING = "MAGNETISM_HEROES_DIST"
"""Names another folder than dist/, so that a build under Wine does not replace this system's."""
FOLDER = Path(os.environ.get(DIST_SETTING, ROOT / "dist"), NAME)
PROGRAM = FOLDER / (f"{NAME}.exe" if os.name == "nt" else NAME)
PYINSTALLER = (
    *("-m", "PyInstaller", "--clean", "--noconfirm", "--log-level=WARN"),
    "scripts/standalone.spec",
)
"""Python's arguments for the build, from the root of the repository."""

FORBIDDEN = (
    *("authoring", "audio_tools", "typer", "rich", "jinja2", "matplotlib", "watchfiles", "babel"),
    *("torch", "qwen_tts", "piper", "transformers", "soxr", "pyloudnorm", "scipy"),
)
"""Packages that the build must not contain: the designers' tools and the speech engines."""

SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s")
"""Not bundled: the graphics driver loads these too, and fails if the bundled ones are older."""

FFMPEG = ("libavcodec", "libavformat", "libavutil", "libswresample", "libswscale")
"""Not bundled: Arcade's hook adds these on macOS. They are under the GPL, and go unused."""

UNUSED_ARCADE_FOLDERS = ("fonts", "gui_basic_assets")

MISSING_LICENCES = ROOT / "scripts" / "licences"
"""The texts for libraries whose wheels only name their licence."""

DOCUMENTS = (ROOT / "content" / "NOTICES.md", ROOT / "docs" / "parents.ko.md")


def content_files() -> Iterator[tuple[str, str]]:
    """Each data file and its folder in the build. SVG sources and voice originals are left out."""
    for path in [*(ROOT / "content").rglob("*"), *(ROOT / "schemas").iterdir()]:
        name = path.relative_to(ROOT)
        if path.is_file() and path.suffix != ".svg" and "generated" not in name.parts:
            yield str(path), str("game" / ("bundled" / name.parent))


def is_needed(name: str) -> bool:
    path = PurePath(name)
    if path.parts[0] == "arcade" and set(path.parts) & set(UNUSED_ARCADE_FOLDERS):
        return False
    # An editable install's metadata contains the checkout's path.
    return not path.name.startswith((*SYSTEM_LIBRARIES, *FFMPEG, "direct_url.json", "RECORD"))


def write_notices(folder: Path, modules: Iterable[str]) -> None:
    """Writes the game's notices, and the licences of Python and of each bundled library."""
    for document in DOCUMENTS:
        shutil.copy(document, folder)
    licences, owners = folder / "licences", packages_distributions()
    licences.mkdir()
    shutil.copy(python_licence(), licences / "Python.txt")
    for name in {name for module in modules for name in owners.get(module, ())} - {NAME}:
        (licences / f"{name}.txt").write_text(licence_of(name), encoding="utf-8")


def python_licence() -> Path:
    """It is beside the standard library on Linux and macOS, and beside python.exe on Windows."""
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    for path in (home / name for home in homes for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")):
        if path.exists():
            return path
    sys.exit(f"Python's LICENSE.txt is in neither {homes[0]} nor {homes[1]}.")


def licence_of(name: str) -> str:
    """An installed library's licence texts, and the licences of what is compiled into it."""
    library = distribution(name)
    texts = [file.read_text("utf-8") for file in library.files or () if _is_licence(file)]
    # This field holds either a licence's name or its whole text.
    texts = texts or [text for text in library.metadata.get_all("License", []) if "\n" in text]
    if not texts:
        if not (ours := MISSING_LICENCES / f"{name}.txt").exists():
            sys.exit(f"{name} comes with no licence text. Put its text in {ours}")
        texts = [ours.read_text(encoding="utf-8"), "\n".join(_compiled_in(library))]
    return "\n\n".join(texts)


def _compiled_in(library: Distribution) -> Iterator[str]:
    """From the wheel's own bill of materials."""
    for file in library.files or ():
        if file.name.endswith(".cyclonedx.json"):
            yield "It includes these, under the licences named:\n"
            for part in json.loads(file.read_binary())["components"]:
                licences = ", ".join(each["expression"] for each in part["licenses"])
                yield f"{part['name']} {part['version']} ({licences}) {part.get('author', '')}"


def folder_hash(folder: Path) -> str:
    """SHA-256 over each file's name and hash, in order."""
    whole = hashlib.sha256()
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        whole.update(path.relative_to(folder).as_posix().encode())
        whole.update(hashlib.sha256(path.read_bytes()).digest())
    return whole.hexdigest()


def _is_licence(file: PurePath) -> bool:
    named = file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
    # soundfile keeps the licence of libsndfile, which decodes the music, beside that library.
    return named and file.parts[0].endswith((".dist-info", "_soundfile_data"))

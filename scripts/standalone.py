"""What goes into the stand-alone folder, and what must stay out."""

import hashlib
import os
import shutil
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path, PurePath

from scripts.environment import ROOT

NAME = "magnetism-heroes"
FOLDER = ROOT / "dist" / NAME
PROGRAM = FOLDER / (f"{NAME}.exe" if os.name == "nt" else NAME)

FORBIDDEN = (
    *("authoring", "audio_tools", "typer", "rich", "jinja2", "matplotlib", "watchfiles"),
    *("torch", "qwen_tts", "piper", "transformers", "soxr", "pyloudnorm", "scipy"),
)
"""Packages that the build must not contain: the designers' tools and the speech engines."""

SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s")
"""Not bundled: the graphics driver loads these too, and fails if the bundled ones are older."""

UNUSED_ARCADE_FOLDERS = ("fonts", "gui_basic_assets")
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
    return not path.name.startswith((*SYSTEM_LIBRARIES, "direct_url.json", "RECORD"))


def write_notices(folder: Path, modules: Iterable[str]) -> None:
    """Writes the game's notices, and the licences of Python and of each bundled library."""
    for document in DOCUMENTS:
        shutil.copy(document, folder)
    licences, owners = folder / "licences", packages_distributions()
    licences.mkdir()
    homes = [Path(sysconfig.get_path(home), "LICENSE.txt") for home in ("stdlib", "data")]
    for python in filter(Path.exists, homes):
        shutil.copy(python, licences / "Python.txt")
    for name in {name for module in modules for name in owners.get(module, ())} - {NAME}:
        (licences / f"{name}.txt").write_text(licence_of(name), encoding="utf-8")


def licence_of(name: str) -> str:
    """An installed library's licence files, or else the licence that it states."""
    library = distribution(name)
    texts = [file.read_text("utf-8") for file in library.files or () if _is_licence(file)]
    about = library.metadata
    return "\n\n".join(texts or about.get_all("License-Expression") or about.get_all("License", []))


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

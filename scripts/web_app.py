"""Builds and serves the web app from outside `.venv`, for `build.py`, `play.py` and `test.py`."""

import argparse
import hashlib
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from scripts.environment import ROOT, pins, prepare

SITE = ROOT / "dist" / "web"
BUILT_FROM = ROOT / "build" / "web-sources.txt"
SOURCES = ("game", "web", "content", "schemas", "scripts/web", "requirements")
NOT_SOURCES = {"__pycache__", "node_modules", "generated"}


def add_content_options(parser: argparse.ArgumentParser) -> None:
    """Adds `--content` and `--pack`, which `build` takes."""
    group = parser.add_argument_group("with --web")
    group.add_argument("--content", type=Path, metavar="DIR", help="default: the bundled content")
    group.add_argument(
        "--pack", type=Path, metavar="PATH", action="append", default=[], help="a pack; repeatable"
    )


def environment() -> Path:
    return prepare(ROOT / ".venv", pins("play"), pins("web"))


def build(
    python: Path,
    content: Path | None = None,
    packs: Sequence[Path] = (),
    *,
    only_if_changed: bool = False,
) -> int:
    state = _state_of([*(ROOT / name for name in SOURCES), *filter(None, [content]), *packs])
    is_built = (SITE / "index.html").exists() and BUILT_FROM.exists()
    if only_if_changed and is_built and BUILT_FROM.read_text() == state:
        return 0
    # A fixed seed keeps the order of sets, so that an unchanged game is not an update.
    settings = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONPATH": str(ROOT)}
    options = ["--content", str(content)] if content else []
    options += [f"--pack={pack}" for pack in packs]
    if failed := subprocess.call([python, "-P", "-m", "scripts.web.build", *options], env=settings):
        return failed
    BUILT_FROM.write_text(state)
    return 0


def serve(python: Path, options: list[str]) -> int:
    return subprocess.call([python, "-m", "scripts.web.serve", *options], cwd=ROOT)


def _state_of(folders: list[Path]) -> str:
    """Changes when any file in the folders does."""
    paths = (
        path
        for folder in folders
        for path in sorted([folder.resolve(), *folder.resolve().rglob("*")])
        if NOT_SOURCES.isdisjoint(path.relative_to(folder.resolve()).parts) and path.is_file()
    )
    stamps = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in paths]
    return hashlib.sha256(ascii((folders, stamps)).encode()).hexdigest()

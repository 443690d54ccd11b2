"""Reads and writes the list of takes that a listener rejected."""

from collections.abc import Iterable
from pathlib import Path

from audio_tools.manifest import OriginalFile, runs_folder


def rejections_path(folder: Path) -> Path:
    return runs_folder(folder) / "rejected.txt"


def read_rejections(folder: Path) -> frozenset[OriginalFile]:
    """The file has one RUN/FILE on each line."""
    path = rejections_path(folder)
    names = path.read_text("utf-8-sig", errors="replace").split() if path.is_file() else []
    return frozenset(OriginalFile(*name.split("/", 1)) for name in names if "/" in name)


def rejections_as_bytes(rejected: Iterable[OriginalFile]) -> bytes:
    return "".join(sorted(f"{each.run}/{each.file}\n" for each in rejected)).encode()

"""Records which runs a copy of the content omits on purpose, so they are not reported lost."""

from pathlib import Path

from audio_tools.adopted import adopted_path, read_adopted
from audio_tools.manifest import runs_folder
from game.content.diagnostics import Report

HEADING = "The package has the clips of these runs, but not their originals:"


def note_left_out(folder: Path) -> None:
    """Lists the omitted runs in a voice folder that was just copied without `generated/`."""
    adopted = read_adopted(adopted_path(folder), Report()) or {}
    runs = sorted({adoption.original.run for adoption in adopted.values()})
    runs_folder(folder).mkdir()
    _note_in(folder).write_text("\n".join([HEADING, *runs, ""]), "utf-8")


def was_left_out(folder: Path, run: str) -> bool:
    note = _note_in(folder)
    return note.is_file() and run.encode() in note.read_bytes().split()


def _note_in(folder: Path) -> Path:
    return runs_folder(folder) / "left-out.txt"

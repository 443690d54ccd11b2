"""Reads and writes `adopted.json`, which records where each clip that the game plays came from."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

from audio_tools.manifest import OriginalFile, TakeInputs, runs_folder
from audio_tools.profile import EngineName
from game.content.diagnostics import Report
from game.content.reading import read_document

OMITTED_RUNS_HEADING = "The package has the clips of these runs, but not their originals:"


class AdoptionStatus(StrEnum):
    DRAFT = auto()
    APPROVED = auto()
    """A person listened to the clip that has exactly this hash."""


@dataclass(frozen=True)
class Adoption:
    sha256: str
    status: AdoptionStatus
    engine: EngineName
    profile: str | None
    inputs: TakeInputs
    original: OriginalFile
    original_sha256: str
    edits: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return {
            "sha256": self.sha256,
            "status": self.status,
            "engine": self.engine,
            "profile": self.profile,
            "textHash": self.inputs.text_hash,
            "settingsHash": self.inputs.settings_hash,
            "original": {**self.original.as_json(), "sha256": self.original_sha256},
            "edits": self.edits,
        }


def adopted_path(folder: Path) -> Path:
    return folder / "adopted.json"


def adopted_as_json(adopted: Mapping[str, Adoption]) -> dict[str, Any]:
    return {
        "$schema": "../../../schemas/adopted.schema.json",
        "schemaVersion": 1,
        "clips": {line_id: adopted[line_id].as_json() for line_id in sorted(adopted)},
    }


def read_adopted(path: Path, report: Report) -> dict[str, Adoption] | None:
    """Empty if the file does not exist yet; None, with diagnostics, if it is invalid."""
    if not path.exists():
        return {}
    document = read_document(path, "adopted", report)
    if document is None:
        return None
    return {line_id: _adoption_of(data) for line_id, data in document.data["clips"].items()}


def _adoption_of(data: dict[str, Any]) -> Adoption:
    original = data["original"]
    return Adoption(
        data["sha256"],
        AdoptionStatus(data["status"]),
        EngineName(data["engine"]),
        data["profile"],
        TakeInputs(data["textHash"], data["settingsHash"]),
        OriginalFile(original["run"], original["file"]),
        original["sha256"],
        tuple(data["edits"]),
    )


def record_omitted_runs(folder: Path) -> None:
    """Lists the runs that a copy without `generated/` omits, so they are not reported as lost."""
    adopted = read_adopted(adopted_path(folder), Report()) or {}
    runs = sorted({adoption.original.run for adoption in adopted.values()})
    runs_folder(folder).mkdir()
    _omitted_runs_path(folder).write_text("\n".join([OMITTED_RUNS_HEADING, *runs, ""]), "utf-8")


def is_run_omitted(folder: Path, run: str) -> bool:
    path = _omitted_runs_path(folder)
    return path.is_file() and run.encode() in path.read_bytes().split()


def _omitted_runs_path(folder: Path) -> Path:
    return runs_folder(folder) / "left-out.txt"

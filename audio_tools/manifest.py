"""Run manifests: the takes that one run generated, reused or failed to generate."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from pathlib import Path
from typing import Any

from audio_tools.profile import EngineName, EngineSettings
from audio_tools.wav import WavInfo
from game.content.diagnostics import Report
from game.content.reading import read_document


class TakeResult(StrEnum):
    GENERATED = auto()
    REUSED = auto()
    FAILED = auto()


@dataclass(frozen=True)
class OriginalFile:
    """An unedited WAV in `generated/`, from an engine or a recording."""

    run: str
    file: str

    def path_in(self, folder: Path) -> Path:
        return runs_folder(folder) / self.run / self.file

    def as_json(self) -> dict[str, str]:
        return {"run": self.run, "file": self.file}


@dataclass(frozen=True)
class TakeInputs:
    """Hashes of the text and settings that a take was made from. A recording has no settings."""

    text_hash: str
    settings_hash: str | None


@dataclass(frozen=True)
class Take:
    id: str
    number: int
    """Counts the attempts with the same inputs, across all runs. Each number has its own seed."""
    inputs: TakeInputs
    original: OriginalFile
    wav: WavInfo
    settings: EngineSettings
    seconds_taken: float
    discarded: tuple[str, ...] = ()
    """Why each of the other attempts at this take was discarded."""


@dataclass(frozen=True)
class FailedTake:
    id: str
    number: int
    """The number of the last attempt."""
    inputs: TakeInputs
    error: str


@dataclass(frozen=True)
class Provenance:
    """The engine, model, profile, package versions and device that a run used."""

    engine: EngineName
    model_id: str | None
    revision: str | None
    profile: str | None
    profile_hash: str | None
    packages: Mapping[str, str]
    device: str | None
    """None if no model was loaded."""


@dataclass(frozen=True)
class Manifest:
    run: str
    created_at: str
    provenance: Provenance
    catalog_hash: str
    scope: tuple[str, ...] | None
    """The ids that were asked for, or None for all."""
    clips: tuple[Take | FailedTake, ...] = ()

    @cached_property
    def clips_by_id(self) -> Mapping[str, list[Take | FailedTake]]:
        by_id: dict[str, list[Take | FailedTake]] = {}
        for clip in self.clips:
            by_id.setdefault(clip.id, []).append(clip)
        return by_id

    def as_json(self) -> dict[str, Any]:
        return {
            "$schema": "../../../../../schemas/manifest.schema.json",
            "schemaVersion": 1,
            "runId": self.run,
            "createdAt": self.created_at,
            "engine": self.provenance.engine,
            "modelId": self.provenance.model_id,
            "modelRevision": self.provenance.revision,
            "profile": self.provenance.profile,
            "profileHash": self.provenance.profile_hash,
            "catalogHash": self.catalog_hash,
            "packages": self.provenance.packages,
            "device": self.provenance.device,
            "scope": "all" if self.scope is None else self.scope,
            "clips": [self._clip_as_json(clip) for clip in self.clips],
        }

    def result_of(self, clip: Take | FailedTake) -> TakeResult:
        if isinstance(clip, FailedTake):
            return TakeResult.FAILED
        return TakeResult.GENERATED if clip.original.run == self.run else TakeResult.REUSED

    def _clip_as_json(self, clip: Take | FailedTake) -> dict[str, Any]:
        common = {
            "id": clip.id,
            "take": clip.number,
            "textHash": clip.inputs.text_hash,
            "settingsHash": clip.inputs.settings_hash,
            "result": self.result_of(clip),
        }
        if isinstance(clip, FailedTake):
            return {**common, "error": clip.error}
        return {
            **common,
            "original": clip.original.as_json(),
            "wav": clip.wav.as_json(),
            "effectiveSettings": clip.settings,
            "secondsTaken": round(clip.seconds_taken, 2),
            **({"discarded": clip.discarded} if clip.discarded else {}),
        }


def runs_folder(folder: Path) -> Path:
    return folder / "generated"


def manifest_path(folder: Path, run: str) -> Path:
    return runs_folder(folder) / run / "manifest.json"


def read_manifest(path: Path, report: Report) -> Manifest | None:
    document = read_document(path, "manifest", report)
    if document is None:
        return None
    data = document.data
    if data["runId"] != path.resolve().parent.name:
        message = f'this is run "{data["runId"]}", in a folder of another name'
        document.error(("runId",), "misplaced-run", message, "rename the folder to match")
        return None
    provenance = Provenance(
        EngineName(data["engine"]),
        data["modelId"],
        data["modelRevision"],
        data["profile"],
        data["profileHash"],
        data["packages"],
        data["device"],
    )
    scope = None if data["scope"] == "all" else tuple(data["scope"])
    clips = tuple(map(_clip_of, data["clips"]))
    return Manifest(data["runId"], data["createdAt"], provenance, data["catalogHash"], scope, clips)


def _clip_of(data: dict[str, Any]) -> Take | FailedTake:
    inputs = TakeInputs(data["textHash"], data["settingsHash"])
    if data["result"] == TakeResult.FAILED:
        return FailedTake(data["id"], data["take"], inputs, data["error"])
    return Take(
        data["id"],
        data["take"],
        inputs,
        OriginalFile(**data["original"]),
        WavInfo.from_json(data["wav"]),
        data["effectiveSettings"],
        data["secondsTaken"],
        tuple(data.get("discarded", ())),
    )

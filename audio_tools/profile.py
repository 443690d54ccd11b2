"""Voice profiles: which engine speaks, and with what settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from pathlib import Path

from audio_tools.atomic_write import json_bytes, write_atomically
from audio_tools.hashes import hash_of_data, normalize_nfc
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.reading import read_document
from game.content.voice import Line

EngineSettings = Mapping[str, str | float | bool | None]


class EngineName(StrEnum):
    QWEN = auto()
    MBROLA = auto()
    PIPER = auto()
    RECORDING = auto()
    """A person's recording. Never used in a profile."""

    @property
    def is_draft(self) -> bool:
        return self in (EngineName.MBROLA, EngineName.PIPER)


@dataclass(frozen=True)
class VoiceProfile:
    engine: EngineName
    model_id: str
    revision: str | None
    """None until the first run pins it."""
    language: str
    speaker: str
    instruct: str
    device: str
    dtype: str | None
    attention: str | None
    seed: int
    parameters: Mapping[str, float]
    source: Document = field(compare=False, repr=False)

    @property
    def name(self) -> str:
        """The file name only, because manifests must not contain local paths."""
        return self.source.path.name

    def words_for(self, line: Line) -> str:
        """The text to synthesise.

        Only draft engines get the respelling, which would mislead Qwen.
        """
        return normalize_nfc(
            line.pronounced if line.pronounced and self.engine.is_draft else line.text
        )

    def settings_hash(self, line: Line) -> str:
        """Hashes everything except the text that affects how the line sounds.

        The revision identifies the model's own defaults, so no model has to be loaded. The device
        is excluded, so that a clip made on one machine is not stale on another.
        """
        return hash_of_data(
            {
                "model": [self.engine, self.model_id, self.revision, self.dtype, self.attention],
                "voice": [self.language, self.speaker, self.instruct, self.seed],
                "parameters": self.parameters,
                "pronounced": line.pronounced if self.engine.is_draft else None,
            }
        )

    def pinned_to(self, revision: str) -> "VoiceProfile":
        """Writes the revision into the profile's file."""
        data = {**self.source.data, "modelRevision": revision}
        saved = json_bytes(data)
        write_atomically({self.source.path: saved})
        source = replace(self.source, text=saved.decode(), data=data)
        return replace(self, revision=revision, source=source)


def profile_path(folder: Path, name: str) -> Path:
    return folder / f"{name}-profile.json"


def read_profile(path: Path, report: Report) -> VoiceProfile | None:
    document = read_document(path, "profile", report)
    if document is None:
        return None
    data = document.data
    return VoiceProfile(
        EngineName(data["engine"]),
        data["modelId"],
        data["modelRevision"],
        data["language"],
        data["speaker"],
        data["instruct"],
        data["device"],
        data["dtype"],
        data["attention"],
        data["seed"],
        data["generationParameters"],
        document,
    )

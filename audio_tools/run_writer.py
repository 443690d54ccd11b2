"""Writes a run's originals, and saves its manifest after each so that it can stop at any time."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from audio_tools.atomic_write import json_bytes, write_atomically
from audio_tools.hashes import hash_of_data
from audio_tools.manifest import (
    FailedTake,
    Manifest,
    OriginalFile,
    Provenance,
    Take,
    manifest_path,
    runs_folder,
)
from audio_tools.voice import VoiceFolder


class RunWriter:
    def __init__(
        self, voice: VoiceFolder, provenance: Provenance, scope: tuple[str, ...] | None
    ) -> None:
        now = datetime.now(UTC)
        name = f"{_next_number(voice.folder):04}-{provenance.engine}-{now:%Y%m%d-%H%M%S}"
        catalog_hash = hash_of_data(voice.catalog.source.data)
        self.manifest = Manifest(name, f"{now:%Y-%m-%dT%H:%M:%SZ}", provenance, catalog_hash, scope)
        self._folder = voice.folder

    @property
    def path(self) -> Path:
        return manifest_path(self._folder, self.manifest.run)

    def original_for(self, line_id: str, number: int) -> OriginalFile:
        return OriginalFile(self.manifest.run, f"{line_id}.{number}.wav")

    def add(self, *takes: tuple[Take, bytes]) -> None:
        """Saves new originals, and adds them to the manifest: all of them or none."""
        files = {take.original.path_in(self._folder): wav for take, wav in takes}
        self._save(tuple(take for take, _ in takes), files)

    def record(self, *clips: Take | FailedTake) -> None:
        """Adds reused or failed takes to the manifest. They have no new file."""
        self._save(clips, {})

    def _save(self, clips: tuple[Take | FailedTake, ...], files: dict[Path, bytes]) -> None:
        manifest = replace(self.manifest, clips=(*self.manifest.clips, *clips))
        try:
            write_atomically({**files, self.path: json_bytes(manifest.as_json())})
        finally:
            # If even the first clip could not be written, remove the empty folder.
            with suppress(OSError):
                self.path.parent.rmdir()
        self.manifest = manifest


def _next_number(folder: Path) -> int:
    """Runs are ordered by number, not by time, since two machines' clocks need not agree."""
    earlier = runs_folder(folder).glob("[0-9][0-9][0-9][0-9]-*")
    return max((int(path.name[:4]) for path in earlier), default=0) + 1

"""Loads one language's voice folder: its lines, profiles, runs and adopted clips."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from audio_tools.adopted import Adoption, adopted_path, read_adopted
from audio_tools.hashes import hash_of_file, hash_of_text
from audio_tools.manifest import (
    FailedTake,
    Manifest,
    OriginalFile,
    Take,
    TakeInputs,
    read_manifest,
    runs_folder,
)
from audio_tools.profile import EngineName, VoiceProfile, profile_path, read_profile
from audio_tools.rejections import read_rejections
from game.content.diagnostics import Report
from game.content.folders import files_in
from game.content.voice import Catalog, Line


@dataclass(frozen=True)
class VoiceFolder:
    folder: Path
    catalog: Catalog
    profiles: Mapping[str, VoiceProfile]
    """Keyed by file name."""
    runs: tuple[Manifest, ...]
    """Oldest first."""
    adopted: Mapping[str, Adoption]
    rejected: frozenset[OriginalFile]
    """Takes that a listener rejected. They are neither reused nor adopted by default."""

    @property
    def language(self) -> str:
        return self.folder.name

    def with_profile(self, profile: VoiceProfile) -> "VoiceFolder":
        return replace(self, profiles={**self.profiles, profile.name: profile})

    def latest_run_with(self, line_id: str) -> Manifest | None:
        return next((run for run in reversed(self.runs) if clips_for(line_id, run)), None)

    def takes_of(self, line_id: str) -> list[tuple[Manifest, Take]]:
        """The line's distinct takes, oldest first, each with the first run that lists it.

        Drafts whose originals are absent are left out.
        """
        takes: dict[OriginalFile, tuple[Manifest, Take]] = {}
        for run in self.runs:
            for clip in clips_for(line_id, run):
                engine = run.provenance.engine
                if isinstance(clip, Take) and not self.is_absent_draft(engine, clip.original):
                    takes.setdefault(clip.original, (run, clip))
        return list(takes.values())

    def is_absent_draft(self, engine: EngineName, original: OriginalFile) -> bool:
        """A draft's original takes a moment to make again, so it need not be kept or tracked."""
        return engine.is_draft and not original.path_in(self.folder).exists()

    def is_intact(self, take: Take) -> bool:
        path = take.original.path_in(self.folder)
        return path.is_file() and hash_of_file(path) == take.wav.sha256

    def stale_reason(self, line: Line, inputs: TakeInputs, profile_name: str | None) -> str | None:
        """Why a take is stale, or None if it is not.

        For a recording, or a take whose profile is outside this folder, only the text is compared.
        """
        if inputs.text_hash != hash_of_text(line.text):
            return "its text has changed"
        profile = self.profiles.get(profile_name or "")
        if profile and inputs.settings_hash != profile.settings_hash(line):
            respelt = line.pronounced and profile.engine.is_draft
            return f"{profile.name}{' or its respelling' if respelt else ''} has changed"
        return None


def inputs_for(line: Line, profile: VoiceProfile | None) -> TakeInputs:
    return TakeInputs(hash_of_text(line.text), profile.settings_hash(line) if profile else None)


def clips_for(line_id: str, run: Manifest) -> list[Take | FailedTake]:
    return run.clips_by_id.get(line_id, [])


def read_voice(folder: Path, catalog: Catalog, report: Report) -> VoiceFolder | None:
    """None if any file is invalid, so that no command checks or writes from incomplete data."""
    profiles = [
        read_profile(path, report) for path in files_in(folder, profile_path(folder, "*").name)
    ]
    runs = [
        read_manifest(path, report) for path in files_in(runs_folder(folder), "*/manifest.json")
    ]
    adopted = read_adopted(adopted_path(folder), report)
    if adopted is None or not all(profiles) or not all(runs):
        return None
    by_name = {profile.name: profile for profile in profiles if profile}
    return VoiceFolder(
        folder, catalog, by_name, tuple(filter(None, runs)), adopted, read_rejections(folder)
    )

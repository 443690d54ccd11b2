"""Checks WAV files against their records, and records against the current catalog and profiles."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from audio_tools.adopted import Adoption, adopted_path, is_run_omitted
from audio_tools.manifest import (
    FailedTake,
    Manifest,
    OriginalFile,
    Take,
    manifest_path,
    runs_folder,
)
from audio_tools.voice import VoiceFolder, clips_for
from audio_tools.wav import DELIVERY_FORMAT, BadWavError, WavInfo
from game.content.diagnostics import Location, Report
from game.content.folders import files_in, stamp_of
from game.content.voice import Line, clip_path


@dataclass(frozen=True)
class VoiceChecker:
    voice: VoiceFolder
    report: Report

    def check_lines(self, lines: Iterable[Line], needed: Collection[str] = ()) -> None:
        """Checks each line's adopted clip, that clip's original, and the line's latest takes.

        Takes that a later run has replaced are not checked, and may be damaged or deleted.
        """
        for line in lines:
            if adoption := self.voice.adopted.get(line.id):
                self._check_adopted(line, adoption)
            elif line.required or line.id in needed:
                self._report_unadopted(line)
            if run := self.voice.latest_run_with(line.id):
                self._check_takes(line, run, adoption.original if adoption else None)

    def check_run(self, run: Manifest, lines: Iterable[Line]) -> None:
        """Checks one run's takes of these lines, whether or not they are adopted."""
        place = Location(manifest_path(self.voice.folder, run.run))
        for line in lines:
            if clips_for(line.id, run):
                self._check_takes(line, run, None)
            elif line.required:
                message = f'this run has no take of "{line.id}"'
                self.report.error(
                    place, "missing-take", message, self._command_advice("generate", line)
                )

    def check_leftovers(self) -> None:
        voice = self.voice
        clips = {path.stem: path for path in files_in(voice.folder, "clips/*.wav")}
        for line_id in sorted({*clips, *voice.adopted} - voice.catalog.lines.keys()):
            place = Location(clips.get(line_id, adopted_path(voice.folder)))
            advice = "delete the clip, and its entry in adopted.json"
            self.report.warning(place, "unused", f'"{line_id}" is not in the catalog', advice)

    def _report_unadopted(self, line: Line) -> None:
        step = "adopt" if self.voice.takes_of(line.id) else "generate"
        advice = self._command_advice(step, line) + ("" if step == "adopt" else ", then adopt it")
        message = f'"{line.id}" has no adopted clip'
        self.voice.catalog.source.error(("clips", line.index, "id"), "no-clip", message, advice)

    def _check_adopted(self, line: Line, adoption: Adoption) -> None:
        voice, path = self.voice, clip_path(self.voice.folder, line.id)
        clip = f'the clip of "{line.id}"'
        advice = f"{self._command_advice('adopt', line)}; to use your own recording, `import` it"
        wav = read_wav(path, clip, self.report, advice)
        if wav and wav.format != DELIVERY_FORMAT:
            message = f"{clip} is {wav.format}, not {DELIVERY_FORMAT}"
            self.report.error(Location(path), "wrong-format", message, advice)
        elif wav and wav.sha256 != adoption.sha256:
            owners = {other.sha256: line_id for line_id, other in voice.adopted.items()}
            self._report_wrong_hash(path, clip, wav, owners, advice)
        if reason := voice.stale_reason(line, adoption.inputs, adoption.profile):
            self._report_stale(line, f"{clip} is stale, and still plays: {reason}")
        self._check_source(line, adoption)

    def _check_source(self, line: Line, adoption: Adoption) -> None:
        runs = runs_folder(self.voice.folder)
        if (runs / adoption.original.run).is_dir():
            self._check_original(line, adoption.original, adoption.original_sha256)
        elif runs.is_dir() and not is_run_omitted(self.voice.folder, adoption.original.run):
            message = f"run {adoption.original.run} is gone, but clips were adopted from it"
            advice = "they still play, but cannot be mastered again"
            self.report.warning(Location(runs), "missing-run", message, advice)

    def _check_takes(self, line: Line, run: Manifest, adopted: OriginalFile | None) -> None:
        clips = clips_for(line.id, run)
        place = Location(manifest_path(self.voice.folder, run.run))
        for clip in clips:
            if isinstance(clip, FailedTake):
                message = f'"{line.id}" failed: {clip.error}'
                self.report.error(
                    place, "failed-take", message, self._command_advice("generate", line)
                )
            elif clip.original != adopted:
                self._check_original(line, clip.original, clip.wav.sha256)
        is_adopted = any(isinstance(clip, Take) and clip.original == adopted for clip in clips)
        reason = self.voice.stale_reason(line, clips[0].inputs, run.provenance.profile)
        if reason and not is_adopted:
            self._report_stale(line, f'"{line.id}" is stale in run {run.run}: {reason}')

    def _check_original(self, line: Line, original: OriginalFile, sha256: str) -> None:
        path, name = original.path_in(self.voice.folder), f'the original of "{line.id}"'
        advice = f"restore it, or {self._command_advice('generate', line)} and adopt the new take"
        wav = read_wav(path, name, self.report, advice)
        if wav and wav.sha256 != sha256:
            owners = {
                clip.wav.sha256: clip.id
                for run in self.voice.runs
                for clip in run.clips
                if isinstance(clip, Take)
            }
            self._report_wrong_hash(path, name, wav, owners, advice)

    def _report_wrong_hash(
        self, path: Path, name: str, wav: WavInfo, owners: Mapping[str, str], advice: str
    ) -> None:
        owner = owners.get(wav.sha256)
        problem = f'holds the sound of "{owner}"' if owner else "has changed since it was recorded"
        self.report.error(Location(path), "wrong-hash", f"{name} {problem}", advice)

    def _report_stale(self, line: Line, message: str) -> None:
        advice = f"{self._command_advice('generate', line)}, then adopt it"
        self.voice.catalog.source.warning(("clips", line.index, "text"), "stale", message, advice)

    def _command_advice(self, step: str, line: Line) -> str:
        words = f"authoring voice {step} --lang {self.voice.language} --ids {line.id}"
        run = self.voice.latest_run_with(line.id)
        is_draft = step == "generate" and run and run.provenance.engine.is_draft
        return f"run `{words}{' --profile draft' if is_draft else ''}`"


def read_wav(path: Path, name: str, report: Report, advice: str) -> WavInfo | None:
    """Reads a WAV file; or reports an error that calls the file `name`, and returns None."""
    try:
        return _cached_wav_info(path, stamp_of(path))
    except FileNotFoundError:
        report.error(Location(path), "missing-wav", f"{name} is missing", advice)
    except OSError as error:
        report.error(Location(path), "bad-wav", f"{name} cannot be read: {error.strerror}", advice)
    except BadWavError as error:
        report.error(Location(path), "bad-wav", f"{name} {error}", advice)
    return None


@lru_cache(maxsize=4096)
def _cached_wav_info(path: Path, stamp: tuple[int, ...]) -> WavInfo:
    """Cached, so that validating after an edit reads only the files that have changed."""
    if not path.is_file():
        raise BadWavError("is not a file")
    return WavInfo.of(path.read_bytes())

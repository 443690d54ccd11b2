"""Checks WAV files against their records, and records against the current catalog and profiles."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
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
from audio_tools.wav import BadWavError, WavInfo
from game.content.codes import Code
from game.content.diagnostics import Location, Report
from game.content.folders import files_in, stamp_of
from game.content.line_patterns import BLANK
from game.content.positions import Pointer
from game.content.voice import Line, clip_path


@dataclass(frozen=True)
class VoiceChecker:
    voice: VoiceFolder
    report: Report
    _line_problems: dict[tuple[Pointer, Code], list[tuple[Line, str]]] = field(default_factory=dict)
    """Messages that point into the catalog. They wait here, so that a pattern gets only one."""

    def check_lines(self, lines: Iterable[Line], needed: Collection[str] = ()) -> None:
        """Checks each line's adopted clip, that clip's original, and the line's latest takes.

        Takes that a later run has replaced are not checked, and may be damaged or deleted.
        """
        for line in lines:
            if adoption := self.voice.adopted.get(line.id):
                self._check_adopted(line, adoption)
            elif line.required or line.id in needed:
                self._note(line, "no-clip", f'"{line.id}" has no adopted clip')
            if run := self.voice.latest_run_with(line.id):
                self._check_takes(line, run, adoption.original if adoption else None)
        self._report_line_problems()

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
        self._report_line_problems()

    def check_leftovers(self) -> None:
        voice = self.voice
        clips = {path.stem: path for path in files_in(voice.folder, "clips/*.wav")}
        for line_id in sorted({*clips, *voice.adopted} - voice.catalog.lines.keys()):
            place = Location(clips.get(line_id, adopted_path(voice.folder)))
            advice = "delete the clip, and its entry in adopted.json"
            self.report.warning(place, "unused", f'"{line_id}" is not in the catalog', advice)

    def _note(self, line: Line, code: Code, message: str) -> None:
        self._line_problems.setdefault((line.pointer, code), []).append((line, message))

    def _report_line_problems(self) -> None:
        source = self.voice.catalog.source
        for (pointer, code), problems in self._line_problems.items():
            line, ids = problems[0][0], None
            messages = [message for _, message in problems]
            if (count := len({each.id for each, _ in problems})) > 1:
                messages = [f"{messages[0]}; this pattern has {count} such lines"]
                ids = '"' + BLANK.sub("*", source.value((*pointer, "id"))) + '"'
            for message in messages:
                if code == "stale":
                    advice = f"{self._command_advice('generate', line, ids)}, then adopt it"
                    source.warning((*pointer, "text"), code, message, advice)
                else:
                    source.error((*pointer, "id"), code, message, self._clip_advice(line, ids))
        self._line_problems.clear()

    def _check_adopted(self, line: Line, adoption: Adoption) -> None:
        voice, path = self.voice, clip_path(self.voice.folder, line.id)
        clip = f'the clip of "{line.id}"'

        def advice() -> str:
            return f"{self._clip_advice(line)}; to use your own recording, `import` it"

        wav = read_wav(path, clip, self.report, advice)
        if wav and wav.format != wav.voice_format:
            message = f"{clip} is {wav.format}, not {wav.voice_format}"
            self.report.error(Location(path), "wrong-format", message, advice())
        elif wav and wav.sha256 != adoption.sha256:
            owners = {other.sha256: line_id for line_id, other in voice.adopted.items()}
            self._report_wrong_hash(path, clip, wav, owners, advice())
        if reason := voice.stale_reason(line, adoption.inputs, adoption.profile):
            self._note(line, "stale", f"{clip} is stale, and still plays: {reason}")
        self._check_source(line, adoption)

    def _check_source(self, line: Line, adoption: Adoption) -> None:
        if self.voice.is_absent_draft(adoption.engine, adoption.original):
            return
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
            elif clip.original != adopted and not self.voice.is_absent_draft(
                run.provenance.engine, clip.original
            ):
                self._check_original(line, clip.original, clip.wav.sha256)
        is_adopted = any(isinstance(clip, Take) and clip.original == adopted for clip in clips)
        reason = self.voice.stale_reason(line, clips[0].inputs, run.provenance.profile)
        if reason and not is_adopted:
            self._note(line, "stale", f'"{line.id}" is stale in run {run.run}: {reason}')

    def _check_original(self, line: Line, original: OriginalFile, sha256: str) -> None:
        path, name = original.path_in(self.voice.folder), f'the original of "{line.id}"'

        def advice() -> str:
            return f"restore it, or {self._command_advice('generate', line)} and adopt the new take"

        wav = read_wav(path, name, self.report, advice)
        if wav and wav.sha256 != sha256:
            owners = {
                clip.wav.sha256: clip.id
                for run in self.voice.runs
                for clip in run.clips
                if isinstance(clip, Take)
            }
            self._report_wrong_hash(path, name, wav, owners, advice())

    def _report_wrong_hash(
        self, path: Path, name: str, wav: WavInfo, owners: Mapping[str, str], advice: str
    ) -> None:
        owner = owners.get(wav.sha256)
        problem = f'holds the sound of "{owner}"' if owner else "has changed since it was recorded"
        self.report.error(Location(path), "wrong-hash", f"{name} {problem}", advice)

    def _clip_advice(self, line: Line, ids: str | None = None) -> str:
        if self.voice.takes_of(line.id):
            return self._command_advice("adopt", line, ids)
        return f"{self._command_advice('generate', line, ids)}, then adopt it"

    def _command_advice(self, step: str, line: Line, ids: str | None = None) -> str:
        words = f"authoring voice {step} --lang {self.voice.language} --ids {ids or line.id}"
        run = self.voice.latest_run_with(line.id)
        is_draft = step == "generate" and run and run.provenance.engine.is_draft
        return f"run `{words}{' --profile draft' if is_draft else ''}`"


def read_wav(path: Path, name: str, report: Report, advice: Callable[[], str]) -> WavInfo | None:
    """Reads a WAV file; or reports an error that calls the file `name`, and returns None."""
    try:
        return _cached_wav_info(path, stamp_of(path))
    except FileNotFoundError:
        report.error(Location(path), "missing-wav", f"{name} is missing", advice())
    except OSError as error:
        report.error(
            Location(path), "bad-wav", f"{name} cannot be read: {error.strerror}", advice()
        )
    except BadWavError as error:
        report.error(Location(path), "bad-wav", f"{name} {error}", advice())
    return None


@lru_cache(maxsize=4096)
def _cached_wav_info(path: Path, stamp: tuple[int, ...]) -> WavInfo:
    """Cached, so that validating after an edit reads only the files that have changed."""
    if not path.is_file():
        raise BadWavError("is not a file")
    return WavInfo.of(path.read_bytes())

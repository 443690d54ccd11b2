"""Chooses an original for each line, and masters it into `clips/`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from audio_tools.adopted import Adoption, AdoptionStatus, adopted_as_json, adopted_path
from audio_tools.atomic_write import json_bytes, write_atomically
from audio_tools.errors import VoiceError
from audio_tools.hashes import hash_of_bytes, hash_of_file
from audio_tools.manifest import FailedTake, Manifest, Take
from audio_tools.mastering import master
from audio_tools.quality import unusable_reason
from audio_tools.sound import Sound
from audio_tools.voice import VoiceFolder, clips_for
from game.content.voice import Line, clip_path


class AdoptionChange(StrEnum):
    DRAFT = "adopted as draft"
    APPROVED = "approved"
    UNCHANGED = "unchanged"
    PROTECTED = "left alone, being approved (name them with --ids to replace them)"
    NO_TAKE = "without a take to adopt"


@dataclass(frozen=True)
class AdoptionRequest:
    lines: Sequence[Line]
    named: bool
    """Whether the lines were listed with --ids, rather than selected by default."""
    run: Manifest | None = None
    """None means the latest run that includes each line."""
    take: int | None = None
    approve: bool = False


def adopt(voice: VoiceFolder, request: AdoptionRequest) -> dict[str, AdoptionChange]:
    """Adopts all the lines or none: if one line's take is unusable, no clip changes."""
    adopted, changes = dict(voice.adopted), {}
    files: dict[Path, bytes] = {}
    errors = []
    for line in request.lines:
        try:
            changes[line.id], adoption, wav = _adopt_line(voice, line, request)
        except VoiceError as error:
            errors.append(f"\n  {line.id}: {error}")
            continue
        if adoption:
            adopted[line.id] = adoption
        if wav:
            files[clip_path(voice.folder, line.id)] = wav
    if errors:
        advice = "generate these again, or choose others with --ids, --run and --take"
        raise VoiceError("nothing was adopted, because of" + "".join(errors), advice)
    if files or adopted != voice.adopted:
        write_atomically(
            {**files, adopted_path(voice.folder): json_bytes(adopted_as_json(adopted))}
        )
    return changes


def _adopt_line(
    voice: VoiceFolder, line: Line, request: AdoptionRequest
) -> tuple[AdoptionChange, Adoption | None, bytes | None]:
    """Returns the change, the line's new record and its new clip. The last two may be None."""
    current = voice.adopted.get(line.id)
    run = request.run or voice.latest_run_with(line.id)
    if run is None or not clips_for(line.id, run):
        if request.named:
            raise VoiceError(f"run {run.run} has no take of it" if run else "it has no take")
        return AdoptionChange.NO_TAKE, None, None
    if current and not request.named and _is_protected(voice, line, current):
        is_same = any(_is_source(clip, current) for clip in clips_for(line.id, run))
        return AdoptionChange.UNCHANGED if is_same else AdoptionChange.PROTECTED, None, None
    take = _choose_take(run, line, request.take, current)
    in_place = current and _is_source(take, current) and _is_in_place(voice, line, current)
    is_remade = current and not request.named and _is_remade_draft(voice, line, take, current)
    if (in_place or is_remade) and not request.approve:
        return AdoptionChange.UNCHANGED, None, None
    if reason := voice.stale_reason(line, take.inputs, run.provenance.profile):
        raise VoiceError(f"take {take.number} of run {run.run} is stale: {reason}")
    if current and in_place:
        # The reviewer listened to the existing file, so do not master it again.
        return AdoptionChange.APPROVED, replace(current, status=AdoptionStatus.APPROVED), None
    adoption, wav = _master_take(voice, run, take)
    was_approved = (
        current and current.status is AdoptionStatus.APPROVED and current.sha256 == adoption.sha256
    )
    if request.approve or was_approved:
        return AdoptionChange.APPROVED, replace(adoption, status=AdoptionStatus.APPROVED), wav
    return AdoptionChange.DRAFT, adoption, wav


def _choose_take(run: Manifest, line: Line, number: int | None, current: Adoption | None) -> Take:
    """The take with this number; with no number, the adopted take, or else the first."""
    clips = clips_for(line.id, run)
    takes = [clip for clip in clips if isinstance(clip, Take)]
    if not takes:
        errors = (clip.error for clip in clips if isinstance(clip, FailedTake))
        raise VoiceError(f"it failed in run {run.run}: {'; '.join(errors)}")
    if number is None:
        return next((take for take in takes if current and _is_source(take, current)), takes[0])
    for take in takes:
        if take.number == number:
            return take
    numbers = ", ".join(str(take.number) for take in takes)
    raise VoiceError(f"run {run.run} has no take {number} of it, only {numbers}")


def _master_take(voice: VoiceFolder, run: Manifest, take: Take) -> tuple[Adoption, bytes]:
    path = take.original.path_in(voice.folder)
    if not voice.is_intact(take):
        raise VoiceError(f"{path} is missing, or has changed since it was made")
    original = Sound.read(path)
    if problem := unusable_reason(original):
        raise VoiceError(f"{path} {problem}")
    clip = master(original)
    adoption = Adoption(
        hash_of_bytes(clip.wav),
        AdoptionStatus.DRAFT,
        run.provenance.engine,
        run.provenance.profile,
        take.inputs,
        take.original,
        take.wav.sha256,
        clip.edits,
    )
    return adoption, clip.wav


def _is_source(clip: Take | FailedTake, adoption: Adoption) -> bool:
    return isinstance(clip, Take) and clip.original == adoption.original


def _is_in_place(voice: VoiceFolder, line: Line, adoption: Adoption) -> bool:
    path = clip_path(voice.folder, line.id)
    return path.is_file() and hash_of_file(path) == adoption.sha256


def _is_remade_draft(voice: VoiceFolder, line: Line, take: Take, adoption: Adoption) -> bool:
    """Whether the take was made only because the original of an up-to-date draft is absent."""
    return (
        take.inputs == adoption.inputs
        and voice.is_absent_draft(adoption.engine, adoption.original)
        and _is_in_place(voice, line, adoption)
    )


def _is_protected(voice: VoiceFolder, line: Line, adoption: Adoption) -> bool:
    """Whether the clip is approved and up to date, so that only --ids may replace it."""
    return (
        adoption.status is AdoptionStatus.APPROVED
        and _is_in_place(voice, line, adoption)
        and not voice.stale_reason(line, adoption.inputs, adoption.profile)
    )

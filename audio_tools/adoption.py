"""Chooses an original for each line, and masters it into `clips/`."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from audio_tools.adopted import Adoption, AdoptionStatus, adopted_as_json, adopted_path
from audio_tools.atomic_write import json_bytes, write_atomically
from audio_tools.errors import VoiceError
from audio_tools.hashes import hash_of_bytes, hash_of_file
from audio_tools.manifest import FailedTake, Manifest, OriginalFile, Take
from audio_tools.mastering import master
from audio_tools.quality import QualityFlag, flags_of, unusable_reason
from audio_tools.rejections import rejections_as_bytes, rejections_path
from audio_tools.sound import Sound
from audio_tools.verdicts import TakeVerdict
from audio_tools.voice import VoiceFolder, clips_for
from game.content.voice import Line, clip_path


class AdoptionChange(StrEnum):
    DRAFT = "adopted as draft"
    APPROVED = "approved"
    UNCHANGED = "unchanged"
    PROTECTED = "left alone, being approved (name them with --ids to replace them)"
    NO_TAKE = "without a take to adopt"
    REJECTED = "rejected, and in need of a new take"


@dataclass(frozen=True)
class AdoptionRequest:
    lines: Sequence[Line]
    named: bool
    """Whether the lines were listed with --ids, rather than selected by default."""
    run: Manifest | None = None
    """None means the latest run that includes each line."""
    take: int | None = None
    approve: bool = False


@dataclass(frozen=True)
class LineOutcome:
    change: AdoptionChange
    adoption: Adoption | None = None
    """The line's new record, if it has one."""
    wav: bytes | None = None
    """The line's new clip, if it has one."""
    flags: Sequence[QualityFlag] = ()
    """Of the take that was adopted or approved."""


def adopt(voice: VoiceFolder, request: AdoptionRequest) -> dict[str, LineOutcome]:
    """Adopts all the lines or none: if one line's take is unusable, no clip changes."""
    advice = "generate these again, or choose others with --ids, --run and --take"
    outcomes = _outcomes(request.lines, lambda line: _adopt_line(voice, line, request), advice)
    _save(voice, outcomes, voice.rejected)
    return outcomes


def apply_verdicts(voice: VoiceFolder, verdicts: Sequence[TakeVerdict]) -> dict[str, LineOutcome]:
    """Adopts the approved takes as approved, and records the rejected ones: all or none."""
    advice = "run `review` again and reload the page, which keeps your other verdicts"
    ids = dict.fromkeys(each.take.id for each in verdicts)
    if removed := [line_id for line_id in ids if line_id not in voice.catalog.lines]:
        raise VoiceError(f"the catalog no longer has {', '.join(removed)}", advice)
    approved = {each.take.id: each for each in verdicts if each.is_approved}
    rejected = voice.rejected | {each.take.original for each in verdicts if not each.is_approved}

    def outcome_of(line: Line) -> LineOutcome:
        if verdict := approved.get(line.id):
            return _adopt_take(voice, line, verdict.run, verdict.take, approve=True)
        current = voice.adopted.get(line.id)
        if current and current.original in rejected:
            # It keeps playing until it is replaced, but it is no longer approved.
            draft = replace(current, status=AdoptionStatus.DRAFT)
            return LineOutcome(AdoptionChange.REJECTED, draft)
        is_settled = current and _is_protected(voice, line, current)
        return LineOutcome(AdoptionChange.UNCHANGED if is_settled else AdoptionChange.REJECTED)

    outcomes = _outcomes((voice.catalog.lines[line_id] for line_id in ids), outcome_of, advice)
    _save(voice, outcomes, rejected)
    return outcomes


def _outcomes(
    lines: Iterable[Line], outcome_of: Callable[[Line], LineOutcome], advice: str
) -> dict[str, LineOutcome]:
    """Raises one `VoiceError` that names every line that failed."""
    outcomes, errors = {}, []
    for line in lines:
        try:
            outcomes[line.id] = outcome_of(line)
        except VoiceError as error:
            errors.append(f"\n  {line.id}: {error}")
    if errors:
        raise VoiceError("nothing was adopted, because of" + "".join(errors), advice)
    return outcomes


def _save(
    voice: VoiceFolder, outcomes: dict[str, LineOutcome], rejected: frozenset[OriginalFile]
) -> None:
    adopted = dict(voice.adopted)
    files: dict[Path, bytes] = {}
    for line_id, outcome in outcomes.items():
        if outcome.adoption:
            adopted[line_id] = outcome.adoption
            if outcome.change is AdoptionChange.APPROVED:
                rejected -= {outcome.adoption.original}
        if outcome.wav:
            files[clip_path(voice.folder, line_id)] = outcome.wav
    if adopted != voice.adopted:
        files[adopted_path(voice.folder)] = json_bytes(adopted_as_json(adopted))
    if rejected != voice.rejected:
        files[rejections_path(voice.folder)] = rejections_as_bytes(rejected)
    write_atomically(files)


def _adopt_line(voice: VoiceFolder, line: Line, request: AdoptionRequest) -> LineOutcome:
    current = voice.adopted.get(line.id)
    run = request.run or voice.latest_run_with(line.id)
    if run is None or not clips_for(line.id, run):
        if request.named:
            raise VoiceError(f"run {run.run} has no take of it" if run else "it has no take")
        return LineOutcome(AdoptionChange.NO_TAKE)
    if current and not request.named and _is_protected(voice, line, current):
        is_same = any(_is_source(clip, current) for clip in clips_for(line.id, run))
        return LineOutcome(AdoptionChange.UNCHANGED if is_same else AdoptionChange.PROTECTED)
    take = _choose_take(voice, run, line, request.take)
    if take.original in voice.rejected and not (request.named and request.take):
        if request.named:
            raise VoiceError(f"take {take.number} of run {run.run} was rejected")
        return LineOutcome(AdoptionChange.REJECTED)
    is_remade = current and not request.named and _is_remade_draft(voice, line, take, current)
    if (is_in_game(voice, line, take) or is_remade) and not request.approve:
        return LineOutcome(AdoptionChange.UNCHANGED)
    return _adopt_take(voice, line, run, take, approve=request.approve)


def _adopt_take(
    voice: VoiceFolder, line: Line, run: Manifest, take: Take, *, approve: bool
) -> LineOutcome:
    if reason := voice.stale_reason(line, take.inputs, run.provenance.profile):
        raise VoiceError(f"take {take.number} of run {run.run} is stale: {reason}")
    current, wav = voice.adopted.get(line.id), None
    if current and is_in_game(voice, line, take):
        # The reviewer listened to the existing file, so do not master it again.
        adoption = current
    else:
        adoption, wav = _master_take(voice, run, take)
    was_approved = (
        current and current.status is AdoptionStatus.APPROVED and current.sha256 == adoption.sha256
    )
    flags = flags_of_take(voice, line, take)
    if approve or was_approved:
        approved = replace(adoption, status=AdoptionStatus.APPROVED)
        return LineOutcome(AdoptionChange.APPROVED, approved, wav, flags)
    return LineOutcome(AdoptionChange.DRAFT, adoption, wav, flags)


def is_in_game(voice: VoiceFolder, line: Line, take: Take) -> bool:
    """Whether the line's clip was mastered from this take, and is unchanged."""
    current = voice.adopted.get(line.id)
    return current is not None and _is_source(take, current) and _is_in_place(voice, line, current)


def flags_of_take(voice: VoiceFolder, line: Line, take: Take) -> list[QualityFlag]:
    """From its original, since mastering hides flaws; or, without that, from the line's clip."""
    original, clip = take.original.path_in(voice.folder), clip_path(voice.folder, line.id)
    return flags_of(Sound.read(original if voice.is_intact(take) else clip), line.text)


def _choose_take(voice: VoiceFolder, run: Manifest, line: Line, number: int | None) -> Take:
    """The take with this number; or the adopted take, or else the first, unless it was rejected."""
    clips, current = clips_for(line.id, run), voice.adopted.get(line.id)
    takes = [clip for clip in clips if isinstance(clip, Take)]
    if not takes:
        errors = (clip.error for clip in clips if isinstance(clip, FailedTake))
        raise VoiceError(f"it failed in run {run.run}: {'; '.join(errors)}")
    if number is None:
        takes = [take for take in takes if take.original not in voice.rejected] or takes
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

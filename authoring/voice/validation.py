"""`authoring voice validate`: checks a voice folder or one run, and prints what it checked."""

from collections.abc import Sequence
from pathlib import Path

import typer

from audio_tools.manifest import Take, manifest_path
from audio_tools.profile import VoiceProfile
from audio_tools.verification import VoiceChecker
from audio_tools.voice import VoiceFolder, clips_for
from authoring.phrasing import pluralize
from authoring.voice.options import VoiceSources, find_lines
from game.content.diagnostics import Report
from game.content.languages import SHIPPED
from game.content.voice import Line, clip_path


def validate_voice(
    sources: VoiceSources,
    ids: str | None,
    *,
    profile: VoiceProfile | None = None,
    asr: bool = False,
) -> bool:
    report = Report()
    voice = sources.read(report)
    if voice is None:
        return _print_report(report, f"{sources.language}: checked no ids")
    lines = find_lines(ids, voice)
    if ids is None and sources.language not in SHIPPED:
        lines = [line for line in lines if line.id in voice.adopted]
    checker = VoiceChecker(voice.with_profile(profile) if profile else voice, report)
    checker.check_lines(lines)
    if ids is None and sources.catalog is None:
        checker.check_leftovers()
    if asr:
        _check_with_whisper(
            voice, [(line, clip_path(voice.folder, line.id)) for line in lines], report
        )
    return _print_report(report, f"{voice.language}: checked {_coverage(lines, voice)}")


def validate_run(
    manifest: Path,
    catalog: Path | None,
    ids: str | None,
    *,
    profile: str | None = None,
    asr: bool = False,
) -> bool:
    report, sources = Report(), _sources_of(manifest, catalog)
    voice = sources.read(report)
    if voice is None:
        return _print_report(report, f"{sources.language}: checked no ids")
    if profile:
        voice = voice.with_profile(sources.profile(profile))
    run = next(run for run in voice.runs if manifest.samefile(manifest_path(voice.folder, run.run)))
    lines = find_lines(ids, voice)
    if ids is None and run.scope is not None:
        lines = [line for line in lines if line.id in run.scope]
    VoiceChecker(voice, report).check_run(run, lines)
    if asr:
        takes = [(line, clip) for line in lines for clip in clips_for(line.id, run)]
        files = [
            (line, clip.original.path_in(voice.folder))
            for line, clip in takes
            if isinstance(clip, Take)
        ]
        _check_with_whisper(voice, files, report)
    return _print_report(
        report, f"{voice.language}, run {run.run}: checked {_coverage(lines, voice)}"
    )


def _sources_of(manifest: Path, catalog: Path | None) -> VoiceSources:
    """Derives the content folder and the language from the manifest's path."""
    match manifest.resolve().parts:
        case (*content, "voice", language, "generated", run, "manifest.json") if not run.startswith(
            "."
        ):
            return VoiceSources(Path(*content), language, catalog)
    message = "the manifest must be at voice/LANG/generated/RUN/manifest.json"
    raise typer.BadParameter(message, param_hint="--manifest")


def _check_with_whisper(
    voice: VoiceFolder, files: Sequence[tuple[Line, Path]], report: Report
) -> None:
    from authoring.voice.asr import report_transcriptions

    broken = {found.place.file for found in report.errors}
    playable = [(line, path) for line, path in files if path.is_file() and path not in broken]
    typer.echo(report_transcriptions(voice.language, playable, report))


def _coverage(lines: Sequence[Line], voice: VoiceFolder) -> str:
    total = len(voice.catalog.lines)
    return f"all {total} ids" if len(lines) == total else f"only {len(lines)} of {total} ids"


def _print_report(report: Report, covered: str) -> bool:
    errors = len(report.errors)
    found = (
        f"{pluralize(errors, 'error')}, {pluralize(len(report.diagnostics) - errors, 'warning')}"
    )
    typer.echo("\n".join([*map(str, report.diagnostics), f"{covered}: {found}"]))
    return not errors

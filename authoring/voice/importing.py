"""`authoring voice import`: imports one recording or a folder of them, and reports on each file."""

from collections.abc import Mapping
from pathlib import Path

import typer

from audio_tools.errors import VoiceError
from audio_tools.quality import flags_of
from audio_tools.recording import Recording, is_imported, read_recording, save_recordings
from audio_tools.recording_names import match_folder
from audio_tools.voice import VoiceFolder
from authoring.phrasing import first_few, pluralize
from authoring.voice.options import VoiceSources, log
from game.content.diagnostics import printable
from game.content.voice import Line

NAMED_MISSING_LINES = 10


def import_file(sources: VoiceSources, voice: VoiceFolder, line: Line, file: Path) -> None:
    recordings = {line: read_recording(file)}
    run = save_recordings(voice, recordings)
    _log_flags(recordings)
    log(f"to use it: {sources.command('adopt')} --ids {line.id}")
    typer.echo(run.path)


def import_folder(sources: VoiceSources, voice: VoiceFolder, folder: Path) -> None:
    """Imports every file that is named after a line, or none if one of them is unusable."""
    match = match_folder(folder, voice.catalog)
    for path, reason in match.skipped.items():
        log(printable(f"skipped   {path.name}: {reason}"))
    if not match.files:
        example = next(iter(voice.catalog.lines), "count_01")
        advice = f"name each file by its line's id or text, as in {example}.wav; check --lang"
        raise VoiceError(f"no recording in {folder} is named after a line", advice)
    recordings = _read_all(match.files)
    new = {line: each for line, each in recordings.items() if not is_imported(voice, line, each)}
    run = save_recordings(voice, new) if new else None
    for line, (path,) in match.files.items():
        log(printable(f"{'imported' if line in new else 'unchanged':<9} {path.name}: {line.id}"))
    _log_flags(new)
    log(
        f"{pluralize(len(new), 'line')} imported, {len(recordings) - len(new)} unchanged; "
        f"{pluralize(len(match.skipped), 'file')} skipped"
    )
    if missing := [line.id for line in voice.catalog.lines.values() if line not in recordings]:
        shown = first_few(missing, NAMED_MISSING_LINES)
        log(f"no file for {pluralize(len(missing), 'line')}: {shown}")
    if run:
        log(f"to listen and approve: {sources.command('review')}")
        typer.echo(run.path)


def _read_all(files: Mapping[Line, list[Path]]) -> dict[Line, Recording]:
    recordings, errors = {}, []
    for line, paths in files.items():
        try:
            if len(paths) > 1:
                names = " and ".join(path.name for path in paths)
                raise VoiceError(f"{names} are named after the same line", "keep only one")
            recordings[line] = read_recording(paths[0])
        except VoiceError as error:
            errors.append(f"\n  {line.id}: {error}")
    if errors:
        raise VoiceError("nothing was imported, because of" + "".join(errors))
    return recordings


def _log_flags(recordings: Mapping[Line, Recording]) -> None:
    for line, recording in recordings.items():
        for flag in flags_of(recording.sound, line.text):
            log(f"listen: the recording of {line.id} {flag}")

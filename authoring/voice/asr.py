"""`--asr`: transcribes each clip with Whisper, and compares the result with its text."""

from collections.abc import Sequence
from pathlib import Path

from audio_tools.sound import Sound
from audio_tools.transcription import MIN_BATCH_WORDS, SpokenClip, Transcriber, Transcription
from authoring.voice.progress import with_progress
from game.content.diagnostics import Location, Report
from game.content.voice import Line


def transcribe_files(
    language: str, files: Sequence[tuple[Line, Path]]
) -> dict[Path, Transcription]:
    clips = [SpokenClip(line.text, Sound.read(path)) for line, path in files]
    transcriptions = with_progress(
        Transcriber(language).transcriptions(clips), len(clips), "Whisper"
    )
    return {files[index][1]: transcription for index, transcription in transcriptions}


def report_transcriptions(language: str, files: Sequence[tuple[Line, Path]], report: Report) -> str:
    """Warns about each clip that Whisper hears differently from its text. Returns a summary."""
    transcriptions = transcribe_files(language, files)
    for line, path in files:
        if path in transcriptions and transcriptions[path].sounds_different:
            message = (
                f'Whisper hears "{line.id}" as "{transcriptions[path].heard}", not "{line.text}"'
            )
            report.warning(Location(path), "misheard", message, "listen to it; Whisper errs too")
    words = [
        transcription
        for transcription in transcriptions.values()
        if transcription.spoken.is_one_word
    ]
    sentences = [
        transcription
        for transcription in transcriptions.values()
        if not transcription.spoken.is_one_word
    ]
    summaries = [_summary("sentences", sentences), _summary("lone words", words)]
    if len(transcriptions) < len(files):
        summaries.append(
            f"lone words were not read: Whisper needs {MIN_BATCH_WORDS} or more of them"
        )
    return "\n".join(f"{language}: {summary}" for summary in summaries if summary)


def _summary(kind: str, transcriptions: Sequence[Transcription]) -> str | None:
    letters = sum(transcription.letters for transcription in transcriptions)
    if not letters:
        return None
    edit_count = sum(transcription.edit_count for transcription in transcriptions)
    correct = sum(not transcription.sounds_different for transcription in transcriptions)
    rate = f"{edit_count / letters:.1%} of characters ({edit_count} of {letters})"
    return f"Whisper heard {correct} of {len(transcriptions)} {kind} right, and misspelt {rate}"

"""`--asr`: what Whisper hears in each clip."""

from collections.abc import Sequence
from pathlib import Path

from audio_tools.listening import FEWEST_WORDS, Listener, Spoken, Transcription
from audio_tools.sound import Sound
from authoring.voice.progress import with_progress
from game.content.diagnostics import Location, Report
from game.content.voice import Line


def read_back(language: str, files: Sequence[tuple[Line, Path]]) -> dict[Path, Transcription]:
    clips = [Spoken(line.text, Sound.read(path)) for line, path in files]
    readings = with_progress(Listener(language).readings(clips), len(clips), "Whisper")
    return {files[place][1]: reading for place, reading in readings}


def report_readings(language: str, files: Sequence[tuple[Line, Path]], report: Report) -> str:
    """Warns of each clip that is heard otherwise than it is written, and sums them all up."""
    readings = read_back(language, files)
    for line, path in files:
        if path in readings and readings[path].sounds_different:
            message = f'Whisper hears "{line.id}" as "{readings[path].heard}", not "{line.text}"'
            report.warning(Location(path), "misheard", message, "listen to it; Whisper errs too")
    words = [reading for reading in readings.values() if reading.spoken.is_one_word]
    sentences = [reading for reading in readings.values() if not reading.spoken.is_one_word]
    told = [_score("sentences", sentences), _score("lone words", words)]
    if len(readings) < len(files):
        told.append(f"lone words were not read: Whisper needs {FEWEST_WORDS} or more of them")
    return "\n".join(f"{language}: {summary}" for summary in told if summary)


def _score(kind: str, readings: Sequence[Transcription]) -> str | None:
    letters = sum(reading.letters for reading in readings)
    if not letters:
        return None
    mistakes = sum(reading.mistakes for reading in readings)
    alike = sum(not reading.sounds_different for reading in readings)
    rate = f"{mistakes / letters:.1%} of characters ({mistakes} of {letters})"
    return f"Whisper heard {alike} of {len(readings)} {kind} right, and misspelt {rate}"

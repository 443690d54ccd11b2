"""Imports a person's recording as an original."""

import io
from pathlib import Path

import soundfile

from audio_tools.errors import VoiceError
from audio_tools.generation import versions_of
from audio_tools.manifest import Provenance, Take
from audio_tools.profile import EngineName
from audio_tools.quality import QualityFlag, flags_of, unusable_reason
from audio_tools.run_writer import RunWriter
from audio_tools.sound import Sound
from audio_tools.voice import VoiceFolder, inputs_for
from audio_tools.wav import WavInfo
from game.content.voice import Line

MAX_SECONDS = 60
UNKNOWN_LENGTH = 2**63 - 1
"""What libsndfile reports for a FLAC that was written as a stream."""


def import_recording(
    voice: VoiceFolder, line: Line, file: Path
) -> tuple[RunWriter, list[QualityFlag]]:
    """Saves the recording in a new run: mono, at its own sample rate, and without metadata."""
    sound, source_format = _read(file)
    if problem := unusable_reason(sound):
        raise VoiceError(f"{file} {problem}")
    provenance = Provenance(EngineName.RECORDING, None, None, None, None, versions_of(()), None)
    run, wav = RunWriter(voice, provenance, (line.id,)), sound.as_wav("FLOAT")
    inputs, original = inputs_for(line, None), run.original_for(line.id, 1)
    run.add(Take(line.id, 1, inputs, original, WavInfo.of(wav), {"source": source_format}, 0), wav)
    return run, flags_of(sound, line.text)


def _read(file: Path) -> tuple[Sound, str]:
    try:
        raw = file.read_bytes()
        info = soundfile.info(io.BytesIO(raw))
        if info.frames in (0, UNKNOWN_LENGTH):
            message = f"{file} is empty, or its recorder never wrote its length"
            raise VoiceError(message, "open it in a sound editor, and export it again")
        if info.duration > MAX_SECONDS:
            message = f"{file} lasts over {MAX_SECONDS} s"
            raise VoiceError(message, "save each line in a file of its own")
        sound = Sound.read(io.BytesIO(raw))
    except OSError as error:
        raise VoiceError(f"{file} cannot be read: {error.strerror}") from None
    except soundfile.LibsndfileError as error:
        advice = "export it as WAV, FLAC, OGG or MP3; a phone's M4A needs converting"
        message = f"{file} is not a recording that can be read: {error.error_string}"
        raise VoiceError(message, advice) from None
    return sound, f"{info.format} {info.subtype}, {info.channels} ch, {info.samplerate} Hz"

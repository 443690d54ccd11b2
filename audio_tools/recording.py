"""Takes a person's own recording as an original."""

import io
from pathlib import Path

import soundfile

from audio_tools.errors import VoiceError
from audio_tools.flags import Flag, flags_of, why_unusable
from audio_tools.generation import versions_of
from audio_tools.manifest import Maker, Take
from audio_tools.profile import EngineName
from audio_tools.run import VoiceRun
from audio_tools.sound import Sound
from audio_tools.voice import Voice, recipe_for
from audio_tools.wav import Wav
from game.content.voice import Line

LONGEST_SECONDS = 60
UNKNOWN_LENGTH = 2**63 - 1
"""What libsndfile reports for a FLAC that was written as a stream."""


def import_recording(voice: Voice, line: Line, file: Path) -> tuple[VoiceRun, list[Flag]]:
    """Stores it in a run of its own: one channel at its own rate, and none of its metadata."""
    sound, described = _read(file)
    if fault := why_unusable(sound):
        raise VoiceError(f"{file} {fault}")
    maker = Maker(EngineName.RECORDING, None, None, None, None, versions_of(()), None)
    run, wav = VoiceRun(voice, maker, (line.id,)), sound.as_wav("FLOAT")
    recipe, original = recipe_for(line, None), run.original_for(line.id, 1)
    run.add(Take(line.id, 1, recipe, original, Wav.of(wav), {"source": described}, 0), wav)
    return run, flags_of(sound, line.text)


def _read(file: Path) -> tuple[Sound, str]:
    try:
        raw = file.read_bytes()
        about = soundfile.info(io.BytesIO(raw))
        if about.frames in (0, UNKNOWN_LENGTH):
            message = f"{file} is empty, or its recorder never wrote its length"
            raise VoiceError(message, "open it in a sound editor, and export it again")
        if about.duration > LONGEST_SECONDS:
            message = f"{file} lasts over {LONGEST_SECONDS} s"
            raise VoiceError(message, "save each line in a file of its own")
        sound = Sound.read(io.BytesIO(raw))
    except OSError as error:
        raise VoiceError(f"{file} cannot be read: {error.strerror}") from None
    except soundfile.LibsndfileError as error:
        advice = "export it as WAV, FLAC, OGG or MP3; a phone's M4A needs converting"
        message = f"{file} is not a recording that can be read: {error.error_string}"
        raise VoiceError(message, advice) from None
    return sound, f"{about.format} {about.subtype}, {about.channels} ch, {about.samplerate} Hz"

"""Synthetic speech-like sounds, for tests that need no engine."""

import io
import zlib

import numpy as np
import soundfile

from audio_tools.quality import expected_seconds
from audio_tools.sound import Sound


def hum(seconds=1.0, *, rate=24_000, hertz=220.0, peak=0.3, padding=0.1):
    """A tone that fades in and out, with `padding` seconds of silence on each side."""
    times = np.arange(round(seconds * rate)) / rate
    tone = peak * np.sin(2 * np.pi * hertz * times) * np.sin(np.pi * times / seconds) ** 0.5
    return Sound(np.pad(tone, round(padding * rate)).astype(np.float32), rate)


def hum_for_text(words, seed=0):
    """A tone of the text's expected length, different for each text and seed."""
    return hum(expected_seconds(words), hertz=150 + zlib.crc32(words.encode()) % 997 / 5 + seed)


def first_part(sound, share):
    return Sound(sound.samples[: round(len(sound.samples) * share)], sound.rate)


def encode_audio(samples, rate, subtype="PCM_16", form="WAV"):
    file = io.BytesIO()
    soundfile.write(file, samples, rate, subtype, format=form)
    return file.getvalue()

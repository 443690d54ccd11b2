"""Trims, resamples, fades and normalises an original into the clip that the game plays."""

from dataclasses import dataclass

import numpy as np
import pyloudnorm
import soxr

from audio_tools.quality import speech_range
from audio_tools.sound import Samples, Sound
from audio_tools.wav import voice_rate

LOUDNESS_LUFS = -20.0
"""Low enough that a voice's peaks fit under the ceiling without a limiter."""
CEILING_DB = -1.05
"""Slightly below -1 dBFS, so that rounding to 16 bits cannot exceed -1."""
LEAD_SECONDS = 0.02
"""Short, so that a number is heard as soon as the player taps."""
TAIL_SECONDS = 0.06
FADE_SECONDS = 0.008
MEASURED_SECONDS = 3.0


@dataclass(frozen=True)
class MasteredClip:
    wav: bytes
    edits: tuple[str, ...]


def master(original: Sound) -> MasteredClip:
    """The original must not be silent. The same original always gives the same bytes."""
    speech = speech_range(original)
    start = max(speech.start - round(LEAD_SECONDS * original.rate), 0)
    stop = min(speech.stop + round(TAIL_SECONDS * original.rate), len(original.samples))
    trimmed = original.samples[start:stop]
    samples, rate = trimmed - trimmed.mean(), voice_rate(original.rate)
    if rate != original.rate:
        samples = soxr.resample(samples, original.rate, rate, quality="VHQ")
    sound = Sound(_faded(samples, rate), rate)
    loudness = loudness_of(sound)
    gain_db = round(min(LOUDNESS_LUFS - loudness, CEILING_DB - sound.peak_db), 2)
    clip = Sound(sound.samples * np.float32(10 ** (gain_db / 20)), rate)
    edits = (
        f"trimmed to {start / original.rate:.2f}-{stop / original.rate:.2f} s",
        "centred" if rate == original.rate else f"centred, and resampled from {original.rate} Hz",
        f"faded for {FADE_SECONDS * 1000:.0f} ms at each end",
        f"gain {gain_db:+.1f} dB, to {loudness + gain_db:.1f} LUFS",
    )
    return MasteredClip(clip.as_wav("PCM_16"), edits)


def loudness_of(sound: Sound) -> float:
    """In LUFS. The sound is looped, because one word is shorter than the meter's window."""
    repeats = int(np.ceil(MEASURED_SECONDS / sound.seconds))
    meter = pyloudnorm.Meter(sound.rate)
    loudness = float(meter.integrated_loudness(np.tile(sound.samples, repeats)))
    # The meter gates out everything below -70 LUFS, and a single click can be that quiet.
    return max(loudness, -70.0)


def _faded(samples: Samples, rate: int) -> Samples:
    from_edge = np.minimum(np.arange(len(samples)), np.arange(len(samples))[::-1])
    envelope = np.minimum(from_edge / (FADE_SECONDS * rate), 1)
    return np.asarray(samples * envelope, dtype=np.float32)

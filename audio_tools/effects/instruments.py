"""Instruments synthesised from sine waves and noise. Each sound peaks at 1 and ends in silence."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from audio_tools.wav import DELIVERY_RATE

Samples = NDArray[np.float64]

_PENTATONIC_SEMITONES = (0, 2, 5, 7, 9)  # Pyeongjo: sol, la, do, re, mi.
_TONIC_HZ = 392.0
_RELEASE_SECONDS = 0.02
_SEED = 1


def note(degree: int) -> float:
    """The pitch `degree` scale steps above the tonic. One scale keeps overlapping cues in tune."""
    octave, step = divmod(degree, len(_PENTATONIC_SEMITONES))
    return float(_TONIC_HZ * 2 ** (octave + _PENTATONIC_SEMITONES[step] / 12))


def block(hz: float, seconds: float) -> Samples:
    """A hollow wooden block, like a moktak."""
    return _percussive(hz, seconds, [(1, 1), (1.59, 0.3), (2.76, 0.12)], attack=0.002)


def drum(hz: float, seconds: float) -> Samples:
    """A drum whose pitch falls after the hit. Its overtones keep it audible on laptop speakers."""
    bend = 1 + 0.7 * np.exp(-_times(seconds) / 0.025)
    return _percussive(
        hz * bend, seconds, [(1, 1), (1.6, 0.55), (2.3, 0.4), (3.5, 0.2)], attack=0.003
    )


def pluck(hz: float, seconds: float, vibrato: float = 0.004) -> Samples:
    """A silk string, like a gayageum's, whose vibrato grows as the note fades."""
    times = _times(seconds)
    bend = 1 + vibrato * np.minimum(times / 0.2, 1) * np.sin(2 * np.pi * 5.5 * times)
    return _percussive(hz * bend, seconds, [(1, 1), (2, 0.45), (3, 0.2), (4, 0.07)], attack=0.005)


def chime(hz: float, seconds: float) -> Samples:
    return _percussive(hz, seconds, [(1, 1), (2, 0.18), (3.01, 0.05)], attack=0.006)


def bar(hz: float, seconds: float) -> Samples:
    """A marimba's bar. Its overtones are octaves, so that it has one clear pitch."""
    return _percussive(hz, seconds, [(1, 1), (2, 0.25), (4, 0.12)], attack=0.004)


def gong(hz: float, seconds: float) -> Samples:
    """A jing, struck with a padded stick. The two close partials beat, which makes it wobble."""
    partials = [(1, 1), (1.02, 0.4), (2, 0.6), (2.98, 0.3), (4.1, 0.12)]
    return _percussive(hz, seconds, partials, attack=0.015)


def slide(from_hz: float, to_hz: float, seconds: float) -> Samples:
    """A soft whistle from one pitch to another."""
    pitch = np.geomspace(from_hz, to_hz, len(_times(seconds)))
    return _with_envelope(np.sin(_phase(pitch)) * np.hanning(len(pitch)), attack=0.005)


def noise(hz: float, seconds: float, attack: float) -> Samples:
    """Band-passed noise about an octave wide, for air, paper or sand without white noise's hiss."""
    times = _times(seconds)
    # Unlike Generator, RandomState gives the same numbers in every version of numpy.
    white = np.random.RandomState(_SEED).standard_normal(len(times))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(times), 1 / DELIVERY_RATE), 1) / hz)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-2 * octaves**2), len(times))
    return _with_envelope(band * (1 - times / seconds) ** 2, attack)


def _percussive(
    hz: float | Samples, seconds: float, partials: Sequence[tuple[float, float]], attack: float
) -> Samples:
    """Sums decaying `partials`, each (ratio, level).

    Higher ones decay faster, which sounds warm.
    """
    times = _times(seconds)
    phase = _phase(hz * np.ones_like(times))
    wave = np.zeros_like(times)
    for ratio, level in partials:
        wave += level * np.sin(ratio * phase) * np.exp(-5 * ratio**0.5 * times / seconds)
    return _with_envelope(wave, attack)


def _with_envelope(wave: Samples, attack: float) -> Samples:
    """Fades in and out to avoid clicks, and normalises the peak to 1."""
    times = np.arange(len(wave)) / DELIVERY_RATE
    ramp = np.minimum(times / attack, 1) * np.minimum(times[::-1] / _RELEASE_SECONDS, 1)
    eased = wave * np.sin(ramp * np.pi / 2) ** 2
    return np.asarray(eased / np.abs(eased).max(), dtype=np.float64)


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * DELIVERY_RATE), dtype=np.float64) / DELIVERY_RATE


def _phase(hz: Samples) -> Samples:
    return np.cumsum(hz) * (2 * np.pi / DELIVERY_RATE)

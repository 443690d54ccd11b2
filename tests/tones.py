"""Pure tones that stand in for music and speech, and what a recording of them shows."""

import numpy as np
import soundfile
from scipy.signal import butter, fftconvolve, sosfilt

from game.sound.mixer import DUCKED
from tests.recording import RATE

LOW, HIGH, SPEECH = 302, 700, 1300
"""No segment or margin holds whole cycles of `LOW`, so one that is misplaced shows."""
LOOP_SECONDS = 6.5
"""Two segments, in a browser."""
STEP = 0.01
"""Seconds between the levels of a tone."""


def write_tones(folder):
    def tone(hz, seconds):
        return 0.25 * np.cos(2 * np.pi * hz * np.arange(round(seconds * RATE)) / RATE)

    ragged = tone(LOW, LOOP_SECONDS + 0.1 / LOW)
    loops = {"low": tone(LOW, LOOP_SECONDS), "high": tone(HIGH, LOOP_SECONDS), "ragged": ragged}
    for name, samples in loops.items():
        # At the best quality, so that any click is the player's and not the codec's.
        stereo = np.column_stack([samples, samples])
        soundfile.write(folder / f"{name}.ogg", stereo, RATE, compression_level=0)
    soundfile.write(folder / "speech.wav", tone(SPEECH, 1), RATE, "PCM_16")
    return folder


def levels_of(hz, samples, rate):
    """The tone's level at each `STEP`, as a share of its highest."""
    window = np.hanning(round(0.04 * rate))
    shifted = samples * np.exp(-2j * np.pi * hz * np.arange(len(samples)) / rate)
    levels = np.abs(fftconvolve(shifted, window, "same"))[:: round(STEP * rate)]
    return levels / levels.max()


def measure(samples, rate):
    """Of one channel of a recording of `SoundCheck.tones`."""
    low, high, speech = (levels_of(hz, samples, rate) for hz in (LOW, HIGH, SPEECH))
    first, *_, last = np.flatnonzero(low > 0.95)
    steady = slice(first + 50, last - 50)
    assert last * STEP - np.argmax(low > 0.05) * STEP > LOOP_SECONDS + 0.5, "it did not loop"
    treble = sosfilt(butter(6, 2500, "high", fs=rate, output="sos"), samples)
    alone = slice(round(steady.start * STEP * rate), round(steady.stop * STEP * rate))
    both, spoken = (low > 0.1) & (high > 0.1), np.flatnonzero(speech > 0.5)
    after = high[spoken[-1] :]
    recovered = after[np.argmax(after > 0.95) :]
    return {
        "click": np.abs(treble[alone]).max() / np.abs(samples[alone]).max(),
        "dip": 1 - low[steady].min(),
        "overlap": both.sum() * STEP,
        "power": np.hypot(low, high)[last : spoken[0] - 10].min(),
        "ducked": np.median(high[spoken]),
        "recovered": after.max(),
        "half": (abs(recovered - 0.5) < 0.03).sum() * STEP,
        "end": np.abs(samples[-rate // 4 :]).max(),
    }


def faults_in(samples, rate):
    found = measure(samples, rate)
    print({name: round(float(value), 4) for name, value in found.items()})
    faults = {
        "clicks": found["click"] > 0.01,
        "dips": found["dip"] > 0.1,  # The codecs alone make a tone waver by up to 0.07.
        "does not crossfade": found["overlap"] < 1 or found["power"] < 0.9,
        "does not duck": abs(found["ducked"] - DUCKED) > 0.05 or found["recovered"] < 0.95,
        "ignores the volume": found["half"] < 1,
        "does not stop": found["end"] > 1e-3,
    }
    return {fault for fault, is_there in faults.items() if is_there}


BROKEN = {"clicks", "does not crossfade", "does not duck"}
"""What `SoundCheck.broken_tones` must be found to have."""

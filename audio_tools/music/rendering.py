"""Plays a score through FluidSynth, and makes a loop of it at the game's loudness."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray

from audio_tools.music.midi import midi_of
from audio_tools.music.score import Score
from audio_tools.wav import DELIVERY_RATE

Stereo = NDArray[np.float64]

SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
SETTINGS = {
    "synth.dynamic-sample-loading": 1,
    "synth.chorus.active": 0,
    "synth.reverb.room-size": 0.6,
    "synth.reverb.damp": 0.5,
    "synth.reverb.width": 0.8,
    "synth.reverb.level": 0.6,
}
TAIL_SECONDS = 6
LOUDNESS_LUFS = -25.0
"""Speech is at -20."""
CEILING_DB, LIMITER_SECONDS = -10, 0.005
"""The zither's plucks would otherwise stand out."""
LOWEST_HZ, HIGHEST_HZ = 55, 6000
"""Below is rumble that no tablet plays, and above is breath and rattle."""
COMPRESSION = 0.9
"""libsndfile's scale, from 0 for the best to 1 for the smallest."""


class RenderingError(Exception):
    pass


def render(score: Score, soundfont: Path = SOUNDFONT) -> Stereo:
    """Each part is played alone and measured, so that its `level` holds on any instrument."""
    if not (shutil.which("fluidsynth") and soundfont.is_file()):
        raise RenderingError("install Debian's fluidsynth and fluid-soundfont-gm, or the like")
    mix = np.zeros((round(score.seconds * DELIVERY_RATE), 2))
    for part in score.parts:
        midi = midi_of(part, score.cell_seconds, score.seconds + TAIL_SECONDS)
        alone = folded(_synthesised(midi, soundfont), len(mix))
        if not np.isfinite(loudness_of(alone)):
            raise RenderingError(f"the {part.name} is silent")
        mix += _at_loudness(alone, LOUDNESS_LUFS + part.level)
    return _peak_limited(_at_loudness(_band_limited(mix), LOUDNESS_LUFS))


def folded(samples: Stereo, frames: int) -> Stereo:
    """What rings on past `frames` is added to the start, as it would sound the second time."""
    whole_loops = np.pad(samples, ((0, -len(samples) % frames), (0, 0)))
    return np.asarray(whole_loops.reshape(-1, frames, 2).sum(axis=0))


def loudness_of(samples: Stereo) -> float:
    return float(pyloudnorm.Meter(DELIVERY_RATE).integrated_loudness(samples))


def write_ogg(path: Path, samples: Stereo) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", DELIVERY_RATE, 2, compression_level=COMPRESSION) as file:
        # One long write overflows the Vorbis encoder's stack.
        for start in range(0, len(samples), DELIVERY_RATE):
            file.write(samples[start : start + DELIVERY_RATE])


def _synthesised(midi: bytes, soundfont: Path) -> Stereo:
    with tempfile.TemporaryDirectory() as folder:
        source, played = Path(folder, "part.mid"), Path(folder, "part.wav")
        source.write_bytes(midi)
        settings = [f"-o{name}={value}" for name, value in SETTINGS.items()]
        output = ["-F", str(played), "-O", "float", "-r", str(DELIVERY_RATE)]
        command = ["fluidsynth", "-niq", "-g", "1", *settings, *output, str(soundfont), str(source)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode or not played.exists():
            raise RenderingError(f"fluidsynth failed: {done.stderr}")
        return np.asarray(soundfile.read(played)[0])


def _at_loudness(samples: Stereo, lufs: float) -> Stereo:
    return np.asarray(samples * 10 ** ((lufs - loudness_of(samples)) / 20))


def _band_limited(loop: Stereo) -> Stereo:
    """A Fourier transform treats the samples as a loop, so this leaves no seam."""
    hz = np.fft.rfftfreq(len(loop), 1 / DELIVERY_RATE)[:, np.newaxis]
    gain = hz**2 / np.hypot(hz**2, LOWEST_HZ**2) / np.hypot(1, (hz / HIGHEST_HZ) ** 2)
    return np.fft.irfft(np.fft.rfft(loop, axis=0) * gain, len(loop), axis=0)


def _peak_limited(loop: Stereo) -> Stereo:
    """The gain glides from block to block, and from the last block round to the first."""
    ceiling = 10 ** (CEILING_DB / 20)
    starts = np.arange(0, len(loop), round(LIMITER_SECONDS * DELIVERY_RATE))
    peaks = np.maximum.reduceat(np.abs(loop).max(axis=1), starts)
    gains = ceiling / np.maximum(np.maximum(peaks, np.roll(peaks, 1)), ceiling)
    return loop * np.interp(np.arange(len(loop)), starts, gains, period=len(loop))[:, np.newaxis]

"""Records what really comes out of the sound device, and finds voice clips in it."""

import numpy as np
import soundfile
from scipy.signal import correlate

from game.content.voice import clip_path, voice_folder

RATE = 44_100
WHOLE = 0.97
"""How alike a clip and a stretch of the recording must be. A cut or overlapped clip scores less."""
OVER_MUSIC = 0.85
"""The same, for a recording that has the music and the effects in it too."""


def recording_to(wave, output="sample-type=int16\nchannels=mono"):
    """The environment in which OpenAL writes to this file."""
    settings = wave.with_suffix(".conf")
    general = f"drivers=wave\n{output}\nfrequency={RATE}"
    settings.write_text(f"[general]\n{general}\n[wave]\nfile={wave}\n")
    return {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"}


def _as_played(path):
    """The clip's samples at the device's rate.

    OpenAL steps through a clip in 65,536ths of a sample. Over a few seconds, that rounding moves
    the sound enough to spoil a comparison with an exact resampling.
    """
    samples, rate = soundfile.read(path)
    step = round(rate / RATE * 2**16) / 2**16
    return np.interp(np.arange(0, len(samples), step), np.arange(len(samples)), samples)


def heard_whole(recording, content, lines, least=WHOLE):
    """Each clip that the recording holds whole, with the samples it spans, in the order heard."""
    found, energy = [], np.concatenate([[0], np.cumsum(recording**2)])
    for line in lines:
        clip = _as_played(clip_path(voice_folder(content.folder, "ko"), line))
        under_clip = energy[len(clip) :] - energy[: -len(clip)]
        likeness = correlate(recording, clip, "valid") / np.sqrt(
            (under_clip + 1e-3) * (clip @ clip)
        )
        while likeness.max() > least:
            start = int(likeness.argmax())
            found.append((start, start + len(clip), line))
            likeness[max(start - len(clip), 0) : start + len(clip)] = 0
    return sorted(found)

"""Automatic quality checks that flag a take for careful listening. They never approve one."""

import re
from enum import StrEnum

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from audio_tools.hashes import normalize_nfc
from audio_tools.sound import Sound

SILENT_DB = -55.0
NEAR_SILENT_DB = -35.0
"""Both thresholds apply to the loudest 10 ms frame."""
ABRUPT_DB = -18.0
"""The threshold for the first and the last frame, relative to the loudest."""
SPEECH_DB = -42.0
"""A frame this far below the loudest is background noise, not speech."""
NOISE_FRAMES = 30
NOISE_DB = -24.0
"""`NOISE_FRAMES` frames in a row this far below the loudest are noise too, such as hiss."""
NOISE_MARGIN_DB = 3.0
FULL_SCALE = 0.999
FLAT_SAMPLES = 3
LENGTH_FACTOR = 2.5

SECONDS_PER_SYLLABLE = 0.22
SECONDS_PER_PHRASE = 0.25
"""Added for each phrase, whose last syllable is longer and is followed by a pause."""

_SYLLABLE = re.compile(r"[가-힣0-9]|[aeiouy]+", re.IGNORECASE)
_PHRASE = re.compile(r"\w[^.,!?]*")


class QualityFlag(StrEnum):
    NEAR_SILENCE = "is nearly silent"
    CLIPPING = "is clipped"
    ABRUPT_START = "starts abruptly"
    ABRUPT_END = "ends abruptly"
    TOO_SHORT = "is far shorter than its text"
    TOO_LONG = "is far longer than its text"


def unusable_reason(sound: Sound) -> str | None:
    if not np.isfinite(sound.samples).all():
        return "has samples that are NaN or infinite"
    if not len(sound.samples) or sound.levels_db.max() < SILENT_DB:
        return "is silent"
    return None


def speech_range(sound: Sound) -> range:
    """The samples from the first word to the last."""
    levels = sound.levels_db
    audible = np.flatnonzero(levels > max(levels.max() + SPEECH_DB, _noise_floor_db(levels)))
    return range(
        audible[0] * sound.frame_size, min((audible[-1] + 1) * sound.frame_size, len(sound.samples))
    )


def ending_db(sound: Sound) -> float:
    """The level of the last frame, relative to the loudest."""
    levels = sound.levels_db
    return float(levels[-1] - levels.max())


def flags_of(sound: Sound, text: str) -> list[QualityFlag]:
    levels = sound.levels_db
    loudest = levels.max()
    if loudest < SILENT_DB:
        return [QualityFlag.NEAR_SILENCE]
    length = len(speech_range(sound)) / sound.rate / expected_seconds(text)
    raised = {
        QualityFlag.NEAR_SILENCE: loudest < NEAR_SILENT_DB,
        QualityFlag.CLIPPING: _is_clipped(sound),
        QualityFlag.ABRUPT_START: levels[0] > loudest + ABRUPT_DB,
        QualityFlag.ABRUPT_END: ending_db(sound) > ABRUPT_DB,
        QualityFlag.TOO_SHORT: length < 1 / LENGTH_FACTOR,
        QualityFlag.TOO_LONG: length > LENGTH_FACTOR,
    }
    return [flag for flag, is_raised in raised.items() if is_raised]


def _noise_floor_db(levels: NDArray[np.float64]) -> float:
    """A level just above the background noise, or -inf if no part of the sound is only noise."""
    windows = sliding_window_view(levels, min(NOISE_FRAMES, len(levels)))
    quietest = float(windows.max(axis=1).min())
    return quietest + NOISE_MARGIN_DB if quietest < levels.max() + NOISE_DB else -np.inf


def _is_clipped(sound: Sound) -> bool:
    """Looks for several full-scale samples in a row; a single one is only a normalised peak."""
    at_full_scale = np.abs(sound.samples) >= FULL_SCALE
    return bool((np.convolve(at_full_scale, np.ones(FLAT_SAMPLES)) >= FLAT_SAMPLES).any())


def expected_seconds(text: str) -> float:
    """How long the text should take when said slowly to a child."""
    text = normalize_nfc(text)
    syllables, phrases = len(_SYLLABLE.findall(text)), len(_PHRASE.findall(text))
    return max(syllables, 1) * SECONDS_PER_SYLLABLE + phrases * SECONDS_PER_PHRASE

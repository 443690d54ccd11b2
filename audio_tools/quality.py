"""Automatic quality checks that flag a take for careful listening. They never approve one."""

import re
from enum import StrEnum

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from audio_tools.hashes import normalize_nfc
from audio_tools.sound import Samples, Sound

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
GAP_FRAMES = 30
"""A silence this long separates two sounds. A stop consonant's is far shorter."""
CLICK_FRAMES = 30
CLICK_PEAK_FRAMES = 5
CLICK_PEAK_DB = -12.0
"""A click is audible for at most `CLICK_FRAMES`, and within this of its peak for fewer frames
than any vowel: at most `CLICK_PEAK_FRAMES`."""
LONG_PAUSE_FRAMES = 120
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
    CLICK = "has a click before or after the speech, which is trimmed off"
    LONG_PAUSE = "has a long pause, or a noise apart from the speech"


def unusable_reason(sound: Sound) -> str | None:
    if not np.isfinite(sound.samples).all():
        return "has samples that are NaN or infinite"
    if not len(sound.samples) or sound.levels_db.max() < SILENT_DB:
        return "is silent"
    return None


def speech_range(sound: Sound) -> range:
    """The samples from the first word to the last, without any click before or after them."""
    frames, size = _speech_frames(sound.levels_db), sound.frame_size
    return range(frames[0] * size, min((frames[-1] + 1) * size, len(sound.samples)))


def ending_db(sound: Sound) -> float:
    """The level of the last frame, relative to the loudest."""
    levels = sound.levels_db
    return float(levels[-1] - levels.max())


def flags_of(sound: Sound, text: str) -> list[QualityFlag]:
    levels = sound.levels_db
    if levels.max() < SILENT_DB:
        return [QualityFlag.NEAR_SILENCE]
    frames, speech = _speech_frames(levels), speech_range(sound)
    loudest, audible = levels[frames].max(), _audible_frames(levels, levels.max())
    length = len(speech) / sound.rate / expected_seconds(text)
    raised = {
        QualityFlag.NEAR_SILENCE: loudest < NEAR_SILENT_DB,
        QualityFlag.CLIPPING: _is_clipped(sound.samples[speech.start : speech.stop]),
        QualityFlag.ABRUPT_START: frames[0] == 0 and levels[0] > loudest + ABRUPT_DB,
        QualityFlag.ABRUPT_END: frames[-1] == len(levels) - 1 and levels[-1] > loudest + ABRUPT_DB,
        QualityFlag.TOO_SHORT: length < 1 / LENGTH_FACTOR,
        QualityFlag.TOO_LONG: length > LENGTH_FACTOR,
        QualityFlag.CLICK: audible[0] < frames[0] or audible[-1] > frames[-1],
        QualityFlag.LONG_PAUSE: np.diff(frames).max(initial=0) > LONG_PAUSE_FRAMES,
    }
    return [flag for flag, is_raised in raised.items() if is_raised]


def _speech_frames(levels: NDArray[np.float64]) -> NDArray[np.intp]:
    """The audible frames, from the first sound that is not a click to the last."""
    # A click can be louder than the speech, so it must not set the threshold for quiet consonants.
    loudest = levels[_without_clicks(levels, _audible_frames(levels, levels.max()))].max()
    return _without_clicks(levels, _audible_frames(levels, loudest))


def _audible_frames(levels: NDArray[np.float64], loudest: float) -> NDArray[np.intp]:
    return np.flatnonzero(levels > max(loudest + SPEECH_DB, _noise_floor_db(levels)))


def _without_clicks(levels: NDArray[np.float64], frames: NDArray[np.intp]) -> NDArray[np.intp]:
    sounds = np.split(frames, np.flatnonzero(np.diff(frames) > GAP_FRAMES) + 1)
    speech = [each for each in sounds if not _is_click(levels[each])] or sounds
    return np.extract((frames >= speech[0][0]) & (frames <= speech[-1][-1]), frames)


def _is_click(levels: NDArray[np.float64]) -> bool:
    near_peak = int(np.count_nonzero(levels > levels.max() + CLICK_PEAK_DB))
    return len(levels) <= CLICK_FRAMES and near_peak <= CLICK_PEAK_FRAMES


def _noise_floor_db(levels: NDArray[np.float64]) -> float:
    """A level just above the background noise, or -inf if no part of the sound is only noise."""
    windows = sliding_window_view(levels, min(NOISE_FRAMES, len(levels)))
    quietest = float(windows.max(axis=1).min())
    return quietest + NOISE_MARGIN_DB if quietest < levels.max() + NOISE_DB else -np.inf


def _is_clipped(samples: Samples) -> bool:
    """Looks for several full-scale samples in a row; a single one is only a normalised peak."""
    at_full_scale = np.abs(samples) >= FULL_SCALE
    return bool((np.convolve(at_full_scale, np.ones(FLAT_SAMPLES)) >= FLAT_SAMPLES).any())


def expected_seconds(text: str) -> float:
    """How long the text should take when said slowly to a child."""
    text = normalize_nfc(text)
    syllables, phrases = len(_SYLLABLE.findall(text)), len(_PHRASE.findall(text))
    return max(syllables, 1) * SECONDS_PER_SYLLABLE + phrases * SECONDS_PER_PHRASE

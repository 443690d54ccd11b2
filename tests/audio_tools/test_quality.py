import numpy as np
import pytest

from audio_tools.quality import QualityFlag, flags_of, unusable_reason
from audio_tools.sound import Sound
from tests.audio_tools.sounds import first_part, hum

TEXT = "정말 잘했어!"
GOOD = hum(1.4)


def changed(samples):
    return Sound(np.asarray(samples, dtype=np.float32), GOOD.rate)


@pytest.mark.parametrize(
    ("sound", "flags"),
    [
        (GOOD, []),
        (changed(GOOD.samples / np.abs(GOOD.samples).max() * 0.998), []),
        (hum(1.4, peak=0.01), [QualityFlag.NEAR_SILENCE]),
        (changed(np.clip(GOOD.samples * 9, -1, 1)), [QualityFlag.CLIPPING]),
        (changed(first_part(GOOD, 0.7).samples[::-1]), [QualityFlag.ABRUPT_START]),
        (first_part(GOOD, 0.7), [QualityFlag.ABRUPT_END]),
        (hum(0.3), [QualityFlag.TOO_SHORT]),
        (hum(5), [QualityFlag.TOO_LONG]),
        (hum(1.4, padding=4), []),
        (changed(np.r_[np.ones(9), np.zeros(43_200), GOOD.samples]), [QualityFlag.CLICK]),
        (
            changed(np.r_[hum(0.2).samples, np.zeros(36_000), GOOD.samples]),
            [QualityFlag.LONG_PAUSE],
        ),
    ],
)
def test_each_defect_raises_only_its_own_flag(sound, flags):
    assert flags_of(sound, TEXT) == flags


@pytest.mark.parametrize(
    ("samples", "fault"),
    [
        ([], "silent"),
        (np.zeros(9_000), "silent"),
        (np.full(9_000, 0.5), "silent"),
        (np.r_[GOOD.samples, np.nan], "NaN"),
    ],
    ids=["empty", "zeros", "offset", "nan"],
)
def test_silence_and_nan_are_unusable(samples, fault):
    assert fault in unusable_reason(changed(samples))

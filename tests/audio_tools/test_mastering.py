import io

import numpy as np
import pytest

from audio_tools.mastering import LOUDNESS_LUFS, loudness_of, master
from audio_tools.sound import Sound
from audio_tools.wav import WavInfo
from tests.audio_tools.sounds import first_part, hum


def mastered(sound):
    return Sound.read(io.BytesIO(master(sound).wav))


@pytest.mark.parametrize(
    ("rate", "delivered"), [(8_000, 44_100), (22_050, 22_050), (44_100, 44_100), (96_000, 44_100)]
)
@pytest.mark.parametrize(("seconds", "peak"), [(0.25, 0.02), (0.25, 1.4), (2.0, 0.3)])
def test_every_clip_has_a_delivery_format_and_the_same_loudness(rate, delivered, seconds, peak):
    original = hum(seconds, rate=rate, peak=peak)
    assert WavInfo.of(master(original).wav).format == f"mono, 16-bit PCM, {delivered} Hz"
    assert loudness_of(mastered(original)) == pytest.approx(LOUDNESS_LUFS, abs=0.2)


def test_a_spike_lowers_the_gain_and_is_not_clipped():
    original = hum(peak=0.02)
    original.samples[12_000] = 0.9
    assert -1.2 < mastered(original).peak_db <= -1


def test_silence_is_trimmed_and_the_words_keep_their_length_and_pitch():
    clip = mastered(hum(1.0, hertz=300, padding=2))
    assert 1.0 <= clip.seconds <= 1.1
    strongest = np.abs(np.fft.rfft(clip.samples)).argmax()
    assert strongest / clip.seconds == pytest.approx(300, abs=2)


def test_background_noise_is_trimmed_too():
    original = hum(0.5, padding=2)
    hiss = np.random.default_rng(0).normal(0, 0.004, len(original.samples))
    assert mastered(Sound(original.samples + hiss.astype("float32"), original.rate)).seconds < 0.9


def test_an_offset_and_a_cut_ending_leave_no_click():
    cut = first_part(hum(), 0.5)
    clip = mastered(Sound(cut.samples + np.float32(0.2), cut.rate))
    assert abs(clip.samples.mean()) < 0.001
    assert clip.samples[0] == clip.samples[-1] == 0


def test_one_original_always_gives_the_same_bytes():
    assert master(hum()) == master(hum())


@pytest.mark.parametrize("peak", [0.02, 0.3])
@pytest.mark.parametrize("times", [[0], [0.2], [0.2, 0.3], [1.6], [4.5], [0.2, 4.69]], ids=str)
def test_clicks_before_or_after_the_speech_are_trimmed(peak, times):
    original = hum(0.7, peak=peak, padding=2)
    for start in (round(time * original.rate) for time in times):
        original.samples[start : start + 200] = 0.9 * (-0.97) ** np.arange(200)
    assert master(original) == master(hum(0.7, peak=peak, padding=2))


def test_a_short_word_or_a_final_consonant_is_not_a_click():
    word, burst = hum(0.09, padding=0.3).samples, hum(0.02, padding=0.05).samples
    samples = np.r_[word, hum(0.5, padding=0.05).samples, burst, np.zeros(24_000, "float32")]
    assert mastered(Sound(samples, 24_000)).seconds == pytest.approx(1.06 + 0.08, abs=0.02)

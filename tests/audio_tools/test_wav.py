import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from audio_tools.wav import BadWavError, WavInfo
from tests.audio_tools.sounds import encode_audio, hum

SAMPLES = hum(0.2, rate=44_100).samples
VALID = encode_audio(SAMPLES, 44_100)


def test_the_header_agrees_with_what_was_written():
    wav = WavInfo.of(VALID)
    assert (wav.format, wav.samples) == ("mono, 16-bit PCM, 44100 Hz", len(SAMPLES))
    assert WavInfo.from_json(wav.as_json()) == wav


@pytest.mark.parametrize(
    ("raw", "named"),
    [
        (encode_audio(SAMPLES, 48_000, "PCM_24"), "mono, 24-bit PCM, 48000 Hz"),
        (encode_audio(SAMPLES, 44_100, "FLOAT"), "mono, 32-bit float, 44100 Hz"),
        (encode_audio(np.c_[SAMPLES, SAMPLES], 44_100), "stereo, 16-bit PCM, 44100 Hz"),
        (
            encode_audio(SAMPLES, 44_100, form="WAVEX"),
            "mono, 16-bit with an extensible header, 44100 Hz",
        ),
    ],
    ids=["24-bit", "float", "stereo", "extensible"],
)
def test_other_formats_are_named(raw, named):
    assert WavInfo.of(raw).format == named


def test_odd_length_chunks_and_trailing_metadata_are_skipped():
    odd = b"JUNK\x03\0\0\0abc\0"
    assert WavInfo.of(VALID[:12] + odd + VALID[12:] + b"id3 \xff\xff\0\0cut").samples == len(
        SAMPLES
    )


@pytest.mark.parametrize(
    ("raw", "fault"),
    [
        (b"", "is empty"),
        (b"version 1\noid sha256:0\n", "is not a WAV"),
        (VALID[:-100], "100 bytes are missing"),
        (VALID[:36], "no sound"),
        (encode_audio(SAMPLES[:0], 44_100), "no sound"),
        (VALID[:22] + bytes(6) + VALID[28:], "damaged header"),
        (encode_audio(np.r_[SAMPLES, np.nan], 44_100, "FLOAT"), "NaN"),
        (encode_audio(np.r_[SAMPLES, np.inf, -np.inf], 44_100, "FLOAT"), "infinite"),
    ],
    ids=["empty", "text", "cut", "headless", "no-samples", "no-rate", "nan", "infinite"],
)
def test_a_damaged_file_raises_an_error_that_names_the_cause(raw, fault):
    with pytest.raises(BadWavError, match=fault):
        WavInfo.of(raw)


@given(st.integers(0, 43), st.binary(min_size=1, max_size=4))
def test_a_corrupt_header_is_rejected_or_gives_a_length_within_the_file(at, junk):
    raw = VALID[:at] + junk + VALID[at + len(junk) :]
    with contextlib.suppress(BadWavError):
        wav = WavInfo.of(raw)
        assert 0 < wav.samples <= len(raw)
        assert wav.seconds > 0

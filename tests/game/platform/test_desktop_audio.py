import tracemalloc

import numpy as np
import pytest
import soundfile

from game.content.cues import Cue

pytestmark = pytest.mark.window

RATE = 22_050
SAMPLES = np.random.default_rng(1).integers(-9000, 9000, (RATE + 7, 2), dtype=np.int16)


@pytest.fixture
def tune(tmp_path):
    soundfile.write(tmp_path / "tune.wav", SAMPLES, RATE, "PCM_16")
    return tmp_path / "tune.wav"


def read(source, length):
    chunks = (source.get_audio_data(4096).data for _ in range(0, length, 4096))
    return b"".join(chunks)[:length]


def test_a_loaded_clip_gives_exactly_the_files_samples(window, tune):
    clip = window.audio.load(tune)
    assert clip.seconds == len(SAMPLES) / RATE
    assert (
        clip.source.get_queue_source().get_audio_data(2 * SAMPLES.nbytes).data == SAMPLES.tobytes()
    )


def test_a_stream_goes_round_with_no_sample_lost_or_added(window, tune):
    clip = window.audio.stream(tune)
    assert clip.seconds == len(SAMPLES) / RATE
    assert read(clip.source, 3 * SAMPLES.nbytes) == 3 * SAMPLES.tobytes()


def test_so_does_an_ogg_and_one_that_overshoots_does_not_wrap_round(window, tmp_path):
    loud = np.sign(np.sin(np.arange(RATE + 7) / 20))
    soundfile.write(tmp_path / "loud.ogg", np.column_stack([loud, loud]), RATE)
    decoded = soundfile.read(tmp_path / "loud.ogg")[0]
    source = window.audio.stream(tmp_path / "loud.ogg").source
    played = np.frombuffer(read(source, 3 * SAMPLES.nbytes), np.int16).reshape(-1, 2) / 2**15
    assert decoded.max() > 1
    np.testing.assert_allclose(played, np.tile(decoded.clip(-1, 1), (3, 1)), atol=1e-4)


@pytest.mark.slow
def test_an_hour_of_music_holds_under_two_megabytes(window, content):
    clip = window.audio.stream(content.cues[Cue.MUSIC_MENU])
    second = clip.source.audio_format.bytes_per_second
    tracemalloc.start()
    try:
        source = window.audio.stream(content.cues[Cue.MUSIC_MENU]).source
        for _ in range(3600):
            latest = source.get_audio_data(second)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    print(peak)
    assert any(latest.data) and peak < 2e6 < clip.seconds * second


def test_a_device_whose_clock_drifts_is_not_corrected(window, tune):
    playback = window.audio.stream(tune).play(0.0)
    corrections = {playback.player._audio_player.get_audio_time_diff(60.0) for _ in range(20)}
    playback.stop()
    assert corrections == {(0, False)}


@pytest.mark.parametrize("kind", ["wav", "ogg"])
@pytest.mark.parametrize("change", ["deleted", "other", "cut"])
def test_a_stream_whose_file_is_spoilt_goes_on_in_silence(window, tmp_path, kind, change):
    soundfile.write(tune := tmp_path / f"tune.{kind}", SAMPLES, RATE)
    source = window.audio.stream(tune).source
    assert any(read(source, 4096))
    if change == "deleted":
        tune.unlink()
    elif change == "other":
        soundfile.write(tune, SAMPLES / 9000, RATE, "FLOAT", format="WAV")
    else:
        tune.write_bytes(tune.read_bytes()[:1000])
    read(source, SAMPLES.nbytes // 2)
    assert not any(read(source, 2 * SAMPLES.nbytes))


@pytest.mark.parametrize("data", [None, b"", b"OggS" + bytes(99)])
def test_what_is_not_sound_cannot_be_streamed(window, tmp_path, data):
    if data is not None:
        (tmp_path / "tune.ogg").write_bytes(data)
    assert window.audio.stream(tmp_path / "tune.ogg") is None


@pytest.mark.parametrize(
    ("shape", "subtype", "missing_bytes"),
    [
        ((99, 1), "FLOAT", 0),
        ((99, 1), "PCM_U8", 0),
        ((99, 3), "PCM_16", 0),
        ((0, 1), "PCM_16", 0),
        ((99, 2), "PCM_16", 1),
    ],
)
def test_only_complete_16_bit_mono_or_stereo_is_loaded(window, tune, shape, subtype, missing_bytes):
    soundfile.write(tune, np.zeros(shape), RATE, subtype)
    tune.write_bytes(tune.read_bytes()[: -missing_bytes or None])
    assert window.audio.load(tune) is None

import numpy as np
import pytest
import soundfile

pytestmark = pytest.mark.window

RATE = 22_050
SAMPLES = np.random.default_rng(1).integers(-9000, 9000, (RATE + 7, 2), dtype=np.int16)


@pytest.fixture
def tune(tmp_path):
    soundfile.write(tmp_path / "tune.wav", SAMPLES, RATE, "PCM_16")
    return tmp_path / "tune.wav"


def rest_of(source):
    return b"".join(chunk.data for chunk in iter(lambda: source.get_audio_data(4096), None))


@pytest.mark.parametrize("method", ["load", "stream"])
def test_a_clip_gives_exactly_the_files_samples_each_time_round(window, tune, method):
    clip = getattr(window.audio, method)(tune)
    source = clip.source().get_queue_source()
    assert clip.seconds == len(SAMPLES) / RATE
    for _ in range(2):
        assert rest_of(source) == SAMPLES.tobytes()
        source.seek(0)


@pytest.mark.parametrize("change", ["deleted", "float", "cut"])
def test_a_stream_whose_file_is_spoilt_goes_on_in_silence(window, tune, change):
    source = window.audio.stream(tune).source()
    played = source.get_audio_data(4096).length
    if change == "deleted":
        tune.unlink()
    elif change == "float":
        soundfile.write(tune, SAMPLES / 9000, RATE, "FLOAT")
    else:
        tune.write_bytes(tune.read_bytes()[:1000])
    assert rest_of(source) == bytes(SAMPLES.nbytes - played)


@pytest.mark.parametrize("method", ["load", "stream"])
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
def test_only_complete_16_bit_mono_or_stereo_is_accepted(
    window, tune, method, shape, subtype, missing_bytes
):
    soundfile.write(tune, np.zeros(shape), RATE, subtype)
    tune.write_bytes(tune.read_bytes()[: -missing_bytes or None])
    assert getattr(window.audio, method)(tune) is None

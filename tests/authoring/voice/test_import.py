import os
import re
import struct
import tracemalloc

import numpy as np
import pytest

from audio_tools.errors import VoiceError
from audio_tools.mastering import LOUDNESS_LUFS, loudness_of
from audio_tools.recording import read_recording
from audio_tools.sound import Sound
from tests.audio_tools.sounds import encode_audio, hum

pytestmark = pytest.mark.slow

HERTZ, SECONDS = 330, 0.7


def voice(rate=48_000):
    return hum(SECONDS, rate=rate, hertz=HERTZ, padding=0.5).samples


def with_chunks(wav, before=b"", after=b""):
    body = b"WAVE" + before + wav[12:] + after
    return b"RIFF" + struct.pack("<I", len(body)) + body


def with_sizes(wav, size):
    """Overwrites the size fields, as a streaming recorder that cannot seek back leaves them."""
    return wav[:4] + struct.pack("<I", size) + wav[8:40] + struct.pack("<I", size) + wav[44:]


PLAIN = encode_audio(voice(), 48_000)
TAGS = b"LIST\x14\0\0\0INFOIART\x08\0\0\0Grandma\0"
RECORDINGS = {
    "plain": PLAIN,
    "stereo": encode_audio(np.c_[voice(), voice()], 48_000),
    "right-channel-only": encode_audio(np.c_[voice() * 0, voice()], 48_000),
    "out-of-phase": encode_audio(np.c_[voice(), -voice()], 48_000),
    "8-bit": encode_audio(voice(11_025), 11_025, "PCM_U8"),
    "24-bit": encode_audio(voice(96_000), 96_000, "PCM_24"),
    "float-over-full-scale": encode_audio(voice() * 5, 48_000, "FLOAT"),
    "extensible": encode_audio(np.c_[voice(), voice()], 48_000, "PCM_24", "WAVEX"),
    "rf64": encode_audio(voice(), 48_000, "PCM_24", "RF64"),
    "broadcast": with_chunks(PLAIN, before=b"bext" + struct.pack("<I", 602) + bytes(602)),
    "trailing-tags": with_chunks(PLAIN, after=TAGS),
    "appended-id3": PLAIN + b"TAG" + b"Grandma".ljust(125, b"x"),
    "streamed": with_sizes(PLAIN, 0xFFFFFFFF),
    "flac": encode_audio(voice(44_100), 44_100, "PCM_24", "FLAC"),
    "vorbis": encode_audio(voice(32_000), 32_000, "VORBIS", "OGG"),
    "opus": encode_audio(voice(), 48_000, "OPUS", "OGG"),
    "mp3": encode_audio(voice(44_100), 44_100, "MPEG_LAYER_III", "MP3"),
}
UNUSABLE = {
    "empty": (b"", "not a recording that can be read"),
    "m4a": (b"\0\0\0\x18ftypM4A " + bytes(99), "M4A needs converting"),
    "no-samples": (encode_audio(voice()[:0], 48_000), "is empty"),
    "unfinished": (with_sizes(PLAIN, 0), "never wrote its length"),
    "half": (PLAIN[: len(PLAIN) // 2], "is cut short: it breaks off after 0.8 s"),
    "muted": (encode_audio(voice() * 0, 48_000), "is silent"),
    "nan": (encode_audio(np.r_[voice(), np.nan], 48_000, "FLOAT"), "NaN"),
    "a-whole-session": (
        encode_audio(np.zeros(8_000 * 61), 8_000),
        "each line in a file of its own",
    ),
}


@pytest.fixture
def save_recording(tmp_path):
    def save(raw):
        path = tmp_path / "녹음 1.WAV"
        path.write_bytes(raw)
        return path

    return save


@pytest.mark.parametrize("kind", RECORDINGS)
def test_every_supported_format_gives_the_same_clip(workspace, save_recording, kind):
    workspace.run("import", "count_01", save_recording(RECORDINGS[kind]))
    workspace.run("adopt", "--ids", "count_01")
    assert "0 errors, 0 warnings" in workspace.run("validate", "--ids", "count_01").stdout
    clip = Sound.read(workspace.clip("count_01"))
    assert clip.seconds == pytest.approx(SECONDS + 0.08, abs=0.08)
    assert np.abs(np.fft.rfft(clip.samples)).argmax() / clip.seconds == pytest.approx(HERTZ, abs=3)
    assert loudness_of(clip) == pytest.approx(LOUDNESS_LUFS, abs=0.3)
    assert not any(raw and b"Grandma" in raw for raw in workspace.files().values())


@pytest.mark.parametrize("kind", UNUSABLE)
def test_an_unusable_recording_is_reported_and_changes_nothing(voiced, save_recording, kind):
    raw, output = UNUSABLE[kind]
    before = voiced.files()
    assert output in voiced.run("import", "count_01", save_recording(raw), status=1).stderr
    assert voiced.files() == before


@pytest.mark.parametrize(
    "form",
    [
        ("PCM_16", "WAV"),
        ("PCM_24", "WAVEX"),
        ("PCM_24", "RF64"),
        ("PCM_16", "W64"),
        ("PCM_16", "AIFF"),
        ("PCM_16", "FLAC"),
        ("VORBIS", "OGG"),
        ("OPUS", "OGG"),
        ("MPEG_LAYER_III", "MP3"),
    ],
    ids="-".join,
)
def test_a_truncated_file_is_refused(save_recording, form):
    raw = encode_audio(np.random.default_rng(0).normal(0, 0.1, 144_000), 48_000, *form)
    assert read_recording(save_recording(raw)).sound.seconds == pytest.approx(3, abs=0.1)
    for share in (0.67, 0.9):
        with pytest.raises(VoiceError, match="is cut short"):
            read_recording(save_recording(raw[: round(len(raw) * share)]))


def test_a_long_file_is_refused_without_being_read(save_recording):
    size = 48_000 * 2 * 600
    path = save_recording(with_sizes(PLAIN[:44], size))
    os.truncate(path, 44 + size)
    tracemalloc.start()
    with pytest.raises(VoiceError, match="lasts over 60 s"):
        read_recording(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < size / 20


def test_adopting_and_approving_repeat_a_recordings_flags(workspace, save_recording):
    samples = hum(SECONDS, rate=48_000, padding=2).samples
    samples[9_600:9_610] = 0.8
    file = save_recording(encode_audio(samples, 48_000))
    for words in (["import", "count_01", file], ["adopt"], ["adopt", "--approve"]):
        assert re.search("listen: .*count_01 .*has a click", workspace.run(*words).stderr)
    assert Sound.read(workspace.clip("count_01")).seconds < SECONDS + 0.1


def test_a_recording_goes_stale_with_its_text_and_not_with_a_profile(workspace, save_recording):
    workspace.run("import", "count_01", save_recording(PLAIN))
    workspace.run("adopt")
    workspace.change("qwen-profile.json", seed=7)
    assert "stale" not in workspace.run("validate", "--ids", "count_01").stdout
    workspace.change_line("count_01", text="일")
    assert "warning[stale]" in workspace.run("validate", "--ids", "count_01").stdout


def test_an_unknown_id_or_file_is_a_usage_error(workspace, save_recording):
    output = workspace.run("import", "Count_01", save_recording(PLAIN), status=2).stderr
    assert 'did you mean "count_01"?' in output
    assert "does not exist" in workspace.run("import", "count_01", "nowhere.wav", status=2).stderr

import base64
import html
import io
import re

import numpy as np
import pytest

from audio_tools.sound import Sound
from audio_tools.transcription import Transcriber
from tests.audio_tools.sounds import hum
from tests.authoring.voice.workspace import IDS


@pytest.fixture
def review(voiced, tmp_path):
    """A function that runs `review`, and returns each line's HTML section by id."""

    def review(*words):
        page = tmp_path / "pages" / "review.html"
        assert voiced.run("review", "--out", page, *words).stdout.strip() == str(page)
        parts = re.findall(
            r'<section id="line-(\w+)"(.*?)</section>', page.read_text("utf-8"), re.S
        )
        return dict(parts)

    return review


@pytest.fixture
def whisper_hears(monkeypatch):
    def whisper_hears(words):
        monkeypatch.setattr(Transcriber, "__init__", lambda _self, _language: None)
        monkeypatch.setattr(Transcriber, "transcribe", lambda _self, _sounds: words)

    return whisper_hears


def sounds_in(part):
    encoded = re.findall(r'audio/flac;base64,([^"]+)', part)
    return [Sound.read(io.BytesIO(base64.b64decode(data))).samples for data in encoded]


def test_each_take_sounds_as_it_would_in_the_game(voiced, review):
    voiced.run("generate", "--ids", "count_01", "--takes", 2)
    parts = review()
    newest, in_game = sounds_in(parts["count_01"])
    assert tuple(parts) == IDS
    assert parts["count_01"].count("<path d=") == 2
    assert not any('class="flag' in part for part in parts.values())
    assert np.array_equal(in_game, Sound.read(voiced.clip("count_01")).samples)
    voiced.run("adopt", "--ids", "count_01", "--take", 2)
    assert np.array_equal(newest, Sound.read(voiced.clip("count_01")).samples)


def test_flagged_lines_come_first_and_approved_ones_last(voiced, review, tmp_path):
    voiced.run("adopt", "--ids", "count_01", "--approve")
    (tmp_path / "quiet.wav").write_bytes(hum(peak=0.01).as_wav("PCM_16"))
    voiced.run("import", "praise_1", tmp_path / "quiet.wav")
    assert list(review()) == ["praise_1", "count_02", "guide_collect", "count_01"]


def test_catalog_text_is_html_escaped(voiced, review):
    text = '<script>alert("둘")</script> & {{ 1 + 1 }}'
    voiced.change_line("count_02", text=text, usage="<img src=x>")
    part = review("--ids", "count_02")["count_02"]
    assert not re.search("<script|<img", part)
    assert text in html.unescape(part)
    assert "stale: its text has changed" in part


def test_a_swapped_or_missing_file_is_flagged_and_not_played(voiced, review):
    voiced.clip("count_02").replace(voiced.clip("count_01"))
    parts = review()
    assert "has changed since it was recorded" in parts["count_01"]
    assert "cannot be read" in parts["count_02"]
    assert len(sounds_in(parts["count_01"])) == len(sounds_in(parts["count_02"])) == 1


def test_asr_flags_misheard_clips_and_approves_nothing(voiced, review, whisper_hears):
    whisper_hears("정말 잘 했어.")
    before = voiced.files()
    parts = review("--asr", "--ids", "praise_1,guide_collect")
    assert "Whisper hears “정말 잘 했어.”" in parts["guide_collect"]
    assert "Whisper" not in parts["praise_1"]
    output = voiced.run("validate", "--asr").stdout
    assert re.findall(r'warning\[misheard\]: Whisper hears "(\w+)"', output) == ["guide_collect"]
    assert "heard 1 of 2 sentences right" in output
    assert "lone words were not read" in output
    assert voiced.files() == before


def test_lines_with_only_a_draft_voice_come_last(voiced, review):
    voiced.change(voiced.manifests()[0], engine="mbrola")
    voiced.change("adopted.json", clips={})
    voiced.run("generate", "--ids", "praise_1", "--takes", 2)
    assert next(iter(review())) == "praise_1"

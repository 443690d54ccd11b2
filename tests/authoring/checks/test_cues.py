import json

import numpy as np
import pytest

from authoring.checks.cues import check_cues
from game.content.diagnostics import Report
from game.content.library import load_content
from tests.audio_tools.sounds import encode_audio

pytestmark = pytest.mark.slow

RATE = 8_000


def wav(seconds, channels=1, subtype="PCM_16", form="WAV"):
    return encode_audio(np.full((round(seconds * RATE), channels), 0.1), RATE, subtype, form)


SOUNDS = {
    "a-mono-effect": ("sfx_merge", wav(0.3), []),
    "a-stereo-effect": ("sfx_merge", wav(0.3, 2), []),
    "stereo-music": ("music_menu", wav(30, 2), []),
    "mono-music": ("music_menu", wav(30), [("error", "wrong-format")]),
    "float": ("sfx_merge", wav(0.3, subtype="FLOAT"), [("error", "wrong-format")]),
    "24-bit": ("sfx_merge", wav(0.3, subtype="PCM_24"), [("error", "wrong-format")]),
    "extensible": ("sfx_merge", wav(0.3, form="WAVEX"), [("error", "wrong-format")]),
    "renamed-ogg": ("sfx_merge", wav(0.3, 1, "VORBIS", "OGG"), [("error", "bad-wav")]),
    "too-long": ("sfx_merge", wav(2), [("warning", "cue-length")]),
    "too-short": ("music_play", wav(5, 2), [("warning", "cue-length")]),
}


@pytest.mark.parametrize("kind", SOUNDS)
def test_a_bound_file_must_be_playable_and_should_fit_its_cue(content_copy, edit, kind):
    cue, raw, expected = SOUNDS[kind]
    (content_copy / "sound" / "mine.wav").write_bytes(raw)
    cues = json.loads((content_copy / "sound" / "cues.json").read_bytes())["cues"]
    edit("sound/cues.json", cues={**cues, cue: {**cues[cue], "file": "mine.wav"}})
    report = Report()
    check_cues(load_content(content_copy), report)
    assert [(found.severity, found.code) for found in report.diagnostics] == expected

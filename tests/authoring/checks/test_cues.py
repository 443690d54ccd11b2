import json

import numpy as np
import pytest

from authoring.checks.cues import check_cues
from game.content.cues import read_cues
from game.content.diagnostics import Report
from game.content.layers import Layers
from game.content.library import load_content, read_content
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


OGG = wav(30, 2, "VORBIS", "OGG")
MUSIC = {
    "whole": (OGG, []),
    "short": (wav(5, 2, "VORBIS", "OGG"), ["cue-length"]),
    "mono": (wav(30, 1, "VORBIS", "OGG"), ["wrong-format"]),
    "opus": (wav(30, 2, "OPUS", "OGG"), ["wrong-format"]),
    "empty": (b"", ["bad-ogg"]),
    "one-byte-short": (OGG[:-1], ["bad-ogg"]),
    "last-page-lost": (OGG[: OGG.rfind(b"OggS")], ["bad-ogg"]),
    "renamed-wav": (wav(30, 2), ["bad-ogg"]),
}


@pytest.mark.parametrize("kind", MUSIC)
def test_music_that_replaces_a_piece_must_be_whole_stereo_vorbis(content_copy, kind):
    raw, expected = MUSIC[kind]
    (content_copy / "sound/music/title.ogg").write_bytes(raw)
    report = Report()
    check_cues(load_content(content_copy), report)
    assert [found.code for found in report.diagnostics] == expected


def test_a_stage_may_name_its_own_music_or_the_games_or_none(content_copy, edit, content):
    (content_copy / "sound/mine.ogg").write_bytes(OGG)
    (content_copy / "sound/music/last_boss.ogg").unlink()
    edit("stages/expedition/05.json", music="mine.ogg")
    edit("stages/expedition/01.json", music=None)
    first, *_, last = load_content(content_copy).stage_files
    assert (first.music, last.music) == (None, content_copy / "sound/mine.ogg")
    assert last.boss_music == content.stage_files[-1].boss_music


@pytest.mark.parametrize("name", ["music/gardn.ogg", "../sound/music/garden.ogg", "sfx_hit.wav"])
@pytest.mark.parametrize(
    ("file", "key"),
    [
        ("themes/garden.json", "music"),
        ("stages/expedition/02.json", "music"),
        ("stages/expedition/02.json", "bossMusic"),
    ],
)
def test_music_that_is_not_there_is_one_error_at_its_key(content_copy, edit, file, key, name):
    edit(file, **{key: name})
    report = Report()
    assert read_content(content_copy, report) is None
    found = [(each.code, each.place.pointer) for each in report.diagnostics]
    assert found == [("unknown-sound", f"/{key}")]


@pytest.mark.parametrize(
    ("cue", "file", "named", "advice"),
    [
        ("sfx_ui", "pop.WAV", "pop.WAV", None),
        ("music_menu", "Tune.OGG", "Tune.OGG", None),
        ("sfx_ui", "pop.WAV", "pop.wav", 'did you mean "pop.WAV"?'),
        ("sfx_ui", "pop.wav", "pop", 'did you mean "pop.wav"?'),
        ("sfx_ui", "pop.ogg", "pop.ogg", 'export "pop.ogg" as a 16-bit PCM WAV, and name'),
        ("sfx_ui", "sfx_uh.mp3", "sfx_uh.wav", 'export "sfx_uh.mp3" as a 16-bit PCM WAV'),
        ("music_menu", "tune.m4a", "tune.m4a", 'export "tune.m4a" as Ogg Vorbis or a 16-bit'),
    ],
)
def test_a_sound_that_is_there_is_bound_or_told_what_it_must_become(
    tmp_path, cue, file, named, advice
):
    (tmp_path / "sound").mkdir()
    (tmp_path / "sound" / file).touch()
    cues = {cue: {"file": named, "when": "Now.", "seconds": [0.1, 1]}}
    (tmp_path / "sound/cues.json").write_text(json.dumps({"schemaVersion": 1, "cues": cues}))
    report = Report()
    bound = read_cues(Layers.of(tmp_path), report)
    if advice is None:
        assert (bound[cue], report.diagnostics) == (tmp_path / "sound" / file, [])
    else:
        (found,) = report.diagnostics
        assert found.help.startswith(advice)
        assert ("there is no" in found.message) == (file != named)

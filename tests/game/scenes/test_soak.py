"""A short stretch of `python -m benchmarks soak`."""

import re

import pytest

from benchmarks.soak import Soak, sound_buffers
from game.content.cues import Cue
from game.sound.mixer import Bus, Mixer
from scripts.environment import ROOT

pytestmark = pytest.mark.window

VISITS, FRAMES_EACH = 87, 3
"""Enough visits to reach every screen."""
ONLY_IN_A_BROWSER, ONLY_A_BASE = {"LoadingScene"}, {"BoardScene"}


def test_random_play_on_each_screen_leaves_no_gl_object_or_player_behind(window, tmp_path):
    sources = "".join(path.read_text("utf-8") for path in (ROOT / "game/scenes").rglob("*.py"))
    window.set_minimum_size(1, 1)
    soak, samples = Soak(window, tmp_path, seed=3), []
    try:
        for _ in range(2):
            soak.play(VISITS * FRAMES_EACH, FRAMES_EACH)
            samples.append(soak.sample())
    finally:
        soak.close()
    scenes = set(re.findall(r"^class (\w+Scene)\(", sources, re.MULTILINE))
    assert set(soak.frames) == scenes - ONLY_IN_A_BROWSER - ONLY_A_BASE
    assert {"OnTheRoad", "Fighting"} <= set(soak.restored)
    # The last three sets are cached, and sets differ by a few buffers.
    assert samples[1].gl_objects <= samples[0].gl_objects + 16
    assert samples[1].players <= samples[0].players + 2


def test_a_sound_that_is_cut_short_leaves_no_buffer_behind(window, content):
    mixer, before = Mixer(window.audio, lambda: 0.0), sound_buffers()
    for _ in range(100):
        assert mixer.play(content.cues[Cue.SFX_VICTORY], Bus.EFFECTS)
        mixer.stop(Bus.EFFECTS)
    assert 0 < sound_buffers() <= before + 3

"""Music as it comes out of OpenAL: in floats, with no limiter, so that nothing is hidden."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.recording import RATE, recording_to
from tests.tones import BROKEN, faults_in, write_tones

ROOT = Path(__file__).resolve().parents[3]
UNLIMITED = "sample-type=float32\nchannels=stereo\noutput-limiter=false"

pytestmark = [pytest.mark.window, pytest.mark.usefixtures("window")]


def play(script, folder, environment):
    command = [sys.executable, "-m", "tests.game.sound.sound_check", script, write_tones(folder)]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, timeout=180, capture_output=True
    )
    assert (done.returncode, b"Traceback" in done.stderr) == (0, False), done.stderr.decode()


def record(script, folder):
    wave = folder / "heard.wav"
    play(script, folder, recording_to(wave, UNLIMITED))
    return soundfile.read(wave)[0]


def test_music_loops_with_no_click_crossfades_ducks_and_stops(tmp_path):
    heard = record("tones", tmp_path)[:, 0]
    assert faults_in(heard, RATE) == set()
    start = np.flatnonzero(heard)[0]
    with_a_gap = np.insert(heard, start + 4 * RATE, np.zeros(RATE // 50))
    assert faults_in(with_a_gap, RATE) == {"clicks", "dips"}
    at_full_volume = heard[
        : np.flatnonzero(np.abs(heard) > 0.9 * heard[: start + 4 * RATE].max())[-1]
    ]
    assert faults_in(at_full_volume, RATE) >= {"ignores the volume", "does not stop"}


def test_those_checks_fail_on_a_broken_mixer(tmp_path):
    assert faults_in(record("broken_tones", tmp_path)[:, 0], RATE) >= BROKEN


@pytest.mark.parametrize(("script", "clips"), [("loudest", False), ("overload", True)])
def test_the_loudest_moment_does_not_clip_though_twelve_blows_would(tmp_path, script, clips):
    peak = np.abs(record(script, tmp_path)).max()
    print(peak)
    assert peak > 1.1 if clips else 0.3 < peak < 0.9


def test_with_no_sound_device_it_plays_on_in_silence(tmp_path):
    play("loudest", tmp_path, {"ALSOFT_DRIVERS": "none", "PULSE_SERVER": f"unix:{tmp_path}/none"})

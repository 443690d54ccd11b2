"""What really comes out of the sound device."""

import itertools
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from game.content.cues import Cue
from game.content.library import load_content
from game.content.voice import clip_path, voice_folder
from game.sound.mixer import DUCKED, MOST_EFFECTS, Bus, Mixer
from game.sound.soundtrack import Soundtrack
from tests.recording import RATE, heard_whole, recording_to

ROOT = Path(__file__).resolve().parents[3]
NUMBERS = [f"count_{number:02}" for number in range(1, 11)]

pytestmark = pytest.mark.window


def record(folder, script):
    wave = folder / "heard.wav"
    environment = {**os.environ, **recording_to(wave)}
    command = [sys.executable, "-m", "tests.game.sound.counting_aloud", script]
    subprocess.run(command, cwd=ROOT, env=environment, check=True, timeout=180)
    return soundfile.read(wave)[0]


@pytest.mark.usefixtures("window")
def test_ten_rapid_taps_are_heard_whole_and_in_order_and_then_the_praise(content, tmp_path):
    heard = heard_whole(record(tmp_path, "stay"), content, [*NUMBERS, "praise_3", "rescues_open"])
    assert [line for _, _, line in heard] == [*NUMBERS, "praise_3", "rescues_open"]
    assert all(earlier[1] <= later[0] for earlier, later in itertools.pairwise(heard))


@pytest.mark.usefixtures("window")
def test_leaving_in_mid_count_silences_the_rest(content, tmp_path):
    recording = record(tmp_path, "leave")
    heard = heard_whole(recording, content, [*NUMBERS, "praise_3", "rescues_open"])
    assert [line for _, _, line in heard] == [*NUMBERS[:3], "rescues_open"]
    assert np.abs(recording[heard[-1][1] + RATE // 10 :]).max() < 0.001


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.mark.parametrize("gap", [0.0, 2.0], ids=["all at once", "one after another"])
def test_a_thousand_sounds_leak_no_players(window, content, gap):
    from pyglet.media.drivers import get_audio_driver

    driver, clock = get_audio_driver(), Clock()
    assert type(driver).__name__ == "OpenALDriver"
    mixer, clip = (
        Mixer(window.audio, clock),
        clip_path(voice_folder(content.folder, "ko"), "count_01"),
    )
    before = len(driver.worker.players)
    for _ in range(1000):
        assert mixer.play(clip, Bus.EFFECTS)
        assert mixer.playing[-1].playback.player.playing
        assert before < len(driver.worker.players) <= before + MOST_EFFECTS
        clock.now += gap
        mixer.update()
    clock.now += 5
    mixer.update()
    assert (mixer.playing, len(driver.worker.players)) == ([], before)


def test_binding_a_cue_takes_no_code_and_music_ducks_under_speech(window, content_copy, edit):
    soundfile.write(content_copy / "sound/tune.wav", np.zeros((RATE, 2)), RATE, "PCM_16")
    cues = json.loads((content_copy / "sound/cues.json").read_bytes())["cues"]
    cues["music_menu"]["file"] = "tune.wav"
    edit("sound/cues.json", cues=cues)
    clock, content = Clock(), load_content(content_copy)
    sound = Soundtrack(content, Mixer(window.audio, clock), clock)

    def volumes_after(seconds):
        clock.now += seconds
        sound.update()
        return {playing.bus: playing.playback.volume for playing in sound.mixer.playing}

    sound.mixer.play_music(content.cues[Cue.MUSIC_MENU])
    for _ in range(20):
        volumes_after(0.1)
    sound.voice.guide("welcome")
    assert volumes_after(0.5) == {Bus.MUSIC: DUCKED, Bus.VOICE: 1}
    assert sound.caption == "안녕! 우리 같이 놀자!"
    assert (volumes_after(60), sound.caption) == ({Bus.MUSIC: 1}, None)
    sound.mixer.stop(*Bus)


@pytest.mark.parametrize(
    "damage", ["missing", "empty", "cut header", "cut samples", "float", "24-bit"]
)
def test_a_clip_that_cannot_be_played_is_still_captioned(window, content_copy, damage):
    clip = clip_path(voice_folder(content_copy, "ko"), "welcome")
    if damage == "missing":
        clip.unlink()
    elif damage in (lengths := {"empty": 0, "cut header": 30, "cut samples": 1001}):
        clip.write_bytes(clip.read_bytes()[: lengths[damage]])
    else:
        soundfile.write(clip, np.ones(999) / 2, RATE, "FLOAT" if damage == "float" else "PCM_24")
    sound = Soundtrack(load_content(content_copy), Mixer(window.audio, Clock()), Clock())
    sound.voice.guide("welcome")
    assert (sound.mixer.playing, sound.caption) == ([], "안녕! 우리 같이 놀자!")

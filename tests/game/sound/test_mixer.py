"""The mixer's choices about music. `test_music_output.py` has what is heard."""

from pathlib import Path
from unittest.mock import Mock

import pytest

from game.sound.mixer import CROSSFADE_SECONDS, DUCKED, Bus, Mixer

ONE, OTHER = Path("one.ogg"), Path("other.ogg")


@pytest.fixture
def mixer():
    clip, clock = Mock(seconds=0.5, play=lambda volume: Mock(volume=volume)), Mock(return_value=0.0)
    audio = Mock(**{"load.return_value": clip, "stream.return_value": clip})
    mixer = Mixer(audio, clock)

    def wait(seconds, frame=0.02):
        for _ in range(round(seconds / frame)):
            clock.return_value += frame
            mixer.update()
        return {each.path: each.playback.volume for each in mixer.playing_on(Bus.MUSIC)}

    mixer.wait, mixer.stream = wait, audio.stream
    mixer.play_music(ONE)
    assert wait(2) == {ONE: 1}
    return mixer


def test_a_piece_that_is_playing_or_still_fading_carries_on(mixer):
    mixer.play_music(ONE)
    mixer.play_music(OTHER)
    mixer.wait(CROSSFADE_SECONDS / 2)
    mixer.play_music(ONE)
    assert mixer.wait(2) == {ONE: 1}
    assert [call.args for call in mixer.stream.call_args_list] == [(ONE,), (OTHER,)]


def test_a_slow_screen_does_not_skip_the_crossfade(mixer):
    mixer.play_music(OTHER)
    assert mixer.wait(3, frame=3)[ONE] > 0.99


def test_hurrying_through_screens_leaves_few_streams_open(mixer):
    for screen in range(100):
        mixer.play_music(Path(f"{screen}.ogg"))
        assert len(mixer.wait(0.1)) <= 4


def test_a_piece_that_cannot_be_played_is_silence(mixer):
    mixer.stream.return_value = None
    mixer.play_music(OTHER)
    assert mixer.wait(2) == {}


def test_music_stays_low_between_the_numbers_of_a_count(mixer):
    for _ in range(3):
        mixer.play(Path("number.wav"), Bus.VOICE)
        assert DUCKED <= mixer.wait(1.2)[ONE] < 0.5
    assert mixer.wait(1.5) == {ONE: 1}


def test_music_waits_until_it_can_be_streamed_and_then_the_latest_piece_plays(mixer):
    mixer.can_stream = False
    mixer.play_music(Path("passed.ogg"))
    mixer.play_music(OTHER)
    assert mixer.wait(2) == {}
    mixer.can_stream = True
    assert mixer.wait(2) == {OTHER: 1}
    assert [call.args for call in mixer.stream.call_args_list] == [(ONE,), (OTHER,)]

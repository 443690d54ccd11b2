"""A device's own voice gives no length, so the queue waits for it to finish."""

from unittest.mock import Mock

import pytest

from game.content.cues import Cue
from game.sound.mixer import DUCKED, Mixer
from game.sound.soundtrack import Soundtrack


@pytest.fixture
def sound(content):
    audio = Mock(**{"load.return_value.seconds": 100.0})
    clock = Mock(return_value=0.0)
    sound = Soundtrack(content, Mixer(audio, clock), clock, Mock(is_speaking=True))

    def wait(seconds):
        clock.return_value += seconds
        sound.update()

    sound.wait, sound.said = wait, lambda: [call.args[0] for call in sound.speech.say.mock_calls]
    return sound


def test_the_next_line_waits_with_the_caption_shown_and_the_effects_lowered(sound):
    sound.cue(Cue.SFX_HIT)
    sound.voice.enqueue("count_01", "count_02")
    sound.wait(3.0)
    assert (sound.said(), sound.caption) == (["하나"], "하나")
    assert [each.playback.volume for each in sound.mixer.playing] == [DUCKED]
    sound.speech.is_speaking = False
    sound.wait(0.01)
    assert sound.said() == ["하나", "둘"]


def test_a_voice_that_never_finishes_does_not_silence_the_game(sound):
    sound.voice.enqueue("count_01", "count_02")
    sound.wait(5.0)
    assert sound.said() == ["하나", "둘"]


def test_unless_it_is_chosen_the_clip_plays(sound):
    sound.speech.is_chosen.return_value = False
    sound.voice.enqueue("count_01")
    assert sound.said() == [] and len(sound.mixer.playing) == 1

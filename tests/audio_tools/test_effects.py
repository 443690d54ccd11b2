from pathlib import Path

import numpy as np
import pytest

from audio_tools.effects.recipes import RECIPES, render
from audio_tools.sound import Sound
from audio_tools.wav import WavInfo
from game.content.cues import NUMBER_CUES, Cue
from game.rules.magnets.board import MOST_RESCUE_ORBS

SHIPPED = Path(__file__).resolve().parents[2] / "content" / "sound"
STEP = 2**-15


@pytest.fixture(params=RECIPES)
def path(request):
    return SHIPPED / f"{request.param}.wav"


def test_an_effect_is_in_the_delivery_format(path):
    assert WavInfo.of(path.read_bytes()).format == "mono, 16-bit PCM, 44100 Hz"


def test_an_effect_is_audible_and_leaves_headroom(path):
    assert -24 <= Sound.read(path).peak_db <= -6


def test_an_effect_starts_and_ends_without_a_click(path):
    samples = np.abs(Sound.read(path).samples)
    assert samples[:4].max() < 0.002
    assert samples[-44:].max() < 0.002


def test_the_shipped_file_is_what_its_recipe_makes(path):
    made = render(RECIPES[path.stem])
    np.testing.assert_allclose(Sound.read(path).samples, made.samples, rtol=0, atol=2 * STEP)


def test_every_cue_has_a_sound(content):
    assert set(content.cues) == set(Cue)


def test_each_numbers_note_is_higher_than_the_last_and_five_more_is_an_octave(content):
    def pitch(number):
        sound = Sound.read(content.cues[NUMBER_CUES[number]])
        return np.abs(np.fft.rfft(sound.samples, sound.rate)).argmax()

    pitches = np.array([pitch(number) for number in range(1, MOST_RESCUE_ORBS + 1)])
    assert pitches[0] == 262 and (pitches[1:] / pitches[:-1] > 1.1).all()
    np.testing.assert_allclose(pitches[5:] / pitches[:-5], 2, rtol=0.01)

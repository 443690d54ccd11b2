import unicodedata

import pytest

from audio_tools.listening import Listener, Spoken, Transcription, edit_distance, shared_out
from tests.audio_tools.sounds import hum

NUMBERS = ["하나", "둘", "셋", "넷", "다섯"]


def reading(text, heard):
    return Transcription(Spoken(text, hum()), heard)


class KnowingListener(Listener):
    """Knows each sound's words, in place of Whisper."""

    def __init__(self, clips):
        self.words = {id(clip.sound): clip.text for clip in clips}
        self.rows = []

    def hear(self, sounds):
        self.rows.append([self.words[id(sound)] for sound in sounds])
        return ", ".join(self.rows[-1])


@pytest.mark.parametrize(
    ("wanted", "heard", "distance"),
    [("kitten", "sitting", 3), ("다섯", "", 2), ("", "둘", 1), ("여덟", "여덟", 0)],
)
def test_edit_distance(wanted, heard, distance):
    assert edit_distance(wanted, heard) == distance


def test_spacing_case_and_punctuation_are_not_mistakes():
    assert reading("Let's play!", " lets play").mistakes == 0
    assert reading(unicodedata.normalize("NFD", "떼어 볼까?"), "떼어볼까.").mistakes == 0


def test_a_homophone_is_misspelt_but_not_misheard():
    homophone = reading("여덟에서 둘을 떼어 볼까?", "여덟 배서 둘을 때어볼까?")
    assert (homophone.mistakes, homophone.sounds_different) == (2, False)
    assert reading("열에서 넷을 떼어 볼까?", "열에서 셋을 떼어 볼까?").sounds_different


@pytest.mark.parametrize(
    ("heard", "shares"),
    [
        ("하나, 둘셋 넷 다섯.", NUMBERS),
        ("하나 불 셋 넷 아섯", ["하나", "불", "셋", "넷", "아섯"]),
        ("하나 셋 넷 다섯", ["하나", "", "셋", "넷", "다섯"]),
        ("", [""] * 5),
    ],
)
def test_a_mistake_in_a_row_falls_to_its_own_word(heard, shares):
    assert shared_out(heard, NUMBERS) == shares


def test_lone_words_are_read_together_out_of_order_and_sentences_alone():
    clips = [Spoken(text, hum()) for text in [*NUMBERS, "정말 잘했어!"]]
    listener = KnowingListener(clips)
    readings = dict(listener.readings(clips))
    words, sentence = listener.rows
    assert (sorted(words), sentence) == (sorted(NUMBERS), ["정말 잘했어!"])
    assert words != NUMBERS
    assert [readings[place].heard for place in range(5)] == NUMBERS


def test_one_lone_word_is_not_judged():
    clips = [Spoken("하나", hum())]
    assert list(KnowingListener(clips).readings(clips)) == []

import unicodedata

import pytest

from audio_tools.transcription import (
    SpokenClip,
    Transcriber,
    Transcription,
    align_to_words,
    edit_distance,
)
from tests.audio_tools.sounds import hum

NUMBERS = ["하나", "둘", "셋", "넷", "다섯"]


def transcription(text, heard):
    return Transcription(SpokenClip(text, hum()), heard)


class FakeTranscriber(Transcriber):
    """Replaces Whisper, and returns each sound's true text."""

    def __init__(self, clips):
        self.words = {id(clip.sound): clip.text for clip in clips}
        self.batches = []

    def transcribe(self, sounds):
        self.batches.append([self.words[id(sound)] for sound in sounds])
        return ", ".join(self.batches[-1])


@pytest.mark.parametrize(
    ("wanted", "heard", "distance"),
    [("kitten", "sitting", 3), ("다섯", "", 2), ("", "둘", 1), ("여덟", "여덟", 0)],
)
def test_edit_distance(wanted, heard, distance):
    assert edit_distance(wanted, heard) == distance


def test_spacing_case_and_punctuation_are_not_mistakes():
    assert transcription("Let's play!", " lets play").edit_count == 0
    assert transcription(unicodedata.normalize("NFD", "떼어 볼까?"), "떼어볼까.").edit_count == 0


def test_a_homophone_is_misspelt_but_not_misheard():
    homophone = transcription("여덟에서 둘을 떼어 볼까?", "여덟 배서 둘을 때어볼까?")
    assert (homophone.edit_count, homophone.sounds_different) == (2, False)
    assert transcription("열에서 넷을 떼어 볼까?", "열에서 셋을 떼어 볼까?").sounds_different


@pytest.mark.parametrize(
    ("heard", "aligned"),
    [
        ("하나, 둘셋 넷 다섯.", NUMBERS),
        ("하나 불 셋 넷 아섯", ["하나", "불", "셋", "넷", "아섯"]),
        ("하나 셋 넷 다섯", ["하나", "", "셋", "넷", "다섯"]),
        ("", [""] * 5),
    ],
)
def test_an_error_in_a_batch_is_assigned_to_the_right_word(heard, aligned):
    assert align_to_words(heard, NUMBERS) == aligned


def test_single_words_are_shuffled_into_a_batch_and_sentences_are_not():
    clips = [SpokenClip(text, hum()) for text in [*NUMBERS, "정말 잘했어!"]]
    transcriber = FakeTranscriber(clips)
    transcriptions = dict(transcriber.transcriptions(clips))
    words, sentence = transcriber.batches
    assert (sorted(words), sentence) == (sorted(NUMBERS), ["정말 잘했어!"])
    assert words != NUMBERS
    assert [transcriptions[index].heard for index in range(5)] == NUMBERS


def test_too_few_single_words_are_skipped():
    clips = [SpokenClip("하나", hum())]
    assert list(FakeTranscriber(clips).transcriptions(clips)) == []

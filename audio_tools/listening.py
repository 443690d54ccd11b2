"""Has Whisper read clips back, to find those that a person should hear first."""

import difflib
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import soxr

from audio_tools.engines.engine import imported
from audio_tools.engines.hangul import as_heard
from audio_tools.engines.hub import downloading
from audio_tools.hashes import composed
from audio_tools.sound import Samples, Sound

MODEL = "openai/whisper-small"
RATE = 16_000
PAUSE_SECONDS = 0.4
MOST_TOKENS = 96
FEWEST_WORDS, MOST_WORDS = 3, 15
"""Whisper invents a sentence for one short word, so lone words are read in a row this long."""


@dataclass(frozen=True)
class Spoken:
    text: str
    sound: Sound

    @property
    def is_one_word(self) -> bool:
        return len(self.text.split()) == 1


@dataclass(frozen=True)
class Transcription:
    spoken: Spoken
    heard: str

    @property
    def letters(self) -> int:
        return len(letters_of(self.spoken.text))

    @property
    def mistakes(self) -> int:
        return edit_distance(letters_of(self.spoken.text), letters_of(self.heard))

    @property
    def sounds_different(self) -> bool:
        """No ear could tell 떼어 from 때어, so only a difference in sound is worth a flag."""
        return _sounded(self.spoken.text) != _sounded(self.heard)


class Listener:
    def __init__(self, language: str) -> None:
        transformers = imported("transformers", "voice")
        transformers.logging.set_verbosity_error()
        with downloading(MODEL, "check the connection, or leave out --asr"):
            self._processor = transformers.WhisperProcessor.from_pretrained(MODEL)
            self._model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL)
        self._language = language
        # "5" could be 다섯 or 오, and only one is right. So Whisper may not write digits.
        vocabulary = self._processor.tokenizer.get_vocab()
        digits = [token for text, token in vocabulary.items() if re.fullmatch(r"Ġ?[0-9]+", text)]
        self._barred = [*self._model.generation_config.suppress_tokens, *digits]

    def readings(self, clips: Sequence[Spoken]) -> Iterator[tuple[int, Transcription]]:
        """Each clip's place in `clips`, and its reading. Too few lone words get none."""
        words = [place for place, clip in enumerate(clips) if clip.is_one_word]
        # Shuffled, or Whisper would know the next number without listening.
        random.Random(0).shuffle(words)
        rows = -(-len(words) // MOST_WORDS) if len(words) >= FEWEST_WORDS else 0
        for row in (words[first::rows] for first in range(rows)):
            heard = self.hear([clips[place].sound for place in row])
            shares = shared_out(heard, [clips[place].text for place in row])
            for place, share in zip(row, shares, strict=True):
                yield place, Transcription(clips[place], share)
        for place, clip in enumerate(clips):
            if not clip.is_one_word:
                yield place, Transcription(clip, self.hear([clip.sound]))

    def hear(self, sounds: Sequence[Sound]) -> str:
        features = self._processor(_in_a_row(sounds), sampling_rate=RATE, return_tensors="pt")
        tokens = self._model.generate(
            features.input_features,
            language=self._language,
            task="transcribe",
            suppress_tokens=self._barred,
            max_new_tokens=MOST_TOKENS,
        )
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()


def letters_of(text: str) -> str:
    """Spacing, case and punctuation cannot be heard."""
    return "".join(filter(str.isalnum, composed(text).casefold()))


def edit_distance(wanted: str, heard: str) -> int:
    above = list(range(len(heard) + 1))
    for row, letter in enumerate(wanted, start=1):
        costs = [row]
        for column, other in enumerate(heard):
            costs.append(
                min(above[column] + (letter != other), above[column + 1] + 1, costs[-1] + 1)
            )
        above = costs
    return above[-1]


def shared_out(heard: str, words: Sequence[str]) -> list[str]:
    """Which of the letters heard in a row of words fall to each word."""
    owners = [place for place, word in enumerate(words) for _ in letters_of(word)]
    wanted, letters = letters_of("".join(words)), letters_of(heard)
    shares = [""] * len(words)
    matcher = difflib.SequenceMatcher(None, wanted, letters, autojunk=False)
    for _, start, stop, heard_start, heard_stop in matcher.get_opcodes() if owners else ():
        for step, letter in enumerate(letters[heard_start:heard_stop]):
            shares[owners[max(min(start + step, stop - 1), 0)]] += letter
    return shares


def _sounded(text: str) -> str:
    return re.sub("[가-힣]+", lambda hangul: as_heard(hangul[0]), letters_of(text))


def _in_a_row(sounds: Sequence[Sound]) -> Samples:
    pause = np.zeros(round(PAUSE_SECONDS * RATE), dtype=np.float32)
    resampled = (soxr.resample(sound.samples, sound.rate, RATE) for sound in sounds)
    return np.concatenate([part for samples in resampled for part in (pause, samples)])

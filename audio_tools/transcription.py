"""Transcribes clips with Whisper, to find those that a person should check first."""

import difflib
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import soxr

from audio_tools.engines.engine import import_from_extra, reporting_download_errors
from audio_tools.engines.hangul import phonetic_spelling
from audio_tools.hashes import normalize_nfc
from audio_tools.sound import Samples, Sound

MODEL = "openai/whisper-small"
RATE = 16_000
PAUSE_SECONDS = 0.4
MAX_TOKENS = 96
MIN_BATCH_WORDS, MAX_BATCH_WORDS = 3, 15
"""Whisper invents a sentence when given one short word, so single words are joined in batches."""


@dataclass(frozen=True)
class SpokenClip:
    text: str
    sound: Sound

    @property
    def is_one_word(self) -> bool:
        return len(self.text.split()) == 1


@dataclass(frozen=True)
class Transcription:
    spoken: SpokenClip
    heard: str

    @property
    def letters(self) -> int:
        return len(letters_of(self.spoken.text))

    @property
    def edit_count(self) -> int:
        return edit_distance(letters_of(self.spoken.text), letters_of(self.heard))

    @property
    def sounds_different(self) -> bool:
        """Compares pronunciation rather than spelling, since 떼어 and 때어 sound the same."""
        return _phonetic(self.spoken.text) != _phonetic(self.heard)


class Transcriber:
    def __init__(self, language: str) -> None:
        transformers = import_from_extra("transformers", "voice")
        transformers.logging.set_verbosity_error()
        with reporting_download_errors(MODEL, "check the connection, or leave out --asr"):
            self._processor = transformers.WhisperProcessor.from_pretrained(MODEL)
            self._model = transformers.WhisperForConditionalGeneration.from_pretrained(MODEL)
        self._language = language
        # Suppress digits: "5" could be read 다섯 or 오, and only one of them is right.
        vocabulary = self._processor.tokenizer.get_vocab()
        digits = [token for text, token in vocabulary.items() if re.fullmatch(r"Ġ?[0-9]+", text)]
        self._suppressed_tokens = [*self._model.generation_config.suppress_tokens, *digits]

    def transcriptions(self, clips: Sequence[SpokenClip]) -> Iterator[tuple[int, Transcription]]:
        """Yields each clip's index and transcription.

        One-word clips are skipped if there are fewer than `MIN_BATCH_WORDS` of them.
        """
        words = [index for index, clip in enumerate(clips) if clip.is_one_word]
        # Shuffled, or Whisper could predict the next number without listening.
        random.Random(0).shuffle(words)
        batch_count = -(-len(words) // MAX_BATCH_WORDS) if len(words) >= MIN_BATCH_WORDS else 0
        for batch in (words[first::batch_count] for first in range(batch_count)):
            heard = self.transcribe([clips[index].sound for index in batch])
            aligned = align_to_words(heard, [clips[index].text for index in batch])
            for index, text in zip(batch, aligned, strict=True):
                yield index, Transcription(clips[index], text)
        for index, clip in enumerate(clips):
            if not clip.is_one_word:
                yield index, Transcription(clip, self.transcribe([clip.sound]))

    def transcribe(self, sounds: Sequence[Sound]) -> str:
        features = self._processor(_concatenate(sounds), sampling_rate=RATE, return_tensors="pt")
        tokens = self._model.generate(
            features.input_features,
            language=self._language,
            task="transcribe",
            suppress_tokens=self._suppressed_tokens,
            max_new_tokens=MAX_TOKENS,
        )
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()


def letters_of(text: str) -> str:
    """The text without spacing, case and punctuation, none of which can be heard."""
    return "".join(filter(str.isalnum, normalize_nfc(text).casefold()))


def edit_distance(expected: str, heard: str) -> int:
    previous_row = list(range(len(heard) + 1))
    for row, letter in enumerate(expected, start=1):
        costs = [row]
        for column, other in enumerate(heard):
            costs.append(
                min(
                    previous_row[column] + (letter != other),
                    previous_row[column + 1] + 1,
                    costs[-1] + 1,
                )
            )
        previous_row = costs
    return previous_row[-1]


def align_to_words(heard: str, words: Sequence[str]) -> list[str]:
    """Splits the transcription of a batch into the letters that belong to each word."""
    owners = [index for index, word in enumerate(words) for _ in letters_of(word)]
    expected, letters = letters_of("".join(words)), letters_of(heard)
    aligned = [""] * len(words)
    matcher = difflib.SequenceMatcher(None, expected, letters, autojunk=False)
    for _, start, stop, heard_start, heard_stop in matcher.get_opcodes() if owners else ():
        for step, letter in enumerate(letters[heard_start:heard_stop]):
            aligned[owners[max(min(start + step, stop - 1), 0)]] += letter
    return aligned


def _phonetic(text: str) -> str:
    return re.sub("[가-힣]+", lambda hangul: phonetic_spelling(hangul[0]), letters_of(text))


def _concatenate(sounds: Sequence[Sound]) -> Samples:
    pause = np.zeros(round(PAUSE_SECONDS * RATE), dtype=np.float32)
    resampled = (soxr.resample(sound.samples, sound.rate, RATE) for sound in sounds)
    return np.concatenate([part for samples in resampled for part in (pause, samples)])

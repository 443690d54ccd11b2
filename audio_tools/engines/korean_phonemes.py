"""Converts a Korean sentence to input for MBROLA's `hn1` voice: phonemes with length and pitch."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from audio_tools.engines.hangul import NO_ONSET, ONSETS, VOWELS, Syllable, pronounce

_ONSET_PHONEMES = r"k k_> n t t_> 4 m p p_> s s_> - ts\ ts\_> ts\_h k_h t_h p_h h"
_VOWEL_PHONEMES = r"a E ja jE V e jV je o wa wE we jo u wV we wi ju M M\i i"
_ONSET = dict(zip(ONSETS, _ONSET_PHONEMES.split(), strict=True))
_VOWEL = dict(zip(VOWELS, _VOWEL_PHONEMES.split(), strict=True))
_FINAL = {"ㄱ": "k_}", "ㄴ": "n_}", "ㄷ": "t_}", "ㄹ": "l_}", "ㅁ": "m_}", "ㅂ": "p_}", "ㅇ": "N"}
_VOICED = {"ㄱ": "g", "ㄷ": "d", "ㅂ": "b", "ㅈ": "dz\\"}
# At the start of a word, Seoul speakers say these breathy and low. hn1's plain stops have such a
# faint burst that 다섯 is heard as 아섯, so the aspirated ones are used.
_AFTER_SILENCE = {"ㄱ": "k_h", "ㄷ": "t_h"}
_SILENCE = "_"

# Each length was tuned separately for what Whisper understands best; see docs/voice.md.
_ONSET_MS = {
    **dict.fromkeys("ㄴㅁ", 90),
    **dict.fromkeys("ㄱㄷㅂㅅㅈㅎ", 70),
    **dict.fromkeys("ㄲㄸㅃㅉㅊㅋㅌㅍㅆ", 125),
    "ㄹ": 40,
}
_VOICED_MS = 50
_OPEN_VOWEL_MS = 110
_CLOSED_VOWEL_MS = 90
_GLIDE_MS = 55
_FINAL_MS = 75
_WORD_END_STRETCH = 1.3
_PHRASE_END_STRETCH = 1.7
_EDGE_MS = 80
_PAUSE_MS = 220
_BREAK_MS = 50
"""The pause after a word that ends in a vowel, as in speech to a small child."""

# In semitones. A Seoul word rises to its last syllable, from a low start unless it opens with
# one of these strong consonants; the sentence as a whole drifts down.
_HIGH_ONSETS = "ㄲㄸㅃㅉㅊㅋㅌㅍㅅㅆㅎ"
_HIGH = 2.5
_DRIFT = -2.5
_ENDING = {"?": 5.0, ",": 1.0}
_FALL = -3.5


@dataclass(frozen=True)
class _Phoneme:
    name: str
    milliseconds: float
    semitones: tuple[float, float] | None = None


def mbrola_input(text: str, pitch_hz: float, slowness: float) -> str:
    """MBROLA's input for `text`. Raises ValueError for anything but Hangul and punctuation."""
    phonemes = [_Phoneme(_SILENCE, _EDGE_MS)]
    for words, mark in re.findall(r"([^.,!?\s][^.,!?]*)([.,!?]?)", text):
        phonemes += [*_phrase(pronounce(words), mark), _Phoneme(_SILENCE, _PAUSE_MS)]
    phonemes[-1] = _Phoneme(_SILENCE, _EDGE_MS)
    return "".join(_format_phoneme(phoneme, pitch_hz, slowness) for phoneme in phonemes)


def _phrase(syllables: list[Syllable], mark: str) -> Iterator[_Phoneme]:
    for index, syllable in enumerate(syllables):
        before = syllables[index - 1] if index else None
        after = syllables[index + 1] if index + 1 < len(syllables) else None
        ends_word = after is not None and after.starts_word
        is_high = ends_word or (syllable.starts_word and syllable.onset in _HIGH_ONSETS)
        tone = _HIGH * is_high + _DRIFT * index / len(syllables)
        glide = (tone, tone if after else tone + _ENDING.get(mark, _FALL))
        stretch = _PHRASE_END_STRETCH if after is None else _WORD_END_STRETCH if ends_word else 1

        if before and syllable.starts_word and not before.final:
            yield _Phoneme(_SILENCE, _BREAK_MS)
            before = None
        if syllable.onset != NO_ONSET:
            name = _onset(syllable, before)
            yield _Phoneme(
                name, _VOICED_MS if name in _VOICED.values() else _ONSET_MS[syllable.onset]
            )
        yield _Phoneme(_VOWEL[syllable.vowel], _vowel_ms(syllable) * stretch, glide)
        if syllable.final:
            yield _Phoneme(_FINAL[syllable.final], _FINAL_MS * stretch)


def _onset(syllable: Syllable, before: Syllable | None) -> str:
    onset = syllable.onset
    if onset == "ㅅ" and syllable.vowel == "ㅣ":
        # hn1 has no recording of this soft s after silence; the tense one is nearest.
        return "s\\" if before else "s_>"
    if before is None:
        return _AFTER_SILENCE.get(onset, _ONSET[onset])
    if onset == "ㄹ" and before.final == "ㄹ":
        return "l"
    # After a stop these onsets are already tense, so a plain one follows a vowel, ㄹ or a nasal.
    return _VOICED.get(onset, _ONSET[onset])


def _vowel_ms(syllable: Syllable) -> int:
    has_glide = len(_VOWEL[syllable.vowel]) > 1
    return (_CLOSED_VOWEL_MS if syllable.final else _OPEN_VOWEL_MS) + _GLIDE_MS * has_glide


def _format_phoneme(phoneme: _Phoneme, pitch_hz: float, slowness: float) -> str:
    line = f"{phoneme.name} {phoneme.milliseconds * slowness:.0f}"
    if phoneme.semitones:
        start, end = (pitch_hz * 2 ** (semitones / 12) for semitones in phoneme.semitones)
        line += f" 20 {start:.0f} 90 {end:.0f}"
    return line + "\n"

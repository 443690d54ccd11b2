"""Composes Hangul syllables from keystrokes, by the standard two-set (두벌식) layout.

The game does this itself because pyglet turns the system's input method off on Linux.
"""

import re
import unicodedata

INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
FINALS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"
FIRST_INITIAL, FIRST_VOWEL, FIRST_FINAL = 0x1100, 0x1161, 0x11A8
"""Where each begins among Unicode's conjoining jamo, which normalise to syllables."""

LAYOUT = dict(
    zip(
        "qwertyuiopasdfghjklzxcvbnmQWERTOP",
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ",
        strict=True,
    )
)
DOUBLE_VOWELS = {
    "ㅗㅏ": "ㅘ", "ㅗㅐ": "ㅙ", "ㅗㅣ": "ㅚ", "ㅜㅓ": "ㅝ", "ㅜㅔ": "ㅞ", "ㅜㅣ": "ㅟ",
    "ㅡㅣ": "ㅢ",
}  # fmt: skip
DOUBLE_FINALS = {
    "ㄱㅅ": "ㄳ", "ㄴㅈ": "ㄵ", "ㄴㅎ": "ㄶ", "ㄹㄱ": "ㄺ", "ㄹㅁ": "ㄻ", "ㄹㅂ": "ㄼ",
    "ㄹㅅ": "ㄽ", "ㄹㅌ": "ㄾ", "ㄹㅍ": "ㄿ", "ㄹㅎ": "ㅀ", "ㅂㅅ": "ㅄ",
}  # fmt: skip

_VOWEL = f"{'|'.join(DOUBLE_VOWELS)}|[{VOWELS}]"
_FINAL = f"{'|'.join(DOUBLE_FINALS)}|[{FINALS}]"
# A consonant that a vowel follows starts the next syllable.
_SYLLABLE = re.compile(f"([{INITIALS}])?({_VOWEL})(?(1)(?:({_FINAL})(?![{VOWELS}]))?)")
_PLAIN_JAMO = {
    first + index: jamo
    for first, kind in ((FIRST_INITIAL, INITIALS), (FIRST_VOWEL, VOWELS), (FIRST_FINAL, FINALS))
    for index, jamo in enumerate(kind)
}


def jamo_on_key(letter: str) -> str:
    """The jamo on this Latin letter's key. Anything else is returned as it is."""
    return LAYOUT.get(letter) or LAYOUT.get(letter.lower(), letter)


def is_jamo(letter: str) -> bool:
    return letter in INITIALS or letter in VOWELS


def compose(jamo: str) -> str:
    """For example, "ㅎㅏㄴㅡㄹ" gives "하늘". Jamo that make no syllable stay as they are."""
    return _SYLLABLE.sub(_syllable, jamo)


def spell_out(letter: str) -> str:
    """A syllable as its jamo, and an accented letter as the letter and its accents."""
    return unicodedata.normalize("NFD", letter).translate(_PLAIN_JAMO)


def _syllable(match: re.Match[str]) -> str:
    initial, vowel, final = match.groups()
    vowel = DOUBLE_VOWELS.get(vowel, vowel)
    if not initial:
        return vowel
    codes = [FIRST_INITIAL + INITIALS.index(initial), FIRST_VOWEL + VOWELS.index(vowel)]
    if final:
        codes.append(FIRST_FINAL + FINALS.index(DOUBLE_FINALS.get(final, final)))
    return unicodedata.normalize("NFC", "".join(map(chr, codes)))

"""Converts Korean spelling to pronunciation: 다섯에서 둘을 is said 다서세서 두를.

Only the regular sound changes between neighbouring syllables are applied. Those that depend on
grammar (열 개 is said 열 깨) cannot be derived from the letters, and go in a line's `pronounced`.
"""

from dataclasses import dataclass, replace

ONSETS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ"
VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ"
# A double final is written as its two letters, because they separate before a vowel.
FINALS = (
    *(
        "",
        "ㄱ",
        "ㄲ",
        "ㄱㅅ",
        "ㄴ",
        "ㄴㅈ",
        "ㄴㅎ",
        "ㄷ",
        "ㄹ",
        "ㄹㄱ",
        "ㄹㅁ",
        "ㄹㅂ",
        "ㄹㅅ",
        "ㄹㅌ",
    ),
    *("ㄹㅍ", "ㄹㅎ", "ㅁ", "ㅂ", "ㅂㅅ", "ㅅ", "ㅆ", "ㅇ", "ㅈ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ"),
)
NO_ONSET = "ㅇ"

# A syllable can end in only seven sounds.
_NEUTRALISED_FINALS = {
    **dict.fromkeys(("ㄲ", "ㅋ", "ㄱㅅ", "ㄹㄱ"), "ㄱ"),
    **dict.fromkeys(("ㄴㅈ", "ㄴㅎ"), "ㄴ"),
    **dict.fromkeys("ㅅㅆㅈㅊㅌㅎ", "ㄷ"),
    **dict.fromkeys(("ㄹㅂ", "ㄹㅅ", "ㄹㅌ", "ㄹㅎ"), "ㄹ"),
    **dict.fromkeys(("ㅍ", "ㅂㅅ", "ㄹㅍ"), "ㅂ"),
    "ㄹㅁ": "ㅁ",
}
_ASPIRATED = {"ㄱ": "ㅋ", "ㄷ": "ㅌ", "ㅂ": "ㅍ", "ㅈ": "ㅊ"}
_TENSE = {"ㄱ": "ㄲ", "ㄷ": "ㄸ", "ㅂ": "ㅃ", "ㅅ": "ㅆ", "ㅈ": "ㅉ"}
_NASAL = {"ㄱ": "ㅇ", "ㄷ": "ㄴ", "ㅂ": "ㅁ"}
_PALATAL = {"ㄷ": "ㅈ", "ㅌ": "ㅊ"}
_MERGED = {"ㅐ": "ㅔ", "ㅒ": "ㅖ", "ㅙ": "ㅞ", "ㅚ": "ㅞ"}


@dataclass(frozen=True)
class Syllable:
    onset: str
    vowel: str
    final: str
    starts_word: bool = False

    @classmethod
    def of(cls, character: str, starts_word: bool = False) -> "Syllable":
        if not "가" <= character <= "힣":
            raise ValueError(f"{character!r} is not a Hangul syllable")
        rest, final = divmod(ord(character) - ord("가"), len(FINALS))
        onset, vowel = divmod(rest, len(VOWELS))
        return cls(ONSETS[onset], VOWELS[vowel], FINALS[final], starts_word)

    def __str__(self) -> str:
        opening = ONSETS.index(self.onset) * len(VOWELS) + VOWELS.index(self.vowel)
        return chr(ord("가") + opening * len(FINALS) + FINALS.index(self.final))


def pronounce(phrase: str) -> list[Syllable]:
    """The pronounced syllables of a phrase that is said without a pause."""
    syllables = [
        Syllable.of(character, starts_word=index == 0)
        for word in phrase.split()
        for index, character in enumerate(word)
    ]
    for index in range(1, len(syllables)):
        left, right = syllables[index - 1], syllables[index]
        final, onset = _apply_sound_changes(left.final, right)
        syllables[index - 1], syllables[index] = (
            replace(left, final=final),
            replace(right, onset=onset),
        )
    return [replace(syllable, final=_neutralise(syllable.final)) for syllable in syllables]


def phonetic_spelling(phrase: str) -> str:
    """One spelling for all phrases that sound alike in Seoul speech, where ㅐ merges with ㅔ."""
    syllables = pronounce(phrase)
    return "".join(
        str(replace(each, vowel=_MERGED.get(each.vowel, each.vowel))) for each in syllables
    )


def _neutralise(final: str) -> str:
    return _NEUTRALISED_FINALS.get(final, final)


def _apply_sound_changes(final: str, following: Syllable) -> tuple[str, str]:
    """The final and the following onset, after they have affected each other."""
    onset = following.onset
    if following.starts_word:
        final = _neutralise(final)
    if onset == NO_ONSET:
        return _link_to_vowel(final, following)
    if final.endswith("ㅎ") and onset in _TENSE:
        return final[:-1], _ASPIRATED.get(onset, _TENSE[onset])
    if onset == "ㅎ" and final[-1:] in _ASPIRATED:
        return final[:-1], _ASPIRATED[final[-1]]
    return _assimilate(_neutralise(final), onset)


def _link_to_vowel(final: str, following: Syllable) -> tuple[str, str]:
    """Before a vowel, a final's last letter becomes the next syllable's onset."""
    final = final.removesuffix("ㅎ")
    if final in ("", "ㅇ"):
        return final, NO_ONSET
    stays, moves = final[:-1], final[-1]
    if stays and moves == "ㅅ":
        moves = "ㅆ"
    if following.vowel in "ㅣㅕ" and not following.starts_word:
        moves = _PALATAL.get(moves, moves)
    return stays, moves


def _assimilate(final: str, onset: str) -> tuple[str, str]:
    if {final, onset} == {"ㄴ", "ㄹ"}:
        return "ㄹ", "ㄹ"
    if onset == "ㄹ" and final not in ("", "ㄹ"):
        onset = "ㄴ"
    if final not in _NASAL:
        return final, onset
    if onset in "ㄴㅁ":
        return _NASAL[final], onset
    if onset == "ㅎ":
        return "", _ASPIRATED[final]
    return final, _TENSE.get(onset, onset)

"""How long a line should take, said slowly to a child."""

import re

from audio_tools.hashes import normalize_nfc

SECONDS_PER_SYLLABLE = 0.22
SECONDS_PER_PHRASE = 0.25
"""A phrase's last syllable is drawn out, and a pause follows."""

_SYLLABLE = re.compile(r"[가-힣0-9]|[aeiouy]+", re.IGNORECASE)
_PHRASE = re.compile(r"\w[^.,!?]*")


def expected_seconds(text: str) -> float:
    text = normalize_nfc(text)
    syllables, phrases = len(_SYLLABLE.findall(text)), len(_PHRASE.findall(text))
    return max(syllables, 1) * SECONDS_PER_SYLLABLE + phrases * SECONDS_PER_PHRASE

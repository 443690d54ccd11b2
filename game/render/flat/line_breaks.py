"""Where a line of text may be broken: at spaces, and between the letters of scripts with none."""

import re
import unicodedata
from collections.abc import Iterator

BREAKING_SPACE = re.compile(r"[^\S\u00a0\u202f]+")

UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f]"
)
"""Thai, Lao, Burmese, Khmer, Japanese and Chinese. Korean has spaces."""

NEVER_FIRST = frozenset("ーぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ々ゝゞヽヾ〜")
NEVER_FIRST_CATEGORIES = ("Po", "Pe", "Pf", "Mn", "Mc")
"""Stops, closing brackets and quotes, and marks that belong to the letter before."""
NEVER_LAST_CATEGORIES = ("Ps", "Pi")


def pieces_of(text: str) -> Iterator[tuple[str, str]]:
    """Each part that stays on one line, after the space, if any, that joins it to the last."""
    for word in filter(None, BREAKING_SPACE.split(text)):
        start, joint = 0, " "
        for at in range(1, len(word)) if UNSPACED.search(word) else ():
            if _can_break(word[at - 1], word[at]):
                yield joint, word[start:at]
                start, joint = at, ""
        yield joint, word[start:]


def _can_break(before: str, after: str) -> bool:
    return (
        UNSPACED.search(before + after) is not None
        and not before.isdigit()
        and after not in NEVER_FIRST
        and unicodedata.category(after) not in NEVER_FIRST_CATEGORIES
        and unicodedata.category(before) not in NEVER_LAST_CATEGORIES
    )

"""Expands a voice catalog's patterns to whole sentences. The format is in docs/voice.md."""

import operator
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from game.content.diagnostics import did_you_mean
from game.content.document import Document
from game.content.plurals import SINGULAR_AND_PLURAL, PluralRules
from game.content.positions import Pointer

MOST_LINES = 500
"""From one pattern."""
LARGEST_NUMBER = 100
LONGEST_TEXT = 200

PARTICLES = ("이랑/랑", "을/를", "이/가", "은/는", "으로/로", "이야/야", "과/와", "이에요/예요")
"""The form that follows a consonant, then the form that follows a vowel."""

_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
}
_COMPARISONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}
_SENTENCE_STARTS = ("", ". ", "! ", "? ")
_FINALS = 28
"""Unicode lists each Hangul syllable with no final consonant, and then with each of 27."""
_RIEUL = 8
"""The index of the final ㄹ, which takes 로 as a vowel does."""

BLANK = re.compile(r"\{([^{}]*)\}")

Values = dict[str, int]
"""One line's numbers, by name."""
NumberWords = Mapping[str, Sequence[str]]
Sentence = tuple[str, str, str | None]
"""A line's id, its text, and its respelling if that differs."""


class BadPatternError(Exception):
    def __init__(self, message: str, advice: str) -> None:
        super().__init__(message)
        self.advice = advice


def expand_pattern(
    document: Document, index: int, plurals: PluralRules = SINGULAR_AND_PLURAL
) -> list[Sentence] | None:
    """The sentences of one of the catalog's `patterns`. None, with a diagnostic, if it is wrong."""
    pattern: dict[str, Any] = document.data["patterns"][index]
    words: NumberWords = document.data.get("numberWords", {})
    rows: list[Values] = [{}]
    at: Pointer = ()
    try:
        for step, definition in enumerate(pattern["for"]):
            at = ("for", step)
            rows = _with_number(definition, rows)
        if "when" in pattern:
            at = ("when",)
            rows = _filtered(pattern["when"], rows)
        at = ("id",)
        ids = _ids(pattern["id"], rows)
        at = ("text",)
        texts = _texts(pattern["text"], rows, words, plurals)
        at = ("pronounced",)
        respelt = (
            _texts(pattern["pronounced"], rows, words, plurals)
            if "pronounced" in pattern
            else texts
        )
    except BadPatternError as error:
        document.error(("patterns", index, *at), "bad-pattern", str(error), error.advice)
        return None
    return [
        (name, text, None if sound == text else sound)
        for name, text, sound in zip(ids, texts, respelt, strict=True)
    ]


def _with_number(definition: str, rows: list[Values]) -> list[Values]:
    """Each row with each value of one more number, such as `b = a to 10` or `sum = a + b`."""
    name, equals, bounds = (part.strip() for part in definition.partition("="))
    if not (equals and _is_name(name)):
        advice = 'write it as "a = 1 to 10" or "sum = a + b", with a name in small letters'
        raise BadPatternError("this does not name a number", advice)
    if name in rows[0]:
        raise BadPatternError(f'there is already a number "{name}"', "give this one another name")
    first, to, last = bounds.partition(" to ")
    lows = _calculated(first, rows)
    highs = _calculated(last, rows) if to else lows
    if min(lows) < 0 or max(highs) > LARGEST_NUMBER:
        message = f'"{name}" would be {min(lows) if min(lows) < 0 else max(highs)}'
        raise BadPatternError(message, f"keep each number from 0 to {LARGEST_NUMBER}")
    longer = [
        {**row, name: value}
        for row, low, high in zip(rows, lows, highs, strict=True)
        for value in range(low, high + 1)
    ]
    if len(longer) > MOST_LINES:
        raise BadPatternError(f"this makes over {MOST_LINES} lines", "use smaller ranges")
    if not longer:
        raise BadPatternError("this range is empty", "put the smaller number first")
    return longer


def _filtered(condition: str, rows: list[Values]) -> list[Values]:
    for sign, holds in _COMPARISONS.items():
        if sign in condition and sum(map(condition.count, _COMPARISONS)) == 1:
            left, right = (_calculated(side, rows) for side in condition.split(sign))
            if kept := [
                row for row, *sides in zip(rows, left, right, strict=True) if holds(*sides)
            ]:
                return kept
            raise BadPatternError("this is never true", "correct it, or remove the pattern")
    raise BadPatternError("this is not a comparison", 'use one of =, < and >, as in "left > 0"')


def _calculated(expression: str, rows: list[Values]) -> list[int]:
    """The value in each row of a number, a name, or two of those with a sign between them."""
    for sign, calculate in _OPERATORS.items():
        left, found, right = expression.partition(sign)
        if found:
            try:
                return list(map(calculate, _term(left, rows), _term(right, rows)))
            except ZeroDivisionError:
                raise BadPatternError("this divides by zero", "start the range at 1") from None
    return _term(expression, rows)


def _term(term: str, rows: list[Values]) -> list[int]:
    term = term.strip()
    if term.isdecimal():
        return [int(term)] * len(rows)
    if not _is_name(term):
        advice = 'use a number, a name, or two of them with one of + - * / %, as in "whole - 1"'
        raise BadPatternError(f'"{term}" cannot be calculated', advice)
    _check_known(term, rows[0])
    return [row[term] for row in rows]


def _is_name(text: str) -> bool:
    return text.isascii() and text.isalpha() and text.islower()


def _check_known(name: str, names: Collection[str]) -> None:
    if name not in names:
        advice = did_you_mean(name, names) or 'define it in "for", before it is used'
        raise BadPatternError(f'there is no number "{name}"', advice)


def _ids(template: str, rows: list[Values]) -> list[str]:
    for name in BLANK.findall(template):
        _check_known(name, rows[0])
    ids = [template.format_map(row) for row in rows]
    if len(set(ids)) < len(ids):
        advice = 'put each number that has a range into it, as in "sum_{a}_{b}"'
        raise BadPatternError("several lines would have the same id", advice)
    return ids


def _texts(
    template: str, rows: list[Values], words: NumberWords, plurals: PluralRules
) -> list[str]:
    """Fills one blank at a time in all the lines, which keeps start-up quick."""
    start, *rest = BLANK.split(template)
    if not {"{", "}"}.isdisjoint(start + "".join(rest)):
        raise BadPatternError("a brace has no partner", "write each blank as {name}")
    texts = [start] * len(rows)
    for blank, after in zip(rest[::2], rest[1::2], strict=True):
        fillings = _fillings(blank, texts, rows, words, plurals)
        texts = [f"{text}{word}{after}" for text, word in zip(texts, fillings, strict=True)]
    if max(map(len, texts)) > LONGEST_TEXT:
        raise BadPatternError(f"a line would be over {LONGEST_TEXT} letters long", "shorten it")
    return texts


def _fillings(
    blank: str, texts: list[str], rows: list[Values], words: NumberWords, plurals: PluralRules
) -> list[str]:
    """What the blank becomes in each line, given that line's text so far."""
    name, _, form = blank.partition(":")
    if "/" in name:
        particles = {last: _particle(blank, last) for last in {text[-1:] for text in texts}}
        return [particles[text[-1:]] for text in texts]
    _check_known(name, rows[0])
    numbers = [row[name] for row in rows]
    if "/" in form:
        return _plural_forms(form.split("/"), numbers, plurals)
    form = form or "plain"
    if form not in words:
        advice = did_you_mean(form, words) or f'add a list "{form}" to "numberWords" in this file'
        raise BadPatternError(f'there are no "{form}" number words', advice)
    listed, largest = words[form], max(numbers)
    if largest >= len(listed):
        message = f'"{name}" reaches {largest}, but the "{form}" words end at {len(listed) - 1}'
        raise BadPatternError(message, 'add to "numberWords", whose lists start at zero')
    if texts[0][-2:] in _SENTENCE_STARTS:
        listed = [word.capitalize() for word in listed]
    return [listed[number] for number in numbers]


def _plural_forms(forms: list[str], numbers: list[int], plurals: PluralRules) -> list[str]:
    """There is one form for each of the language's categories, or else a singular and a plural."""
    rules = plurals if len(forms) == len(plurals.samples) else SINGULAR_AND_PLURAL
    if len(forms) != len(rules.samples):
        advice = f"write one for each of: {', '.join(plurals.samples)}"
        raise BadPatternError(f"the language does not have {len(forms)} plural forms", advice)
    by_category = dict(zip(rules.samples, forms, strict=True))
    return [by_category[rules.category_of(number)] for number in numbers]


def _particle(blank: str, syllable: str) -> str:
    """The form of the particle that follows this syllable."""
    if blank not in PARTICLES:
        advice = f"choose from {', '.join(PARTICLES)}; for a plural, write {{name:orb/orbs}}"
        raise BadPatternError(f'there is no particle "{blank}"', advice)
    if not "가" <= syllable <= "힣":
        advice = "put it straight after a Korean word, with no space"
        raise BadPatternError(f'the particle "{blank}" follows no Hangul syllable', advice)
    after_consonant, after_vowel = blank.split("/")
    final = (ord(syllable) - ord("가")) % _FINALS
    return after_vowel if not final or (final, after_vowel) == (_RIEUL, "로") else after_consonant

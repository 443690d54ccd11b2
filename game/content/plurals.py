"""A language's plural rules, in CLDR's notation, for whole numbers.

`authoring new language` copies the rules from Babel, so that the game need not ship it.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

CATEGORIES = ("zero", "one", "two", "few", "many", "other")

NUMBER_BLANKS = ("count", "total", "amount", "number", "value", "turns")
"""A text's plural form is chosen by the first of these blanks that it can have."""

LARGEST_SAMPLE = 200
"""Forms that only larger numbers take, such as the millions of Spanish, are never needed."""

_RANGE = r"[0-9]{1,9}(?:\.\.[0-9]{1,9})?"
_RELATION = (
    rf"\s*([nivwftce])\s*(?:%\s*([1-9][0-9]{{0,8}}))?\s*(!?=)\s*({_RANGE}(?:,\s*{_RANGE})*)\s*"
)


class Relation(NamedTuple):
    """Such as `n % 100 != 12..14`."""

    is_of_fraction: bool
    """Whether its operand is one that is 0 for every whole number."""
    modulus: int | None
    is_negated: bool
    ranges: tuple[range, ...]

    def holds(self, number: int) -> bool:
        operand = 0 if self.is_of_fraction else number
        operand = operand % self.modulus if self.modulus else operand
        return any(operand in each for each in self.ranges) != self.is_negated


Rule = tuple[tuple[Relation, ...], ...]
"""It holds if all the relations of any one group do."""


def rule_of(text: str) -> Rule:
    """Raises `ValueError` with the part that cannot be read. Samples after an @ are ignored."""
    groups = text.partition("@")[0].split(" or ")
    return tuple(tuple(map(_relation_of, group.split(" and "))) for group in groups)


def _relation_of(text: str) -> Relation:
    if not (match := re.fullmatch(_RELATION, text)):
        raise ValueError(text.strip())
    operand, modulus, sign, listed = match.groups()
    bounds = (each.split("..") for each in listed.split(","))
    ranges = tuple(range(int(ends[0]), int(ends[-1]) + 1) for ends in bounds)
    return Relation(operand not in "ni", int(modulus) if modulus else None, sign == "!=", ranges)


@dataclass(frozen=True)
class PluralRules:
    rules: Mapping[str, Rule]
    """By category. A number that fits none is `other`."""

    def category_of(self, number: int) -> str:
        for category, rule in self.rules.items():
            if any(all(each.holds(abs(number)) for each in group) for group in rule):
                return category
        return "other"

    @cached_property
    def samples(self) -> Mapping[str, list[int]]:
        """The small numbers of each category that has any, in the order of `CATEGORIES`."""
        found: dict[str, list[int]] = {category: [] for category in CATEGORIES}
        for number in range(LARGEST_SAMPLE):
            found[self.category_of(number)].append(number)
        return {category: numbers for category, numbers in found.items() if numbers}


ONE_FORM = PluralRules({})
SINGULAR_AND_PLURAL = PluralRules({"one": rule_of("n = 1")})


class PluralText(str):
    """A text with a form for each plural category. As a plain string, it is the last form."""

    forms: Mapping[str, str]
    rules: PluralRules

    @classmethod
    def of(cls, forms: Mapping[str, str], rules: PluralRules) -> "PluralText":
        text = cls(forms[max(forms, key=CATEGORIES.index)])
        text.forms, text.rules = forms, rules
        return text


def number_blank(blanks: Collection[str]) -> str | None:
    return next((name for name in NUMBER_BLANKS if name in blanks), None)


def form_of(text: str, blanks: Mapping[str, object]) -> str:
    """The form that fits these values. An amount that is no number takes the last form."""
    if not isinstance(text, PluralText):
        return text
    digits = str(blanks.get(number_blank(blanks) or "")).lstrip("+-")
    category = text.rules.category_of(int(digits)) if digits.isdecimal() else "other"
    return text.forms.get(category, text)

"""Counts, lists and sums as the commands' messages write them."""

from collections.abc import Iterable, Sequence


def pluralize(count: int, noun: str) -> str:
    plural = "parties" if noun == "party" else f"{noun}s"
    return f"{count} {noun if count == 1 else plural}"


def first_few(names: Sequence[str], most: int = 3) -> str:
    """Such as "a, b, c and 4 more"."""
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest} more" if rest > 0 else "")


def as_sum(numbers: Iterable[int]) -> str:
    return " + ".join(map(str, numbers))

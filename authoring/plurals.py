"""Formats a count with a singular or plural English noun, for messages."""


def pluralize(count: int, noun: str) -> str:
    plural = "parties" if noun == "party" else f"{noun}s"
    return f"{count} {noun if count == 1 else plural}"

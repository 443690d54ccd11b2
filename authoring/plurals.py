"""Formats a count with a singular or plural English noun, for messages."""


def pluralize(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"

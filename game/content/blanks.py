"""Checks the braces of a text, which the game fills in."""

from collections.abc import Collection
from string import Formatter

from game.content.document import Document
from game.content.positions import Pointer


def blanks_in(text: str) -> list[str]:
    """The names in its braces, in order. Empty, if the braces do not pair."""
    try:
        return list(dict.fromkeys(name for _, name, _, _ in Formatter().parse(text) if name))
    except ValueError:
        return []


def can_fill(text: str, blanks: Collection[str], formats: Collection[str] = ()) -> bool:
    """`formats` are what may follow a colon in the braces."""
    try:
        return all(
            name is None or (name in blanks and spec in ("", *formats) and not conversion)
            for _, name, spec, conversion in Formatter().parse(text)
        )
    except ValueError:
        return False


def check_blanks(
    document: Document, at: Pointer, blanks: Collection[str], formats: Collection[str] = ()
) -> None:
    if not can_fill(document.value(at), blanks, formats):
        allowed = ", ".join(f"{{{name}}}" for name in blanks) or "nothing"
        message = "the game cannot fill in these braces"
        document.error(at, "bad-blank", message, f"this text may use {allowed}")

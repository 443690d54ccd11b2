"""Checks the braces of a text, which the game fills in."""

from collections.abc import Collection
from string import Formatter

from game.content.document import Document
from game.content.positions import Pointer


def check_blanks(
    document: Document, at: Pointer, blanks: Collection[str], formats: Collection[str] = ()
) -> None:
    """`formats` are what may follow a colon in the braces."""
    try:
        is_valid = all(
            name is None or (name in blanks and spec in ("", *formats) and not conversion)
            for _, name, spec, conversion in Formatter().parse(document.value(at))
        )
    except ValueError:
        is_valid = False
    if not is_valid:
        allowed = ", ".join(f"{{{name}}}" for name in blanks) or "nothing"
        message = "the game cannot fill in these braces"
        document.error(at, "bad-blank", message, f"this text may use {allowed}")

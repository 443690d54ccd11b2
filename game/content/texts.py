"""Checks that a table of texts has the keys that the game asks for, and no others."""

from collections.abc import Collection

from game.content.diagnostics import did_you_mean, nearest
from game.content.document import Document
from game.content.schema import MOST_FAULTS


def check_keys(document: Document, section: str, keys: Collection[str]) -> None:
    """A misspelt key is one error, not a missing text and a spare one."""
    given = document.data[section]
    missing = [key for key in keys if key not in given]
    inherited = [key for key in given if document.is_inherited((section, key))]
    for key in [key for key in given if key not in keys][:MOST_FAULTS]:
        place = document.place_of_key((section, key))
        if meant := nearest(key, missing):
            missing.remove(meant)
            message = f'the game has no text "{key}"'
            document.report.error(place, "unknown-text", message, f'did you mean "{meant}"?')
        else:
            advice = did_you_mean(key, inherited) or "remove it"
            document.report.warning(place, "unused", "nothing shows this text", advice)
    if missing:
        named = ", ".join(f'"{key}"' for key in missing)
        advice = "copy from the same file of the game's own content"
        document.key_error((section,), "unknown-text", f"there is no text for {named}", advice)

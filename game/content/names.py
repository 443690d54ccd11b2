"""Picks the language of a name, or of any other text that a definition holds."""

from collections.abc import Iterable

from game.rules.battle.sheets import Name


def name_in(name: Name, languages: Iterable[str], otherwise: str) -> str:
    """In the first of these languages that has it, or else in any."""
    for language in languages:
        if language in name:
            return name[language]
    return next(iter(name.values()), otherwise)

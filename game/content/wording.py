"""All that is needed to put a battle or a run into words, in one language."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.content.battle.rules_text import RulesText
from game.content.words import Words
from game.rules.battle.encounter import Battlefield
from game.rules.battle.sheets import Name


@dataclass(frozen=True)
class Wording:
    language: str
    words: Words
    rules: RulesText

    def name(self, name: Name, otherwise: str) -> str:
        return name.get(self.language, otherwise)

    def battlefield(self, place: Battlefield) -> str:
        return f"{self.name(place.name, place.id)} - {run_on(self.rules.battlefield(place))}"


def run_on(lines: Iterable[str]) -> str:
    """Lines of rules text as one passage."""
    passage = " ".join(line if line.endswith((".", ":")) else f"{line}." for line in lines)
    return passage.removesuffix(".")

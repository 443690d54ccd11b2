"""All the text of one language: the screen's words, and the rules text of cards and perks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.content.battle.foe_shows import FoeShow
from game.content.battle.rules_text import RulesText
from game.content.expedition.run.text import RunText
from game.content.library import Content
from game.content.words import Language, Words
from game.rules.battle.encounter import Battlefield
from game.rules.battle.sheets import Name
from game.rules.expedition.run.perks import Perk


@dataclass(frozen=True)
class Wording:
    language: Language
    words: Words
    rules: RulesText
    run: RunText
    foe_shows: Mapping[str, FoeShow]
    """By unit id. `name` picks the language of a line."""

    @classmethod
    def of(cls, content: Content, language: Language) -> "Wording":
        battle, run = content.battle.text[language], content.expedition.text[language]
        return cls(language, content.words[language], battle, run, content.battle.foe_shows)

    def name(self, name: Name, otherwise: str) -> str:
        return name.get(self.language, otherwise)

    def battlefield(self, place: Battlefield) -> str:
        return f"{self.name(place.name, place.id)} - {paragraph_of(self.rules.battlefield(place))}"

    def perk(self, perk: Perk, rank: int) -> str:
        return paragraph_of(self.run.perk(perk, rank))


def paragraph_of(lines: Iterable[str]) -> str:
    """Joins lines of rules text with full stops."""
    passage = " ".join(line if line.endswith((".", ":")) else f"{line}." for line in lines)
    return passage.removesuffix(".")

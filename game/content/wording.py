"""All the text of one language: the screen's words, and the rules text of cards and perks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from game.content.battle.foe_shows import FoeShow
from game.content.battle.rules_text import RulesText
from game.content.expedition.run.text import RunText
from game.content.library import Content
from game.content.words import Words
from game.rules.battle.encounter import Battlefield
from game.rules.battle.sheets import Name
from game.rules.expedition.run.deeds import Deed
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.prizes import Prize
from game.rules.expedition.run.starting_party import StartingParty


@dataclass(frozen=True)
class Wording:
    language: str
    words: Words
    rules: RulesText
    run: RunText
    foe_shows: Mapping[str, FoeShow]
    """By unit id. `name` picks the language of a line."""
    parties: Mapping[str, StartingParty]

    @classmethod
    def of(cls, content: Content, language: str) -> "Wording":
        battle, run = content.battle.text[language], content.expedition.text[language]
        shows, parties = content.battle.foe_shows, content.expedition.rules.parties
        return cls(language, content.words[language], battle, run, shows, parties)

    def name(self, name: Name, otherwise: str) -> str:
        """In a fallback, or else in any of its languages, if it lacks this one."""
        return self.rules.named(name, otherwise)

    def battlefield(self, place: Battlefield) -> str:
        return f"{self.name(place.name, place.id)} - {paragraph_of(self.rules.battlefield(place))}"

    def deed(self, deed: Deed) -> str:
        party = self.parties.get(deed.party or "")
        return self.run.deed(deed, self.name(party.name, party.id) if party else "")

    def prize(self, prize: Prize) -> list[str]:
        return self.run.prize(prize)

    def perk(self, perk: Perk, rank: int) -> str:
        return paragraph_of(self.run.perk(perk, rank))


def paragraph_of(lines: Iterable[str]) -> str:
    """Joins lines of rules text with full stops."""
    return " ".join(with_full_stops(lines)).removesuffix(".")


def with_full_stops(lines: Iterable[str]) -> list[str]:
    return [line if line.endswith((".", ":", "。", "：")) else f"{line}." for line in lines]

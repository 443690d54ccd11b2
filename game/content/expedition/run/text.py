"""A run's rules text. A perk's is generated from its data, so the two always agree."""

from dataclasses import dataclass

from game.content.battle.phrases import Filler, Phrases, Sections, phrases_of
from game.content.battle.rules_text import RulesText
from game.content.diagnostics import Report
from game.content.layers import Layers
from game.rules.battle.encounter import Aid
from game.rules.expedition.run.deeds import Deed, DeedKind
from game.rules.expedition.run.outfitting import LARGEST_SMALL_FRIEND, SMALLEST_LARGE_FRIEND
from game.rules.expedition.run.perks import Modifier, Perk
from game.rules.expedition.run.refusal import Refusal

WORDED_REFUSALS = (
    Refusal.GATE_SHUT,
    Refusal.NO_MOVES_LEFT,
    Refusal.TOO_MANY_FRIENDS,
    Refusal.NOT_THE_PARTY,
    Refusal.STAGE_LOCKED,
    Refusal.TOO_DEAR,
    Refusal.TOP_RANK,
    Refusal.NOT_OWNED,
)
"""The refusals that a player can cause. The rest share the phrase of `NOT_NOW`."""

SECTIONS: Sections = {
    "modifiers": (Modifier, ("amount", "small", "large")),
    "moments": (("start", "landing", "wave", "every"), ("turns",)),
    "deeds": (DeedKind, ("count",)),
    "refusals": ([refusal.name.lower() for refusal in (*WORDED_REFUSALS, Refusal.NOT_NOW)], ()),
}


@dataclass(frozen=True)
class RunText:
    """In one language. Each list has short lines, not yet wrapped."""

    phrases: Phrases
    battle: RulesText

    def perk(self, perk: Perk, rank: int = 1) -> list[str]:
        """All that it does at that rank."""
        perk = perk.at(rank)
        friends = {"small": LARGEST_SMALL_FRIEND, "large": SMALLEST_LARGE_FRIEND}
        lines = [
            self._fill("modifiers", modifier, amount=f"{amount:+}", **friends)
            for modifier, amount in perk.modifiers.items()
        ]
        lines += self.aid(perk.aid, perk.needs_landing) if perk.aid else []
        return lines + self.battle.triggers(perk.triggers)

    def aid(self, aid: Aid, needs_landing: bool = False) -> list[str]:
        once = "landing" if needs_landing else "start"
        moment = "every" if aid.every else "wave" if aid.each_wave else once
        return [self._fill("moments", moment, turns=aid.every), *self.battle.effects(aid.effects)]

    def deed(self, deed: Deed) -> str:
        return self._fill("deeds", deed.kind, count=deed.at_least)

    def refusal(self, refusal: Refusal) -> str:
        worded = refusal if refusal in WORDED_REFUSALS else Refusal.NOT_NOW
        return self._fill("refusals", worded.name.lower())

    def _fill(self, section: str, key: str, **blanks: object) -> str:
        return Filler().format(self.phrases[section][key], **blanks)


def read_run_phrases(
    layers: Layers, language: str, letters: frozenset[str] | None, report: Report
) -> Phrases | None:
    document = layers.read(f"text/run/{language}.json", "run-text", report, texts=True)
    return phrases_of(document, letters, SECTIONS) if document else None

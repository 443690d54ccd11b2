"""A run's rules text. A perk's is generated from its data, so the two always agree."""

from dataclasses import dataclass

from game.content.battle.phrases import PARTICLES, Filler, Phrases, Sections, blanks_by_key
from game.content.battle.rules_text import RulesText
from game.content.plurals import form_of
from game.content.texts import TextFile
from game.rules.battle.encounter import Aid
from game.rules.expedition.run.deeds import Deed, DeedKind
from game.rules.expedition.run.moons import Hardship, Moon
from game.rules.expedition.run.outfitting import LARGEST_SMALL_FRIEND, SMALLEST_LARGE_FRIEND
from game.rules.expedition.run.perks import Modifier, Perk
from game.rules.expedition.run.prizes import FULL_HEALTH, CardChange, Prize
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.tales import Need

WORDED_REFUSALS = (
    Refusal.GATE_SHUT,
    Refusal.NO_MOVES_LEFT,
    Refusal.TOO_MANY_FRIENDS,
    Refusal.NOT_THE_PARTY,
    Refusal.NEED_NOT_MET,
    Refusal.STAGE_LOCKED,
    Refusal.TOO_DEAR,
    Refusal.TOP_RANK,
    Refusal.NOT_OWNED,
)
"""The refusals that a player can cause. The rest share the phrase of `NOT_NOW`."""

PRIZE_PHRASES = (
    *("nothing", "gainCoins", "loseCoins", "heal", "healFully", "hurt", "experience", "orb"),
    *("item", "card", "rareCard", "named", "draft", "rareDraft"),
)

SECTIONS: Sections = {
    "modifiers": (Modifier, ("amount", "small", "large")),
    "moments": (("start", "landing", "wave", "every"), ("turns",)),
    "deeds": (DeedKind, ("count", "party")),
    "hardships": (Hardship, ("amount",)),
    "prizes": ((*PRIZE_PHRASES, *CardChange), ("amount", "name")),
    "needs": (Need, ()),
    "refusals": ([refusal.name.lower() for refusal in (*WORDED_REFUSALS, Refusal.NOT_NOW)], ()),
}

RUN_PHRASES_FILE = TextFile("text/run/{}.json", "run-text", blanks_by_key(SECTIONS), PARTICLES)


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

    def deed(self, deed: Deed, party: str = "") -> str:
        """`party` is the name of the one that the deed is about, if any."""
        return self._fill("deeds", deed.kind, count=deed.at_least, party=party)

    def hardship(self, moon: Moon) -> str:
        return self._fill("hardships", moon.hardship, amount=moon.amount)

    def need(self, need: Need) -> str:
        return self._fill("needs", need)

    def prize(self, prize: Prize) -> list[str]:
        """For a prize that has been fitted to the party. What it costs comes first."""
        named = (self.battle.named(each.name, each.id) for each in (prize.perk, prize.card) if each)
        amounts = {
            "loseCoins": -prize.coins,
            "hurt": -prize.health,
            "gainCoins": prize.coins,
            "healFully" if prize.health >= FULL_HEALTH else "heal": prize.health,
            "experience": prize.experience,
            "orb": prize.orb,
            "item": prize.random_item,
            "rareCard" if prize.rare else "card": prize.random_card,
            "rareDraft" if prize.rare else "draft": prize.draft,
        }
        lines = [
            self._fill("prizes", key, amount=n, name="") for key, n in amounts.items() if n > 0
        ]
        lines += [self._fill("prizes", "named", amount=1, name=name) for name in named]
        lines += [self._fill("prizes", prize.change, amount=1, name="")] if prize.change else []
        return lines or [self._fill("prizes", "nothing", amount=0, name="")]

    def refusal(self, refusal: Refusal) -> str:
        worded = refusal if refusal in WORDED_REFUSALS else Refusal.NOT_NOW
        return self._fill("refusals", worded.name.lower())

    def _fill(self, section: str, key: str, **blanks: object) -> str:
        return Filler().format(form_of(self.phrases[section][key], blanks), **blanks)

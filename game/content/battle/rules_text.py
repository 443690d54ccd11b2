"""The rules text of a card or an intent, generated from its effects so that the two agree."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from game.content.battle.phrases import Filler, Phrases, Topic
from game.rules.battle.cards import Card
from game.rules.battle.effects import CHOSEN, Effect, Target
from game.rules.battle.encounter import Battlefield
from game.rules.battle.grid import Side
from game.rules.battle.refusal import Refusal
from game.rules.battle.sheets import Intent

OPPOSITES = {"foe": "ally", "foes": "allies", "ally": "foe", "allies": "foes"}


@dataclass(frozen=True)
class RulesText:
    """In one language. Each list has a short sentence for each effect, not yet wrapped."""

    phrases: Phrases

    def card(self, card: Card) -> list[str]:
        return self.effects(card.effects)

    def intent(self, intent: Intent, side: Side) -> list[str]:
        """Always from the player's side: what a foe's file calls foes are allies here."""
        return self.effects(intent.effects, side)

    def battlefield(self, battlefield: Battlefield) -> list[str]:
        least, most = battlefield.turn_seconds or (0, 0)
        blanks = {"least": f"{least:g}", "most": f"{most:g}", "percent": battlefield.speed_percent}
        applies = {
            "turnSeconds": battlefield.turn_seconds,
            "speedPercent": battlefield.speed_percent != Battlefield.speed_percent,
            "eachWave": battlefield.effects,
        }
        lines = [self._fill("battlefield", key, **blanks) for key in applies if applies[key]]
        return lines + self.effects(battlefield.effects)

    def effects(self, effects: Iterable[Effect], side: Side = Side.ALLY) -> list[str]:
        sentences, target = [], None
        for effect, repeats in groupby(effects):
            sentence = self._sentence(effect, side, follows_up=effect.target is target)
            if (count := len(list(repeats))) > 1:
                sentence = self._fill("notes", "repeat", text=sentence, count=count)
            sentences.append(sentence[0].upper() + sentence[1:])
            target = effect.target
        return sentences

    def name(self, topic: Topic) -> str:
        return self._fill("names", topic)

    def explanation(self, topic: Topic) -> str:
        return self._fill("explanations", topic)

    def refusal(self, refusal: Refusal) -> str:
        return self._fill("refusals", refusal.name.lower())

    def _sentence(self, effect: Effect, side: Side, follows_up: bool) -> str:
        definition = effect.type.definition
        is_aimed = definition.aiming and effect.target in CHOSEN
        sentence = self._fill(
            "followUps" if follows_up else "effects",
            f"{effect.type}Aimed" if is_aimed else effect.type,
            target=self._target(effect.target, side),
            value=effect.value,
            turns=self._counted(effect.duration, "turn"),
            cards=self._counted(effect.value, "card"),
        )
        if effect.stacking not in definition.stackings:
            return sentence
        note = effect.stacking if definition.is_status else "once"
        return self._fill("notes", note, text=sentence, count=1)

    def _target(self, target: Target, side: Side) -> str:
        sides = self.phrases["sides"]
        words = {key: sides[OPPOSITES[key] if side is Side.FOE else key] for key in OPPOSITES}
        return self._fill("targets", target, **words)

    def _counted(self, count: int, noun: str) -> str:
        return self._fill("counts", noun if count == 1 else f"{noun}s", count=count)

    def _fill(self, section: str, key: str, **blanks: object) -> str:
        return Filler().format(self.phrases[section][key], **blanks)

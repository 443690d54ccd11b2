"""The rules text of a card or an intent, generated from its effects so that the two agree."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, zip_longest

from game.content.battle.phrases import Filler, Phrases, Topic
from game.rules.battle.amounts import NAMED_CONDITIONS, Amount, Condition, Countable
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.commands import NO_AIM, Aim
from game.rules.battle.effects import AREAS, CHOSEN, WHOLE_SIDES, Effect, Target
from game.rules.battle.encounter import Battlefield
from game.rules.battle.grid import Side
from game.rules.battle.present_amounts import present_amounts
from game.rules.battle.questions import WardQuestion
from game.rules.battle.refusal import Refusal
from game.rules.battle.sheets import Intent
from game.rules.battle.triggers import Trigger
from game.rules.battle.unit import Unit

OPPOSITES = {"foe": "ally", "foes": "allies", "ally": "foe", "allies": "foes"}

SEVERAL = AREAS | WHOLE_SIDES | {Target.BOTH_PARTS}


@dataclass(frozen=True)
class RulesText:
    """In one language. Each list has a short sentence for each effect, not yet wrapped."""

    phrases: Phrases
    language: str = ""
    """For the names of summoned foes."""

    def card(self, card: Card, battle: Battle | None = None, aim: Aim = NO_AIM) -> list[str]:
        """Given a battle, each counted amount also shows what it would come to, so aimed."""
        amounts = present_amounts(battle, card.effects, aim) if battle else ()
        lines = self.effects(card.effects, amounts=amounts)
        if card.chosen_targets and not any(effect.target in CHOSEN for effect in card.effects):
            lines.insert(0, self._fill("amounts", "pick"))
        if card.triggers:
            lines += (self._fill("triggers", "lasts"), *self.triggers(card.triggers))
        return lines

    def intent(self, intent: Intent, side: Side) -> list[str]:
        """Always from the player's side: what a foe's file calls foes are allies here."""
        return self.effects(intent.effects, side)

    def present_intent(self, intent: Intent, battle: Battle, unit: Unit) -> list[str]:
        """As `intent`, with what each counted amount would come to if the unit acted now."""
        amounts = present_amounts(battle, intent.effects, user=unit)
        return self.effects(intent.effects, unit.side, amounts)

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

    def triggers(self, triggers: Iterable[Trigger], side: Side = Side.ALLY) -> list[str]:
        """For each, a line that says when, and then its effects."""
        return [
            line
            for trigger in triggers
            for line in (self._heading(trigger), *self.effects(trigger.effects, side))
        ]

    def question(self, question: WardQuestion) -> str:
        condition = self._condition(question.condition) if question.condition else ""
        named = question.condition and question.condition.kind
        key = named if named and named in NAMED_CONDITIONS else question.kind
        asked = self._fill("questions", key, number=question.number, condition=condition)
        return self._fill("questions", "stays" if question.stays else "breaks", text=asked)

    def effects(
        self, effects: Iterable[Effect], side: Side = Side.ALLY, amounts: Iterable[int | None] = ()
    ) -> list[str]:
        """`amounts` are what the effects come to now, where that is known."""
        sentences, before = [], None
        for (effect, amount), repeats in groupby(zip_longest(effects, amounts)):
            # After a condition, a sentence with no target would seem to be under it too.
            follows_up = bool(before and before.target is effect.target and not before.condition)
            sentence = self._sentence(effect, side, amount, follows_up)
            if (count := len(list(repeats))) > 1:
                sentence = self._fill("notes", "repeat", text=sentence, count=count)
            sentence = self._conditional(effect, sentence)
            sentences.append(sentence[0].upper() + sentence[1:])
            before = effect
        return sentences

    def name(self, topic: Topic) -> str:
        return self._fill("names", topic)

    def explanation(self, topic: Topic) -> str:
        return self._fill("explanations", topic)

    def refusal(self, refusal: Refusal) -> str:
        return self._fill("refusals", refusal.name.lower())

    def _sentence(self, effect: Effect, side: Side, present: int | None, follows_up: bool) -> str:
        definition = effect.type.definition
        is_aimed = definition.aiming and effect.target in CHOSEN
        value = self._amount(effect, effect.amount, present) if effect.amount else effect.value
        sentence = self._fill(
            "followUps" if follows_up else "effects",
            f"{effect.type}Aimed" if is_aimed else effect.type,
            target=self._target(effect.target, side),
            value=value,
            turns=self._counted(effect.duration, "turn"),
            cards=self._counted(value, "card"),
            orbs=self._counted(value, "orb"),
            unit=effect.unit.name.get(self.language, effect.unit.id) if effect.unit else "?",
        )
        if effect.stacking not in definition.stackings:
            return sentence
        note = effect.stacking if definition.is_status else "once"
        return self._fill("notes", note, text=sentence, count=1)

    def _amount(self, effect: Effect, amount: Amount, present: int | None) -> str:
        text = self._countable(amount.per, effect.each and effect.target in SEVERAL)
        steps = (
            ("times", amount.times > 1 and amount.times),
            ("plus", max(amount.plus, 0)),
            ("minus", max(-amount.plus, 0)),
            ("most", amount.most),
            ("percent", amount.percent and f"{amount.percent:+}"),
        )
        for key, number in steps:
            if number:
                text = self._fill("amounts", key, text=text, number=number)
        key = "unknown" if present is None else "present"
        return self._fill("amounts", key, text=text, number=present)

    def _countable(self, count: Countable, of_several: bool = False) -> str:
        text = self._fill("countables", count)
        if not count.definition.reads_friend:
            return text
        return self._fill("amounts", "each" if of_several else "its", text=text)

    def _condition(self, condition: Condition) -> str:
        count = self._countable(condition.count)
        return self._fill("conditions", condition.kind, count=count, number=condition.number)

    def _conditional(self, effect: Effect, sentence: str) -> str:
        if effect.condition is None:
            return sentence
        reads_target = effect.each or effect.target in (Target.CHOSEN_ALLY, Target.THAT_FRIEND)
        if reads_target and effect.condition.reads_friend:
            key = "ifEach" if effect.target in SEVERAL else "ifTarget"
        else:
            key, sentence = "if", sentence[0].lower() + sentence[1:]
        return self._fill(
            "conditions", key, text=sentence, condition=self._condition(effect.condition)
        )

    def _heading(self, trigger: Trigger) -> str:
        text = self._fill("triggers", f"{trigger.on}Own" if trigger.own else trigger.on)
        if trigger.condition:
            text = self._fill(
                "triggers", "if", text=text, condition=self._condition(trigger.condition)
            )
        if trigger.limit:
            key = "once" if trigger.limit == 1 else "limit"
            text = self._fill("triggers", key, text=text, number=trigger.limit)
        return self._fill("triggers", "plain", text=text)

    def _target(self, target: Target, side: Side) -> str:
        sides = self.phrases["sides"]
        words = {key: sides[OPPOSITES[key] if side is Side.FOE else key] for key in OPPOSITES}
        return self._fill("targets", target, **words)

    def _counted(self, count: int | str, noun: str) -> str:
        return self._fill("counts", noun if count == 1 else f"{noun}s", count=count)

    def _fill(self, section: str, key: str, **blanks: object) -> str:
        """A phrase may use any blank of its section. One that is not given is left empty."""
        return Filler().vformat(self.phrases[section][key], (), defaultdict(str, blanks))

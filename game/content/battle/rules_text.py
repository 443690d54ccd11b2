"""The rules text of a card or an intent, generated from its effects so that the two agree."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from game.content.battle.phrases import FRIEND_KINDS, FRIEND_MOMENTS, Filler, Phrases, Topic
from game.content.names import name_in
from game.content.plurals import form_of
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
from game.rules.battle.sheets import Intent, Name
from game.rules.battle.triggers import Moment, Trigger
from game.rules.battle.unit import Unit

OPPOSITES = {"foe": "ally", "foes": "allies", "ally": "foe", "allies": "foes"}

SEVERAL = AREAS | WHOLE_SIDES | {Target.BOTH_PARTS}

ShownAmount = int | str | None
"""What a counted amount comes to now: a number, a range such as `2~8`, or None if unknown."""


@dataclass(frozen=True)
class RulesText:
    """In one language. Each list has a short sentence for each effect, not yet wrapped."""

    phrases: Phrases
    language: str = ""
    """For the names of summoned foes."""
    fallbacks: tuple[str, ...] = ()
    has_picked: bool = False
    """Whether the text has begun by asking for a friend, which is then "the chosen friend"."""
    is_brief: bool = False
    """Whether an amount that is known is given without its formula."""

    def card(self, card: Card, battle: Battle | None = None, aim: Aim = NO_AIM) -> list[str]:
        """Given a battle, each counted amount also shows what it would come to, so aimed."""
        return self._card(card, present_amounts(battle, card.effects, aim) if battle else ())

    def brief_card(self, card: Card, amounts: Iterable[ShownAmount]) -> list[str]:
        """With `amounts` in place of the formulas. A 0 after a condition would be misread."""
        shown = [
            None if effect.condition and amount == 0 and not _picks_friends(effect) else amount
            for effect, amount in zip(card.effects, amounts, strict=True)
        ]
        return replace(self, is_brief=True)._card(card, shown)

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
            for line in (self._heading(trigger, side), *self.effects(trigger.effects, side))
        ]

    def question(self, question: WardQuestion) -> str:
        condition, number = question.condition, question.number
        if condition and _describes_a_friend(condition):
            asked = self._fill("questions", "friend", friend=self._friend("oneFriend", condition))
        else:
            clause = self._condition(condition) if condition else ""
            asked = self._fill("questions", question.kind, number=number, condition=clause)
        return self._fill("questions", "stays" if question.stays else "breaks", text=asked)

    def mark(self, question: WardQuestion) -> str:
        """What it asks, short enough for a ward's badge."""
        condition = question.condition
        if condition and (_describes_a_friend(condition) or condition.kind in NAMED_CONDITIONS):
            return self._fill("marks", condition.kind, number=condition.number)
        signs = " ".join("=" * question.number)
        return self._fill("marks", question.kind, number=question.number, signs=signs)

    def label(self, key: str, count: int = 0) -> str:
        return self._fill("labels", key, count=count)

    def effects(
        self, effects: Iterable[Effect], side: Side = Side.ALLY, amounts: Iterable[ShownAmount] = ()
    ) -> list[str]:
        """`amounts` are what the effects come to now, where that is known."""
        sentences, before = [], None
        for (effect, amount), repeats in groupby(zip_longest(effects, amounts)):
            follows_up = _follows_up(effect, before)
            sentence = self._sentence(effect, side, amount, follows_up)
            if (count := len(list(repeats))) > 1:
                sentence = self._fill("notes", "repeat", text=sentence, count=count)
            sentence = self._conditional(effect, sentence, follows_up)
            sentences.append(sentence[0].upper() + sentence[1:])
            before = effect
        return sentences

    def name(self, topic: Topic) -> str:
        return self._fill("names", topic)

    def named(self, name: Name, otherwise: str) -> str:
        """A definition's name: in this language, or else in a fallback, or else in any."""
        return name_in(name, (self.language, *self.fallbacks), otherwise)

    def explanation(self, topic: Topic) -> str:
        return self._fill("explanations", topic)

    def refusal(self, refusal: Refusal) -> str:
        return self._fill("refusals", refusal.name.lower())

    def _card(self, card: Card, amounts: Iterable[ShownAmount]) -> list[str]:
        if _asks_for_a_friend_first(card):
            picked = replace(self, has_picked=True).effects(card.effects, amounts=amounts)
            lines = [self._fill("amounts", "pick"), *picked]
        else:
            lines = self.effects(card.effects, amounts=amounts)
        if card.triggers:
            heading, *rest = self.triggers(card.triggers)
            lines += (self._fill("triggers", "lasts", text=heading), *rest)
        return lines

    def _sentence(self, effect: Effect, side: Side, present: ShownAmount, follows_up: bool) -> str:
        definition = effect.type.definition
        is_aimed = definition.aiming and effect.target in CHOSEN
        value = self._amount(effect, effect.amount, present) if effect.amount else effect.value
        sentence = self._fill(
            "followUps" if follows_up else "effects",
            f"{effect.type}Aimed" if is_aimed else effect.type,
            target=self._target(effect, side),
            value=value,
            turns=self._counted(effect.duration, "turn"),
            cards=self._counted(value, "card"),
            orbs=self._counted(value, "orb"),
            unit=self.named(effect.unit.name, effect.unit.id) if effect.unit else "?",
        )
        if effect.stacking not in definition.stackings:
            return sentence
        note = effect.stacking if definition.is_status else "once"
        return self._fill("notes", note, text=sentence, count=1)

    def _amount(self, effect: Effect, amount: Amount, present: ShownAmount) -> int | str:
        if self.is_brief and present is not None:
            return present
        text = self._countable(amount.per, effect.each and effect.target in SEVERAL)
        steps = (
            ("times", amount.times),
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
        if condition.kind in NAMED_CONDITIONS:
            return self._fill("conditions", condition.kind)
        bound = self._fill("bounds", condition.kind, number=condition.number)
        return self._fill("comparisons", condition.count, bound=bound)

    def _friend(self, section: str, condition: Condition) -> str:
        return self._fill(section, condition.kind, number=condition.number)

    def _conditional(self, effect: Effect, sentence: str, follows_up: bool) -> str:
        if effect.condition is None or _picks_friends(effect):
            return sentence
        reads_target = effect.condition.reads_friend and (
            effect.each or effect.target is Target.CHOSEN_ALLY
        )
        if reads_target and effect.target in SEVERAL:
            key = "ifEach"
        elif reads_target and not (follows_up or self.has_picked):
            key = "ifTarget"
        else:
            key, sentence = "if", sentence[0].lower() + sentence[1:]
        return self._fill(
            "conditions", key, text=sentence, condition=self._condition(effect.condition)
        )

    def _heading(self, trigger: Trigger, side: Side) -> str:
        key, condition, friend = str(trigger.on), trigger.condition, ""
        if trigger.own:
            is_own_ward = trigger.on is Moment.WARD_BROKEN and side is Side.FOE
            key = "wardLost" if is_own_ward else f"{key}Own"
        elif condition and _describes_a_friend(condition) and trigger.on in FRIEND_MOMENTS:
            key, friend, condition = f"{key}Of", self._friend("oneFriend", condition), None
        text = self._fill("triggers", key, friend=friend)
        if condition:
            text = self._fill("triggers", "if", text=text, condition=self._condition(condition))
        if trigger.limit:
            key = "once" if trigger.limit == 1 else "limit"
            text = self._fill("triggers", key, text=text, number=trigger.limit)
        return self._fill("triggers", "plain", text=text)

    def _target(self, effect: Effect, side: Side) -> str:
        if effect.condition and _picks_friends(effect):
            return self._friend("everyFriend", effect.condition)
        if self.has_picked and effect.target is Target.CHOSEN_ALLY:
            return self._fill("targets", "picked")
        sides = self.phrases["sides"]
        words = {key: sides[OPPOSITES[key] if side is Side.FOE else key] for key in OPPOSITES}
        return self._fill("targets", effect.target, **words)

    def _counted(self, count: int | str, noun: str) -> str:
        return self._fill("counts", noun if count == 1 else f"{noun}s", count=count)

    def _fill(self, section: str, key: str, **blanks: object) -> str:
        """A phrase may use any blank of its section. One that is not given is left empty."""
        phrase = form_of(self.phrases[section][key], blanks)
        return Filler().vformat(phrase, (), defaultdict(str, blanks))


def _describes_a_friend(condition: Condition) -> bool:
    """Whether it can be worded as a kind of friend, such as "an odd friend"."""
    return condition.kind in FRIEND_KINDS and condition.count is Countable.NUMBER


def _picks_friends(effect: Effect) -> bool:
    """Whether its target and its condition are worded as one, such as "every odd friend"."""
    is_for_each = effect.each and effect.target in WHOLE_SIDES
    return bool(is_for_each and effect.condition and _describes_a_friend(effect.condition))


def _follows_up(effect: Effect, before: Effect | None) -> bool:
    """Whether its target can be left out. After a condition, it would seem to be under that too."""
    if before is None or before.condition or _picks_friends(effect):
        return False
    return before.target is effect.target and before.type.definition.has_target


def _asks_for_a_friend_first(card: Card) -> bool:
    """Whether its text would speak of the chosen friend before saying that one is chosen."""
    if not (card.chosen_targets and card.effects):
        return False
    first = card.effects[0]
    if first.target is Target.CHOSEN_ALLY:
        return bool(first.condition and first.condition.reads_friend)
    is_relative = first.target in (Target.TWIN, Target.NEXT_STEP)
    return is_relative or not any(effect.target in CHOSEN for effect in card.effects)

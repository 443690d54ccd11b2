"""The keywords in the rules text of a card, an intent or a perk, and their explanations."""

from collections.abc import Iterable, Sequence

from game.content.battle.phrases import Term, Topic
from game.content.pictures import BADGES, Picture
from game.content.wording import Wording
from game.render.battle.night import MIST
from game.render.flat.art import LEADING
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.amounts import Condition, ConditionKind, Countable
from game.rules.battle.cards import Card
from game.rules.battle.effects import Effect, EffectType, Target
from game.rules.battle.questions import WardQuestion
from game.rules.battle.triggers import Moment, Trigger
from game.rules.expedition.run.perks import Modifier, Perk

LETTERING, SMALLEST_LETTERING = 20, 10
INDENT, GAP = 28, 3

TERM_BADGES: dict[Topic, str] = {
    Term.SHIELD: Picture.EFFECT_SHIELD,
    Term.WARD: Picture.BATTLE_WARD,
    Term.RAGE: Picture.EFFECT_RAGE,
    Term.UNSTOPPABLE: Picture.EFFECT_UNSTOPPABLE,
    Term.MAGNET: Picture.BATTLE_MAGNET,
    Term.TWIN: Picture.BATTLE_TWIN,
    Term.STAIR: Picture.BATTLE_STAIR,
    Term.STEP: Picture.BATTLE_STEP,
    Term.LASTING: Picture.BATTLE_DECK,
}
EFFECT_TERMS = {EffectType.SHIELD: Term.SHIELD, EffectType.BREAK_WARD: Term.WARD}
TARGET_TERMS = {Target.TWIN: Term.TWIN, Target.NEXT_STEP: Term.STEP}
COUNT_TERMS = {
    Countable.TWINS: Term.TWIN,
    Countable.STAIR: Term.STAIR,
    Countable.STEP: Term.STEP,
    Countable.CYCLE: Term.CYCLE,
    Countable.ACTED: Term.COMBO,
}
MOMENT_TERMS = {Moment.WARD_BROKEN: Term.WARD}
MODIFIER_KEYWORDS: dict[Modifier, Topic] = {
    Modifier.MENDING: Term.SHIELD,
    Modifier.VENOM: EffectType.POISON,
    Modifier.PIERCING: Term.WARD,
    Modifier.PATIENCE: Term.RAGE,
    Modifier.REGROUP_TURNS: Term.MAGNET,
}


def keywords_of_effects(effects: Iterable[Effect]) -> list[Topic]:
    found: list[Topic | None] = []
    for effect in effects:
        kind = effect.type
        found += (
            kind if kind.definition.is_status else EFFECT_TERMS.get(kind),
            TARGET_TERMS.get(effect.target),
            COUNT_TERMS.get(effect.amount.per) if effect.amount else None,
            _keyword_of_condition(effect.condition),
        )
    return _each_once(found)


def keywords_of_triggers(triggers: Iterable[Trigger]) -> list[Topic]:
    found: list[Topic | None] = []
    for trigger in triggers:
        found += (MOMENT_TERMS.get(trigger.on), _keyword_of_condition(trigger.condition))
        found += keywords_of_effects(trigger.effects)
    return _each_once(found)


def keywords_of_question(question: WardQuestion | None) -> list[Topic]:
    return _each_once([_keyword_of_condition(question.condition) if question else None])


def keywords_of_card(card: Card) -> list[Topic]:
    lasting = Term.LASTING if card.triggers else None
    own = keywords_of_effects(card.effects)
    return _each_once([*own, *keywords_of_triggers(card.triggers), lasting])


def keywords_of_perk(perk: Perk) -> list[Topic]:
    named = map(MODIFIER_KEYWORDS.get, perk.modifiers)
    aid = keywords_of_effects(perk.aid.effects if perk.aid else ())
    return _each_once([*named, *aid, *keywords_of_triggers(perk.triggers)])


def _keyword_of_condition(condition: Condition | None) -> Topic | None:
    if condition is None:
        return None
    return Term.TWIN if condition.kind is ConditionKind.TWIN else COUNT_TERMS.get(condition.count)


def _each_once(keywords: Iterable[Topic | None]) -> list[Topic]:
    return list(dict.fromkeys(keyword for keyword in keywords if keyword))


def badge_of_keyword(keyword: Topic) -> str:
    if isinstance(keyword, EffectType):
        return BADGES[keyword]
    return TERM_BADGES.get(keyword, Picture.ICON_STAR)


def explained(wording: Wording, keyword: Topic) -> str:
    return f"{wording.rules.name(keyword)}: {wording.rules.explanation(keyword)}"


def draw_keywords(
    canvas: Canvas,
    wording: Wording,
    keywords: Sequence[Topic],
    top_left: Point,
    box: tuple[float, float],
    first: Sequence[tuple[str, str]] = (),
) -> None:
    """Each with its badge, from the top down. The lettering shrinks until all of them fit.

    `first` are other badges and sentences, to go above them.
    """
    rows = [*first, *((badge_of_keyword(each), explained(wording, each)) for each in keywords)]
    notes, width = [note for _, note in rows], box[0] - INDENT
    room = (width, box[1] - GAP * len(notes))
    size = canvas.art.size_to_fit(notes, room, LETTERING, SMALLEST_LETTERING)
    line = size * LEADING
    for badge, note in rows:
        height = len(canvas.art.wrapped(note, width / size)) * line
        canvas.picture(badge, top_left.moved(INDENT / 2 - 2, -line / 2), line)
        canvas.paragraph([note], top_left.moved(INDENT), size, MIST, (width, height + 1))
        top_left = top_left.moved(up=-height - GAP)

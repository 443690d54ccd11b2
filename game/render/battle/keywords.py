"""The keywords in the rules text of a card, an intent or a perk, and their explanations."""

from collections.abc import Iterable, Sequence

from game.content.battle.phrases import Term, Topic
from game.content.pictures import BADGES, Picture
from game.content.wording import Wording
from game.render.battle.night import MIST
from game.render.flat.art import LEADING
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.effects import Effect, EffectType
from game.rules.expedition.run.perks import Modifier, Perk

LETTERING, SMALLEST_LETTERING = 19, 10
INDENT, GAP = 28, 3

TERM_BADGES: dict[Topic, str] = {
    Term.SHIELD: Picture.EFFECT_SHIELD,
    Term.WARD: Picture.BATTLE_WARD,
    Term.RAGE: Picture.EFFECT_RAGE,
    Term.UNSTOPPABLE: Picture.EFFECT_UNSTOPPABLE,
}
EFFECT_TERMS = {EffectType.SHIELD: Term.SHIELD}
MODIFIER_KEYWORDS: dict[Modifier, Topic] = {
    Modifier.MENDING: Term.SHIELD,
    Modifier.VENOM: EffectType.POISON,
    Modifier.PIERCING: Term.WARD,
    Modifier.PATIENCE: Term.RAGE,
}


def keywords_of_effects(effects: Iterable[Effect]) -> list[Topic]:
    types = (effect.type for effect in effects)
    found = (each if each.definition.is_status else EFFECT_TERMS.get(each) for each in types)
    return list(dict.fromkeys(keyword for keyword in found if keyword))


def keywords_of_perk(perk: Perk) -> list[Topic]:
    named = [MODIFIER_KEYWORDS[each] for each in perk.modifiers if each in MODIFIER_KEYWORDS]
    return list(dict.fromkeys(named + keywords_of_effects(perk.aid.effects if perk.aid else ())))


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

"""What a card's formulas come to now, and the tag that shows the first over its picture."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from game.content.battle.rules_text import ShownAmount
from game.content.colour import WHITE
from game.content.pictures import BADGES
from game.render.battle.night import LANTERN, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Aiming, Card
from game.rules.battle.commands import NO_AIM, Aim
from game.rules.battle.counting import worked_out
from game.rules.battle.effects import CHOSEN_ALLIES, Effect
from game.rules.battle.resolving import resolve, why_no_effect
from game.rules.battle.targets import Use, targets_of

LETTERING, BADGE, TAG_HEIGHT, WIDEST_TEXT, PADDING = 24, 22, 25, 62, 6


class CardTotal(NamedTuple):
    badge: str
    text: str


def amounts_of(battle: Battle, card: Card, aim: Aim) -> list[ShownAmount]:
    """One for each effect: the range over the friends and the aims that it would work for.

    It is 0 if there are none. It is None if the effect is not counted, or if it waits for a
    choice of orbs or of a cell.
    """
    is_unknown = aim.unit is None and card.aiming in (Aiming.ORBS, Aiming.UNIT_AND_CELL)
    if is_unknown or not any(effect.amount for effect in card.effects):
        return [None] * len(card.effects)
    aims = _possible_aims(battle, card) if aim.unit is None else [aim]
    return [
        _range_of({value for it in aims for value in _values(battle, card, place, it)})
        if effect.amount
        else None
        for place, effect in enumerate(card.effects)
    ]


def total_of(card: Card, amounts: Sequence[ShownAmount]) -> CardTotal | None:
    """Of its first counted effect."""
    for effect, amount in zip(card.effects, amounts, strict=True):
        if amount is not None:
            return CardTotal(BADGES[effect.type], str(amount))
    return None


def _possible_aims(battle: Battle, card: Card) -> list[Aim]:
    """Each friend, or one pair of friends for each two numbers. The choice of a foe is left out."""
    if card.aiming is Aiming.TWO_ALLIES:
        pairs = permutations(battle.allies, 2)
        aims = {Aim(one.id, two.id): (len(one.orbs), len(two.orbs)) for one, two in pairs}
        return list({aims[aim]: aim for aim in aims if _works(battle, card, aim)}.values())
    if card.chosen_targets & CHOSEN_ALLIES:
        return [aim for friend in battle.allies if _works(battle, card, aim := Aim(friend.id))]
    return [NO_AIM]


def _works(battle: Battle, card: Card, aim: Aim) -> bool:
    return why_no_effect(battle, card.refusable_effects, Use(aim=aim)) is None


def _values(battle: Battle, card: Card, place: int, aim: Aim) -> Iterator[int]:
    """Those that the effect in that place would land with, after the effects before it."""
    effect, use = card.effects[place], Use(aim=aim)
    if place:
        battle = battle.copy()
        resolve(battle, card.effects[:place], use)
    for unit in targets_of(battle, effect.target, use) if effect.each else [None]:
        if isinstance(landing := worked_out(battle, effect, use, unit), Effect):
            yield landing.value


def _range_of(values: set[int]) -> ShownAmount:
    return f"{min(values)}~{max(values)}" if len(values) > 1 else max(values, default=0)


def draw_total(canvas: Canvas, total: CardTotal, right: Point) -> None:
    """`right` is the middle of the tag's right end."""
    text_width = canvas.width_of(total.text, LETTERING, WIDEST_TEXT)
    width = text_width + BADGE + 2 * PADDING
    draw_night_panel(canvas, right.moved(-width / 2), (width, TAG_HEIGHT), rim=LANTERN)
    canvas.picture(total.badge, right.moved(BADGE / 2 + PADDING / 2 - width), BADGE)
    at = right.moved(-PADDING - text_width / 2)
    canvas.text(total.text, at, LETTERING, WHITE, within=WIDEST_TEXT)

"""What a card's formulas come to now, and the tag that shows the first over its picture."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.battle.rules_text import ShownAmount
from game.content.colour import WHITE
from game.content.pictures import BADGES
from game.render.battle.night import LANTERN, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.commands import Aim
from game.rules.battle.present_amounts import possible_amounts

LETTERING, BADGE, TAG_HEIGHT, WIDEST_TEXT, PADDING = 24, 22, 25, 62, 6


class CardTotal(NamedTuple):
    badge: str
    text: str


def amounts_of(battle: Battle, card: Card, aim: Aim) -> list[ShownAmount]:
    """One for each effect: a number, or a range. It is 0 if the card would work for nobody."""
    return [
        None if each is None else _range_of(each) for each in possible_amounts(battle, card, aim)
    ]


def total_of(card: Card, amounts: Sequence[ShownAmount]) -> CardTotal | None:
    """Of its first counted effect."""
    for effect, amount in zip(card.effects, amounts, strict=True):
        if amount is not None:
            return CardTotal(BADGES[effect.type], str(amount))
    return None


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

"""What a card's formula comes to now, as a large number over its picture."""

from typing import NamedTuple

from game.content.colour import WHITE
from game.content.pictures import BADGES
from game.render.battle.night import LANTERN, draw_night_panel
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Aiming, Card
from game.rules.battle.commands import Aim
from game.rules.battle.counting import CONDITION_UNMET, worked_out
from game.rules.battle.effects import CHOSEN_ALLIES
from game.rules.battle.present_amounts import present_amounts
from game.rules.battle.targets import Use

LETTERING, BADGE, TAG_HEIGHT, WIDEST_TEXT, PADDING = 24, 22, 25, 62, 6


class CardTotal(NamedTuple):
    badge: str
    text: str


def total_of(battle: Battle, card: Card, aim: Aim) -> CardTotal | None:
    """Of its first counted effect. Until a friend is chosen, the range over those that it suits.

    It is in brackets if its condition cannot be judged before the card is played.
    """
    place = next((place for place, each in enumerate(card.effects) if each.amount), None)
    if place is None:
        return None
    aims, effect = [aim], card.effects[place]
    if aim.unit is None and card.aiming is Aiming.UNIT and card.chosen_targets & CHOSEN_ALLIES:
        aims = [Aim(friend.id) for friend in battle.allies]
    is_uncertain = effect.condition and (place > 0 or effect.each)
    if effect.condition and not is_uncertain:
        aims = [it for it in aims if worked_out(battle, effect, Use(aim=it)) is not CONDITION_UNMET]
    found = (present_amounts(battle, card.effects[: place + 1], it)[place] for it in aims)
    amounts = sorted({amount for amount in found if amount is not None})
    if not amounts:
        return None
    text = f"{amounts[0]}~{amounts[-1]}" if len(amounts) > 1 else str(amounts[0])
    return CardTotal(BADGES[effect.type], f"({text})" if is_uncertain else text)


def draw_total(canvas: Canvas, total: CardTotal, right: Point) -> None:
    """`right` is the middle of the tag's right end."""
    text_width = canvas.width_of(total.text, LETTERING, WIDEST_TEXT)
    width = text_width + BADGE + 2 * PADDING
    draw_night_panel(canvas, right.moved(-width / 2), (width, TAG_HEIGHT), rim=LANTERN)
    canvas.picture(total.badge, right.moved(BADGE / 2 + PADDING / 2 - width), BADGE)
    at = right.moved(-PADDING - text_width / 2)
    canvas.text(total.text, at, LETTERING, WHITE, within=WIDEST_TEXT)

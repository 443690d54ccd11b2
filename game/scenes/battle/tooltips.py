"""What pointing at something tells: a pile's cards, and the meaning of a card's words."""

import math
from collections import Counter
from collections.abc import Iterable

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.render.battle.badges import BADGES
from game.render.battle.card_face import HEIGHT, WIDTH
from game.render.battle.night import LANTERN, draw_night_panel
from game.render.flat.canvas import Align, Point
from game.rules.battle.cards import Card
from game.rules.battle.effects import STATUSES, EffectType
from game.scenes.battle.hand import ENLARGED, PILE, draw_cost
from game.scenes.kit import Kit

NOTE = (250, 84)
ROW, ROWS_A_COLUMN = (190, 36), 10
OVER_PILE = 140


def statuses_in(card: Card) -> list[EffectType]:
    return list(dict.fromkeys(effect.type for effect in card.effects if effect.type in STATUSES))


def tally_of(cards: Iterable[Card]) -> list[tuple[Card, int]]:
    """By cost, so that it gives away nothing of the order in which they will be drawn."""
    return sorted(Counter(cards).items(), key=lambda pair: (pair[0].cost, pair[0].id))


def draw_meanings(kit: Kit, card: Card, x: float) -> None:
    """Beside the enlarged card, whose middle is at `x`, on the side with more room."""
    canvas, rules = kit.canvas, kit.wording.rules
    aside = math.copysign((WIDTH * ENLARGED + NOTE[0]) / 2 + 16, canvas.width / 2 - x)
    for place, status in enumerate(statuses_in(card)):
        at = Point(x + aside, HEIGHT * ENLARGED - NOTE[1] / 2 + place * (NOTE[1] + 8))
        corner = at.moved(12 - NOTE[0] / 2, NOTE[1] / 2)
        draw_night_panel(canvas, at, NOTE, radius=14, rim=LANTERN)
        canvas.picture(BADGES[status], corner.moved(12, -19), 26)
        name = rules.name(status)
        canvas.text(name, corner.moved(32, -19), 21, LANTERN, align=Align.LEFT, within=190)
        meaning = [rules.explanation(status)]
        canvas.paragraph(meaning, corner.moved(up=-35), 18, WHITE, (NOTE[0] - 24, 45))


def draw_pile(kit: Kit, cards: Iterable[Card], pile: Point) -> None:
    canvas, tally = kit.canvas, tally_of(cards)
    canvas.picture(Picture.MARK_RIPPLE, pile, PILE * 1.4, tint=LANTERN)
    if not tally:
        return
    columns = math.ceil(len(tally) / ROWS_A_COLUMN)
    rows = math.ceil(len(tally) / columns)
    width, height = columns * ROW[0] + 16, rows * ROW[1] + 16
    x = min(max(pile.x, width / 2 + 8), canvas.width - width / 2 - 8)
    middle = Point(x, pile.y + OVER_PILE + height / 2)
    draw_night_panel(canvas, middle, (width, height), radius=18, rim=LANTERN)
    for place, (card, count) in enumerate(tally):
        column, row = divmod(place, rows)
        at = middle.moved(24 - width / 2 + column * ROW[0], ((rows - 1) / 2 - row) * ROW[1])
        _draw_row(kit, card, count, at)


def _draw_row(kit: Kit, card: Card, count: int, at: Point) -> None:
    canvas = kit.canvas
    draw_cost(kit, card, at)
    canvas.picture(card.art or BADGES[card.effects[0].type], at.moved(32), 34)
    name = kit.wording.name(card.name, card.id) + (f" x{count}" if count > 1 else "")
    canvas.text(name, at.moved(52), 19, WHITE, align=Align.LEFT, within=ROW[0] - 70)

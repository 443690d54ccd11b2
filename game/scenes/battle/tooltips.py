"""A battle's tooltips: the keywords that a card names, and the cards in a pile."""

import math
from collections import Counter
from collections.abc import Iterable

from game.content.colour import WHITE
from game.content.pictures import BADGES, Picture
from game.render.battle.card_face import HEIGHT, WIDTH
from game.render.battle.field_area import HAND_TOP
from game.render.battle.keywords import keywords_of_card
from game.render.battle.night import DEEP, LANTERN
from game.render.flat.canvas import Align, Point
from game.rules.battle.cards import Card
from game.scenes.battle.hand import ENLARGED, PILE, draw_card, draw_cost
from game.scenes.ui import Ui
from game.widgets.layout import Anchor, Rect
from game.widgets.tooltip import SMALL_TOOLTIP, draw_keyword_tooltip, draw_tooltip_panel

ROW, ROWS_A_COLUMN = (190, 36), 10
OVER_PILE = 140
RAISED = 2.0
"""The size of a card that is read by touch: enough for a phone."""


def tally_of(cards: Iterable[Card]) -> list[tuple[Card, int]]:
    """Sorted by cost, so that the list does not reveal the order of the deck."""
    return sorted(Counter(cards).items(), key=lambda pair: (pair[0].cost, pair[0].id))


def raised_card_rect(x: float) -> Rect:
    return Rect(Point(x, HAND_TOP + 24 + HEIGHT * RAISED / 2), WIDTH * RAISED, HEIGHT * RAISED)


def draw_raised_card(ui: Ui, card: Card, x: float, rules: tuple[str, ...]) -> None:
    """Large, and above the hand, where the finger that holds the card does not hide it."""
    rect = raised_card_rect(x)
    ui.canvas.rounded_rect(rect.centre, rect.inset(-8, -8).size, DEEP, radius=30, blur=16)
    draw_card(ui.canvas, ui.wording, card, rect.centre, RAISED, rules=rules)
    _draw_card_keywords_beside(ui, card, rect)


def draw_card_keywords(ui: Ui, card: Card, x: float) -> None:
    """Beside the enlarged card, whose middle is at `x`."""
    width, height = WIDTH * ENLARGED, HEIGHT * ENLARGED
    _draw_card_keywords_beside(ui, card, Rect(Point(x, height / 2), width, height))


def _draw_card_keywords_beside(ui: Ui, card: Card, rect: Rect) -> None:
    """On the side with more room."""
    canvas, (width, height) = ui.canvas, SMALL_TOOLTIP.size
    offset = math.copysign((rect.width + width) / 2 + 16, canvas.width / 2 - rect.centre.x)
    keywords, step = keywords_of_card(card), height + 8
    top = min(rect.point(Anchor.TOP).y + len(keywords) * step, canvas.height)
    for index, keyword in enumerate(keywords):
        at = Point(rect.centre.x + offset, top - (index + 0.5) * step)
        draw_keyword_tooltip(canvas, ui.wording, at, keyword)


def draw_pile(ui: Ui, cards: Iterable[Card], pile: Point) -> None:
    canvas, tally = ui.canvas, tally_of(cards)
    canvas.picture(Picture.MARK_RIPPLE, pile, PILE * 1.4, tint=LANTERN)
    if not tally:
        return
    columns = math.ceil(len(tally) / ROWS_A_COLUMN)
    rows = math.ceil(len(tally) / columns)
    width, height = columns * ROW[0] + 16, rows * ROW[1] + 16
    wanted = Rect(pile.moved(up=OVER_PILE + height / 2), width, height)
    panel = draw_tooltip_panel(canvas, wanted, radius=18)
    cells = [
        cell for column in panel.row(columns, (ROW[0], height)) for cell in column.column(rows, ROW)
    ]
    for (card, count), cell in zip(tally, cells, strict=False):
        _draw_row(ui, card, count, cell.point(Anchor.LEFT, 16))


def _draw_row(ui: Ui, card: Card, count: int, at: Point) -> None:
    canvas = ui.canvas
    draw_cost(canvas, card, at)
    canvas.picture(card.art or BADGES[card.all_effects[0].type], at.moved(32), 34)
    name = ui.wording.name(card.name, card.id) + (f" x{count}" if count > 1 else "")
    canvas.text(name, at.moved(52), 19, WHITE, align=Align.LEFT, within=ROW[0] - 70)

"""A card or a perk shown in full, with its keywords explained."""

from collections.abc import Sequence

from game.content.battle.phrases import Topic
from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.wording import Wording
from game.render.battle import card_face
from game.render.battle.keywords import (
    draw_keywords,
    explained,
    keywords_of_card,
    keywords_of_perk,
)
from game.render.battle.night import DEEP, DUSK, LANTERN
from game.render.flat.art import LEADING
from game.render.flat.canvas import Align, Canvas
from game.rules.battle.cards import Card
from game.rules.expedition.run.perks import Perk
from game.scenes.battle.hand import draw_card
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

KEYWORD_LETTERING, KEYWORD_MARGINS, MOST_KEYWORDS_HEIGHT = 19, 56, 112
LARGEST_CARD = 2.0
NAME_HEIGHT, LETTERING, MARGIN = 44, 25, 16
SMALLEST_PICTURE, LARGEST_PICTURE = 56, 190


def draw_card_in_full(canvas: Canvas, wording: Wording, box: Rect, card: Card) -> None:
    box = draw_keywords_at_foot(canvas, wording, box, keywords_of_card(card))
    draw_card(canvas, wording, card, box.centre, card_scale_in(box))


def draw_perk_in_full(canvas: Canvas, wording: Wording, box: Rect, perk: Perk, rank: int) -> None:
    box = draw_keywords_at_foot(canvas, wording, box, keywords_of_perk(perk))
    name, about = wording.name(perk.name, perk.id), wording.perk(perk, rank)
    draw_described_picture(canvas, box, perk.art or Picture.ROAD_LEVEL_UP, name, [about])


def draw_keywords_at_foot(
    canvas: Canvas, wording: Wording, box: Rect, keywords: Sequence[Topic]
) -> Rect:
    """Explains them at the bottom of the box, and returns the part that is left above."""
    if not keywords:
        return box
    letters = (box.width - KEYWORD_MARGINS) / KEYWORD_LETTERING
    rows = sum(len(canvas.art.wrapped(explained(wording, each), letters)) for each in keywords)
    height = min(rows * KEYWORD_LETTERING * LEADING + 4 * len(keywords), MOST_KEYWORDS_HEIGHT)
    above, text = draw_foot(canvas, box, height)
    draw_keywords(canvas, wording, keywords, text.point(Anchor.TOP_LEFT), text.size)
    return above


def draw_foot(canvas: Canvas, box: Rect, height: float) -> tuple[Rect, Rect]:
    """A darker strip at the bottom of the box. Returns the part above it, and its inside."""
    foot = box.place(Anchor.BOTTOM, (box.width - 16, height + 8), y=8)
    draw_box(canvas, foot, DEEP.towards(DUSK, 0.5), radius=16)
    return box.place(Anchor.TOP, (box.width, box.height - foot.height - 8)), foot.inset(6, 4)


def card_scale_in(box: Rect) -> float:
    margin = 2 * card_face.MARGIN
    across, up = box.width / (card_face.WIDTH + margin), box.height / (card_face.HEIGHT + margin)
    return min(LARGEST_CARD, across, up)


def draw_described_picture(
    canvas: Canvas, box: Rect, picture: str, name: str, about: Sequence[str]
) -> None:
    """A picture, its name and what it does. The picture shrinks before the lettering does."""
    inner = box.inset(MARGIN, MARGIN / 2)
    rows = sum(len(canvas.art.wrapped(text, inner.width / LETTERING)) for text in about)
    wanted, room = rows * LETTERING * LEADING + 1, inner.height - NAME_HEIGHT
    side = min(max(room - wanted, SMALLEST_PICTURE), LARGEST_PICTURE)
    height = min(wanted, room - side)
    block = inner.place(Anchor.CENTRE, (inner.width, side + NAME_HEIGHT + height))
    canvas.picture(picture, block.point(Anchor.TOP, y=side / 2), side)
    name_at = block.point(Anchor.TOP, y=side + NAME_HEIGHT / 2)
    canvas.text(name, name_at, 30, LANTERN, within=inner.width)
    top_left, size = block.point(Anchor.BOTTOM_LEFT, y=height), (inner.width, height)
    canvas.paragraph(about, top_left, LETTERING, WHITE, size, align=Align.CENTRE)

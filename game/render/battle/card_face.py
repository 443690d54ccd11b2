"""A card as one picture: cost, art, name and rules text."""

from collections.abc import Sequence

from game.content.colour import WHITE, Colour
from game.content.pictures import BADGES, Picture
from game.content.wording import with_full_stops
from game.platform.images import Bitmap
from game.render.battle.card_summary import SummaryRow
from game.render.battle.night import DEEP, LANTERN
from game.render.battle.rules_text_layout import CARD_LEADING, CARD_TEXT_WIDTH, fit_on_card
from game.render.flat.art import Art
from game.render.flat.palette import CREAM, INK
from game.rules.battle.cards import Card
from game.rules.battle.definitions.base import Purpose

WIDTH, HEIGHT = 132, 184
MARGIN = 8
"""Space round the card, so that its cost can overlap the corner."""

NAME_HEIGHT, SUMMARY_NAME_HEIGHT = 25, 31
SUMMARY_ROWS, LARGEST_BADGE, BADGE_STEP = (58, 38, 30), 46, 7
"""The height of each of one, two or three rows. An area's badge is drawn three times."""

UPGRADED_NAME = Colour.of("#d9ffa8")

ATTACK, CARE = Colour.of("#ee5d58"), Colour.of("#ef6aa5")
HURRY, HINDER = Colour.of("#2fae78"), Colour.of("#7b62d9")
GUARD, REGROUP = Colour.of("#35a5dc"), Colour.of("#f0a023")

FRAMES = {
    Purpose.ATTACK: ATTACK,
    Purpose.HINDER: HINDER,
    Purpose.HEAL: CARE,
    Purpose.GUARD: GUARD,
    Purpose.HURRY: HURRY,
    Purpose.ARRANGE: REGROUP,
}


def paint_card(art: Art, card: Card, name: str, rules: Sequence[str], scale: float) -> Bitmap:
    """`scale` is pixels per canvas unit."""
    size, text_height = fit_on_card(art, rules)
    face, middle = _blank_face(art, card, name, text_height, NAME_HEIGHT, scale)
    sentences = with_full_stops(rules)
    lines = [line for text in sentences for line in _balanced(art, text, CARD_TEXT_WIDTH / size)]
    first = middle - (len(lines) - 1) * size * CARD_LEADING / 2
    for row, line in enumerate(lines):
        face.words(line, WIDTH / 2, first + row * size * CARD_LEADING, size, INK, CARD_TEXT_WIDTH)
    return face.surface.bitmap().halved()


def paint_summary_card(
    art: Art, card: Card, name: str, rows: Sequence[SummaryRow], scale: float
) -> Bitmap:
    """As `paint_card`, with large badges and numbers in place of the text."""
    step = SUMMARY_ROWS[len(rows) - 1]
    face, middle = _blank_face(art, card, name, step * len(rows), SUMMARY_NAME_HEIGHT, scale)
    size = min(step - 2, LARGEST_BADGE)
    for index, row in enumerate(rows):
        y, behind = middle + (index - (len(rows) - 1) / 2) * step, BADGE_STEP * row.reaches_several
        badges = size + 2 * behind + 4 * bool(row.amount)
        width = min(art.width_of(row.amount) * size, CARD_TEXT_WIDTH - badges)
        left = (WIDTH - badges - width) / 2
        for right in sorted({0, behind, 2 * behind}):
            face.picture(row.badge, left + right + size / 2, y, size)
        if row.amount:
            face.words(row.amount, left + badges + width / 2, y, size, INK, width)
    return face.surface.bitmap().halved()


def _blank_face(
    art: Art, card: Card, name: str, text_height: int, name_height: int, scale: float
) -> tuple["_Face", float]:
    """All but the text, and how far down the middle of the room for that is."""
    # Painted at twice the size and then halved, to smooth the edges.
    face = _Face(art, scale * 2)
    frame = FRAMES[card.all_effects[0].type.definition.purpose]
    face.box((0, 0, WIDTH, HEIGHT), 14, LANTERN if card.rare else CREAM)
    face.box((3, 3, WIDTH - 3, HEIGHT - 3), 12, frame)
    text_top = HEIGHT - 10 - text_height
    _paint_picture(face, card, frame, text_top - name_height)
    ink, outline = UPGRADED_NAME if card.is_upgraded else WHITE, frame.towards(DEEP, 0.55)
    face.words(
        name, WIDTH / 2, text_top - name_height / 2, name_height - 6, ink, WIDTH - 16, outline
    )
    face.box((7, text_top, WIDTH - 7, HEIGHT - 7), 8, CREAM)
    face.picture(Picture.BATTLE_ENERGY, 14, 14, 44)
    face.words(str(card.cost), 14, 14, 24, WHITE, 24, DEEP)
    if card.is_upgraded:
        face.picture(Picture.BATTLE_UPGRADE, WIDTH - 14, 14, 42)
    else:
        face.picture(BADGES[card.all_effects[0].type], WIDTH - 20, 20, 21)
    return face, (text_top + HEIGHT - 7) / 2


def _paint_picture(face: "_Face", card: Card, frame: Colour, bottom: int) -> None:
    middle, radius = (7 + bottom) // 2, (bottom - 7) // 2 - 3
    face.box((7, 7, WIDTH - 7, bottom), 9, frame.towards(CREAM, 0.8))
    disc = WIDTH // 2 - radius, middle - radius, WIDTH // 2 + radius, middle + radius
    face.box(disc, radius, frame.towards(WHITE, 0.94))
    face.picture(card.art or BADGES[card.all_effects[0].type], WIDTH / 2, middle, bottom - 8)


def _balanced(art: Art, sentence: str, width: float) -> list[str]:
    """In as few lines as fit, but of even length, so that no number is left alone on the last."""
    lines = art.wrapped(sentence, width)
    while (width := width - 0.5) > 0 and len(tighter := art.wrapped(sentence, width)) == len(lines):
        lines = tighter
    return lines


class _Face:
    """Places are in canvas units, from the card's top left corner."""

    def __init__(self, art: Art, scale: float) -> None:
        self._art, self._scale = art, scale
        size = (round((WIDTH + 2 * MARGIN) * scale), round((HEIGHT + 2 * MARGIN) * scale))
        self.surface = art.images.surface(size)

    def box(self, edges: tuple[int, int, int, int], radius: float, colour: Colour) -> None:
        left, top, right, bottom = ((edge + MARGIN) * self._scale for edge in edges)
        self.surface.fill_rounded_rect((left, top, right, bottom), radius * self._scale, colour)

    def picture(self, picture: str, x: float, y: float, size: float) -> None:
        self._draw_centred(self._art.picture(picture, round(size * self._scale)), x, y)

    def words(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        within: float,
        outline: Colour | None = None,
    ) -> None:
        size = min(size, within / max(self._art.width_of(text), 0.01))
        self._draw_centred(
            self._art.lettering(text, max(round(size * self._scale), 2), colour, outline), x, y
        )

    def _draw_centred(self, piece: Bitmap, x: float, y: float) -> None:
        width, height = piece.size
        left = round((x + MARGIN) * self._scale - width / 2)
        top = round((y + MARGIN) * self._scale - height / 2)
        self.surface.draw(piece, (max(left, 0), max(top, 0)))

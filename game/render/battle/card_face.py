"""A card as one picture: cost, art, name and rules text."""

from collections.abc import Sequence

from game.content.colour import WHITE, Colour
from game.content.pictures import BADGES, Picture
from game.platform.images import Bitmap
from game.render.battle.night import DEEP, LANTERN
from game.render.battle.rules_text_layout import CARD_BOX, CARD_LEADING, size_on_card
from game.render.flat.art import Art
from game.render.flat.palette import CREAM, INK
from game.rules.battle.cards import Card
from game.rules.battle.definitions.base import Purpose

WIDTH, HEIGHT = 132, 184
MARGIN = 8
"""Space round the card, so that its cost can overlap the corner."""

TEXT_BOX = (7, HEIGHT - 10 - CARD_BOX[1], 13 + CARD_BOX[0], HEIGHT - 7)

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
    # Painted at twice the size and then halved, to smooth the edges.
    face = _Face(art, scale * 2)
    frame = FRAMES[card.all_effects[0].type.definition.purpose]
    face.box((0, 0, WIDTH, HEIGHT), 14, LANTERN if card.rare else CREAM)
    face.box((3, 3, WIDTH - 3, HEIGHT - 3), 12, frame)
    face.box((7, 7, WIDTH - 7, 90), 9, frame.towards(CREAM, 0.8))
    face.box((28, 11, WIDTH - 28, 87), 38, frame.towards(WHITE, 0.94))
    face.picture(card.art or BADGES[card.all_effects[0].type], WIDTH / 2, 49, 82)
    face.words(name, WIDTH / 2, 102.5, 18, WHITE, WIDTH - 16, frame.towards(DEEP, 0.45))
    face.box(TEXT_BOX, 8, CREAM)
    size = size_on_card(art, rules)
    lines = [line for sentence in rules for line in _balanced(art, sentence, CARD_BOX[0] / size)]
    first = (TEXT_BOX[1] + TEXT_BOX[3] - (len(lines) - 1) * size * CARD_LEADING) / 2
    for row, line in enumerate(lines):
        face.words(line, WIDTH / 2, first + row * size * CARD_LEADING, size, INK, WIDTH - 18)
    face.picture(Picture.BATTLE_ENERGY, 14, 14, 44)
    face.words(str(card.cost), 14, 14, 24, WHITE, 24, DEEP)
    face.picture(BADGES[card.all_effects[0].type], WIDTH - 20, 20, 21)
    return face.surface.bitmap().halved()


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

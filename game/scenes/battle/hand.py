"""The fan of cards, with the energy and the two piles beside it."""

import math
from collections.abc import Set
from dataclasses import dataclass
from typing import NamedTuple

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.content.wording import Wording
from game.input.battle_input import PointerTarget
from game.platform.images import Bitmap
from game.render.battle.card_face import HEIGHT, WIDTH, paint_card, paint_summary_card
from game.render.battle.card_summary import SummaryRow, summary_of
from game.render.battle.card_total import CardTotal, amounts_of, draw_total, total_of
from game.render.battle.field_area import HAND_TOP
from game.render.battle.night import DEEP, LANTERN
from game.render.easing import approach
from game.render.flat.canvas import PHONE_SCALE, Canvas, Point
from game.rules.battle.battle import Battle
from game.rules.battle.cards import HAND_SIZE, Card, CardId
from game.rules.battle.commands import NO_AIM, Aim, PlayCard
from game.scenes.battle.preview import CommandPreview
from game.scenes.ui import Ui
from game.widgets.layout import Rect

SPACING = WIDTH + 4
RESTING = 98
FAN_DEGREES, FAN_DROP = 1.5, 1.2
ENLARGED, LIFTED = 1.5, 5
PILE, PILE_REACH = 66, 62
ENERGY, OVER_DECK, LARGEST_MAGNET = 96, 86, 84
TOTAL_RIGHT, TOTAL_UP, UPGRADED_TOTAL_UP = WIDTH / 2 - 7, HEIGHT / 2 - 20, HEIGHT / 2 - 41
"""From a card's middle to the right end of its total: in the corner, or under a gold arrow."""
DIMMED = Colour(150, 145, 175)


@dataclass
class CardPose:
    """Where a card is drawn now, as it eases towards its place."""

    at: Point
    grown: float = 0.2
    turn: float = 0.0


class PresentText(NamedTuple):
    made_for: tuple[str, tuple[int, Aim] | None]
    """The language; and if the card counts anything, the preview's version and the card's aim."""
    rules: tuple[str, ...]
    brief: tuple[str, ...]
    summary: tuple[SummaryRow, ...]
    total: CardTotal | None


def draw_card(
    canvas: Canvas,
    wording: Wording,
    card: Card,
    at: Point,
    grown: float = 1.0,
    *,
    turn: float = 0.0,
    tint: Colour = WHITE,
    rules: tuple[str, ...] = (),
    summary: tuple[SummaryRow, ...] = (),
) -> None:
    """One that is shown large is painted large, to stay sharp.

    `rules` replace its usual text, and a `summary` replaces any text.
    """
    painted = max(math.ceil(grown / 0.5 - 0.1) * 0.5, 1.0)

    def paint(scale: float) -> Bitmap:
        name = wording.name(card.name, card.id)
        if summary:
            return paint_summary_card(canvas.art, card, name, summary, scale * painted)
        return paint_card(
            canvas.art, card, name, rules or wording.rules.card(card), scale * painted
        )

    key = (card, wording.language, painted, summary or rules)
    canvas.painting(key, paint, at, grown=grown / painted, turn=turn, tint=tint)


def draw_cost(canvas: Canvas, card: Card, at: Point) -> None:
    """A card's cost alone, for lists."""
    canvas.picture(Picture.BATTLE_ENERGY, at, 32)
    canvas.text(str(card.cost), at, 18, WHITE, outline=DEEP)


def _draw_energy_and_piles(
    canvas: Canvas,
    deck: Point,
    graveyard: Point,
    gem: Rect,
    energy: int,
    in_deck: int,
    in_graveyard: int,
) -> None:
    canvas.picture(Picture.BATTLE_ENERGY, gem.centre, gem.width)
    canvas.text(str(energy), gem.centre, gem.width * 0.46, WHITE, outline=DEEP)
    for picture, at, cards in (
        (Picture.BATTLE_DECK, deck, in_deck),
        (Picture.BATTLE_GRAVEYARD, graveyard, in_graveyard),
    ):
        canvas.picture(picture, at, PILE)
        canvas.text(str(cards), at.moved(28, -20), 23, WHITE, outline=DEEP)


class HandView:
    def __init__(self, ui: Ui, battle: Battle, preview: CommandPreview) -> None:
        self.shown: dict[CardId, CardPose] = {}
        self.read: CardId | None = None
        self._ui, self._battle, self._preview = ui, battle, preview
        self._texts: dict[CardId, PresentText] = {}

    @property
    def deck(self) -> Point:
        return Point(self._ui.canvas.width / 2 - self._flank, 44)

    @property
    def graveyard(self) -> Point:
        return Point(self._ui.canvas.width / 2 + self._flank, 44)

    @property
    def magnet(self) -> Rect | None:
        """Between the energy and the cards. None if the content has no magnet."""
        if self._battle.settings.regroup_turns is None:
            return None
        to_cards, to_edge = self._flank - HAND_SIZE * SPACING / 2, self.deck.x
        size = min(to_cards - 12, to_edge - 6, LARGEST_MAGNET)
        return Rect.square(self.deck.moved(size / 2 + 4, OVER_DECK), size)

    @property
    def _energy(self) -> Rect:
        if magnet := self.magnet:
            size = min(magnet.width + 12, ENERGY)
            return Rect.square(self.deck.moved(6 - size / 2, OVER_DECK), size)
        return Rect.square(self.deck.moved(up=OVER_DECK), ENERGY)

    @property
    def _flank(self) -> float:
        return min(self._ui.canvas.width / 2 - 66, 470)

    def home_of(self, card: CardId) -> Point:
        place = self._place_of(card)
        return Point(self._ui.canvas.width / 2 + place * SPACING, RESTING - FAN_DROP * place**2)

    def spot_at(self, point: Point) -> PointerTarget | None:
        """A card, a pile or the magnet, if the point is on one."""
        if point.y >= HAND_TOP:
            return None
        for card in self._battle.piles.hand:
            if abs(point.x - self.home_of(card).x) <= SPACING / 2:
                return PointerTarget(card=card)
        if (magnet := self.magnet) and magnet.inset(-8, -8).contains(point):
            return PointerTarget(magnet=True)
        if abs(point.x - self.graveyard.x) < PILE_REACH:
            return PointerTarget(graveyard=True)
        return PointerTarget(deck=True) if math.dist(self.deck, point) < PILE / 2 + 6 else None

    def advance(self, seconds: float, read: CardId | None, lifted: CardId | None) -> None:
        """The card being `read` is enlarged. One being aimed only lifts, clear of the field."""
        self.read = read
        pace, hand = approach(seconds, 0.18), self._battle.piles.hand
        for card in hand:
            if card not in self.shown:
                self.shown[card] = CardPose(self.deck)
        for card, held in list(self.shown.items()):
            if card not in hand:
                to, grown, turn = self.graveyard, 0.0, -20.0
            elif card == read:
                to, grown, turn = (
                    self.home_of(card)._replace(y=HEIGHT * ENLARGED / 2 + 4),
                    ENLARGED,
                    0,
                )
            elif card == lifted:
                to, grown, turn = self.home_of(card).moved(up=LIFTED), 1.0, 0
            else:
                to, grown, turn = self.home_of(card), 1.0, -FAN_DEGREES * self._place_of(card)
            eased = pace if card in hand else approach(seconds, 0.5)
            held.at = held.at.moved((to.x - held.at.x) * eased, (to.y - held.at.y) * eased)
            held.grown += (grown - held.grown) * eased
            held.turn += (turn - held.turn) * eased
            if card not in hand and held.grown < 0.15:
                del self.shown[card]

    def draw(self, playable: Set[CardId], lifted: CardId | None) -> None:
        canvas, piles = self._ui.canvas, self._battle.piles
        counts = self._battle.energy, len(piles.deck), len(piles.graveyard)
        places = self.deck, self.graveyard, self._energy
        canvas.cached(None, _draw_energy_and_piles, *places, *counts)
        for card in sorted(self.shown, key=lambda card: self.shown[card].grown):
            if card != self.read:
                self._draw_held(card, is_lit=card in playable, is_lifted=card == lifted)

    def draw_read(self, playable: Set[CardId], lifted: CardId | None) -> None:
        """The enlarged card, drawn separately so that it lies over the buttons."""
        if (card := self.read) is not None and card in self.shown:
            self._draw_held(card, is_lit=card in playable, is_lifted=card == lifted)

    def _draw_held(self, card: CardId, *, is_lit: bool, is_lifted: bool) -> None:
        canvas, piles, held = self._ui.canvas, self._battle.piles, self.shown[card]
        if is_lifted:
            glow = (WIDTH * held.grown + 8, HEIGHT * held.grown + 8)
            canvas.rounded_rect(held.at, glow, LANTERN, radius=18, blur=10)
        is_enlarged, text = held.grown > 1.05, self._present(card)
        tint = WHITE if is_lit or is_enlarged else DIMMED
        draw_card(
            canvas,
            self._ui.wording,
            piles.cards[card],
            held.at,
            held.grown,
            turn=held.turn,
            tint=tint,
            rules=text.rules if is_enlarged else text.brief,
            summary=text.summary if canvas.scale < PHONE_SCALE and not is_enlarged else (),
        )
        if text.total and held.grown > 0.9:
            up = UPGRADED_TOTAL_UP if piles.cards[card].is_upgraded else TOTAL_UP
            at = held.at.moved(TOTAL_RIGHT * held.grown, up * held.grown)
            canvas.cached(card, draw_total, text.total, at)
        if card in piles.marked:
            canvas.picture(Picture.DISCARD, held.at.moved(up=40 * held.grown), 70, grown=held.grown)

    def present_text(self, card: CardId) -> tuple[str, ...]:
        """With what its counted amounts come to now, as it is aimed."""
        return self._present(card).rules

    def _present(self, card_id: CardId) -> PresentText:
        played, known = self._preview.proposal, self._texts.get(card_id)
        aim = played.aim if isinstance(played, PlayCard) and played.card == card_id else NO_AIM
        battle, text = self._battle, self._ui.wording.rules
        card = battle.piles.cards[card_id]
        counts = any(effect.amount for effect in card.effects)
        made_for = text.language, (self._preview.version, aim) if counts else None
        if known is None or known.made_for != made_for:
            amounts = amounts_of(battle, card, aim)
            known = self._texts[card_id] = PresentText(
                made_for,
                tuple(text.card(card, battle, aim)),
                tuple(text.brief_card(card, amounts)),
                summary_of(card, amounts),
                total_of(card, amounts),
            )
        return known

    def _place_of(self, card: CardId) -> float:
        hand = self._battle.piles.hand
        return hand.index(card) - (len(hand) - 1) / 2

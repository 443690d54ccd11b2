"""The party, its deck and its perks, as shown in the tavern and in a run's pause menu."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from game.content.battle.phrases import Topic
from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle import card_face
from game.render.battle.keywords import (
    draw_keywords,
    keywords_of_effects,
    keywords_of_perk,
)
from game.render.battle.night import DEEP, DUSK, LANTERN, MIST, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align, Canvas
from game.render.heroes.painter import HeroPainter
from game.rules.battle.cards import Card
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Perk
from game.scenes.battle.hand import draw_card, draw_cost
from game.scenes.night_menu import NightMenu
from game.scenes.party_lineup import LineupSpot, PartyLineup, width_in_orbs
from game.scenes.ui import Ui
from game.space.camera import Pixel
from game.widgets.buttons import Button, ButtonState, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box, draw_text

WHOLE, SHEET = (928, 560), (620, 560)
DETAIL, SIDE_AREA = (296, 330), (296, 216)
GRID_WIDTH, FEWEST_COLUMNS = 580, 7
SECTION_TITLE = TextStyle(24, LANTERN, 570, Align.LEFT)
KEYWORD_HEIGHT, MOST_KEYWORDS_HEIGHT, LARGEST_CARD = 54, 112, 1.5
COUNT = TextStyle(21, WHITE, outline=DEEP)


class PackMenu(NightMenu):
    """Each card and perk is a small picture; the one in focus is shown in full beside them."""

    def __init__(
        self, ui: Ui, background: BackgroundImage, heroes: HeroPainter, pack: Pack, focus: str
    ) -> None:
        super().__init__(ui, background, focus)
        self._pack = pack
        self._cards = Counter(sorted(pack.cards, key=lambda card: (card.cost, card.id)))
        self._entries: dict[str, Card | Perk] = {
            **{f"card_{card.id}": card for card in self._cards},
            **{f"perk_{index}": perk for index, perk in enumerate(pack.perks)},
        }
        self._party = PartyLineup(ui, heroes, pack.party)
        self._shown = next(reversed(self._entries.values()))

    @property
    def side_area(self) -> Rect:
        """The space under the detail, which the subclass fills."""
        return self._whole.place(Anchor.BOTTOM_RIGHT, SIDE_AREA)

    def pack_buttons(self) -> list[Button]:
        cards = [name for name, entry in self._entries.items() if isinstance(entry, Card)]
        perks = [name for name in self._entries if name not in cards]
        return [
            *self._grid(cards, self._sheet.place(Anchor.TOP, (GRID_WIDTH, 176), y=210)),
            *self._grid(perks, self._sheet.place(Anchor.BOTTOM, (GRID_WIDTH, 128), y=8)),
        ]

    def on_long_press(self, at: Pixel) -> None:
        if (button := self.button_at(at)) and button.name in self._entries:
            self._show(button.name)

    def advance(self, seconds: float) -> None:
        self._shown = self._entries.get(self.focus, self._shown)
        self._party.advance(seconds, self._party_spots())

    def paint_pack(self) -> None:
        canvas, words, sheet = self.ui.canvas, self.ui.words, self._sheet
        draw_night_panel(canvas, sheet.centre, sheet.size, radius=26)
        titles = {
            28: words(Word.PARTY, count=self._pack.orbs),
            190: words(Word.DECK, count=len(self._pack.cards)),
            404: words(Word.PERKS if self._pack.perks else Word.NO_PERKS),
        }
        for below_top, title in titles.items():
            draw_text(canvas, title, sheet.point(Anchor.TOP_LEFT, 24, below_top), SECTION_TITLE)
        self._paint_party()
        self._paint_detail(self._whole.place(Anchor.TOP_RIGHT, DETAIL))

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, -2, -48)

    @property
    def _sheet(self) -> Rect:
        return self._whole.place(Anchor.LEFT, SHEET)

    def _grid(self, names: list[str], area: Rect) -> Iterator[Button]:
        """Square cells, as large as will fit."""
        columns = FEWEST_COLUMNS
        while math.ceil(len(names) / columns) * (side := area.width / columns) > area.height:
            columns += 1
        cells = area.grid(len(names), columns, (side, side), anchor=Anchor.TOP_LEFT)
        for name, cell in zip(names, cells, strict=True):
            entry = self._entries[name]
            count = self._cards[entry] if isinstance(entry, Card) else self._pack.perks[entry]
            yield Button(
                name,
                cell,
                partial(self._show, name),
                face=partial(self._draw_entry, entry),
                labels=(Label(f"x{count}", COUNT, (side * 0.3, -side * 0.3)),) * (count > 1),
            )

    def _show(self, name: str) -> None:
        self.focus = name

    def _party_spots(self) -> Iterator[LineupSpot]:
        return self._party.spots_in(self._sheet.place(Anchor.TOP, (GRID_WIDTH, 88), y=42))

    def _paint_party(self) -> None:
        canvas, pack = self.ui.canvas, self._pack
        for friend, feet, orb_size in self._party_spots():
            hero = pack.expedition.rulebook.heroes[friend.number]
            name = self.ui.wording.name(hero.name, hero.id)
            room = width_in_orbs(friend) * orb_size - 6
            canvas.text(name, feet.moved(up=-12), 17, WHITE, within=room)
            health = sum(pack.party.health[orb] for orb in friend.orbs)
            full = friend.number * pack.orb_health
            canvas.text(f"{health}/{full}", feet.moved(up=-30), 15, MIST, within=room)
        self._party.draw()

    def _draw_entry(self, entry: Card | Perk, canvas: Canvas, state: ButtonState) -> None:
        at, side = state.rect.centre, state.rect.width
        if entry is self._shown:
            draw_box(canvas, state.rect, LANTERN, radius=14, alpha=0.45)
        canvas.picture(entry.art or Picture.ICON_STAR, at, side - 6)
        if isinstance(entry, Card):
            draw_cost(canvas, self._pack.outfitted(entry), at.moved(-side * 0.32, side * 0.32))

    def _paint_detail(self, panel: Rect) -> None:
        canvas, wording, entry = self.ui.canvas, self.ui.wording, self._shown
        draw_night_panel(canvas, panel.centre, panel.size, radius=26)
        if isinstance(entry, Card):
            panel = draw_keywords_at_foot(
                canvas, wording, panel, keywords_of_effects(entry.all_effects)
            )
            grown = card_scale_in(panel.height)
            draw_card(canvas, wording, self._pack.outfitted(entry), panel.centre, grown)
        else:
            panel = draw_keywords_at_foot(canvas, wording, panel, keywords_of_perk(entry))
            name = wording.name(entry.name, entry.id)
            about = wording.perk(entry, self._pack.perks[entry])
            draw_described_picture(canvas, panel, entry.art or Picture.ROAD_LEVEL_UP, name, about)


def draw_keywords_at_foot(
    canvas: Canvas, wording: Wording, box: Rect, keywords: Sequence[Topic]
) -> Rect:
    """Explains them at the bottom of the box, and returns the part that is left above."""
    if not keywords:
        return box
    height = min(KEYWORD_HEIGHT * len(keywords), MOST_KEYWORDS_HEIGHT) + 6
    foot = box.place(Anchor.BOTTOM, (box.width - 16, height), y=8)
    draw_box(canvas, foot, DEEP.towards(DUSK, 0.5), radius=16)
    text = foot.inset(6, 4)
    draw_keywords(canvas, wording, keywords, text.point(Anchor.TOP_LEFT), text.size)
    return box.place(Anchor.TOP, (box.width, box.height - height - 8))


def card_scale_in(height: float) -> float:
    return min(LARGEST_CARD, height / (card_face.HEIGHT + 2 * card_face.MARGIN))


def draw_described_picture(canvas: Canvas, box: Rect, picture: str, name: str, about: str) -> None:
    """A picture, its name and what it does, filling an upright box."""
    at, height = box.centre, box.height
    canvas.picture(picture, at.moved(up=height * 0.23), height * 0.46)
    canvas.text(name, at.moved(up=-height * 0.07), 30, LANTERN, within=box.width - 28)
    top_left, room = box.point(Anchor.LEFT, 18, -height * 0.15), (box.width - 36, height * 0.32)
    canvas.paragraph([about], top_left, 25, WHITE, room, align=Align.CENTRE)

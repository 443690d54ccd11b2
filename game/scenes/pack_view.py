"""The party, its deck and its perks, as the tavern and a pause on the road both show them."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DEEP, LANTERN, MIST, draw_night_panel
from game.render.flat.canvas import Align, Point
from game.rules.battle.cards import Card
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Perk
from game.scenes.battle.hand import draw_card, draw_cost
from game.scenes.battle.party_view import VIEW
from game.scenes.buttons import Button
from game.scenes.kit import Kit
from game.scenes.night_menu import NightMenu
from game.scenes.party_lineup import PartyLineup, Stand, room_for

SHEET = (620, 560)
DETAIL = (296, 330)
GRID_WIDTH, FEWEST_ACROSS = 580, 7
TALLEST_FRIEND = 88


class PackMenu(NightMenu):
    """Each card and perk is a small picture; the one in focus is shown in full beside them."""

    def __init__(self, kit: Kit, pack: Pack, focus: str) -> None:
        super().__init__(kit, focus)
        self._pack = pack
        self._cards = Counter(sorted(pack.cards, key=lambda card: (card.cost, card.id)))
        self._things: dict[str, Card | Perk] = {
            **{f"card_{card.id}": card for card in self._cards},
            **{f"perk_{place}": perk for place, perk in enumerate(pack.perks)},
        }
        self._party = PartyLineup(kit, pack)
        self._shown = next(reversed(self._things.values()))

    @property
    def sheet(self) -> Point:
        return self.middle.moved(-156, -48)

    @property
    def beside(self) -> Point:
        """The middle of the space under the detail, which is the screen's own."""
        return self.middle.moved(314, -220)

    def thing_buttons(self) -> list[Button]:
        cards = [name for name, thing in self._things.items() if isinstance(thing, Card)]
        perks = [name for name in self._things if name not in cards]
        return [*self._grid(cards, top=70, height=176), *self._grid(perks, top=-144, height=128)]

    def _grid(self, names: list[str], top: float, height: float) -> Iterator[Button]:
        """As large as will fit."""
        across = FEWEST_ACROSS
        while math.ceil(len(names) / across) * (size := GRID_WIDTH / across) > height:
            across += 1
        for place, name in enumerate(names):
            row, column = divmod(place, across)
            at = self.sheet.moved((column + 0.5) * size - GRID_WIDTH / 2, top - (row + 0.5) * size)
            yield Button(name, None, at, partial(self._show, name), size)

    def advance(self, seconds: float) -> None:
        self._shown = self._things.get(self.focus, self._shown)
        self._party.advance(seconds, self.projection_for(VIEW), self._stands())

    def paint_pack(self) -> None:
        kit, canvas = self.kit, self.kit.canvas
        draw_night_panel(canvas, self.sheet, SHEET, radius=26)
        headings = {
            252: kit.words(Word.PARTY, count=self._pack.orbs),
            90: kit.words(Word.DECK, count=len(self._pack.cards)),
            -124: kit.words(Word.PERKS if self._pack.perks else Word.NO_PERKS),
        }
        for up, heading in headings.items():
            canvas.text(
                heading, self.sheet.moved(-286, up), 24, LANTERN, align=Align.LEFT, within=570
            )
        self._paint_party()
        for button in self.thing_buttons():
            self._paint_thing(self._things[button.name], button)
        self._paint_detail(self.middle.moved(314, 67))

    def _show(self, name: str) -> None:
        self.focus = name

    def _stands(self) -> Iterator[Stand]:
        return self._party.in_a_row(self.sheet.moved(up=150), GRID_WIDTH, TALLEST_FRIEND)

    def _paint_party(self) -> None:
        kit, party = self.kit, self._pack.party
        for friend, feet, orb in self._stands():
            hero = kit.content.battle.rulebook.heroes[friend.number]
            name, room = kit.wording.name(hero.name, hero.id), room_for(friend) * orb - 6
            kit.canvas.text(name, feet.moved(up=-12), 17, WHITE, within=room)
            health = sum(party.health[orb] for orb in friend.orbs)
            full = friend.number * self._pack.orb_health
            kit.canvas.text(f"{health}/{full}", feet.moved(up=-30), 15, MIST, within=room)
        self._party.draw(self.projection_for(VIEW))

    def _paint_thing(self, thing: Card | Perk, button: Button) -> None:
        canvas = self.kit.canvas
        if thing is self._shown:
            canvas.rounded_rect(
                button.at, (button.size, button.size), LANTERN, radius=14, alpha=0.45
            )
        canvas.picture(thing.art or Picture.ICON_STAR, button.at, button.size - 6)
        if isinstance(thing, Card):
            gem = button.at.moved(-button.size * 0.32, button.size * 0.32)
            draw_cost(self.kit, self._pack.outfitted(thing), gem)
        count = self._cards[thing] if isinstance(thing, Card) else self._pack.perks[thing]
        if count > 1:
            canvas.text(
                f"x{count}",
                button.at.moved(button.size * 0.3, -button.size * 0.3),
                21,
                WHITE,
                outline=DEEP,
            )

    def _paint_detail(self, at: Point) -> None:
        kit, thing = self.kit, self._shown
        draw_night_panel(kit.canvas, at, DETAIL, radius=26)
        if isinstance(thing, Card):
            draw_card(kit, self._pack.outfitted(thing), at, 1.5)
        else:
            draw_perk(kit, thing, self._pack.perks[thing], at, DETAIL)


def draw_perk(kit: Kit, perk: Perk, rank: int, at: Point, size: tuple[float, float]) -> None:
    name = kit.wording.name(perk.name, perk.id)
    draw_token(kit, perk.art or Picture.ROAD_LEVEL_UP, name, kit.perk_text(perk, rank), at, size)


def draw_token(
    kit: Kit, picture: str, name: str, about: str, at: Point, size: tuple[float, float]
) -> None:
    """A picture, its name and what it does, filling an upright box."""
    canvas, (width, height) = kit.canvas, size
    canvas.picture(picture, at.moved(up=height * 0.23), height * 0.46)
    canvas.text(name, at.moved(up=-height * 0.07), 30, LANTERN, within=width - 28)
    canvas.paragraph(
        [about],
        at.moved(18 - width / 2, -height * 0.15),
        25,
        WHITE,
        (width - 36, height * 0.32),
        align=Align.CENTRE,
    )

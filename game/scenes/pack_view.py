"""The party, its deck and its perks, as shown in the tavern and in a run's pause menu."""

from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import LANTERN, MIST, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.render.heroes.painter import HeroPainter
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.starting_party import StartingParty
from game.scenes.descriptions import draw_described_picture
from game.scenes.flow import PackPage
from game.scenes.night_menu import NightMenu, box_button
from game.scenes.pack_entries import (
    Entries,
    card_entries,
    draw_entry_in_full,
    entry_buttons,
    perk_entries,
)
from game.scenes.party_emblem import emblem_of
from game.scenes.party_lineup import LineupSpot, PartyLineup, width_in_orbs
from game.scenes.ui import Ui
from game.space.camera import Pixel
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box, draw_text

WHOLE, SHEET, TAB = (928, 584), (620, 512), (200, 60)
DETAIL, PARTY_PANEL, SIDE_AREA = (296, 584), (296, 354), (296, 216)
INNER_WIDTH, LOWER_AREA = 580, (580, 296)
SECTION_TITLE = TextStyle(24, LANTERN, 570, Align.LEFT)
PAGE_STEPS = {Key.PAGEUP: -1, Key.PAGEDOWN: 1, Key.MINUS: -1, Key.EQUAL: 1}
"""A pad's shoulder buttons give the last two."""


class PackMenu(NightMenu):
    """Three pages: the party, its cards and its perks. The subclass completes the party's."""

    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        pack: Pack,
        starting_party: StartingParty | None,
        focus: str,
        page: PackPage = PackPage.PARTY,
    ) -> None:
        super().__init__(ui, background, focus)
        self._pack, self.starting_party = pack, starting_party
        items_first = {perk: pack.perks[perk] for perk in (*pack.items, *pack.perks)}
        self._pages: dict[PackPage, Entries] = {
            PackPage.PARTY: {},
            PackPage.CARDS: card_entries(map(pack.outfitted, pack.cards)),
            PackPage.PERKS: perk_entries(items_first),
        }
        self._party = PartyLineup(ui, heroes, pack.party)
        self.page, self._shown = page, next(iter(self._pages[page].values()), None)

    @property
    def side_area(self) -> Rect:
        """At the right of the party's page, for the subclass to fill."""
        return self._whole.place(Anchor.BOTTOM_RIGHT, SIDE_AREA)

    @property
    def lower_area(self) -> Rect:
        """Under the party, for the subclass to fill."""
        return self._sheet.place(Anchor.BOTTOM, LOWER_AREA, y=14)

    def pack_buttons(self) -> list[Button]:
        area = self._sheet.inset(10, 10)
        entries = entry_buttons(self.ui, self._pages[self.page], area, self._shown, self._show)
        return [*self._tabs(), *entries]

    def on_long_press(self, at: Pixel) -> None:
        if (button := self.button_at(at)) and button.name in self._pages[self.page]:
            self._show(button.name)

    def on_key_down(self, key: Key) -> None:
        if key in PAGE_STEPS:
            pages = list(PackPage)
            self._turn_to(pages[(pages.index(self.page) + PAGE_STEPS[key]) % len(pages)])
        else:
            super().on_key_down(key)

    def advance(self, seconds: float) -> None:
        self._shown = self._pages[self.page].get(self.focus, self._shown)
        self._party.advance(seconds, self._party_spots())

    def paint_pack(self) -> None:
        ui, sheet = self.ui, self._sheet
        draw_night_panel(ui.canvas, sheet.centre, sheet.size, radius=26)
        if self.page is PackPage.PARTY:
            self._paint_starting_party()
            self._paint_party()
        elif self._shown:
            draw_entry_in_full(ui, self._whole.place(Anchor.RIGHT, DETAIL), self._shown)
        elif self.page is PackPage.PERKS:
            ui.canvas.text(ui.words(Word.NO_PERKS), sheet.centre, 26, MIST, within=INNER_WIDTH)

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, -2, -52)

    @property
    def _sheet(self) -> Rect:
        return self._whole.place(Anchor.BOTTOM_LEFT, SHEET)

    def _tabs(self) -> Iterator[Button]:
        words = self.ui.words
        titles = {
            PackPage.PARTY: words(Word.TAB_PARTY),
            PackPage.CARDS: words(Word.DECK, count=len(self._pack.cards)),
            PackPage.PERKS: words(Word.PERKS),
        }
        cells = self._whole.row(len(titles), TAB, 10, Anchor.TOP_LEFT)
        for (page, title), cell in zip(titles.items(), cells, strict=True):
            is_open = page is self.page
            label = Label(title, TextStyle(25, LANTERN if is_open else WHITE, TAB[0] - 24))
            underline = self._underline if is_open else None
            yield box_button(page, cell, partial(self._turn_to, page), label, contents=underline)

    def _underline(self, tab: Rect) -> None:
        draw_box(self.ui.canvas, tab.place(Anchor.BOTTOM, (tab.width / 2, 5), y=6), LANTERN)

    def _turn_to(self, page: PackPage) -> None:
        self.page = self.focus = page
        self._shown = next(iter(self._pages[page].values()), None)

    def _show(self, name: str) -> None:
        self.focus = name

    def _party_spots(self) -> Iterator[LineupSpot]:
        return self._party.spots_in(self._sheet.place(Anchor.TOP, (INNER_WIDTH, 100), y=46))

    def _paint_party(self) -> None:
        canvas, pack = self.ui.canvas, self._pack
        title = self.ui.words(Word.PARTY, count=pack.orbs)
        draw_text(canvas, title, self._sheet.point(Anchor.TOP_LEFT, 24, 28), SECTION_TITLE)
        for friend, feet, orb_size in self._party_spots():
            hero = pack.expedition.rulebook.heroes[friend.number]
            name = self.ui.wording.name(hero.name, hero.id)
            room = width_in_orbs(friend) * orb_size - 6
            canvas.text(name, feet.moved(up=-14), 20, WHITE, within=room)
            health = sum(pack.party.health[orb] for orb in friend.orbs)
            full = friend.number * pack.orb_health
            canvas.text(f"{health}/{full}", feet.moved(up=-36), 18, MIST, within=room)
        self._party.draw()

    def _paint_starting_party(self) -> None:
        if party := self.starting_party:
            canvas, wording = self.ui.canvas, self.ui.wording
            panel = self._whole.place(Anchor.TOP_RIGHT, PARTY_PANEL)
            draw_night_panel(canvas, panel.centre, panel.size, radius=26)
            name, hint = wording.name(party.name, party.id), wording.name(party.hint, "")
            draw_described_picture(canvas, panel, emblem_of(party), name, [hint])

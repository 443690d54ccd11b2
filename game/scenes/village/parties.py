"""The choice of a starting party: its plan, its item and its deck, or the deed that opens it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DUSK, LANTERN, MINT, MIST, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.render.heroes.moods import GREETING
from game.render.heroes.painter import HeroPainter
from game.rules.expedition.run.deeds import Deed
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.roster import Kit
from game.rules.expedition.run.starting_party import StartingParty
from game.saves.profile import ActiveProfile
from game.scenes.flow import ToParties
from game.scenes.night_menu import NightMenu, box_button
from game.scenes.pack_entries import card_entries, draw_entry_in_full, entry_buttons, perk_entries
from game.scenes.party_emblem import emblem_of
from game.scenes.party_lineup import PartyLineup
from game.scenes.ui import Ui
from game.scenes.village.heading_pages import draw_paged_heading, heading_arrows
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.pager import PAGE_ARROWS, Pager, pages_of
from game.widgets.panels import TextStyle, draw_progress_bar

WHOLE, SHEET, DETAIL = (928, 588), (620, 452), (296, 452)
PER_PAGE, TAB, GAP = 6, (176, 124), 12
STANDING, ENTRIES = (560, 112), (600, 204)


class PartiesScene(NightMenu):
    """The party in focus is described. Pressing an open one chooses it."""

    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        profile: ActiveProfile,
        expedition: Expedition,
        kit: Kit,
        plan: ToParties,
    ) -> None:
        self._parties = {f"party_{party.id}": party for party in expedition.parties.values()}
        super().__init__(ui, background, focus=f"party_{plan.showing}")
        self._heroes, self._profile, self._back = heroes, profile, plan.back
        self._expedition, self._kit = expedition, kit
        names = list(self._parties)
        self._pager = Pager(pages_of(names, PER_PAGE), names.index(self.focus) // PER_PAGE)
        self._describe(self._parties[self.focus])

    def _describe(self, party: StartingParty) -> None:
        self.party = party
        self._entries = {**perk_entries({party.item: 1}), **card_entries(party.deck)}
        self._shown = next(iter(self._entries.values()))
        pack = Pack.of(self._expedition, self._kit, replace(self._profile.village, party=party.id))
        self._lineup = PartyLineup(self.ui, self._heroes, pack.party, GREETING)

    def buttons(self) -> list[Button]:
        area = self._sheet.place(Anchor.BOTTOM, ENTRIES, y=8)
        entries = entry_buttons(self.ui, self._entries, area, self._shown, self._show)
        arrows = heading_arrows(self.ui.screen, self._pager, self._turn_page)
        return [self.ui.back_button(self._back), *arrows, *self._tabs(), *entries]

    def advance(self, seconds: float) -> None:
        if (party := self._parties.get(self.focus, self.party)) is not self.party:
            self._describe(party)
        self._shown = self._entries.get(self.focus, self._shown)
        self._lineup.advance(seconds, self._lineup.spots_in(self._standing_area))

    def paint(self) -> None:
        ui, party, sheet = self.ui, self.party, self._sheet
        self.paint_background(Picture.VILLAGE_SCENE)
        draw_paged_heading(ui.canvas, ui.words(Word.PARTIES), self._pager)
        draw_night_panel(ui.canvas, sheet.centre, sheet.size, radius=26)
        draw_entry_in_full(ui, self._whole.place(Anchor.BOTTOM_RIGHT, DETAIL), self._shown)
        name, top_left = ui.wording.name(party.name, party.id), sheet.point(Anchor.TOP_LEFT, 24, 32)
        ui.canvas.text(name, top_left, 34, LANTERN, align=Align.LEFT, within=220)
        hint = [ui.wording.name(party.hint, "")]
        ui.canvas.paragraph(hint, top_left.moved(up=-24), 24, WHITE, (sheet.width - 48, 60))
        if party.deed and not party.is_open(self._profile.village):
            self._paint_deed(party.deed, self._standing_area)
            return
        is_chosen = self._is_chosen(party)
        note = ui.words(Word.PARTY_CHOSEN if is_chosen else Word.PARTY_NOT_CHOSEN)
        at, colour = sheet.point(Anchor.TOP_RIGHT, 24, 32), MINT if is_chosen else MIST
        ui.canvas.text(note, at, 22, colour, align=Align.RIGHT, within=330)
        self._lineup.draw()

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, y=-52)

    @property
    def _sheet(self) -> Rect:
        return self._whole.place(Anchor.BOTTOM_LEFT, SHEET)

    @property
    def _standing_area(self) -> Rect:
        return self._sheet.place(Anchor.TOP, STANDING, y=118)

    def _is_chosen(self, party: StartingParty) -> bool:
        return self._expedition.party_of(self._profile.village) is party

    def _tabs(self) -> Iterator[Button]:
        count = len(self._pager.items)
        width = min(TAB[0], (WHOLE[0] + GAP) / count - GAP)
        cells = self._whole.row(count, (width, TAB[1]), GAP, Anchor.TOP)
        for name, cell in zip(self._pager.items, cells, strict=True):
            party = self._parties[name]
            style = TextStyle(24, LANTERN if party is self.party else WHITE, width - 16)
            label = Label(self.ui.wording.name(party.name, party.id), style, (0, -43))
            paint = partial(self._paint_tab, party)
            yield box_button(name, cell, partial(self._choose, name), label, contents=paint)

    def _paint_tab(self, party: StartingParty, tab: Rect) -> None:
        canvas, is_open = self.ui.canvas, party.is_open(self._profile.village)
        canvas.picture(emblem_of(party), tab.centre.moved(up=15), 86, grey=not is_open)
        if not is_open or self._is_chosen(party):
            mark = Picture.YES if is_open else Picture.LOCK
            canvas.picture(mark, tab.point(Anchor.TOP_RIGHT, 26, 26), 42)

    def _paint_deed(self, deed: Deed, area: Rect) -> None:
        canvas, wording = self.ui.canvas, self.ui.wording
        note, task, last = area.column(3, (area.width, area.height / 3))
        canvas.text(wording.words(Word.PARTY_CLOSED), note.centre, 22, MIST, within=area.width)
        canvas.text(wording.deed(deed), task.centre, 28, LANTERN, within=area.width)
        done, bar = deed.progress(self._profile.village.records), last.inset(120, 10).moved(-40)
        draw_progress_bar(canvas, bar, done / deed.at_least, MINT, DUSK)
        count_at = bar.point(Anchor.RIGHT, -14)
        canvas.text(f"{done}/{deed.at_least}", count_at, 24, WHITE, align=Align.LEFT, within=130)

    def _turn_page(self, step: int) -> None:
        self._pager.turn(step)
        self._describe(self._parties[self._pager.items[0]])
        if self.focus not in PAGE_ARROWS:
            self.focus = self._pager.items[0]

    def _show(self, name: str) -> None:
        self.focus = name

    def _choose(self, name: str) -> None:
        self.focus, party, village = name, self._parties[name], self._profile.village
        if party.is_open(village):
            self._profile.save_village(replace(village, party=party.id))
        else:
            self.ui.sound.cue(Cue.SFX_REFUSE)

"""The tavern: what the next run would start with, and the records of earlier runs."""

from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DUSK, MIST
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.render.heroes.painter import HeroPainter
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.village import Village
from game.scenes.flow import PackPage, ToParties, ToTavern, ToVillage
from game.scenes.night_menu import picture_button
from game.scenes.pack_view import SIDE_AREA, PackMenu
from game.scenes.party_emblem import emblem_of
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

ROW, CHOOSE = (460, 52), (SIDE_AREA[0], 76)


class TavernScene(PackMenu):
    def __init__(
        self, ui: Ui, background: BackgroundImage, heroes: HeroPainter, pack: Pack, village: Village
    ) -> None:
        party = pack.expedition.party_of(village)
        super().__init__(ui, background, heroes, pack, party, focus="back")
        self._records = village.records

    def buttons(self) -> list[Button]:
        ui = self.ui
        buttons = [ui.back_button(ToVillage()), *self.pack_buttons()]
        if self.page is PackPage.PARTY and (party := self.starting_party):
            rect, text = self.side_area.place(Anchor.TOP, CHOOSE), ui.words(Word.PARTIES)
            choose = partial(ui.go, ToParties(ToTavern(), party.id))
            buttons.append(picture_button(ui, "party", rect, choose, emblem_of(party), text))
        return buttons

    def paint(self) -> None:
        self.paint_background(Picture.VILLAGE_SCENE, self.ui.words(Word.TAVERN))
        self.paint_pack()
        if self.page is PackPage.PARTY:
            self._paint_records(self.lower_area)

    def _paint_records(self, area: Rect) -> None:
        canvas, words, records = self.ui.canvas, self.ui.words, self._records
        draw_box(canvas, area, DUSK, radius=20, alpha=0.6)
        figures = {
            Word.RECORD_RUNS: records.runs,
            Word.RECORD_FIGHTS: records.fights_won,
            Word.RECORD_STAGE: records.farthest_stage,
            Word.RECORD_LEVEL: records.highest_level,
            Word.RECORD_CLEARS: records.clears,
        }
        rows = area.column(len(figures), ROW)
        for (word, figure), row in zip(figures.items(), rows, strict=True):
            left, right = row.point(Anchor.LEFT), row.point(Anchor.RIGHT)
            canvas.text(words(word), left, 26, MIST, align=Align.LEFT, within=340)
            canvas.text(str(figure), right, 30, WHITE, align=Align.RIGHT, within=110)

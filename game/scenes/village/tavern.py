"""The tavern: what the next run would start with, and the records of earlier runs."""

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import MIST, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.render.heroes.painter import HeroPainter
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.village import Records
from game.scenes.flow import ToVillage
from game.scenes.pack_view import PackMenu
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor

ROW = (256, 38)


class TavernScene(PackMenu):
    def __init__(
        self, ui: Ui, background: BackgroundImage, heroes: HeroPainter, pack: Pack, records: Records
    ) -> None:
        super().__init__(ui, background, heroes, pack, focus="back")
        self._records = records

    def buttons(self) -> list[Button]:
        return [self.ui.back_button(ToVillage()), *self.pack_buttons()]

    def paint(self) -> None:
        canvas, words, records, panel = self.ui.canvas, self.ui.words, self._records, self.side_area
        self.paint_background(Picture.VILLAGE_SCENE, words(Word.TAVERN))
        self.paint_pack()
        draw_night_panel(canvas, panel.centre, panel.size, radius=26)
        figures = {
            Word.RECORD_RUNS: records.runs,
            Word.RECORD_FIGHTS: records.fights_won,
            Word.RECORD_STAGE: records.farthest_stage,
            Word.RECORD_LEVEL: records.highest_level,
            Word.RECORD_CLEARS: records.clears,
        }
        for (word, figure), row in zip(
            figures.items(), panel.column(len(figures), ROW), strict=True
        ):
            left, right = row.point(Anchor.LEFT), row.point(Anchor.RIGHT)
            canvas.text(words(word), left, 21, MIST, align=Align.LEFT, within=190)
            canvas.text(str(figure), right, 25, WHITE, align=Align.RIGHT, within=60)

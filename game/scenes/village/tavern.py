"""The tavern: what the next run would set out with, and the records of those gone by."""

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import MIST, draw_night_panel
from game.render.flat.canvas import Align
from game.scenes.buttons import Button
from game.scenes.flow import ToVillage
from game.scenes.kit import Kit
from game.scenes.pack_view import DETAIL, PackMenu
from game.scenes.widgets import back_button


class TavernScene(PackMenu):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, kit.starting_pack(), focus="back")

    def buttons(self) -> list[Button]:
        return [back_button(self.kit, ToVillage()), *self.thing_buttons()]

    def paint(self) -> None:
        kit, canvas, records = self.kit, self.kit.canvas, self.kit.village.records
        self.paint_background(Picture.VILLAGE_SCENE, kit.words(Word.TAVERN))
        self.paint_pack()
        draw_night_panel(canvas, self.beside, (DETAIL[0], 216), radius=26)
        figures = {
            Word.RECORD_RUNS: records.runs,
            Word.RECORD_FIGHTS: records.fights_won,
            Word.RECORD_STAGE: records.farthest_stage,
            Word.RECORD_LEVEL: records.highest_level,
            Word.RECORD_CLEARS: records.clears,
        }
        for row, (word, figure) in enumerate(figures.items()):
            at = self.beside.moved(up=76 - row * 38)
            canvas.text(kit.words(word), at.moved(-128), 21, MIST, align=Align.LEFT, within=190)
            canvas.text(str(figure), at.moved(128), 25, WHITE, align=Align.RIGHT, within=60)

"""The end of a run: how far it got, what was kept, and what that can buy."""

from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import DUSK, LANTERN, MIST, draw_night_panel
from game.render.easing import smooth
from game.render.flat.canvas import Align, Point
from game.rules.expedition.run.phases import Fate, Summary
from game.scenes.buttons import Button
from game.scenes.flow import ToShrine, ToVillage
from game.scenes.kit import Kit
from game.scenes.night_menu import NightMenu

HEADINGS = {
    Fate.WENT_HOME: Word.FATE_HOME,
    Fate.CLEARED: Word.FATE_CLEARED,
    Fate.DEFEATED: Word.FATE_DEFEATED,
    Fate.QUIT: Word.FATE_QUIT,
}
SHEET = (800, 440)
PROGRESS_WIDTH = 680


class RunSummaryScene(NightMenu):
    def __init__(self, kit: Kit, summary: Summary) -> None:
        super().__init__(kit, focus="shrine" if summary.affordable else "village")
        self.summary = summary

    def buttons(self) -> list[Button]:
        go, low = self.kit.go, self.middle.moved(up=-262)
        return [
            Button(
                "village",
                Picture.HOME,
                low.moved(-95),
                partial(go, ToVillage()),
                112,
                keys=(Key.ESCAPE,),
            ),
            Button(
                "shrine",
                Picture.SHRINE,
                low.moved(95),
                partial(go, ToShrine()),
                112,
                beckons=bool(self.summary.affordable),
            ),
        ]

    def paint(self) -> None:
        kit, canvas, words, summary = self.kit, self.kit.canvas, self.kit.words, self.summary
        self.paint_background(Picture.VILLAGE_SCENE, words(HEADINGS[summary.fate]))
        sheet = self.middle.moved(up=24)
        draw_night_panel(canvas, sheet, SHEET, radius=30)
        self._paint_progress(sheet.moved(up=128))
        kept = summary.item
        lines = [
            (
                Picture.FIGHT,
                words(Word.SUMMARY_FIGHTS, count=summary.fights_won, level=summary.level),
            ),
            (
                Picture.ROAD_COIN,
                words(Word.SUMMARY_COINS, done=summary.coins_kept, total=summary.coins_earned),
            ),
            (
                kept.art or Picture.ROAD_CHEST,
                words(Word.SUMMARY_ITEM, name=kit.wording.name(kept.name, kept.id)),
            )
            if kept
            else (Picture.ROAD_CHEST, words(Word.SUMMARY_NO_ITEM)),
        ]
        if any(kit.village.price_of(trait) is not None for trait in kit.expedition.traits.values()):
            lines.append(
                (Picture.SHRINE, words(Word.CAN_BUY if summary.affordable else Word.CANNOT_BUY))
            )
        for row, (picture, line) in enumerate(lines):
            at = sheet.moved(-340, 44 - row * 52)
            canvas.picture(picture, at, 46)
            canvas.text(line, at.moved(36), 26, WHITE, align=Align.LEFT, within=660)
        for place, trait in enumerate(summary.affordable[:12]):
            canvas.picture(trait.art or Picture.ICON_STAR, sheet.moved(-278 + place * 56, -170), 54)

    def paint_over(self) -> None:
        super().paint_over()
        for button, word in zip(self.buttons(), (Word.VILLAGE, Word.SHRINE), strict=True):
            self.paint_label(self.kit.words(word), button.at.moved(up=-70), 20)

    def _paint_progress(self, at: Point) -> None:
        """A bar across all the stages, filled as far as the run got."""
        kit, canvas, stages = self.kit, self.kit.canvas, self.kit.content.stages
        reached = (self.summary.stage.number - 1 + self.summary.progress) / len(stages)
        filled = max(
            PROGRESS_WIDTH * reached * (1.0 if kit.reduced_motion else smooth(self.age)), 16
        )
        canvas.rounded_rect(at, (PROGRESS_WIDTH, 16), DUSK)
        canvas.rounded_rect(at.moved((filled - PROGRESS_WIDTH) / 2), (filled, 16), LANTERN)
        width = PROGRESS_WIDTH / len(stages)
        for place, stage in enumerate(stages):
            end = at.moved(width * (place + 1) - PROGRESS_WIDTH / 2)
            passed = filled >= width * (place + 1) - 0.5
            canvas.picture(Picture.ICON_STAR, end, 40, grey=not passed)
            colour = WHITE if stage.number <= self.summary.stage.number else MIST
            name = kit.wording.name(stage.name, stage.id)
            canvas.text(name, end.moved(-width / 2, 42), 21, colour, within=width - 10)

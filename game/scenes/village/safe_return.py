"""Tells a child that her run could not go on, and what the party has brought home."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import LANTERN, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.perks import Perk
from game.scenes.flow import ToVillage
from game.scenes.night_menu import NightMenu
from game.scenes.ui import Ui
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import night_tag_style

SHEET, LINE, BUTTON = (800, 330), (640, 60), 112


class SafeReturnScene(NightMenu):
    def __init__(
        self, ui: Ui, background: BackgroundImage, homecoming: Homecoming, items: Mapping[str, Perk]
    ) -> None:
        super().__init__(ui, background, focus="village")
        self._coins = homecoming.coins
        self._item = items.get(homecoming.item_among(items) or "")

    def buttons(self) -> list[Button]:
        rect = Rect.square(self.ui.screen.centre.moved(up=-220), BUTTON)
        labels = (Label(self.ui.words(Word.VILLAGE), night_tag_style(20), (0, -70)),)
        home = partial(self.ui.go, ToVillage())
        return [Button("village", rect, home, Picture.HOME, labels=labels, keys=(Key.ESCAPE,))]

    def paint(self) -> None:
        canvas, words = self.ui.canvas, self.ui.words
        sheet = self.ui.screen.place(Anchor.CENTRE, SHEET, y=50)
        self.paint_background(Picture.VILLAGE_SCENE, words(Word.FATE_HOME))
        draw_night_panel(canvas, sheet.centre, sheet.size, radius=30)
        note_at = sheet.point(Anchor.TOP, y=58)
        canvas.text(words(Word.SAFE_RETURN), note_at, 28, LANTERN, within=sheet.width - 50)
        lines = list(self._lines())
        rows = sheet.moved(up=-42).column(len(lines), LINE)
        for (picture, line), row in zip(lines, rows, strict=True):
            canvas.picture(picture, row.point(Anchor.LEFT), 50)
            canvas.text(line, row.point(Anchor.LEFT, 40), 26, WHITE, align=Align.LEFT, within=620)

    def _lines(self) -> Iterator[tuple[str, str]]:
        """The picture and the text of each line."""
        words = self.ui.words
        if self._coins:
            yield Picture.ROAD_COIN, words(Word.SAFE_RETURN_COINS, count=self._coins)
        if item := self._item:
            name = self.ui.wording.name(item.name, item.id)
            yield item.art or Picture.ROAD_CHEST, words(Word.SUMMARY_ITEM, name=name)
        yield Picture.ICON_STAR, words(Word.SAFE_RETURN_RECORDS)

"""The tales, each as a silhouette until it has been heard."""

from collections.abc import Sequence

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DUSK, MIST
from game.render.flat.canvas import Align
from game.rules.expedition.run.tales import Tale
from game.rules.expedition.run.village import Records
from game.scenes.ui import Ui
from game.scenes.village.journal.page import SHADE, JournalPage, pager_row
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.pager import Pager, pages_of
from game.widgets.panels import draw_box

COLUMNS, PER_PAGE, CELL, GAP = 6, 18, (144, 164), (8, 8)
PICTURE, TITLE_HEIGHT = 112, 48


class TalesPage(JournalPage):
    def __init__(self, ui: Ui, tales: Sequence[Tale], records: Records) -> None:
        super().__init__(ui)
        self._tales, self._heard = tales, records.tales
        self._pager = Pager(pages_of(tales, PER_PAGE))

    def buttons(self) -> list[Button]:
        return self._pager.buttons(pager_row(self.body))

    def paint(self) -> None:
        tales, heard = self._pager.items, sum(tale.id in self._heard for tale in self._tales)
        tally = self.ui.words(Word.TALES_HEARD, done=heard, total=len(self._tales))
        self.paint_panel(self.body, tally)
        self._pager.draw_caption(self.ui.canvas, pager_row(self.body))
        cells = self.body.inset(12, 12).grid(len(tales), COLUMNS, CELL, GAP, Anchor.TOP_LEFT)
        for tale, cell in zip(tales, cells, strict=True):
            self._paint_tale(tale, cell)

    def _paint_tale(self, tale: Tale, cell: Rect) -> None:
        canvas, picture = self.ui.canvas, tale.art or Picture.ROAD_TALE
        at, is_heard = cell.point(Anchor.TOP, y=PICTURE / 2 + 4), tale.id in self._heard
        draw_box(canvas, cell, DUSK, radius=18, alpha=0.8 if is_heard else 0.3)
        if is_heard:
            canvas.picture(picture, at, PICTURE)
        else:
            canvas.silhouette(picture, at, PICTURE, SHADE)
        title = [self.ui.wording.name(tale.name, tale.id) if is_heard else "?"]
        top_left, box = cell.point(Anchor.BOTTOM_LEFT, 4, TITLE_HEIGHT), (CELL[0] - 8, TITLE_HEIGHT)
        colour = WHITE if is_heard else MIST
        canvas.paragraph(title, top_left, 21, colour, box, centred=True, align=Align.CENTRE)

"""The story's endings, to read again. One that has not come yet shows the deed that brings it."""

from collections.abc import Sequence
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import LANTERN, MINT, MIST
from game.render.flat.canvas import Align
from game.rules.expedition.run.story import StoryEnding
from game.rules.expedition.run.village import Records
from game.scenes.flow import JournalTab, ToEnding, ToJournal
from game.scenes.night_menu import box_button
from game.scenes.ui import Ui
from game.scenes.village.journal.page import SHADE, JournalPage
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

CARD, GAP, PICTURE = (292, 500), 14, 250


class EndingsPage(JournalPage):
    def __init__(self, ui: Ui, endings: Sequence[StoryEnding], records: Records) -> None:
        super().__init__(ui)
        self._endings, self._records = endings, records

    def buttons(self) -> list[Button]:
        count = len(self._endings)
        width = min(CARD[0], (self.body.width - GAP) / count - GAP)
        cells, buttons = self.body.row(count, (width, CARD[1]), GAP), []
        for index, (ending, cell) in enumerate(zip(self._endings, cells, strict=True)):
            name, paint = f"ending_{index}", partial(self._paint_card, ending)
            buttons.append(
                box_button(name, cell, partial(self._read, ending, name), contents=paint)
            )
        return buttons

    def paint(self) -> None:
        self.paint_panel(self.body)

    def _paint_card(self, ending: StoryEnding, card: Rect) -> None:
        canvas, wording, width = self.ui.canvas, self.ui.wording, card.width - 24
        alone = (page.art[0] for page in ending.pages if len(page.art) == 1 and not page.shows_boss)
        picture, at = next(alone, Picture.ICON_SUN), card.point(Anchor.TOP, y=170)
        if ending.can_be_read(self._records):
            canvas.picture(picture, at, min(PICTURE, width))
            title, note = wording.name(ending.name, ""), wording.words(Word.STORY_READ)
            title_colour, note_colour = LANTERN, MINT
        else:
            canvas.silhouette(picture, at, min(PICTURE, width), SHADE)
            canvas.picture(Picture.LOCK, at, 72)
            title, note = wording.words(Word.STORY_UNREAD), wording.deed(ending.deed_to_read)
            title_colour, note_colour = MIST, WHITE
        canvas.text(title, card.point(Anchor.BOTTOM, y=156), 30, title_colour, within=width)
        top_left, box = card.point(Anchor.BOTTOM_LEFT, 12, 124), (width, 100)
        canvas.paragraph([note], top_left, 24, note_colour, box, centred=True, align=Align.CENTRE)

    def _read(self, ending: StoryEnding, name: str) -> None:
        if ending.can_be_read(self._records):
            self.ui.go(ToEnding(ending, ToJournal(JournalTab.STORY, focus=name)))
        else:
            self.ui.sound.cue(Cue.SFX_REFUSE)

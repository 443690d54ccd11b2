"""The story's endings, to read again. One that has not come yet shows the deed that brings it."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import LANTERN, MINT, MIST
from game.render.flat.canvas import Align
from game.rules.battle.sheets import Name
from game.rules.expedition.run.story import StoryEnding
from game.rules.expedition.run.village import Records
from game.rules.expedition.stage import Stage
from game.scenes.flow import JournalTab, ToEnding, ToJournal
from game.scenes.night_menu import box_button
from game.scenes.ui import Ui
from game.scenes.village.journal.page import SHADE, JournalPage, pager_row
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.pager import Pager

CARD, GAP, PICTURE, PAGER_LIFT = (292, 500), 14, 250, 33


class EndingsPage(JournalPage):
    """Each pack's endings have a page of their own."""

    def __init__(
        self,
        ui: Ui,
        endings: Sequence[StoryEnding],
        stages: Sequence[Stage],
        pack_names: Mapping[str, Name],
        records: Records,
        first_shown: int = 0,
    ) -> None:
        super().__init__(ui)
        self._endings, self._pack_names, self._records = endings, pack_names, records
        self._stages = stages
        pages = [list(own) for _, own in groupby(range(len(endings)), lambda at: endings[at].pack)]
        self._pager = Pager(pages, next(at for at, page in enumerate(pages) if first_shown in page))

    def buttons(self) -> list[Button]:
        count, buttons = len(self._pager.items), self._pager.buttons(pager_row(self.body))
        row = self.body.moved(up=PAGER_LIFT * bool(buttons))
        width = min(CARD[0], (self.body.width - GAP) / count - GAP)
        cells = row.row(count, (width, CARD[1]), GAP)
        for index, cell in zip(self._pager.items, cells, strict=True):
            name, paint = f"ending_{index}", partial(self._paint_card, self._endings[index])
            buttons.append(box_button(name, cell, partial(self._read, index, name), contents=paint))
        return buttons

    def paint(self) -> None:
        pack = self._endings[self._pager.items[0]].pack
        self.paint_panel(self.body, self.ui.wording.name(self._pack_names.get(pack, {}), ""))
        self._pager.draw_caption(self.ui.canvas, pager_row(self.body))

    def _task_for(self, ending: StoryEnding) -> str | None:
        wording, needed = self.ui.wording, ending.needed_to_read(self._records, self._stages)
        if isinstance(needed, Stage):
            return wording.words(Word.STORY_BEAT_STAGE, name=wording.name(needed.name, needed.id))
        return wording.deed(needed) if needed else None

    def _paint_card(self, ending: StoryEnding, card: Rect) -> None:
        canvas, wording, width = self.ui.canvas, self.ui.wording, card.width - 24
        alone = (page.art[0] for page in ending.pages if len(page.art) == 1 and not page.shows_boss)
        picture, at = next(alone, Picture.ICON_SUN), card.point(Anchor.TOP, y=170)
        if (task := self._task_for(ending)) is None:
            canvas.picture(picture, at, min(PICTURE, width))
            title, note = wording.name(ending.name, ""), wording.words(Word.STORY_READ)
            title_colour, note_colour = LANTERN, MINT
        else:
            canvas.silhouette(picture, at, min(PICTURE, width), SHADE)
            canvas.picture(Picture.LOCK, at, 72)
            title, note = wording.words(Word.STORY_UNREAD), task
            title_colour, note_colour = MIST, WHITE
        canvas.text(title, card.point(Anchor.BOTTOM, y=156), 30, title_colour, within=width)
        top_left, box = card.point(Anchor.BOTTOM_LEFT, 12, 124), (width, 100)
        canvas.paragraph([note], top_left, 24, note_colour, box, centred=True, align=Align.CENTRE)

    def _read(self, index: int, name: str) -> None:
        if self._task_for(ending := self._endings[index]) is None:
            self.ui.go(ToEnding(ending, ToJournal(JournalTab.STORY, index, name)))
        else:
            self.ui.sound.cue(Cue.SFX_REFUSE)

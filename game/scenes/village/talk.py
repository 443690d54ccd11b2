"""A talk with a villager: whatever is new, and the earlier lines to hear again."""

from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DEEP
from game.render.easing import arc, clamped
from game.render.flat.background import BackgroundImage
from game.render.flat.palette import INK
from game.rules.expedition.run.story import Villager, VillagerLine
from game.saves.profile import ActiveProfile
from game.scenes.flow import ToVillage
from game.scenes.night_menu import NightMenu
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.pager import PAGE_ARROWS
from game.widgets.panels import NIGHT_HEADING, draw_box, draw_heading

WHOLE, SPEECH, PORTRAIT = (920, 470), (560, 320), 340
ARROWS, ARROW, ONWARD = (270, 84), (84, 84), (112, 112)
HOP_SECONDS = 0.3


class TalkScene(NightMenu):
    def __init__(
        self, ui: Ui, background: BackgroundImage, profile: ActiveProfile, villager: Villager
    ) -> None:
        super().__init__(ui, background, focus="onward")
        self._profile, self._villager = profile, villager
        self._lines = villager.open_lines(profile.village.records)
        self._say(next(iter(villager.news(profile.village)), self._lines[-1]))

    def buttons(self) -> list[Button]:
        rect = self._whole.place(Anchor.BOTTOM_RIGHT, ONWARD)
        if news := self._villager.news(self._profile.village):
            onward = Button("onward", rect, partial(self._say, news[0]), Picture.NEXT, beckons=True)
        else:
            onward = Button("onward", rect, partial(self.ui.go, self._square), Picture.YES)
        return [self.ui.back_button(self._square), *self._arrows(), onward]

    def paint(self) -> None:
        ui, canvas, villager = self.ui, self.ui.canvas, self._villager
        self.paint_background(Picture.VILLAGE_SCENE)
        draw_box(canvas, ui.screen.inset(-4, -4), DEEP, radius=0, alpha=0.5)
        draw_heading(canvas, ui.wording.name(villager.name, villager.id), NIGHT_HEADING)
        since = 1.0 if ui.reduced_motion else clamped((self.age - self._said_at) / HOP_SECONDS)
        feet = self._whole.point(Anchor.BOTTOM_LEFT, PORTRAIT / 2, 40)
        canvas.rounded_rect(feet.moved(up=10), (220, 22), DEEP, alpha=0.6, blur=12)
        canvas.picture(villager.art, feet.moved(up=PORTRAIT / 2 + 18 * arc(since)), PORTRAIT)
        self._paint_speech(self._whole.place(Anchor.TOP_RIGHT, SPEECH), since)
        if len(self._lines) > 1:
            place = f"{self._lines.index(self.line) + 1}/{len(self._lines)}"
            canvas.text(place, self._arrow_row.centre, 28, WHITE, within=90, outline=DEEP)

    @property
    def _square(self) -> ToVillage:
        return ToVillage(f"villager_{self._villager.id}")

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, y=-40)

    @property
    def _arrow_row(self) -> Rect:
        return self._whole.place(Anchor.BOTTOM_RIGHT, ARROWS, SPEECH[0] - ARROWS[0] - 20, 14)

    def _arrows(self) -> Iterator[Button]:
        for name, (step, end, picture) in PAGE_ARROWS.items():
            if len(self._lines) > 1:
                line = self._lines[(self._lines.index(self.line) + step) % len(self._lines)]
                rect = self._arrow_row.place(end, ARROW)
                yield Button(name, rect, partial(self._say, line), picture)

    def _paint_speech(self, speech: Rect, alpha: float) -> None:
        canvas, text = self.ui.canvas, speech.inset(36, 30)
        canvas.panel(speech.centre, speech.size, radius=40)
        said, top_left = [self.ui.wording.name(self.line.text, "")], text.point(Anchor.TOP_LEFT)
        canvas.paragraph(said, top_left, 36, INK, text.size, centred=True, alpha=alpha)
        if self._is_new:
            self.paint_note(self.ui.words(Word.LINE_NEW), speech.point(Anchor.TOP_LEFT, 100), 24)

    def _say(self, line: VillagerLine) -> None:
        village = self._profile.village
        self.line, self._said_at, self._is_new = line, self.age, line.id not in village.heard
        if self._is_new:
            self._profile.save_village(self._villager.after_saying(line, village))

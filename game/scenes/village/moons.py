"""The choice of a moon: its hardship, those that it inherits, and what opens it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DUSK, LANTERN, MINT, MIST, draw_night_panel
from game.render.easing import swell
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.moons import Moon
from game.saves.profile import ActiveProfile
from game.scenes.flow import ToMoons
from game.scenes.night_menu import NightMenu, box_button
from game.scenes.ui import Ui
from game.scenes.village.emblems import moon_name, moon_picture
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box

WHOLE, TAB, GAP = (928, 588), (120, 112), 8
PORTRAIT, HARDSHIPS = (296, 462), (620, 462)
OWN_HEIGHT, TITLE_HEIGHT, TALLEST_ROW = 100, 46, 44


class MoonsScene(NightMenu):
    """The moon in focus is described. Pressing an open one chooses it."""

    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        profile: ActiveProfile,
        expedition: Expedition,
        plan: ToMoons,
    ) -> None:
        super().__init__(ui, background, focus=f"moon_{plan.showing}")
        self._moons = {f"moon_{moon.number}": moon for moon in expedition.moons}
        self._profile, self._expedition, self._back = profile, expedition, plan.back
        self.moon = self._moons[self.focus]

    def buttons(self) -> list[Button]:
        return [self.ui.back_button(self._back), *self._tabs()]

    def advance(self, seconds: float) -> None:
        self.moon = self._moons.get(self.focus, self.moon)

    def paint(self) -> None:
        self.paint_background(Picture.VILLAGE_SCENE, self.ui.words(Word.MOONS))
        self._paint_portrait(self._whole.place(Anchor.BOTTOM_LEFT, PORTRAIT))
        self._paint_hardships(self._whole.place(Anchor.BOTTOM_RIGHT, HARDSHIPS))

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, y=-52)

    def _is_open(self, moon: Moon) -> bool:
        return moon in self._expedition.open_moons(self._profile.village)

    def _is_chosen(self, moon: Moon) -> bool:
        return moon.number == self._expedition.moon_of(self._profile.village)

    def _picture_of(self, moon: Moon) -> str:
        return moon_picture(moon.number, self._expedition.moons)

    def _tabs(self) -> Iterator[Button]:
        count = len(self._moons)
        width = min(TAB[0], (WHOLE[0] + GAP) / count - GAP)
        cells = self._whole.row(count, (width, TAB[1]), GAP, Anchor.TOP)
        for (name, moon), cell in zip(self._moons.items(), cells, strict=True):
            style = TextStyle(26, LANTERN if moon is self.moon else WHITE, width - 8)
            label, paint = Label(str(moon.number), style, (0, -37)), partial(self._paint_tab, moon)
            yield box_button(name, cell, partial(self._choose, name), label, contents=paint)

    def _paint_tab(self, moon: Moon, tab: Rect) -> None:
        canvas, is_open, at = self.ui.canvas, self._is_open(moon), tab.centre.moved(up=14)
        canvas.picture(self._picture_of(moon), at, min(tab.width, 80), alpha=1 if is_open else 0.45)
        if not is_open or self._is_chosen(moon):
            mark = Picture.YES if is_open else Picture.LOCK
            canvas.picture(mark, tab.point(Anchor.TOP_RIGHT, 16, 16), 36)
        if moon.number <= self._profile.village.records.moon:
            canvas.picture(Picture.ICON_STAR, tab.point(Anchor.TOP_LEFT, 16, 16), 28)

    def _paint_portrait(self, panel: Rect) -> None:
        ui, canvas, moon, width = self.ui, self.ui.canvas, self.moon, panel.width - 32
        draw_night_panel(canvas, panel.centre, panel.size, radius=26)
        at, pulse = panel.point(Anchor.TOP, y=136), 0 if ui.reduced_motion else swell(self.age, 4)
        glow = (0.12 + 0.04 * pulse) * (1 + moon.number / len(self._moons))
        canvas.rounded_rect(at, (200, 200), LANTERN, alpha=glow, blur=30)
        canvas.picture(self._picture_of(moon), at, 236)
        numbered = ui.words(Word.MOON_NUMBERED, count=moon.number)
        canvas.text(numbered, at.moved(up=-136), 22, MIST, within=width)
        canvas.text(moon_name(ui.wording, moon), at.moved(up=-174), 38, LANTERN, within=width)
        if self._is_chosen(moon):
            note, colour = ui.words(Word.MOON_CHOSEN), MINT
        elif self._is_open(moon):
            note, colour = ui.words(Word.MOON_NOT_CHOSEN), MIST
        else:
            before = moon_name(ui.wording, self._expedition.moons[moon.number - 2])
            note, colour = ui.words(Word.MOON_CLOSED, name=before), WHITE
        top_left, box = panel.point(Anchor.BOTTOM_LEFT, 16, 120), (width, 106)
        canvas.paragraph([note], top_left, 24, colour, box, centred=True, align=Align.CENTRE)

    def _paint_hardships(self, panel: Rect) -> None:
        canvas, words, inner = self.ui.canvas, self.ui.words, panel.inset(14, 14)
        draw_night_panel(canvas, panel.centre, panel.size, radius=26)
        own = inner.place(Anchor.TOP, (inner.width, OWN_HEIGHT))
        draw_box(canvas, own, DUSK, radius=18)
        title_at = own.point(Anchor.TOP_LEFT, 14, 24)
        canvas.text(words(Word.MOON_ADDS), title_at, 22, LANTERN, align=Align.LEFT, within=560)
        self._paint_hardship(self.moon, own.place(Anchor.BOTTOM, (own.width - 20, 52), y=8), 30)
        rest = inner.place(Anchor.BOTTOM, (own.width - 20, inner.height - OWN_HEIGHT))
        if not (inherited := self._expedition.moons[: self.moon.number - 1]):
            note, top_left = [words(Word.MOON_FIRST)], rest.point(Anchor.TOP_LEFT)
            canvas.paragraph(note, top_left, 26, MIST, rest.size, centred=True, align=Align.CENTRE)
            return
        title_at = rest.point(Anchor.TOP_LEFT, 4, TITLE_HEIGHT / 2 + 4)
        canvas.text(words(Word.MOON_INHERITS), title_at, 22, MIST, align=Align.LEFT, within=560)
        height = min(TALLEST_ROW, (rest.height - TITLE_HEIGHT) / len(inherited))
        rows = rest.inset(0, TITLE_HEIGHT).column(
            len(inherited), (rest.width, height), 0, Anchor.TOP
        )
        for moon, row in zip(reversed(inherited), rows, strict=True):
            self._paint_hardship(moon, row, min(25, height * 0.75))

    def _paint_hardship(self, moon: Moon, row: Rect, size: float) -> None:
        canvas, text = self.ui.canvas, self.ui.wording.run.hardship(moon)
        canvas.picture(self._picture_of(moon), row.point(Anchor.LEFT, 26), row.height + 2)
        at = row.point(Anchor.LEFT, 62)
        canvas.text(text, at, size, WHITE, align=Align.LEFT, within=row.width - 66)

    def _choose(self, name: str) -> None:
        self.focus, moon = name, self._moons[name]
        if self._is_open(moon):
            self._profile.save_village(replace(self._profile.village, moon=moon.number))
        else:
            self.ui.sound.cue(Cue.SFX_REFUSE)

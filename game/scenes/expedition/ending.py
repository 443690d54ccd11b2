"""An ending, as pictured pages. On a page with no picture, the bosses dance with the party."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import DEEP, LANTERN, draw_night_panel
from game.render.easing import arc, clamped, overshoot
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align, Point
from game.render.heroes.figure import Expression
from game.render.heroes.moods import Mood
from game.render.heroes.painter import HeroPainter
from game.rules.battle.party import Party
from game.rules.battle.sheets import Sheet
from game.rules.expedition.run.story import StoryEnding, StoryPage
from game.scenes.expedition.run_menu import INPUT_DELAY_SECONDS
from game.scenes.night_menu import NightMenu
from game.scenes.party_lineup import PartyLineup
from game.scenes.ui import Ui
from game.widgets.buttons import Button, action_corner, corner
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import NIGHT_HEADING, draw_box, draw_heading

JOY = Mood(Expression.CELEBRATING, math.inf, hops=40, flashes=True)
GUEST, GUESTS_APART_SECONDS = 190, 0.35
PETALS, POP_SECONDS = 26, 0.4
TEXT, PICTURE = (860, 128), 290


class EndingScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        endings: Sequence[StoryEnding],
        party: Party,
        guests: Sequence[Sheet],
        leave: Callable[[], None],
        *,
        can_skip: bool = False,
    ) -> None:
        """`guests` has a boss of each stage. With no endings, it has one page of the game's own."""
        super().__init__(ui, background, focus="choice_0")
        self.guests, self._leave, self._can_skip = list(guests), leave, can_skip
        endings = endings or [_plain_ending(ui)]
        self.pages = [(ending.name, page) for ending in endings for page in ending.pages]
        self._index, self._turned_at = 0, 0.0
        self._party = PartyLineup(ui, heroes, party, JOY)
        ui.sound.cue(Cue.SFX_VICTORY)

    @property
    def page(self) -> StoryPage:
        return self.pages[self._index][1]

    def buttons(self) -> list[Button]:
        screen = self.ui.screen
        rect = action_corner(screen, 116)
        buttons = [Button("choice_0", rect, self._go_on, Picture.NEXT, beckons=True)]
        if self._index:
            rect, turn_back = corner(screen, Anchor.BOTTOM_LEFT), partial(self._turn, -1)
            buttons.insert(0, Button("previous", rect.moved(8, 18), turn_back, Picture.PAGE_LEFT))
        if self._can_skip:
            rect = corner(screen, Anchor.TOP_LEFT)
            buttons.insert(0, Button("back", rect, self._leave, Picture.BACK, keys=(Key.ESCAPE,)))
        return buttons

    def advance(self, seconds: float) -> None:
        self._party.advance(seconds, self._party.spots_along_the_bottom(150))

    def paint(self) -> None:
        ui, (name, page) = self.ui, self.pages[self._index]
        self.paint_background(Picture.VILLAGE_DAWN if page.is_dawn else Picture.VILLAGE_SCENE)
        pictures = [self.guests[-1].art or Picture.BATTLE_PUFF] * page.shows_boss + [*page.art]
        if pictures:
            draw_box(
                ui.canvas,
                ui.screen.inset(-4, -4),
                DEEP,
                radius=0,
                alpha=0.25 if page.is_dawn else 0.6,
            )
            self._paint_pictures(pictures)
        else:
            if not ui.reduced_motion:
                self._paint_petals()
            self._paint_guests()
        draw_heading(ui.canvas, ui.wording.name(name, ""), NIGHT_HEADING)
        self._paint_text(ui.screen.place(Anchor.CENTRE, TEXT, y=180))
        self._party.draw()

    @property
    def _page_age(self) -> float:
        return self.age - self._turned_at

    def _paint_text(self, panel: Rect) -> None:
        canvas, inner = self.ui.canvas, panel.inset(28, 14)
        draw_night_panel(canvas, panel.centre, panel.size, radius=28)
        text, top_left = [self.ui.wording.name(self.page.text, "")], inner.point(Anchor.TOP_LEFT)
        alpha = 1.0 if self.ui.reduced_motion else clamped(self._page_age / POP_SECONDS)
        canvas.paragraph(
            text, top_left, 30, WHITE, inner.size, centred=True, align=Align.CENTRE, alpha=alpha
        )
        if len(self.pages) > 1:
            self.paint_note(
                f"{self._index + 1}/{len(self.pages)}", panel.point(Anchor.BOTTOM_RIGHT, 70), 20
            )

    def _paint_pictures(self, pictures: Sequence[str]) -> None:
        side = min(PICTURE, TEXT[0] / len(pictures))
        cells = self.ui.screen.moved(up=-42).row(len(pictures), (side, side), 10)
        for place, (picture, cell) in enumerate(zip(pictures, cells, strict=True)):
            age, grown, rise = self._page_age - place * GUESTS_APART_SECONDS, 1.0, 0.0
            if not self.ui.reduced_motion:
                grown, rise = overshoot(age / POP_SECONDS), 4 * math.sin(age * 1.6)
            self.ui.canvas.picture(picture, cell.centre.moved(up=rise), side, grown=grown)

    def _paint_guests(self) -> None:
        canvas, count = self.ui.canvas, len(self.guests)
        apart = min(GUEST * 1.1, (canvas.width - 40) / count)
        for place, boss in enumerate(self.guests):
            age = self._page_age - place * GUESTS_APART_SECONDS
            grown, hop, sway = 1.0, 0.0, 0.0
            if not self.ui.reduced_motion:
                grown, hop, sway = (
                    overshoot(age / POP_SECONDS),
                    arc(age * 1.2 % 1),
                    math.sin(age * 3.77),
                )
            right = (place - (count - 1) / 2) * apart
            feet = Point(self.ui.screen.centre.x + right, 206 - abs(right) * 0.04)
            canvas.rounded_rect(feet, (GUEST * 0.6 * grown, 14), DEEP, alpha=0.4, blur=9)
            canvas.picture(
                boss.art or Picture.BATTLE_PUFF,
                feet.moved(up=GUEST * 0.457 * grown + 16 * hop),
                GUEST,
                grown=grown,
                turn=5 * sway,
                mirrored=right > 0,
            )

    def _paint_petals(self) -> None:
        canvas, costumes = self.ui.canvas, self.ui.costumes
        colours = [LANTERN, *(costume.orb for costume in costumes.values())]
        for petal in range(PETALS):
            fallen = (self.age * (0.1 + petal % 4 * 0.02) + petal * 0.38) % 1
            x = (petal + 0.5) / PETALS * canvas.width + 30 * math.sin(self.age + petal)
            at, tint = (
                Point(x, (1.04 - 1.08 * fallen) * canvas.height),
                colours[petal % len(colours)],
            )
            canvas.picture(Picture.MARK_CONFETTI, at, 34, turn=fallen * 900, tint=tint)

    def _go_on(self) -> None:
        if self._page_age <= INPUT_DELAY_SECONDS:
            return
        if self._index + 1 < len(self.pages):
            self._turn(1)
        else:
            self._leave()

    def _turn(self, by: int) -> None:
        self._index, self._turned_at = self._index + by, self.age
        if not self._index:
            self.focus = "choice_0"


def _plain_ending(ui: Ui) -> StoryEnding:
    words = {language: wording.words for language, wording in ui.wordings.items()}
    name = {code: each(Word.ENDING) for code, each in words.items()}
    text = {code: f"{it(Word.ENDING_STORY)} {it(Word.ENDING_NOTE)}" for code, it in words.items()}
    return StoryEnding(name, (StoryPage(text, is_dawn=True),))

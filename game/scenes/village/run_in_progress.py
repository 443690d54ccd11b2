"""Takes the village's place while a run is in progress: go on with it, or give it up."""

from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.content.words import Word
from game.input.confirmation import Confirmation
from game.render.battle.night import LANTERN, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.heroes.moods import GREETING
from game.render.heroes.painter import HeroPainter
from game.render.road.landscape import picture_in
from game.rules.expedition.run.phases import Fighting
from game.rules.expedition.run.run import Run
from game.saves.runs import RunSaver
from game.saves.save_data import Avatar
from game.scenes.avatars import profile_buttons
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import ToRun, ToTitle, ToVillage
from game.scenes.night_menu import NightMenu, picture_button
from game.scenes.party_lineup import PartyLineup
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

SHEET, LINEUP, FIGURE = (720, 330), (640, 150), (210, 48)
GO_ON, GIVE_UP = (440, 92), (440, 64)


class RunInProgressScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        avatar: Avatar | None,
        saver: RunSaver,
        run: Run,
    ) -> None:
        super().__init__(ui, background, focus="resume")
        self.run = run
        self._avatar, self._saver = avatar, saver
        party = run.phase.battle.party if isinstance(run.phase, Fighting) else run.pack.party
        self._health = sum(party.health.values())
        self._party = PartyLineup(ui, heroes, party, GREETING)
        self._giving_up = Confirmation(self._give_up, lambda: self.age)

    def buttons(self) -> list[Button]:
        return [
            self.ui.back_button(ToTitle(), Picture.HOME),
            *profile_buttons(self.ui, self._avatar, Anchor.BOTTOM_LEFT, then=ToVillage()),
            *self._choices(),
        ]

    def advance(self, seconds: float) -> None:
        area = self._sheet.place(Anchor.TOP, LINEUP, y=84)
        self._party.advance(seconds, self._party.spots_in(area))

    def paint(self) -> None:
        ui, run, sheet, stage = self.ui, self.run, self._sheet, self.run.stage
        self.paint_background(picture_in(stage, Piece.ARENA), ui.words(Word.RUN_IN_PROGRESS))
        draw_night_panel(ui.canvas, sheet.centre, sheet.size, radius=30)
        name = f"{stage.number}. {ui.wording.name(stage.name, stage.id)}"
        ui.canvas.text(name, sheet.point(Anchor.TOP, y=44), 34, LANTERN, within=LINEUP[0])
        figures = {
            Picture.ROAD_LEVEL_UP: ui.words(Word.LEVEL, count=run.pack.level),
            Picture.ROAD_HEART: f"{self._health}/{run.pack.full_health}",
            Picture.ROAD_COIN: str(run.coins),
        }
        cells = sheet.inset(0, 20).row(len(figures), FIGURE, anchor=Anchor.BOTTOM)
        for (picture, text), cell in zip(figures.items(), cells, strict=True):
            width = min(ui.canvas.width_of(text, 28), cell.width - 60)
            ui.canvas.picture(picture, cell.centre.moved(-width / 2 - 4), 46)
            ui.canvas.text(text, cell.centre.moved(26), 28, WHITE, within=width + 1)
        self._party.draw()

    @property
    def _sheet(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, SHEET, y=76)

    def _choices(self) -> Iterator[Button]:
        """Going on lies where the title's button was, so that repeated taps give nothing up."""
        ui, go_on = self.ui, partial(self.ui.go, ToRun(self.run, paused=True))
        rect = ui.screen.place(Anchor.CENTRE, GO_ON, y=-262)
        yield picture_button(ui, "resume", rect, go_on, Picture.PLAY, ui.words(Word.RUN_GO_ON))
        if not self.run.is_homeward:
            text = ui.words(Word.GIVE_UP_SURE if self._giving_up.is_asking else Word.GIVE_UP)
            rect = ui.screen.place(Anchor.CENTRE, GIVE_UP, y=-148)
            yield picture_button(ui, "give_up", rect, self._giving_up.press, Picture.NO, text)

    def _give_up(self) -> None:
        continue_run(self.ui, self._saver, self.run, self.run.quit())

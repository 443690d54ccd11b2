"""A run's pause screen: the pack, the stage's boss, the options, leaving for now, and giving up."""

from collections.abc import Callable
from functools import partial

from game.content.colour import WHITE
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.content.words import Word
from game.input.confirmation import Confirmation
from game.render.flat.background import BackgroundImage
from game.render.heroes.painter import HeroPainter
from game.render.road.landscape import picture_in
from game.rules.expedition.run.phases import Crossroads, OnTheRoad
from game.rules.expedition.run.run import Run
from game.saves.runs import RunSaver
from game.scenes.expedition.boss_view import draw_boss
from game.scenes.expedition.keys import PAUSE_KEYS
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import PackPage, ToOptions, ToRun, ToRunPause, ToTitle
from game.scenes.night_menu import box_button, picture_button
from game.scenes.pack_view import SIDE_AREA, PackMenu
from game.scenes.ui import Ui
from game.widgets.buttons import Button, Label, corner
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle

ROW, GAP = (SIDE_AREA[0], 62), 15
LATER, LATER_ABOVE = (SIDE_AREA[0], 68), 462
OPTIONS, PUT_BACK = (ROW[1], ROW[1]), (ROW[0] - ROW[1] - 8, ROW[1])
"""They share a row on the road."""


def pause_button(screen: Rect, action: Callable[[], None]) -> Button:
    rect = screen.place(Anchor.TOP_LEFT, (76, 76), 8, 8)
    return Button("pause", rect, action, Picture.PAUSE, keys=PAUSE_KEYS)


class RunPauseScene(PackMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        saver: RunSaver,
        run: Run,
        page: PackPage,
    ) -> None:
        super().__init__(ui, background, heroes, run.pack, run.party, "resume", page)
        self._saver, self._run = saver, run
        self._boss = run.boss_of(
            run.phase.ahead if isinstance(run.phase, Crossroads) else run.stage
        )
        self._giving_up = Confirmation(self._give_up, lambda: self.age)

    def buttons(self) -> list[Button]:
        go, run = self.ui.go, self._run
        top, middle, bottom = self.side_area.column(3, ROW, GAP)
        resume = partial(go, ToRun(run, paused=not run.road.runner.on_ground))
        options = partial(go, ToOptions(ToRunPause(run)))
        if self.page is not PackPage.PARTY:
            rect = corner(self.ui.screen, Anchor.TOP_LEFT)
            back = Button("resume", rect, resume, Picture.BACK, keys=PAUSE_KEYS)
            return [back, self._later_button(), *self.pack_buttons()]
        buttons = [
            self._later_button(),
            *self.pack_buttons(),
            box_button("resume", top, resume, self._label(Word.RESUME), keys=PAUSE_KEYS),
            *self._middle_row(middle, options),
        ]
        if not run.is_homeward:
            label = self._label(Word.GIVE_UP_SURE if self._giving_up.is_asking else Word.GIVE_UP)
            buttons.append(box_button("give_up", bottom, self._giving_up.press, label))
        return buttons

    def paint(self) -> None:
        self.paint_background(picture_in(self._run.stage, Piece.ARENA), self.ui.words(Word.PAUSED))
        self.paint_pack()
        if self.page is PackPage.PARTY:
            draw_boss(self.ui.canvas, self.ui.wording, self._boss, self.lower_area)

    def _middle_row(self, row: Rect, options: Callable[[], None]) -> list[Button]:
        if not isinstance(self._run.phase, OnTheRoad):
            return [box_button("options", row, options, self._label(Word.OPTIONS))]
        left, right = row.place(Anchor.LEFT, OPTIONS), row.place(Anchor.RIGHT, PUT_BACK)
        back = self._label(Word.BACK_TO_FIRM_GROUND, right.width)
        return [
            Button("options", left, options, Picture.SETTINGS),
            box_button("put_back", right, self._put_back, back),
        ]

    def _later_button(self) -> Button:
        """Straight above Resume, so that an arrow that is held for running never reaches it."""
        ui, rect = self.ui, self.side_area.moved(up=LATER_ABOVE).place(Anchor.TOP, LATER)
        leave, text = partial(ui.go, ToTitle()), ui.words(Word.LEAVE_FOR_NOW)
        return picture_button(ui, "later", rect, leave, Picture.HOME, text)

    def _label(self, word: Word, width: float = ROW[0]) -> Label:
        return Label(self.ui.words(word), TextStyle(25, WHITE, width - 24))

    def _put_back(self) -> None:
        continue_run(self.ui, self._saver, self._run, self._run.put_back())

    def _give_up(self) -> None:
        continue_run(self.ui, self._saver, self._run, self._run.quit())

"""The base class of the screens on which a run waits for a choice."""

from collections.abc import Callable, Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.content.words import Word
from game.render.flat.background import BackgroundImage
from game.render.road.landscape import picture_in
from game.rules.expedition.run.run import Run, RunOutcome
from game.saves.runs import RunSaver
from game.scenes.expedition.pause import pause_button
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import PackPage, ToRun, ToRunPause
from game.scenes.night_menu import NightMenu, box_button, picture_button
from game.scenes.ui import Ui
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor
from game.widgets.panels import TextStyle

BOTTOM_BUTTON, SHORTCUT = (330, 64), (210, 64)
INPUT_DELAY_SECONDS = 0.35
"""Presses are ignored for this long, so that one meant for the last screen chooses nothing."""


class RunMenu(NightMenu):
    def __init__(
        self, ui: Ui, background: BackgroundImage, saver: RunSaver, run: Run, focus: str
    ) -> None:
        super().__init__(ui, background, focus)
        self._saver, self._run = saver, run
        self._ignores_until = INPUT_DELAY_SECONDS

    def activate(self, button: Button) -> None:
        """An early press restarts the wait, so that a player who is still jumping takes nothing."""
        if self.age > self._ignores_until or button.name == "pause":
            super().activate(button)
        else:
            self.wait_for_a_pause_in_presses()

    def wait_for_a_pause_in_presses(self) -> None:
        self._ignores_until = self.age + INPUT_DELAY_SECONDS

    def go_on(self, outcome: RunOutcome) -> None:
        continue_run(self.ui, self._saver, self._run, outcome)

    def pick_card_for(self, index: int) -> None:
        self.ui.go(ToRun(self._run, picking=index))

    def paint_stage(self, heading: str) -> None:
        self.paint_background(picture_in(self._run.stage, Piece.ARENA), heading)

    def paint_health(self) -> None:
        pack, screen = self._run.pack, self.ui.screen
        text = self.ui.words(Word.HEALTH, done=pack.health, total=pack.full_health)
        self.paint_note(text, screen.place(Anchor.BOTTOM_RIGHT, SHORTCUT, 16, 22).centre)

    def ways_to_the_pack(self) -> Iterator[Button]:
        """The pause screen shows the deck and the boss, which help to choose."""
        ui, run = self.ui, self._run
        yield pause_button(ui.screen, partial(ui.go, ToRunPause(run)))
        rect = ui.screen.place(Anchor.BOTTOM_LEFT, SHORTCUT, 16, 22)
        deck, cards = ToRunPause(run, PackPage.CARDS), len(run.pack.cards)
        text = ui.words(Word.DECK, count=cards)
        yield picture_button(ui, "deck", rect, partial(ui.go, deck), Picture.BATTLE_DECK, text)

    def bottom_button(self, name: str, word: Word, action: Callable[[], None]) -> Button:
        label = Label(self.ui.words(word), TextStyle(26, WHITE, BOTTOM_BUTTON[0] - 30))
        rect = self.ui.screen.place(Anchor.BOTTOM, BOTTOM_BUTTON, y=22)
        return box_button(name, rect, action, label)

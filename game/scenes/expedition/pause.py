"""A run's pause screen: the pack, the options, and giving up."""

from collections.abc import Callable
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.content.words import Word
from game.input.confirmation import Confirmation
from game.render.flat.canvas import Point
from game.render.road.landscape import picture_in
from game.rules.expedition.run.run import Run
from game.scenes.buttons import Button
from game.scenes.expedition.keys import PAUSE_KEYS
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import ToOptions, ToRun, ToRunPause
from game.scenes.kit import Kit
from game.scenes.night_menu import box
from game.scenes.pack_view import DETAIL, PackMenu

CHOICES = {"resume": Word.RESUME, "options": Word.OPTIONS, "give_up": Word.GIVE_UP}
ROW = (DETAIL[0], 62)


def pause_button(kit: Kit, action: Callable[[], None]) -> Button:
    at = Point(46, kit.canvas.height - 46)
    return Button("pause", Picture.PAUSE, at, action, 76, keys=PAUSE_KEYS)


class RunPauseScene(PackMenu):
    music = Cue.MUSIC_ROAD

    def __init__(self, kit: Kit, run: Run) -> None:
        super().__init__(kit, run.pack, focus="resume")
        self._run = run
        self._giving_up = Confirmation(self._give_up, lambda: self.age)

    def buttons(self) -> list[Button]:
        return [*self.thing_buttons(), *self._rows()]

    def paint(self) -> None:
        kit = self.kit
        self.paint_background(picture_in(self._run.stage, Piece.ARENA), kit.words(Word.PAUSED))
        self.paint_pack()
        for button in self._rows():
            self.paint_box(button)
            word = (
                Word.GIVE_UP_SURE
                if self._giving_up.is_asking and button.name == "give_up"
                else CHOICES[button.name]
            )
            kit.canvas.text(kit.words(word), button.at, 25, WHITE, within=ROW[0] - 24)

    def _rows(self) -> list[Button]:
        go, run, at = self.kit.go, self._run, self.beside
        rows = [
            Button(
                "resume",
                None,
                at.moved(up=77),
                partial(go, ToRun(run)),
                *ROW[::-1],
                keys=PAUSE_KEYS,
            ),
            box("options", at, ROW, partial(go, ToOptions(ToRunPause(run)))),
        ]
        if not run.is_homeward:
            rows.append(box("give_up", at.moved(up=-77), ROW, self._giving_up.press))
        return rows

    def _give_up(self) -> None:
        continue_run(self.kit, self._run, self._run.quit())

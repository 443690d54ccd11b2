"""After a crash: what is safe, where the log is, and a way back in."""

from functools import partial
from pathlib import Path

from game.content.colour import Colour
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.flat.canvas import Point
from game.scenes.buttons import Button
from game.scenes.flow import ToTitle
from game.scenes.kit import Kit
from game.scenes.scene import Scene

SKY = Colour(176, 216, 244)
PANEL = (880, 330)


class CrashScene(Scene):
    """It draws as little as it can, since whatever failed may fail again."""

    def __init__(self, kit: Kit, log: Path | None) -> None:
        super().__init__(kit)
        self._log = log

    def buttons(self) -> list[Button]:
        at, home = Point(self.kit.canvas.width / 2, 130), partial(self.kit.go, ToTitle())
        return [
            Button("home", Picture.HOME, at, home, 150, keys=(*ENTER, Key.ESCAPE), beckons=True)
        ]

    def paint(self) -> None:
        canvas, words = self.kit.canvas, self.kit.words
        middle, room = Point(canvas.width / 2, canvas.height / 2 + 70), PANEL[0] - 60
        self.kit.background.clear(SKY)
        canvas.panel(middle, PANEL, radius=48)
        canvas.picture(Picture.ICON_WARNING, middle.moved(up=160), 96)
        canvas.text(words(Word.CRASH_SORRY), middle.moved(up=60), 44, within=room)
        if not self.kit.store.problem:
            canvas.text(words(Word.CRASH_SAFE), middle, 30, within=room)
        if self._log:
            canvas.text(words(Word.CRASH_LOG), middle.moved(up=-74), 22, within=room)
            canvas.text(str(self._log), middle.moved(up=-108), 22, within=room)

"""The screen after a crash: whether progress is safe, where the log is, and a home button."""

from functools import partial
from pathlib import Path

from game.content.colour import Colour
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.flat.background import BackgroundImage
from game.saves.store import Store
from game.scenes.flow import ToTitle
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

SKY = Colour(176, 216, 244)
PANEL, PANEL_WITH_NO_LOG = (880, 330), (880, 220)


class CrashScene(Scene):
    """It draws as little as it can, since whatever failed may fail again."""

    def __init__(self, ui: Ui, background: BackgroundImage, store: Store, log: Path | None) -> None:
        super().__init__(ui)
        self._background, self._store, self._log = background, store, log

    def buttons(self) -> list[Button]:
        rect = Rect.square(self.ui.screen.point(Anchor.BOTTOM, y=130), 150)
        home = partial(self.ui.go, ToTitle())
        return [Button("home", rect, home, Picture.HOME, keys=(*ENTER, Key.ESCAPE), beckons=True)]

    def paint(self) -> None:
        canvas, words = self.ui.canvas, self.ui.words
        panel = self.ui.screen.place(Anchor.CENTRE, PANEL if self._log else PANEL_WITH_NO_LOG, y=70)
        room = panel.inset(30, 0).width
        self._background.clear(SKY)
        canvas.panel(panel.centre, panel.size, radius=48)
        canvas.picture(Picture.ICON_WARNING, panel.point(Anchor.TOP, y=5), 96)
        canvas.text(words(Word.CRASH_SORRY), panel.point(Anchor.TOP, y=105), 44, within=room)
        if not self._store.problem:
            canvas.text(words(Word.CRASH_SAFE), panel.point(Anchor.TOP, y=165), 30, within=room)
        if self._log:
            rows = panel.moved(up=-91).column(2, (room, 34))
            for line, row in zip((words(Word.CRASH_LOG), str(self._log)), rows, strict=True):
                canvas.text(line, row.centre, 22, within=room)

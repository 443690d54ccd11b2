"""The children's progress beside the settings."""

from game.content.words import Word
from game.render.flat.canvas import Align, Point
from game.render.flat.palette import BERRY
from game.scenes.buttons import Button
from game.scenes.flow import ToTitle
from game.scenes.grownups.progress import ProgressCard
from game.scenes.grownups.settings import SettingsCard
from game.scenes.kit import Kit
from game.scenes.scene import Scene
from game.scenes.widgets import back_button, draw_heading
from game.space.camera import Camera

CARD = (450, 530)
VIEW = Camera(pitch=34, distance=19)


class GrownupsScene(Scene):
    caption_height = notice_height = 36.0
    shows_past_problems = True

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._progress, self._settings = ProgressCard(kit), SettingsCard(kit)

    def buttons(self) -> list[Button]:
        return [
            back_button(self.kit, ToTitle()),
            *self._progress.buttons(self._top_of(-1)),
            *self._settings.buttons(self._top_of(1)),
        ]

    def paint(self) -> None:
        kit = self.kit
        kit.backdrop.draw(kit.content.menu_set(), self.projection_for(VIEW))
        draw_heading(kit, Word.GROWNUPS)
        for side, word in ((-1, Word.PROGRESS), (1, Word.SETTINGS)):
            top = self._top_of(side)
            kit.canvas.panel(top.moved(up=-CARD[1] / 2), CARD, radius=32)
            kit.canvas.text(kit.words(word), top.moved(-197, -42), 34, BERRY, align=Align.LEFT)
        self._progress.paint(self._top_of(-1))
        self._settings.paint(self._top_of(1))

    def _top_of(self, side: int) -> Point:
        canvas = self.kit.canvas
        return Point(canvas.width / 2 + side * (CARD[0] / 2 + 10), canvas.height / 2 + 242)

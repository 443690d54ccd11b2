"""The grown-ups' page: the children's progress beside the settings."""

from collections.abc import Sequence

from game.content.themes import SetDesign
from game.content.words import Word
from game.render.flat.canvas import Align
from game.render.flat.palette import BERRY
from game.render.scenery.backdrop import Backdrop
from game.rules.magnets.puzzle import Puzzle
from game.saves.store import Store
from game.scenes.flow import ToTitle
from game.scenes.grownups.progress import ProgressCard
from game.scenes.grownups.settings import SettingsCard
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Camera
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_heading

CARD, GAP, PADDING = (450, 530), 20, 28
VIEW = Camera(pitch=34, distance=19)


class GrownupsScene(Scene):
    caption_height = notice_height = 36.0
    shows_past_problems = True

    def __init__(
        self, ui: Ui, backdrop: Backdrop, design: SetDesign, store: Store, puzzles: Sequence[Puzzle]
    ) -> None:
        super().__init__(ui)
        self._backdrop, self._design = backdrop, design
        self._progress, self._settings = ProgressCard(ui, store, puzzles), SettingsCard(ui)

    def buttons(self) -> list[Button]:
        left, right = (card.inset(PADDING, 0) for card in self._cards())
        back = self.ui.back_button(ToTitle())
        return [back, *self._progress.buttons(left), *self._settings.buttons(right)]

    def paint(self) -> None:
        canvas, words = self.ui.canvas, self.ui.words
        self._backdrop.draw(self._design, canvas.projection(VIEW))
        draw_heading(canvas, words(Word.GROWNUPS))
        left, right = self._cards()
        for card, word in ((left, Word.PROGRESS), (right, Word.SETTINGS)):
            canvas.panel(card.centre, card.size, radius=32)
            title_at = card.point(Anchor.TOP_LEFT, PADDING, 42)
            canvas.text(words(word), title_at, 34, BERRY, align=Align.LEFT)
        self._progress.paint(left.inset(PADDING, 0))
        self._settings.paint(right.inset(PADDING, 0))

    def _cards(self) -> list[Rect]:
        return self.ui.screen.moved(up=-23).row(2, CARD, GAP)

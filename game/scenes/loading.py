"""Shown in a browser, on a first visit, if a child leaves the title before the rest has come."""

from game.content.pictures import Picture
from game.content.themes import SetDesign
from game.content.words import Word
from game.input.gestures import Gesture
from game.platform.browser import Browser
from game.render.easing import approach
from game.render.flat.palette import LEAF, SAND
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.scenes.flow import Destination, ToTitle
from game.scenes.scene import Scene
from game.scenes.title import title_board
from game.scenes.ui import Ui
from game.widgets.buttons import Button, action_corner
from game.widgets.layout import Anchor
from game.widgets.panels import draw_progress_bar, draw_strip

PANEL, BAR = (560, 150), (470, 30)


class LoadingScene(Scene):
    """The title's friends can be played with meanwhile."""

    def __init__(
        self,
        ui: Ui,
        backdrop: Backdrop,
        heroes: HeroPainter,
        design: SetDesign,
        browser: Browser,
        then: Destination,
    ) -> None:
        super().__init__(ui)
        self._browser, self._then, self._shown = browser, then, browser.downloaded
        self.board_view = title_board(ui, backdrop, heroes, design)

    def buttons(self) -> list[Button]:
        buttons = [self.ui.back_button(ToTitle())]
        # If a new version has been published meanwhile, this one's files will never come.
        if self._browser.download_is_failing:
            corner = action_corner(self.ui.screen, 124)
            buttons.append(Button("reload", corner, self._browser.reload, Picture.AGAIN))
        return buttons

    def handle(self, gesture: Gesture) -> None:
        self.board_view.handle(gesture)

    def advance(self, seconds: float) -> None:
        self.board_view.advance(seconds)
        self._shown += (self._browser.downloaded - self._shown) * approach(seconds, 0.4)
        if seconds and self._browser.downloaded == 1:
            self.ui.go(self._then)

    def paint(self) -> None:
        canvas, words = self.ui.canvas, self.ui.words
        self.board_view.paint_set()
        self.board_view.paint_heroes()
        panel = self.ui.screen.place(Anchor.TOP, PANEL, y=50)
        canvas.panel(panel.centre, panel.size, radius=44)
        canvas.text(words(Word.LOADING), panel.point(Anchor.TOP, y=46), 36, within=BAR[0])
        draw_progress_bar(canvas, panel.place(Anchor.BOTTOM, BAR, y=28), self._shown, LEAF, SAND)
        if self._browser.download_is_failing:
            failed = words(Word.DOWNLOAD_FAILED)
            draw_strip(canvas, Picture.ICON_WARNING, failed, 24, self.notice_height)

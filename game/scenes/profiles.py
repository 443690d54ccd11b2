"""The choice of who is playing. Pressing a picture for the first time starts a profile."""

from functools import partial

from game.content.lines import Say
from game.content.pictures import Picture
from game.content.themes import SetDesign
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.scenery.backdrop import Backdrop
from game.saves.save_data import Avatar
from game.saves.store import Store
from game.scenes.avatars import picture_of
from game.scenes.flow import Destination, ToTitle
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Camera
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_heading

COLUMNS = 3
STEPS = {Key.LEFT: -1, Key.RIGHT: 1, Key.UP: -COLUMNS, Key.DOWN: COLUMNS}
PICTURE, GAP = (200, 200), (40, 32)
VIEW = Camera(pitch=34, distance=19)


class ProfilesScene(Scene):
    def __init__(
        self, ui: Ui, backdrop: Backdrop, design: SetDesign, store: Store, then: Destination
    ) -> None:
        super().__init__(ui)
        self._backdrop, self._design, self._store, self._then = backdrop, design, store, then
        self._selected = store.save_data.playing

    def on_enter(self) -> None:
        self.ui.sound.voice.guide(Say.CHOOSE_PROFILE)

    def buttons(self) -> list[Button]:
        pictures = [
            Button(
                avatar,
                rect,
                partial(self._choose, avatar),
                picture_of(avatar),
                keys=ENTER * (avatar is self._selected),
                beckons=avatar is self._selected,
            )
            for avatar, rect in self._cells().items()
        ]
        return [self.ui.back_button(ToTitle()), *pictures]

    def on_key_down(self, key: Key) -> None:
        avatars = list(Avatar)
        if key in STEPS or (key in ENTER and self._selected is None):
            index = avatars.index(self._selected) + STEPS[key] if self._selected else 0
            self._selected = avatars[index % len(avatars)]
        else:
            super().on_key_down(key)

    def paint(self) -> None:
        self._backdrop.draw(self._design, self.ui.canvas.projection(VIEW))
        draw_heading(self.ui.canvas, self.ui.words(Word.WHO_IS_PLAYING))

    def paint_over(self) -> None:
        """Each child's count of solved puzzles."""
        canvas, cells = self.ui.canvas, self._cells()
        for avatar, progress in self._store.save_data.profiles.items():
            at = cells[avatar].point(Anchor.BOTTOM, y=2)
            canvas.panel(at, (108, 44))
            canvas.picture(Picture.ICON_STAR, at.moved(-27, 1), 38)
            canvas.text(str(len(progress.completed)), at.moved(18), 30, within=52)

    def _cells(self) -> dict[Avatar, Rect]:
        cells = self.ui.screen.moved(up=8).grid(len(Avatar), COLUMNS, PICTURE, GAP)
        return dict(zip(Avatar, cells, strict=True))

    def _choose(self, avatar: Avatar) -> None:
        self._store.save(self._store.save_data.choosing(avatar))
        self.ui.go(self._then)

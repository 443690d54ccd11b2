"""Who is playing. Pressing a picture for the first time starts that child's profile."""

from functools import partial

from game.content.lines import Say
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.flat.canvas import Point
from game.saves.save_data import Avatar
from game.scenes.buttons import Button
from game.scenes.flow import Destination, ToTitle
from game.scenes.kit import Kit
from game.scenes.scene import Scene
from game.scenes.widgets import back_button, draw_heading, picture_of
from game.space.camera import Camera

ACROSS = 3
STEPS = {Key.LEFT: -1, Key.RIGHT: 1, Key.UP: -ACROSS, Key.DOWN: ACROSS}
SPACING = (240, 232)
VIEW = Camera(pitch=34, distance=19)


class ProfilesScene(Scene):
    def __init__(self, kit: Kit, then: Destination) -> None:
        super().__init__(kit)
        self._then, self._pointed = then, kit.store.save_data.playing

    def on_enter(self) -> None:
        self.kit.sound.voice.guide(Say.CHOOSE_PROFILE)

    def buttons(self) -> list[Button]:
        pictures = [
            Button(
                avatar,
                picture_of(avatar),
                self._place_of(avatar),
                partial(self._choose, avatar),
                200,
                keys=ENTER * (avatar is self._pointed),
                beckons=avatar is self._pointed,
            )
            for avatar in Avatar
        ]
        return [back_button(self.kit, ToTitle()), *pictures]

    def on_key_down(self, key: Key) -> None:
        avatars = list(Avatar)
        if key in STEPS or (key in ENTER and self._pointed is None):
            place = avatars.index(self._pointed) + STEPS[key] if self._pointed else 0
            self._pointed = avatars[place % len(avatars)]
        else:
            super().on_key_down(key)

    def paint(self) -> None:
        self.kit.backdrop.draw(self.kit.content.menu_set(), self.projection_for(VIEW))
        draw_heading(self.kit, Word.WHO_IS_PLAYING)

    def paint_over(self) -> None:
        canvas = self.kit.canvas
        for avatar, progress in self.kit.store.save_data.profiles.items():
            at = self._place_of(avatar).moved(up=-98)
            canvas.panel(at, (108, 44))
            canvas.picture(Picture.ICON_STAR, at.moved(-27, 1), 38)
            canvas.text(str(len(progress.completed)), at.moved(18), 30, within=52)

    def _place_of(self, avatar: Avatar) -> Point:
        row, column = divmod(list(Avatar).index(avatar), ACROSS)
        middle = Point(self.kit.canvas.width / 2, self.kit.canvas.height / 2 + 8)
        return middle.moved((column - 1) * SPACING[0], (0.5 - row) * SPACING[1])

    def _choose(self, avatar: Avatar) -> None:
        self.kit.store.save(self.kit.store.save_data.choosing(avatar))
        self.kit.go(self._then)

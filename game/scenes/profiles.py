"""The choice of who is playing.

A family sees six pictures, and pressing a new one starts a profile. A class sees only its own,
which a grown-up adds.
"""

import math
from functools import partial
from typing import NamedTuple

from game.content.lines import Say
from game.content.pictures import Picture
from game.content.themes import SetDesign
from game.content.words import Word
from game.input.gestures import Gesture, Tapped
from game.platform.keys import ENTER, Key
from game.render.flat.canvas import Canvas
from game.render.flat.palette import CREAM
from game.render.scenery.backdrop import Backdrop
from game.saves.save_data import Avatar, SaveData
from game.saves.store import Store
from game.scenes.avatars import picture_of
from game.scenes.flow import AtNight, Destination, ToTitle
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Camera
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box, draw_heading, draw_text
from game.widgets.text_field import shortened

FAMILY = 6
LARGEST_PICTURE, STARS_FROM = 200, 150
UNUSED_SHARE = 0.64
"""Beside a child's own picture, one that nobody has is this much of the size."""
NAME_SHARE, GAP_SHARE = 0.28, 0.14
"""Of a picture's size: the room under it for a name, and the room beside it."""
MARGIN = (14, 90)
VEIL = 0.62
"""How far the scenery fades behind a class, whose pictures are smaller."""
VIEW = Camera(pitch=34, distance=19)


class Seating(NamedTuple):
    picture: float
    columns: int


def seating(count: int, room: Rect) -> Seating:
    """The columns that make the pictures largest, and the fewest of those."""

    def picture_size(columns: int) -> float:
        across = room.width / columns / (1 + GAP_SHARE)
        down = room.height / math.ceil(count / columns) / (1 + NAME_SHARE)
        return math.floor(min(across, down, LARGEST_PICTURE))

    columns = max(range(1, count + 1), key=picture_size)
    return Seating(picture_size(columns), columns)


def _offered(save_data: SaveData) -> list[Avatar]:
    """None once a grown-up has set a limit or a lock, which a new profile would get round."""
    children = [save_data.child_of(avatar) for avatar in save_data.profiles]
    if any(child.play_time.limit is not None or child.village_locked for child in children):
        return []
    unused = [avatar for avatar in Avatar if avatar not in save_data.profiles]
    return unused[: max(FAMILY - len(children), 0)]


class ProfilesScene(Scene):
    caption_height = 38.0

    def __init__(
        self, ui: Ui, backdrop: Backdrop, design: SetDesign, store: Store, then: Destination
    ) -> None:
        super().__init__(ui)
        self._backdrop, self._design, self._store, self._then = backdrop, design, store, then
        self._selected = store.save_data.playing
        shown = {*store.save_data.profiles, *_offered(store.save_data)}
        self._avatars = [avatar for avatar in Avatar if avatar in shown]

    def on_enter(self) -> None:
        self.ui.sound.voice.guide(
            Say.FIND_PROFILE if self._store.save_data.profiles else Say.CHOOSE_PROFILE
        )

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

    def handle(self, gesture: Gesture) -> None:
        """A tap on a name, or just beside a picture, counts as a tap on the picture."""
        if isinstance(gesture, Tapped):
            at = self.ui.canvas.point_of(gesture.at)
            for button in self.buttons():
                below = button.rect.height * NAME_SHARE / 2
                seat = button.rect.inset(0, -below).moved(up=-below)
                if button.name in self._avatars and seat.contains(at):
                    self.activate(button)
                    return

    def on_key_down(self, key: Key) -> None:
        avatars, columns = self._avatars, seating(len(self._avatars), self._room).columns
        steps = {Key.LEFT: -1, Key.RIGHT: 1, Key.UP: -columns, Key.DOWN: columns}
        if key in steps or (key in ENTER and self._selected is None):
            index = avatars.index(self._selected) + steps[key] if self._selected else 0
            self._selected = avatars[index % len(avatars)]
        else:
            super().on_key_down(key)

    def paint(self) -> None:
        self._backdrop.draw(self._design, self.ui.canvas.projection(VIEW))
        if len(self._avatars) > FAMILY:
            draw_box(self.ui.canvas, self.ui.screen.inset(-40, -40), CREAM, 0, VEIL)
        draw_heading(self.ui.canvas, self.ui.words(Word.WHO_IS_PLAYING))

    def paint_over(self) -> None:
        canvas, save_data = self.ui.canvas, self._store.save_data
        for avatar, cell in self._cells().items():
            if avatar in save_data.profiles:
                self._draw_name(save_data.child_of(avatar).name, cell)
                if cell.width >= STARS_FROM:
                    self._draw_stars(len(save_data.profiles[avatar].completed), cell)
            elif save_data.profiles:
                canvas.picture(Picture.ADD, cell.point(Anchor.BOTTOM_RIGHT, 20, 20), 46)

    @property
    def _room(self) -> Rect:
        return self.ui.screen.inset(*MARGIN).moved(up=-19)

    def _cells(self) -> dict[Avatar, Rect]:
        profiles, count = self._store.save_data.profiles, len(self._avatars)
        size, columns = seating(count, self._room)
        seat = (size * (1 + GAP_SHARE), size * (1 + NAME_SHARE))
        cells = {}
        for avatar, cell in zip(self._avatars, self._room.grid(count, columns, seat), strict=True):
            share = UNUSED_SHARE if profiles and avatar not in profiles else 1.0
            cells[avatar] = Rect.square(cell.point(Anchor.TOP, y=size / 2), size * share)
        return cells

    def _draw_name(self, name: str, cell: Rect) -> None:
        if name:
            canvas, size, room = self.ui.canvas, min(cell.width * 0.2, 30), cell.width - 6
            style = TextStyle(
                size, within=room, panel=Canvas.panel, padding=16, panel_height=size * 1.3
            )
            at = cell.point(Anchor.BOTTOM, y=-size * 0.4)
            draw_text(canvas, shortened(canvas, name, size, room), at, style)

    def _draw_stars(self, solved: int, cell: Rect) -> None:
        canvas, at = self.ui.canvas, cell.point(Anchor.TOP_RIGHT, 24, 24)
        canvas.panel(at, (84, 38))
        canvas.picture(Picture.ICON_STAR, at.moved(-21, 1), 32)
        canvas.text(str(solved), at.moved(15), 25, within=38)

    def _choose(self, avatar: Avatar) -> None:
        self._store.save(self._store.save_data.choosing(avatar))
        is_locked = self._store.save_data.child.village_locked and isinstance(self._then, AtNight)
        self.ui.go(ToTitle() if is_locked else self._then)

"""The pieces that menus have in common."""

from functools import partial

from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.flat.canvas import Point
from game.saves.save_data import Avatar
from game.scenes.buttons import CORNER, Button
from game.scenes.flow import Destination, ToProfiles
from game.scenes.kit import Kit


def picture_of(avatar: Avatar) -> Picture:
    return Picture(f"avatars/{avatar}")


def back_button(kit: Kit, to: Destination, picture: Picture = Picture.BACK) -> Button:
    at = Point(CORNER, kit.canvas.height - CORNER)
    return Button("back", picture, at, partial(kit.go, to), keys=(Key.ESCAPE,))


def profile_buttons(
    kit: Kit, at: Point | None = None, then: Destination | None = None
) -> list[Button]:
    """The playing child's picture, if there is one, which leads to the choice of another."""
    avatar, choose = kit.store.save_data.playing, partial(kit.go, ToProfiles(then))
    at = at or Point(kit.canvas.width - CORNER, kit.canvas.height - CORNER)
    return [Button("profile", picture_of(avatar), at, choose)] if avatar else []


def draw_heading(kit: Kit, word: Word) -> None:
    canvas, text = kit.canvas, kit.words(word)
    at = Point(canvas.width / 2, canvas.height - 56)
    canvas.panel(at, (canvas.width_of(text, 42, 560) + 90, 74))
    canvas.text(text, at, 42, within=560)


def draw_label(kit: Kit, word: Word, at: Point, within: float = 128) -> None:
    """A button's name, for the grown-up."""
    canvas, text = kit.canvas, kit.words(word)
    canvas.panel(at, (canvas.width_of(text, 20, within) + 22, 32))
    canvas.text(text, at, 20, within=within)

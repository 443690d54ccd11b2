"""What is written for the grown-up: the voice's caption, and trouble with the save."""

from game.content.pictures import Picture
from game.content.words import Word, Words
from game.render.flat.canvas import Align, Canvas, Point
from game.saves.store import SaveProblem

SAVE_PROBLEM_WORDS = {
    SaveProblem.RESTORED: Word.SAVE_RESTORED,
    SaveProblem.LOST: Word.SAVE_LOST,
    SaveProblem.FAILED: Word.SAVE_FAILED,
    SaveProblem.NEWER: Word.SAVE_NEWER,
    SaveProblem.IN_USE: Word.SAVE_IN_USE,
    SaveProblem.UNREADABLE: Word.SAVE_UNREADABLE,
}

CORNER_BUTTONS = 400
"""The width that a strip leaves free, for its own icon and the buttons either side."""


def draw_caption(canvas: Canvas, caption: str, height: float) -> None:
    draw_strip(canvas, Picture.ICON_SPEAKER, caption, 30, height)


def draw_save_problem(canvas: Canvas, words: Words, problem: SaveProblem, height: float) -> None:
    draw_strip(canvas, Picture.ICON_WARNING, words(SAVE_PROBLEM_WORDS[problem]), 21, height)


def draw_strip(canvas: Canvas, icon: Picture, text: str, size: float, height: float) -> None:
    room, tall = canvas.width - CORNER_BUTTONS, size * 1.9
    width = canvas.width_of(text, size, room) + tall + size
    middle = Point(canvas.width / 2, height)
    canvas.panel(middle, (width, tall))
    canvas.picture(icon, middle.moved(tall * 0.55 - width / 2), tall * 0.76)
    canvas.text(text, middle.moved(tall * 1.12 - width / 2), size, align=Align.LEFT, within=room)

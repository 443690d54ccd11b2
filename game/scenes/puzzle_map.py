"""The puzzles as a winding path of medals, ten to an island."""

import itertools
import math
from functools import partial

from game.content.colour import WHITE, Colour
from game.content.lines import Say
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.easing import swell
from game.render.flat.canvas import Point
from game.render.flat.palette import GOLD
from game.rules.magnets.progress import Standing
from game.rules.magnets.puzzle import Puzzle
from game.scenes.buttons import CORNER, Button
from game.scenes.flow import ToBook, ToPlayground, ToTitle
from game.scenes.kit import Kit
from game.scenes.scene import Scene
from game.scenes.widgets import back_button, draw_heading, draw_label, profile_buttons
from game.space.camera import Camera

PATH = (
    (-290, 78), (-150, 122), (-5, 92), (140, 122), (280, 72),
    (285, -92), (145, -135), (0, -98), (-145, -135), (-285, -98),
)  # fmt: skip
"""From the middle of the window."""

MEDAL = 124
VIEW = Camera(pitch=40, distance=21)

MEDALS = {
    Standing.LOCKED: (Picture.PUZZLE_LOCKED, Colour.of("#7d7396")),
    Standing.NEW: (Picture.PUZZLE_NEW, Colour.of("#d9630f")),
    Standing.IN_PROGRESS: (Picture.PUZZLE_STARTED, Colour.of("#1a78c9")),
    Standing.DONE: (Picture.PUZZLE_DONE, Colour.of("#21913a")),
}
"""A picture, and the outline of the numeral on it."""


class MapScene(Scene):
    def __init__(self, kit: Kit, showing: int | None) -> None:
        super().__init__(kit)
        puzzles = kit.content.puzzles
        self._standings = {puzzle.id: kit.progress.standing(puzzle, puzzles) for puzzle in puzzles}
        unfinished = (p for p in puzzles if self._standings[p.id] is not Standing.DONE)
        self._next = next(unfinished, None)
        self._pages = [
            puzzles[first : first + len(PATH)] for first in range(0, len(puzzles), len(PATH))
        ]
        opens_at = showing or (self._next or puzzles[-1]).number
        self.page = min((opens_at - 1) // len(PATH), len(self._pages) - 1)

    def on_enter(self) -> None:
        self.kit.sound.voice.guide(Say.CHOOSE_PUZZLE)

    def buttons(self) -> list[Button]:
        kit, canvas = self.kit, self.kit.canvas
        buttons = [
            back_button(kit, ToTitle(), Picture.HOME),
            *profile_buttons(kit),
            *(self._medal(puzzle, at) for puzzle, at in self._stops()),
            Button("book", Picture.BOOK, Point(76, 78), partial(kit.go, ToBook()), 128),
        ]
        if kit.progress.free_play:
            at = Point(canvas.width - 76, 78)
            buttons.append(Button("free_play", Picture.FREE_PLAY, at, self._free_play, 128))
        if self.page > 0:
            buttons.append(self._arrow("page_left", Picture.PAGE_LEFT, CORNER, -1, Key.LEFT))
        if self.page < len(self._pages) - 1:
            right = canvas.width - CORNER
            buttons.append(self._arrow("page_right", Picture.PAGE_RIGHT, right, 1, Key.RIGHT))
        return buttons

    def paint(self) -> None:
        kit = self.kit
        kit.backdrop.draw(
            kit.content.menu_set(self._pages[self.page][0]), self.projection_for(VIEW)
        )
        draw_heading(kit, Word.PLAYGROUND)
        for (earlier, start), (_, end) in itertools.pairwise(self._stops()):
            tint = GOLD if self._standings[earlier.id] is Standing.DONE else WHITE
            steps = round(math.dist(start, end) / 19)
            for step in range(1, steps):
                at = start.moved((end.x - start.x) * step / steps, (end.y - start.y) * step / steps)
                kit.canvas.picture(Picture.MARK_DOT, at, 20, tint=tint)

    def paint_over(self) -> None:
        canvas = self.kit.canvas
        for puzzle, at in self._stops():
            grown = self.button_animator.grown(self._medal(puzzle, at))
            standing = self._standings[puzzle.id]
            outline = MEDALS[standing][1]
            number = str(puzzle.number)
            canvas.text(number, at.moved(up=2), 52, WHITE, within=70, outline=outline, grown=grown)
            if standing is not Standing.LOCKED:
                self._paint_emblems(puzzle, at.moved(-44, -42))
            if puzzle is self._next:
                bob = 0.0 if self.kit.reduced_motion else 12 * swell(self.age, 1.0)
                canvas.picture(Picture.MARK_HINT, at.moved(up=88 + bob), 64)
        labels = [(Word.BOOK, 76.0), (Word.FREE_PLAY, canvas.width - 76)]
        for word, x in labels if self.kit.progress.free_play else labels[:1]:
            draw_label(self.kit, word, Point(x, 158), 118)

    def _paint_emblems(self, puzzle: Puzzle, at: Point) -> None:
        emblems = [Picture(name) for name in puzzle.objective.description.emblems]
        self.kit.canvas.panel(at, (8 + 34 * len(emblems), 42))
        for place, emblem in enumerate(emblems):
            self.kit.canvas.picture(emblem, at.moved(32 * place - 16 * (len(emblems) - 1)), 31)

    def _stops(self) -> list[tuple[Puzzle, Point]]:
        canvas = self.kit.canvas
        middle = Point(canvas.width / 2, canvas.height / 2 - 10)
        stretch = min(canvas.width / 960, 1.18)
        stops = zip(self._pages[self.page], PATH, strict=False)
        return [(puzzle, middle.moved(right * stretch, up)) for puzzle, (right, up) in stops]

    def _medal(self, puzzle: Puzzle, at: Point) -> Button:
        picture, is_next = MEDALS[self._standings[puzzle.id]][0], puzzle is self._next
        enter = partial(self._enter, puzzle)
        return Button(puzzle.id, picture, at, enter, MEDAL, keys=ENTER * is_next, beckons=is_next)

    def _arrow(self, name: str, picture: Picture, x: float, step: int, key: Key) -> Button:
        pages_on = (self._next.number - 1) // len(PATH) - self.page if self._next else 0
        at, turn = Point(x, self.kit.canvas.height / 2), partial(self._turn, step)
        return Button(name, picture, at, turn, 104, keys=(key,), beckons=pages_on * step > 0)

    def _turn(self, step: int) -> None:
        self.page += step

    def _enter(self, puzzle: Puzzle) -> None:
        if self._standings[puzzle.id] is Standing.LOCKED:
            self.kit.sound.voice.guide(Say.LOCKED)
        else:
            self.kit.go(ToPlayground(*self.kit.progress.resume(puzzle)))

    def _free_play(self) -> None:
        if resumed := self.kit.progress.resume_free_play(self.kit.content.puzzles):
            self.kit.go(ToPlayground(*resumed))

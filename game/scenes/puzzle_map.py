"""The puzzles as a winding path of medals, with an island for each chapter."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.content.chapters import Chapter
from game.content.colour import WHITE, Colour
from game.content.lines import Say
from game.content.pictures import Picture
from game.content.themes import SetDesign
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.easing import swell
from game.render.flat.canvas import Point
from game.render.flat.palette import GOLD
from game.render.scenery.backdrop import Backdrop
from game.rules.magnets.progress import Standing
from game.rules.magnets.puzzle import Puzzle
from game.rules.pack_ids import BASE, pack_of
from game.saves.profile import ActiveProfile
from game.scenes.avatars import profile_buttons
from game.scenes.flow import ToBook, ToFinale, ToIsland, ToPlayground, ToRescue, ToTitle
from game.scenes.rescue_access import RescueAccess
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Camera
from game.widgets.buttons import Button, Label, action_corner
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_heading, tag_style

PATH = (
    (-290, 78), (-150, 122), (-5, 92), (140, 122), (280, 72),
    (285, -92), (145, -135), (0, -98), (-145, -135), (-285, -98),
)  # fmt: skip
"""From the middle of the window."""
ONE_ROW_DROP = 120
"""A page that fills only the path's first row has it in the middle of the island."""

MEDAL, SHORTCUT, RESCUE, ARROW = 124, 128, 136, (104, 104)
VIEW = Camera(pitch=40, distance=21)

MEDALS = {
    Standing.LOCKED: (Picture.PUZZLE_LOCKED, Colour.of("#7d7396")),
    Standing.NEW: (Picture.PUZZLE_NEW, Colour.of("#d9630f")),
    Standing.IN_PROGRESS: (Picture.PUZZLE_STARTED, Colour.of("#1a78c9")),
    Standing.DONE: (Picture.PUZZLE_DONE, Colour.of("#21913a")),
}
"""A picture, and the outline of the numeral on it."""


class MapScene(Scene):
    def __init__(
        self,
        ui: Ui,
        backdrop: Backdrop,
        chapters: Sequence[Chapter],
        profile: ActiveProfile,
        rescues: RescueAccess,
        showing: int | None,
    ) -> None:
        super().__init__(ui)
        self._backdrop, self._profile, self._rescues = backdrop, profile, rescues
        self._puzzles = puzzles = [puzzle for chapter in chapters for puzzle in chapter.puzzles]
        self._standings = {
            puzzle.id: profile.progress.standing(puzzle, puzzles[max(place - 1, 0) : place])
            for place, puzzle in enumerate(puzzles)
        }
        self._numerals: dict[str, int] = {}
        self._next_by_pack: dict[str, Puzzle] = {}
        for pack, own in itertools.groupby(puzzles, lambda puzzle: pack_of(puzzle.id)):
            for numeral, puzzle in enumerate(own, start=1):
                self._numerals[puzzle.id] = numeral
                if self._standings[puzzle.id] is not Standing.DONE:
                    self._next_by_pack.setdefault(pack, puzzle)
        last = next(puzzle for puzzle in reversed(puzzles) if not pack_of(puzzle.id))
        # An older save may have every star and no finale. Then the last medal leads to it.
        self._finale_is_due = BASE not in self._next_by_pack and not profile.child.finale_seen
        if self._finale_is_due:
            self._next_by_pack = {BASE: last} | self._next_by_pack
        self._pages = [page for chapter in chapters for page in _pages_of(chapter)]
        self.page = self._page_of(showing or next(iter(self._next_by_pack.values()), last).number)

    @property
    def _next(self) -> Puzzle | None:
        """The one to play next in the pack that is shown; once those are done, in any."""
        shown = pack_of(self._pages[self.page].puzzles[0].id)
        return self._next_by_pack.get(shown) or next(iter(self._next_by_pack.values()), None)

    def _page_of(self, number: int) -> int:
        return sum(page.puzzles[-1].number < number for page in self._pages[:-1])

    def on_enter(self) -> None:
        usual = Say.RESCUES_OPEN if self._rescues.is_new else Say.CHOOSE_PUZZLE
        self.ui.sound.voice.guide(Say.ALL_DONE if self._finale_is_due else usual)

    def buttons(self) -> list[Button]:
        ui, screen = self.ui, self.ui.screen
        left = Rect.square(screen.point(Anchor.BOTTOM_LEFT, 76, 78), SHORTCUT)
        book = partial(ui.go, ToBook())
        buttons = [
            ui.back_button(ToTitle(), Picture.HOME),
            *profile_buttons(ui, self._profile.avatar),
            *(self._medal(puzzle, at) for puzzle, at in self._stops()),
            Button("book", left, book, Picture.BOOK, labels=self._tag(Word.BOOK)),
            *self._rescue_buttons(),
        ]
        if self._profile.progress.free_play:
            right, labels = action_corner(screen, SHORTCUT), self._tag(Word.FREE_PLAY)
            buttons.append(
                Button("free_play", right, self._free_play, Picture.FREE_PLAY, labels=labels)
            )
        if self.page > 0:
            buttons.append(self._arrow("page_left", Picture.PAGE_LEFT, -1, Key.LEFT))
        if self.page < len(self._pages) - 1:
            buttons.append(self._arrow("page_right", Picture.PAGE_RIGHT, 1, Key.RIGHT))
        return buttons

    def paint(self) -> None:
        ui, page = self.ui, self._pages[self.page]
        self._backdrop.draw(SetDesign(page.theme, page.theme.props), ui.canvas.projection(VIEW))
        draw_heading(ui.canvas, ui.wording.name(page.name, ui.words(Word.PLAYGROUND)))
        for (earlier, start), (_, end) in itertools.pairwise(self._stops()):
            tint = GOLD if self._standings[earlier.id] is Standing.DONE else WHITE
            steps = round(math.dist(start, end) / 19)
            for step in range(1, steps):
                at = start.moved((end.x - start.x) * step / steps, (end.y - start.y) * step / steps)
                ui.canvas.picture(Picture.MARK_DOT, at, 20, tint=tint)

    def paint_over(self) -> None:
        canvas = self.ui.canvas
        for puzzle, at in self._stops():
            if self._standings[puzzle.id] is not Standing.LOCKED:
                self._paint_emblems(puzzle, at.moved(-44, -42))
            if puzzle is self._next:
                bob = 0.0 if self.ui.reduced_motion else 12 * swell(self.age, 1.0)
                canvas.picture(Picture.MARK_HINT, at.moved(up=88 + bob), 64)

    def _paint_emblems(self, puzzle: Puzzle, at: Point) -> None:
        emblems = [Picture(name) for name in puzzle.objective.description.emblems]
        self.ui.canvas.panel(at, (8 + 34 * len(emblems), 42))
        for place, emblem in enumerate(emblems):
            self.ui.canvas.picture(emblem, at.moved(32 * place - 16 * (len(emblems) - 1)), 31)

    def _stops(self) -> list[tuple[Puzzle, Point]]:
        canvas = self.ui.canvas
        is_one_row = len(self._pages[self.page].puzzles) <= len(PATH) // 2
        middle = self.ui.screen.centre.moved(up=-10 - ONE_ROW_DROP * is_one_row)
        stretch = min(canvas.width / 960, 1.18)
        stops = zip(self._pages[self.page].puzzles, PATH, strict=False)
        return [(puzzle, middle.moved(right * stretch, up)) for puzzle, (right, up) in stops]

    def _tag(self, word: Word, up: float = 80) -> tuple[Label]:
        return (Label(self.ui.words(word), tag_style(118), (0, up)),)

    def _rescue_buttons(self) -> Iterator[Button]:
        ui, rescues = self.ui, self._rescues
        if rescues.is_open:
            yield Button(
                "rescue",
                Rect.square(ui.screen.point(Anchor.TOP_LEFT, 196, 72), RESCUE),
                partial(ui.go, ToRescue()),
                Picture.RESCUE,
                labels=self._tag(Word.RESCUES, -68),
                keys=ENTER * (self._next is None),
                beckons=rescues.is_suggested and not self._finale_is_due,
            )
        if rescues.has_island:
            rect = Rect.square(ui.screen.point(Anchor.TOP_RIGHT, 196, 72), RESCUE)
            labels, go = self._tag(Word.ISLAND, -68), partial(ui.go, ToIsland())
            yield Button(
                "island", rect, go, Picture.ISLAND, labels=labels, beckons=rescues.has_gifts
            )

    def _medal(self, puzzle: Puzzle, at: Point) -> Button:
        picture, outline = MEDALS[self._standings[puzzle.id]]
        style = TextStyle(52, WHITE, within=70, outline=outline)
        return Button(
            puzzle.id,
            Rect.square(at, MEDAL),
            partial(self._enter, puzzle),
            picture,
            labels=(Label(str(self._numerals[puzzle.id]), style, (0, 2), animated=True),),
            keys=ENTER * (puzzle is self._next),
            beckons=puzzle is self._next,
        )

    def _arrow(self, name: str, picture: Picture, step: int, key: Key) -> Button:
        """It beckons if the next puzzle to play lies that way."""
        pages_on = self._page_of(self._next.number) - self.page if self._next else 0
        rect = self.ui.screen.place(Anchor.RIGHT if step > 0 else Anchor.LEFT, ARROW, 8)
        turn = partial(self._turn, step)
        return Button(name, rect, turn, picture, keys=(key,), beckons=pages_on * step > 0)

    def _turn(self, step: int) -> None:
        self.page += step

    def _enter(self, puzzle: Puzzle) -> None:
        if self._standings[puzzle.id] is Standing.LOCKED:
            self.ui.sound.voice.guide(Say.LOCKED)
        elif self._finale_is_due and puzzle is self._next_by_pack[BASE]:
            self.ui.go(ToFinale())
        else:
            self.ui.go(ToPlayground(*self._profile.progress.resume(puzzle)))

    def _free_play(self) -> None:
        if resumed := self._profile.progress.resume_free_play(self._puzzles):
            self.ui.go(ToPlayground(*resumed))


def _pages_of(chapter: Chapter) -> list[Chapter]:
    """A chapter that is too long for one path is shared out evenly."""
    count, puzzles = math.ceil(len(chapter.puzzles) / len(PATH)), chapter.puzzles
    edges = (math.ceil(len(puzzles) * page / count) for page in range(count + 1))
    return [replace(chapter, puzzles=puzzles[a:b]) for a, b in itertools.pairwise(edges)]

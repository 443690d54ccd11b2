"""The number book: a page for each of 2 to 10, with a sticker for each pair merged or split."""

from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.lines import Say, merge_line, number_line, split_line
from game.content.pictures import Picture
from game.content.themes import SetDesign
from game.content.words import Word
from game.platform.keys import Key
from game.render.flat.canvas import Canvas
from game.render.flat.numbers import draw_sentence
from game.render.flat.palette import BERRY, BISCUIT, CREAM, FADED_INK, SAND, SHADOW
from game.render.heroes.animator import Attention, FriendAnimator
from game.render.heroes.moods import GREETING
from game.render.heroes.painter import HeroPainter, Marks
from game.render.scenery.backdrop import Backdrop
from game.rules.magnets.board import MOST_ORBS, Board
from game.rules.magnets.bodies import shifted, standing
from game.rules.magnets.progress import Progress
from game.rules.magnets.ways import Pair, Tool, pairs_making
from game.rules.rescues.levels import RescueLevels
from game.scenes.flow import Destination, ToRescue
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Camera
from game.space.vector import ORIGIN, middle_of
from game.widgets.buttons import Button, ButtonState, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box, draw_heading

NUMBERS = range(2, MOST_ORBS + 1)
BOOK = (900, 478)
LEFT_PAGE, RIGHT_PAGE = (340, BOOK[1]), (556, BOOK[1])
ROW = (520, 82)
TAB, TAB_ORB = (92, 92), 84
STICKER, BOTH_STICKERS = (66, 66), (152, ROW[1])
VIEW = Camera(pitch=12, distance=21)


class BookScene(Scene):
    caption_height = 664.0

    def __init__(
        self,
        ui: Ui,
        backdrop: Backdrop,
        heroes: HeroPainter,
        design: SetDesign,
        progress: Progress,
        rescues: RescueLevels,
        back: Destination,
        showing: int | None,
    ) -> None:
        super().__init__(ui)
        self._backdrop, self._heroes, self._design = backdrop, heroes, design
        self._progress, self._rescues, self._back = progress, rescues, back
        self._found = progress.made | progress.split
        largest = max((pair.whole for pair in self._found if pair.whole in NUMBERS), default=2)
        self.number = showing if showing and showing in NUMBERS else largest
        self._animator = FriendAnimator(ui.tuning)

    def on_enter(self) -> None:
        self.ui.sound.voice.guide(Say.BOOK_INTRO)

    def buttons(self) -> list[Button]:
        pairs = pairs_making(self.number)
        cells = self._right_page.moved(up=-42).column(len(pairs), ROW, 2, Anchor.TOP)
        rows = [
            button
            for pair, cell in zip(pairs, cells, strict=True)
            for button in self._row_buttons(pair, cell)
        ]
        tabs = [self._tab(number, cell) for number, cell in self._tab_cells()]
        return [self.ui.back_button(self._back), *tabs, *rows]

    def on_key_down(self, key: Key) -> None:
        page = self.number + {Key.LEFT: -1, Key.RIGHT: 1}.get(key, 0)
        if page != self.number and page in NUMBERS:
            self._open(page)
        super().on_key_down(key)

    def advance(self, seconds: float) -> None:
        canvas = self.ui.canvas
        projection = canvas.projection(VIEW)
        body = standing(range(1, self.number + 1), ORIGIN)
        ray = projection.ray_through(canvas.pixel_of(self._left_page.centre.moved(8, -36)))
        body = shifted(body, ray.at(VIEW.distance) - middle_of(body.values()))
        self._animator.reduced_motion = self.ui.reduced_motion
        board = Board().regrouped(body)
        self._animator.update(seconds, board, projection, Attention(on_a_page=True))

    def paint(self) -> None:
        ui, canvas, projection = self.ui, self.ui.canvas, self.ui.canvas.projection(VIEW)
        self._backdrop.draw(self._design, projection)
        if not ui.sound.caption:
            draw_heading(canvas, ui.words(Word.BOOK))
        cover = self._book.inset(-13, -13)
        shadow = cover.centre.moved(up=-10)
        canvas.rounded_rect(shadow, cover.size, SHADOW, radius=44, alpha=0.25, blur=10)
        draw_box(canvas, cover.moved(up=-3), BERRY, radius=44)
        for page in (self._left_page, self._right_page):
            draw_box(canvas, page.moved(up=-5), BISCUIT, radius=32)
            draw_box(canvas, page, CREAM, radius=32)
        numeral_at = self._left_page.point(Anchor.TOP, y=67)
        canvas.text(str(self.number), numeral_at, 104, ui.costumes[self.number].numeral)
        headings = _sticker_cells(Rect(self._right_page.point(Anchor.TOP, y=22), *ROW))
        for word, cell in zip((Word.BOOK_MADE, Word.BOOK_SPLIT), headings, strict=True):
            canvas.text(ui.words(word), cell.centre, 20, within=cell.width)
        canvas.flush()
        self._heroes.draw(self._animator.figures, Marks(), self._design.theme.bounce, projection)

    def paint_over(self) -> None:
        """A star on the tab of each page that is full."""
        for number, cell in self._tab_cells():
            if set(pairs_making(number)) <= self._progress.made & self._progress.split:
                self.ui.canvas.picture(Picture.ICON_STAR, cell.centre.moved(30, 32), 40)

    @property
    def _book(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, BOOK, y=3)

    @property
    def _left_page(self) -> Rect:
        return self._book.place(Anchor.LEFT, LEFT_PAGE)

    @property
    def _right_page(self) -> Rect:
        return self._book.place(Anchor.RIGHT, RIGHT_PAGE)

    def _tab_cells(self) -> list[tuple[int, Rect]]:
        cells = self._book.moved(up=-308).row(len(NUMBERS), TAB, 10)
        return list(zip(NUMBERS, cells, strict=True))

    def _missing(self, pair: Pair) -> Tool | None:
        """The first of the row's two stickers that is still to be earned."""
        if pair not in self._progress.made:
            return Tool.MERGE
        return None if pair in self._progress.split else Tool.SPLIT

    def _row_buttons(self, pair: Pair, row: Rect) -> Iterator[Button]:
        """An empty row starts its rescue. A half-filled one does so only at its stickers."""
        press = partial(self._read_aloud if pair in self._found else self._start_rescue, pair)
        face = partial(self._draw_row, pair)
        yield Button(f"pair_{pair.smaller}", row, press, face=face, round=False)
        if pair in self._found and self._missing(pair):
            stickers = row.place(Anchor.RIGHT, BOTH_STICKERS)
            fill = partial(self._start_rescue, pair)
            yield Button(f"fill_{pair.smaller}", stickers, fill, round=False)

    def _tab(self, number: int, rect: Rect) -> Button:
        style = TextStyle(44, WHITE, outline=self.ui.costumes[number].numeral)
        return Button(
            f"tab_{number}",
            rect,
            partial(self._open, number),
            face=partial(self._draw_tab, number),
            labels=(Label(str(number), style, animated=True),),
        )

    def _draw_tab(self, number: int, canvas: Canvas, state: ButtonState) -> None:
        is_open, at = number == self.number, state.rect.centre
        rim = (TAB_ORB + (16 if is_open else 6)) * state.grown
        canvas.rounded_rect(at, (rim, rim), BERRY if is_open else WHITE)
        canvas.orb(self.ui.costumes[number].orb, at, TAB_ORB, grown=state.grown)

    def _draw_row(self, pair: Pair, canvas: Canvas, state: ButtonState) -> None:
        row, costumes, found = state.rect, self.ui.costumes, pair in self._found
        draw_box(canvas, row.inset(0, 3), SAND, radius=24, alpha=1.0 if found else 0.5)
        for index in range(pair.whole):
            in_larger = index >= pair.smaller
            at = row.point(Anchor.LEFT, 24 + 22.5 * index + 10 * in_larger)
            if found:
                canvas.orb(costumes[pair.larger if in_larger else pair.smaller].orb, at, 24)
            else:
                canvas.rounded_rect(at, (19, 19), FADED_INK, alpha=0.4)
        sum_at = row.centre.moved(52)
        if found:
            draw_sentence(canvas, costumes, (pair.smaller, "+", pair.larger), sum_at, 40)
        else:
            canvas.picture(Picture.RESCUE, sum_at, 76, grown=state.grown)
        merged, split = _sticker_cells(row)
        _draw_sticker(canvas, merged, Picture.ICON_JOIN, earned=pair in self._progress.made)
        _draw_sticker(canvas, split, Picture.ICON_PART, earned=pair in self._progress.split)
        if found and (tool := self._missing(pair)):
            cell = merged if tool is Tool.MERGE else split
            canvas.picture(Picture.RESCUE, cell.centre.moved(18, -16), 42)

    def _open(self, number: int) -> None:
        self.number, self._animator = number, FriendAnimator(self.ui.tuning)
        self.advance(0.0)
        self._animator.feel(self._animator.figures[0].friend, GREETING)
        self.ui.sound.voice.guide(number_line(number))

    def _read_aloud(self, pair: Pair) -> None:
        lines = (
            (merge_line(pair.smaller, pair.larger), self._progress.made),
            (split_line(pair.whole, pair.smaller), self._progress.split),
        )
        self.ui.sound.voice.guide(*(line for line, earned in lines if pair in earned))

    def _start_rescue(self, pair: Pair) -> None:
        if tool := self._missing(pair):
            self.ui.go(ToRescue(self._rescues.spec_for(pair, tool)))


def _sticker_cells(row: Rect) -> list[Rect]:
    return row.inset(7, 0).row(2, STICKER, 6, Anchor.RIGHT)


def _draw_sticker(canvas: Canvas, cell: Rect, picture: Picture, *, earned: bool) -> None:
    draw_box(canvas, cell, WHITE, radius=20, alpha=1.0 if earned else 0.45)
    canvas.picture(picture, cell.centre, 54, alpha=1.0 if earned else 0.16)
    if earned:
        canvas.picture(Picture.ICON_STAR, cell.centre.moved(25, -23), 28)

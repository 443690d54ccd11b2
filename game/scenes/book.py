"""The number book: a page for each of 2 to 10, with a sticker for each way made or split."""

from functools import partial

from game.content.colour import WHITE
from game.content.lines import Say, number_line
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.flat.canvas import Point
from game.render.flat.numbers import draw_sentence
from game.render.flat.palette import BERRY, BISCUIT, CREAM, FADED_INK, SAND, SHADOW
from game.render.heroes.animator import Attention, FriendAnimator
from game.render.heroes.moods import GREETING
from game.render.heroes.painter import Marks
from game.rules.magnets.board import MOST_ORBS, Board
from game.rules.magnets.bodies import shifted, standing
from game.rules.magnets.ways import Pair, pairs_making
from game.scenes.buttons import Button
from game.scenes.flow import Destination
from game.scenes.kit import Kit
from game.scenes.scene import Scene
from game.scenes.widgets import back_button, draw_heading
from game.space.camera import Camera
from game.space.vector import ORIGIN, middle_of

NUMBERS = range(2, MOST_ORBS + 1)
BOOK = (900, 478)
ROW = (520, 82)
TAB = 84
VIEW = Camera(pitch=12, distance=21)


class BookScene(Scene):
    caption_height = 664.0

    def __init__(self, kit: Kit, back: Destination) -> None:
        super().__init__(kit)
        self._back = back
        found = kit.progress.made | kit.progress.split
        self.number = max((pair.whole for pair in found if pair.whole in NUMBERS), default=2)
        self._animator = FriendAnimator(kit.content.tuning)

    def on_enter(self) -> None:
        self.kit.sound.voice.guide(Say.BOOK_INTRO)

    def buttons(self) -> list[Button]:
        tabs = [
            Button(f"tab_{number}", None, self._tab(number), partial(self._open, number), TAB + 8)
            for number in NUMBERS
        ]
        rows = [
            Button(f"pair_{pair.smaller}", None, at, partial(self._read, pair), ROW[1], ROW[0])
            for pair, at in self._rows()
        ]
        return [back_button(self.kit, self._back), *tabs, *rows]

    def on_key_down(self, key: Key) -> None:
        page = self.number + {Key.LEFT: -1, Key.RIGHT: 1}.get(key, 0)
        if page != self.number and page in NUMBERS:
            self._open(page)
        super().on_key_down(key)

    def advance(self, seconds: float) -> None:
        projection = self.projection_for(VIEW)
        body = standing(range(1, self.number + 1), ORIGIN)
        sight = projection.ray_through(self.kit.canvas.pixel_of(self._middle.moved(-272, -36)))
        body = shifted(body, sight.at(VIEW.distance) - middle_of(body.values()))
        self._animator.reduced_motion = self.kit.reduced_motion
        self._animator.update(
            seconds, Board().regrouped(body), projection, Attention(on_a_page=True)
        )

    def paint(self) -> None:
        kit, canvas, projection = self.kit, self.kit.canvas, self.projection_for(VIEW)
        design, middle = kit.content.menu_set(), self._middle
        kit.backdrop.draw(design, projection)
        if not kit.sound.caption:
            draw_heading(kit, Word.BOOK)
        cover = (BOOK[0] + 26, BOOK[1] + 26)
        canvas.rounded_rect(middle.moved(up=-10), cover, SHADOW, radius=44, alpha=0.25, blur=10)
        canvas.rounded_rect(middle.moved(up=-3), cover, BERRY, radius=44)
        for right, width in ((-280, 340), (172, 556)):
            canvas.rounded_rect(middle.moved(right, -5), (width, BOOK[1]), BISCUIT, radius=32)
            canvas.rounded_rect(middle.moved(right), (width, BOOK[1]), CREAM, radius=32)
        costume = kit.content.tuning.costumes[self.number]
        canvas.text(str(self.number), middle.moved(-280, 172), 104, costume.numeral)
        for word, right in ((Word.BOOK_MADE, 320), (Word.BOOK_SPLIT, 392)):
            canvas.text(kit.words(word), middle.moved(right, 217), 20, within=66)
        for pair, at in self._rows():
            self._paint_row(pair, at)
        canvas.flush()
        kit.heroes.draw(self._animator.figures, Marks(), design.theme.bounce, projection)

    def paint_over(self) -> None:
        canvas, progress = self.kit.canvas, self.kit.progress
        for number, button in zip(NUMBERS, self.buttons()[1:], strict=False):
            costume, grown = (
                self.kit.content.tuning.costumes[number],
                self.button_animator.grown(button),
            )
            is_open = number == self.number
            rim = (TAB + (16 if is_open else 6)) * grown
            canvas.rounded_rect(button.at, (rim, rim), BERRY if is_open else WHITE)
            canvas.orb(costume.orb, button.at, TAB, grown=grown)
            canvas.text(str(number), button.at, 44, WHITE, outline=costume.numeral, grown=grown)
            if set(pairs_making(number)) <= progress.made & progress.split:
                canvas.picture(Picture.ICON_STAR, button.at.moved(30, 32), 40)

    def _paint_row(self, pair: Pair, at: Point) -> None:
        canvas, progress = self.kit.canvas, self.kit.progress
        costumes = self.kit.content.tuning.costumes
        found = pair in progress.made | progress.split
        canvas.rounded_rect(at, (ROW[0], ROW[1] - 6), SAND, radius=24, alpha=1.0 if found else 0.5)
        for place in range(pair.whole):
            second = place >= pair.smaller
            spot = at.moved(-236 + 22.5 * place + 10 * second)
            if found:
                canvas.orb(costumes[pair.larger if second else pair.smaller].orb, spot, 24)
            else:
                canvas.rounded_rect(spot, (19, 19), FADED_INK, alpha=0.4)
        if found:
            draw_sentence(canvas, costumes, (pair.smaller, "+", pair.larger), at.moved(52), 40)
        else:
            canvas.text("?", at.moved(52), 40, FADED_INK)
        stickers = (
            (progress.made, Picture.ICON_JOIN, 148),
            (progress.split, Picture.ICON_PART, 220),
        )
        for earned, picture, right in stickers:
            has = pair in earned
            canvas.rounded_rect(
                at.moved(right), (66, 66), WHITE, radius=20, alpha=1.0 if has else 0.45
            )
            canvas.picture(picture, at.moved(right), 54, alpha=1.0 if has else 0.16)
            if has:
                canvas.picture(Picture.ICON_STAR, at.moved(right + 25, -23), 28)

    @property
    def _middle(self) -> Point:
        return Point(self.kit.canvas.width / 2, self.kit.canvas.height / 2 + 3)

    def _tab(self, number: int) -> Point:
        return self._middle.moved((number - 6) * 102, -308)

    def _rows(self) -> list[tuple[Pair, Point]]:
        first = self._middle.moved(172, 156)
        pairs = enumerate(pairs_making(self.number))
        return [(pair, first.moved(up=-place * (ROW[1] + 2))) for place, pair in pairs]

    def _open(self, number: int) -> None:
        self.number, self._animator = number, FriendAnimator(self.kit.content.tuning)
        self.advance(0.0)
        self._animator.feel(self._animator.figures[0].friend, GREETING)
        self.kit.sound.voice.guide(number_line(number))

    def _read(self, pair: Pair) -> None:
        if pair in self.kit.progress.made | self.kit.progress.split:
            self.kit.sound.voice.guide(*map(number_line, (pair.smaller, pair.larger, pair.whole)))

"""A new sticker or statue pops up beside the board, and flies to the book or the island."""

from collections import deque
from collections.abc import Sequence

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.render.easing import arc, clamped, overshoot, smooth
from game.render.flat.canvas import Canvas, Point
from game.render.flat.numbers import draw_sentence
from game.render.flat.palette import GOLD
from game.rules.island.island import Statue
from game.rules.magnets.ways import Step, Tool
from game.scenes.ui import Ui
from game.widgets.layout import Anchor

POP_SECONDS, FLIES_AT, ARRIVES_AT, GONE_AT = 0.35, 2.0, 2.6, 3.3
CARD = (132, 138)
STONE = Colour.of("#b9b4cf")
ICONS = {Tool.MERGE: Picture.ICON_JOIN, Tool.SPLIT: Picture.ICON_PART}


class Keepsakes:
    """Shows them one at a time."""

    def __init__(self, ui: Ui) -> None:
        self.waiting: deque[Step | Statue] = deque()
        """The first is on screen."""
        self.anchor, self.inset = Anchor.TOP_RIGHT, (186, 166)
        """The corner that they fly to, and how far inside it."""
        self.held_back = False
        self._ui = ui
        self._age = 0.0

    def show_first(self, keepsakes: Sequence[Step | Statue]) -> None:
        if keepsakes:
            self.waiting.extendleft(reversed(keepsakes))
            self._age = 0.0

    def advance(self, seconds: float) -> None:
        self._age = self._age + seconds if self.waiting and not self.held_back else 0.0
        if self._age > GONE_AT:
            self.waiting.popleft()
            self._age = 0.0

    def draw(self) -> None:
        if self.held_back or not self.waiting:
            return
        ui, age = self._ui, self._age
        home = ui.screen.point(self.anchor, *self.inset)
        picture = Picture.BOOK if isinstance(self.waiting[0], Step) else Picture.ISLAND
        card = home.moved(up=-132 * self.anchor.value[1])
        if ui.reduced_motion:
            ui.canvas.picture(picture, home, 112)
            self._draw_card(ui.canvas, card, 1.0)
            return
        popped = overshoot(age / POP_SECONDS)
        gulp = 0.25 * arc(clamped((age - ARRIVES_AT + 0.1) / 0.35))
        grown = popped * clamped((GONE_AT - age) / 0.2) + gulp
        ui.canvas.picture(picture, home, 112, grown=grown)
        if age < ARRIVES_AT:
            flown = smooth((age - FLIES_AT) / (ARRIVES_AT - FLIES_AT))
            at = card.moved(-50 * arc(flown), (home.y - card.y) * flown)
            self._draw_card(ui.canvas, at, popped * (1 - 0.85 * flown))

    def _draw_card(self, canvas: Canvas, at: Point, grown: float) -> None:
        keepsake, (width, height) = self.waiting[0], (side * grown for side in CARD)
        canvas.picture(Picture.MARK_GLOW, at, 128, grown=2.1 * grown, tint=GOLD)
        canvas.rounded_rect(at, (width + 10 * grown, height + 10 * grown), GOLD, radius=33 * grown)
        canvas.rounded_rect(at, (width, height), WHITE, radius=28 * grown)
        if isinstance(keepsake, Statue):
            _draw_statue(canvas, keepsake, at, grown)
            return
        canvas.picture(ICONS[keepsake.tool], at.moved(up=24 * grown), 76, grown=grown)
        pair = (keepsake.pair.smaller, "+", keepsake.pair.larger)
        draw_sentence(canvas, self._ui.costumes, pair, at.moved(up=-38 * grown), 40, grown=grown)
        corner = at.moved(width / 2 - 4 * grown, height / 2 - 4 * grown)
        canvas.picture(Picture.ICON_STAR, corner, 48, grown=grown)


def _draw_statue(canvas: Canvas, statue: Statue, at: Point, grown: float) -> None:
    across = 2 * max(abs(orb.x) for orb in statue.orbs) + 1
    height = max(orb.y for orb in statue.orbs) + 1
    size, feet = min(44, 92 / max(across, height)) * grown, at.moved(up=-38 * grown)
    canvas.rounded_rect(feet.moved(up=-9 * grown), (96 * grown, 20 * grown), STONE, radius=6)
    for orb in sorted(statue.orbs, key=lambda orb: orb.z):
        canvas.orb(STONE, feet.moved(orb.x * size, (orb.y + 0.5) * size), 44, grown=size / 42)

"""The sum of a merge or a split, on the same cream panel as in the Playground.

A partly covered sum is wrong: "1 + 2 = 3" can read "2 = 3". So one shows at a time, on top.
"""

import math

from game.render.easing import clamped, overshoot
from game.render.flat.canvas import Point
from game.render.flat.numbers import Sentence, draw_sentence, sentence_width
from game.rules.battle.battle import Battle
from game.rules.battle.unit import Unit
from game.scenes.battle.field import FieldLayout
from game.scenes.battle.floating_text import FADE_SECONDS, POP_SECONDS
from game.scenes.ui import Ui

SECONDS = 1.8
LETTERING, HEIGHT, PADDING = 36, 48, 18
BELOW_FEET = 32
CLEAR_OF_MIDDLE = 90
"""Leaves room for the start button, and for the caption of the spoken number."""

EDGE, HALF_A_FRIEND = 8, 40


class SumPanel:
    def __init__(self, ui: Ui, battle: Battle, field: FieldLayout) -> None:
        self.at, self.width = Point(0.0, 0.0), 0.0
        self._ui, self._battle, self._field = ui, battle, field
        self._sentence: Sentence = ()
        self._age = math.inf

    def show(self, sentence: Sentence, friend: Unit) -> None:
        """Under the friend, or under those that stand below it."""
        canvas, field = self._ui.canvas, self._field
        self._sentence, self._age = sentence, 0.0
        self.width = sentence_width(canvas, sentence, LETTERING) + 2 * PADDING
        feet, half = field.feet(friend.side, friend.cell), self.width / 2
        x = min(max(feet.x, canvas.width / 2 + CLEAR_OF_MIDDLE + half), canvas.width - EDGE - half)
        others = (field.feet(ally.side, ally.cell) for ally in self._battle.allies)
        in_the_way = [other.y for other in others if abs(other.x - x) < half + HALF_A_FRIEND]
        self.at = Point(x, min([feet.y, *in_the_way]) - BELOW_FEET)

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def draw(self) -> None:
        if self._age >= SECONDS:
            return
        ui, canvas, costumes = self._ui, self._ui.canvas, self._ui.costumes
        grown = 1.0 if ui.reduced_motion else overshoot(self._age / POP_SECONDS)
        alpha = clamped((SECONDS - self._age) / FADE_SECONDS)
        canvas.panel(self.at, (self.width * grown, HEIGHT * grown), alpha=alpha)
        draw_sentence(
            canvas, costumes, self._sentence, self.at, LETTERING, grown=grown, alpha=alpha
        )

"""Words and numbers that rise from units. A new one pushes the older ones up, out of its way."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.render.battle.night import DEEP
from game.render.easing import clamped, overshoot
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.unit import UnitId

RISE, WIDEST, BADGE = 62, 150, 28
POP_SECONDS, FADE_SECONDS = 0.2, 0.25
MOST_A_UNIT = 4


@dataclass(frozen=True)
class Remark:
    text: str
    colour: Colour = WHITE
    size: float = 30
    badge: Picture | None = None
    lasts: float = 1.0

    @property
    def height(self) -> float:
        return max(self.size, BADGE) if self.badge else self.size

    def draw(self, canvas: Canvas, at: Point, grown: float, alpha: float) -> None:
        text, size = self.text, self.size
        if self.badge:
            left = canvas.width_of(text, size, WIDEST) / 2 + 2
            canvas.picture(self.badge, at.moved(-left), BADGE, grown=grown, alpha=alpha)
            at = at.moved(15)
        canvas.text(
            text, at, size, self.colour, within=WIDEST, outline=DEEP, grown=grown, alpha=alpha
        )


@dataclass
class Riser:
    said: Remark
    start: Point
    age: float = 0.0


class Rising:
    def __init__(self) -> None:
        self._by_unit: dict[UnitId, list[Riser]] = {}

    def add(self, unit: UnitId, said: Remark, start: Point) -> None:
        newest_first = [Riser(said, start), *self._by_unit.get(unit, ())]
        self._by_unit[unit] = newest_first[:MOST_A_UNIT]

    def advance(self, seconds: float) -> None:
        for unit, risers in self._by_unit.items():
            for riser in risers:
                riser.age += seconds
            self._by_unit[unit] = [riser for riser in risers if riser.age < riser.said.lasts]

    def placed(self) -> Iterator[tuple[Riser, Point]]:
        for risers in self._by_unit.values():
            floor = -math.inf
            for riser in risers:
                half, share = riser.said.height / 2, riser.age / riser.said.lasts
                y = max(riser.start.y + RISE * (math.sqrt(share) - 0.5), floor + half)
                floor = y + half
                yield riser, Point(riser.start.x, y)

    def draw(self, canvas: Canvas, *, calm: bool) -> None:
        for riser, at in self.placed():
            grown = 1.0 if calm else overshoot(riser.age / POP_SECONDS)
            alpha = clamped((riser.said.lasts - riser.age) / FADE_SECONDS)
            riser.said.draw(canvas, at, grown, alpha)

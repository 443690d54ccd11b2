"""Words and numbers that rise from units. A new one pushes the older ones up, out of its way."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.content.colour import WHITE, Colour
from game.render.battle.night import DEEP
from game.render.easing import clamped, overshoot
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.unit import UnitId

RISE, WIDEST, BADGE = 62, 200, 28
POP_SECONDS, FADE_SECONDS = 0.2, 0.25
MOST_A_UNIT = 4


@dataclass(frozen=True)
class FloatingText:
    text: str
    colour: Colour = WHITE
    size: float = 30
    badge: str | None = None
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
class ActiveText:
    label: FloatingText
    start: Point
    age: float = 0.0


class FloatingTexts:
    def __init__(self) -> None:
        self._by_unit: dict[UnitId, list[ActiveText]] = {}

    def add(self, unit: UnitId, label: FloatingText, start: Point) -> None:
        newest_first = [ActiveText(label, start), *self._by_unit.get(unit, ())]
        self._by_unit[unit] = newest_first[:MOST_A_UNIT]

    def advance(self, seconds: float) -> None:
        for unit, actives in self._by_unit.items():
            for active in actives:
                active.age += seconds
            self._by_unit[unit] = [active for active in actives if active.age < active.label.lasts]

    def placed(self, *, rising: bool = True) -> Iterator[tuple[ActiveText, Point]]:
        for actives in self._by_unit.values():
            floor = -math.inf
            for active in actives:
                half, share = active.label.height / 2, active.age / active.label.lasts
                y = max(active.start.y + rising * RISE * (math.sqrt(share) - 0.5), floor + half)
                floor = y + half
                yield active, Point(active.start.x, y)

    def draw(self, canvas: Canvas, *, reduced_motion: bool) -> None:
        for active, at in self.placed(rising=not reduced_motion):
            grown = 1.0 if reduced_motion else overshoot(active.age / POP_SECONDS)
            alpha = clamped((active.label.lasts - active.age) / FADE_SECONDS)
            active.label.draw(canvas, at, grown, alpha)

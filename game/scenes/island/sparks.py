"""Hearts, sparkles and fireworks, drawn flat over the set."""

import math
from dataclasses import dataclass

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.render.easing import clamped, overshoot
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import GOLD


@dataclass(frozen=True)
class Spark:
    picture: Picture
    start: Point
    end: Point
    born: float
    lasts: float
    size: int
    tint: Colour = WHITE
    fall: float = 0.0


class Sparks:
    def __init__(self) -> None:
        self._sparks: list[Spark] = []
        self._seconds = 0.0

    def hearts(self, at: Point) -> None:
        for place, (right, up) in enumerate(((0, 74), (-46, 48), (46, 52))):
            born = self._seconds + 0.12 * place
            self._sparks.append(Spark(Picture.MARK_HEART, at, at.moved(right, up), born, 1.4, 44))

    def burst(self, at: Point, reach: float, tint: Colour = GOLD, count: int = 8) -> None:
        self._ring(at, reach, tint, count, 0.8, 44, 0.0)

    def firework(self, at: Point, reach: float, tint: Colour) -> None:
        """Rays of sparks, each larger and whiter than the one behind it."""
        for step, size in enumerate((16, 22, 28, 44)):
            colour = tint.towards(WHITE, step * 0.2)
            self._ring(at, reach * (0.46 + 0.18 * step), colour, 14, 1.3 + 0.1 * step, size, 40.0)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._sparks = [each for each in self._sparks if self._seconds < each.born + each.lasts]

    def draw(self, canvas: Canvas, *, reduced_motion: bool) -> None:
        """With reduced motion, each fades in and out at the place where it would end."""
        for spark in self._sparks:
            share = (self._seconds - spark.born) / spark.lasts
            if share < 0:
                continue
            at, grown, alpha = spark.end, 1.0, clamped((1 - share) * 3)
            if reduced_motion:
                alpha *= clamped(share * 4)
            else:
                flown, (x, y) = 1 - (1 - share) ** 3, spark.start
                at = Point(x + (at.x - x) * flown, y + (at.y - y) * flown - spark.fall * share**2)
                grown = overshoot(share * 5) * (1 - 0.4 * share)
            canvas.picture(spark.picture, at, spark.size, grown=grown, alpha=alpha, tint=spark.tint)

    def _ring(
        self,
        at: Point,
        reach: float,
        tint: Colour,
        count: int,
        lasts: float,
        size: int,
        fall: float,
    ) -> None:
        for place in range(count):
            angle = place * math.tau / count + self._seconds
            end = at.moved(math.cos(angle) * reach, math.sin(angle) * reach)
            self._sparks.append(
                Spark(Picture.MARK_SPARKLE, at, end, self._seconds, lasts, size, tint, fall)
            )

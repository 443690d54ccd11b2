"""Shorthands for repeating a shape: lists of points, and copies around the vertical axis."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from game.space.solids import Placement
from game.space.vector import Vec3

Points = tuple[tuple[float, ...], ...]

SIZE_WOBBLE = 0.2
"""With `stray`, copies are up to this much larger or smaller."""

TURN_WOBBLE = 35
"""With `stray`, copies are turned by up to this many degrees."""

ANGLE_WOBBLE = 0.35
"""With `stray`, copies move up to this share of the way to their neighbour."""


def points_of(text: str, defaults: tuple[float, ...]) -> Points:
    """`"0,1 2,3"`, as in SVG. Each point is cut or padded to the length of the defaults."""
    written = (tuple(map(float, point.split(","))) for point in text.split())
    return tuple((point + defaults[len(point) :])[: len(defaults)] for point in written)


@dataclass(frozen=True)
class Around:
    """Copies rotated about the vertical axis. At 0 degrees a copy is where it was written."""

    count: int = 1
    start: float = 0.0
    end: float = 360.0
    stray: float = 0.0
    """How far a copy may move towards the axis or away. It also varies size and turn."""
    seed: int = 0

    def copies_of(self, original: Placement) -> list[Placement]:
        chance = random.Random(self.seed)
        sweep = self.end - self.start
        gaps = self.count if abs(sweep) >= 360 else max(self.count - 1, 1)
        copies = []
        for index in range(self.count):
            copy, steps = original, float(index)
            if self.stray:
                copy = self._strayed(original, chance)
                steps += chance.uniform(-ANGLE_WOBBLE, ANGLE_WOBBLE)
            copies.append(copy.within(Placement(turn=self.start + sweep * steps / gaps)))
        return copies

    def _strayed(self, original: Placement, chance: random.Random) -> Placement:
        return Placement(
            original.at + Vec3(0.0, 0.0, chance.uniform(-self.stray, self.stray)),
            original.turn + chance.uniform(-TURN_WOBBLE, TURN_WOBBLE),
            original.scale * (1 + chance.uniform(-SIZE_WOBBLE, SIZE_WOBBLE)),
        )


def around_of(entry: Mapping[str, Any]) -> Around:
    return Around(**entry.get("around", {}))

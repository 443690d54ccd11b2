"""The party's other orbs, which cling behind the hero, so that its number can be counted."""

import math
from collections.abc import Container

from game.content.colour import Colour
from game.render.easing import approach
from game.render.road.view import RoadView
from game.rules.expedition.runner import Cling

BEAD = 0.44
"""In tiles: too small to be taken for something that can be hurt."""

STRAIGHTENING_SECONDS, CLINGING_SECONDS = 0.9, 0.3
HANGING = 0.7
"""In radians. A bead this near straight down swings up behind the hero, not over its face."""
SWERVES = [side * step * 0.1 for step in range(1, 21) for side in (1, -1)]
"""In radians, smallest first: the turns that are tried to keep a bead out of a wall."""


class Tail:
    """A chain of magnets: each is dragged by the one before, and always touches it."""

    def __init__(self, hero_size: float) -> None:
        self._radius = hero_size / 2
        self.beads: list[tuple[float, float]] = []

    def advance(
        self,
        seconds: float,
        feet: tuple[float, float],
        facing: int,
        orbs: int,
        cling: Cling = Cling.NONE,
        solids: Container[tuple[int, int]] = (),
    ) -> None:
        """On iron it lies along the wall or the ceiling, and bends round `solids`."""
        x, y, leader = feet[0], feet[1] + self._radius, self._radius
        pull = approach(seconds, CLINGING_SECONDS if cling else STRAIGHTENING_SECONDS)
        before, self.beads = self.beads, []
        outward = (0.0, -facing * math.pi / 2, math.pi)[cling]
        behind = facing if cling is Cling.CEILING else -facing
        for place in range(orbs - 1):
            gap = leader + BEAD / 2
            angle = at_rest = behind * math.acos((BEAD / 2 - leader) / gap)
            if place < len(before):
                # From straight out of the surface, so that easing swings a bead over the top.
                angle = math.atan2(before[place][0] - x, before[place][1] - y)
                angle = math.remainder(angle - outward - behind * HANGING, math.tau)
                angle += behind * HANGING
                angle += (at_rest - angle) * pull
            angle += outward
            if cling:
                angle = _clear_angle(x, y, gap, angle, solids)
            x, y, leader = x + gap * math.sin(angle), y + gap * math.cos(angle), BEAD / 2
            self.beads.append((x, y))

    def draw(self, view: RoadView, colour: Colour) -> None:
        for bead in reversed(self.beads):
            view.canvas.orb(colour, view.point_of(*bead), view.units(BEAD * 1.12))


def _clear_angle(
    x: float, y: float, gap: float, wanted: float, solids: Container[tuple[int, int]]
) -> float:
    """The nearest angle at which a bead, this far from a place, is in no solid."""
    reach = BEAD * 0.4
    for angle in (wanted, *(wanted + swerve for swerve in SWERVES)):
        across, up = x + gap * math.sin(angle), y + gap * math.cos(angle)
        if not any(
            (math.floor(across + right), math.floor(up + above)) in solids
            for right in (-reach, reach)
            for above in (-reach, reach)
        ):
            return angle
    return wanted

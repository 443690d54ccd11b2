"""The party's other orbs, which cling behind the hero, so that its number can be counted."""

import math

from game.content.colour import Colour
from game.render.easing import approach
from game.render.road.view import RoadView

BEAD = 0.44
"""In tiles: too small to be taken for something that can be hurt."""

STRAIGHTENING_SECONDS = 0.9


class Tail:
    """A chain of magnets: each is dragged by the one before, and always touches it."""

    def __init__(self, hero_size: float) -> None:
        self._radius = hero_size / 2
        self.beads: list[tuple[float, float]] = []

    def advance(self, seconds: float, feet: tuple[float, float], facing: int, orbs: int) -> None:
        x, y, leader = feet[0], feet[1] + self._radius, self._radius
        pull, before, self.beads = approach(seconds, STRAIGHTENING_SECONDS), self.beads, []
        for place in range(orbs - 1):
            gap = leader + BEAD / 2
            angle = at_rest = -facing * math.acos((BEAD / 2 - leader) / gap)
            if place < len(before):
                # From straight up, so that easing the angle swings a bead over the top.
                angle = math.atan2(before[place][0] - x, before[place][1] - y)
                angle += (at_rest - angle) * pull
            x, y, leader = x + gap * math.sin(angle), y + gap * math.cos(angle), BEAD / 2
            self.beads.append((x, y))

    def draw(self, view: RoadView, colour: Colour) -> None:
        for bead in reversed(self.beads):
            view.canvas.orb(colour, view.point_of(*bead), view.units(BEAD * 1.12))

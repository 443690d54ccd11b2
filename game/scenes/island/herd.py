"""Where the animals are. They wander, and move on from any place where they cannot be seen."""

import math
import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.content.island import Obstacle
from game.render.easing import arc, clamped
from game.space.camera import Projection
from game.space.vector import ORIGIN, Vec3

ANIMAL_RADIUS, ANIMAL_HEIGHT = 0.46, 1.3
HOP_LENGTH, HOP_SECONDS, HOP_HEIGHT = 0.55, 0.36, 0.26
LEAP_SECONDS, LEAP_HEIGHT = 0.9, 2.2
HAPPY_SECONDS = 1.8
RESTS = (2.5, 8.0)
"""The least and the most seconds between strolls."""
TURN_SECONDS = 0.1
"""One animal looks round at a time, this often, so that no frame does much work."""

HIDDEN = 0.3
"""An animal with this much of it covered looks for a better place."""
NOWHERE = 10.0
"""The cost when there is no place to choose from."""
HIDING_COST = 0.25
"""Standing in front of a prop is this bad, beside standing behind it."""


class Outline(NamedTuple):
    """A rectangle on screen, round something that stands at this depth."""

    left: float
    right: float
    bottom: float
    top: float
    depth: float

    @classmethod
    def of(cls, obstacle: Obstacle, projection: Projection) -> "Outline":
        (x, y), scale = projection.pixel_of(obstacle.at), projection.scale_at(obstacle.at)
        half, top = obstacle.radius * scale * 0.9, y + obstacle.height * scale * 0.9
        return cls(x - half, x + half, y, top, projection.depth_of(obstacle.at))

    def share_under(self, other: "Outline") -> float:
        across = min(self.right, other.right) - max(self.left, other.left)
        if across <= 0:
            return 0.0
        up = max(min(self.top, other.top) - max(self.bottom, other.bottom), 0.0)
        return across * up / ((self.right - self.left) * (self.top - self.bottom))


@dataclass
class IslandAnimal:
    name: str
    start: Vec3
    goal: Vec3
    rest: float
    """Seconds until its next stroll."""
    faces_left: bool = False
    progress: float = 1.0
    """From 0 at `start` to 1 at `goal`."""
    hops: int = 0
    """With none, it goes in one high leap, over whatever is in the way."""
    happy: float = 0.0
    """The seconds of happiness that are left."""

    @property
    def at(self) -> Vec3:
        return self.start.towards(self.goal, self.progress) if self.progress < 1 else self.goal

    @property
    def lift(self) -> float:
        if self.progress >= 1:
            return 0.0
        if self.hops:
            return arc(self.progress * self.hops % 1) * HOP_HEIGHT
        return arc(self.progress) * LEAP_HEIGHT


class Herd:
    def __init__(self, radius: float, seed: int) -> None:
        self.animals: dict[str, IslandAnimal] = {}
        self._radius, self._random = radius - ANIMAL_RADIUS, random.Random(seed)
        self._obstacles: Sequence[Obstacle] = ()
        self._outlines: tuple[Projection, list[Outline]] | None = None
        self._turns, self._until_turn = 0, 0.0

    def settle(
        self, names: Collection[str], obstacles: Sequence[Obstacle], projection: Projection
    ) -> None:
        """Finds a place for each new animal, and for any that is now inside something."""
        self._obstacles, self._outlines = obstacles, None
        for name in names:
            if name not in self.animals:
                reach = min(3.5 + 0.6 * len(self.animals), self._radius)
                at = self._best(name, self._anywhere(60, reach), projection)[1]
                rest = self._random.uniform(0.5, RESTS[1])
                self.animals[name] = IslandAnimal(name, at, at, rest, faces_left=at.x > 0)
            elif not self._is_free(self.animals[name].goal):
                self._escape(self.animals[name], math.inf, projection)

    def advance(
        self, seconds: float, projection: Projection, *, strolls: bool, still: bool
    ) -> None:
        """Without `strolls`, only a hidden animal moves. If `still`, it arrives at once."""
        for animal in self.animals.values():
            lasts = animal.hops * HOP_SECONDS or LEAP_SECONDS
            animal.progress = 1.0 if still else clamped(animal.progress + seconds / lasts)
            animal.happy = max(animal.happy - seconds, 0.0)
            animal.rest -= seconds
        self._until_turn -= seconds
        if self._until_turn <= 0 and self.animals:
            self._turns, self._until_turn = self._turns + 1, TURN_SECONDS
            animal = list(self.animals.values())[self._turns % len(self.animals)]
            if animal.progress >= 1 and not animal.happy:
                self._look_round(animal, projection, strolls=strolls and not still)

    def _look_round(self, animal: IslandAnimal, projection: Projection, *, strolls: bool) -> None:
        cost, _ = self._best(animal.name, [animal.goal], projection)
        if cost > HIDDEN or (strolls and animal.rest <= 0):
            nearby, at = self._best(animal.name, self._strolls_from(animal.goal), projection)
            if nearby < min(HIDDEN, cost + 0.1):
                hops = max(round(math.dist(at, animal.goal) / HOP_LENGTH), 1)
                self._send(animal, at, hops, projection)
            elif cost > HIDDEN:
                self._escape(animal, cost - 0.15, projection)

    def _escape(self, animal: IslandAnimal, most_cost: float, projection: Projection) -> None:
        places = self._anywhere(10 if most_cost < math.inf else 60, self._radius)
        cost, at = self._best(animal.name, places, projection)
        if cost < most_cost:
            self._send(animal, at, 0, projection)

    def _send(self, animal: IslandAnimal, goal: Vec3, hops: int, projection: Projection) -> None:
        animal.start, animal.goal, animal.hops, animal.progress = animal.at, goal, hops, 0.0
        animal.faces_left = (goal - animal.start).dot(projection.right) < 0
        animal.rest = self._random.uniform(*RESTS)

    def _anywhere(self, count: int, reach: float) -> list[Vec3]:
        """Free places, if any turn up."""
        tried: list[Vec3] = []
        free: list[Vec3] = []
        while len(free) < count and len(tried) < 6 * count:
            tried.append(at := self._offset(reach * math.sqrt(self._random.random())))
            if self._is_free(at):
                free.append(at)
        return free or tried

    def _strolls_from(self, start: Vec3) -> list[Vec3]:
        ends = (start + self._offset(self._random.uniform(0.6, 1.8)) for _ in range(7))
        clear = (
            end for end in ends if self._is_free(end) and self._is_free(start.towards(end, 0.5))
        )
        return list(clear)

    def _offset(self, length: float) -> Vec3:
        return Vec3(0.0, 0.0, length).turned(self._random.uniform(0, 360))

    def _is_free(self, at: Vec3) -> bool:
        return at.length() <= self._radius and all(
            math.dist(at, each.at) >= each.radius + ANIMAL_RADIUS / 2 for each in self._obstacles
        )

    def _best(
        self, name: str, places: Iterable[Vec3], projection: Projection
    ) -> tuple[float, Vec3]:
        """The lowest cost, and its place. The cost is about the share of the animal covered."""
        if self._outlines is None or self._outlines[0] is not projection:
            self._outlines = projection, [Outline.of(each, projection) for each in self._obstacles]
        fixed = self._outlines[1]
        others = [
            _outline(each.goal, projection) for each in self.animals.values() if each.name != name
        ]

        def cost(at: Vec3) -> float:
            own = _outline(at, projection)
            return 2 * sum(map(own.share_under, others)) + sum(
                own.share_under(each) * (1.0 if each.depth < own.depth else HIDING_COST)
                for each in fixed
            )

        costs = []
        for at in places:
            costs.append((cost(at), at))
            if not costs[-1][0]:
                break
        return min(costs, key=lambda entry: entry[0], default=(NOWHERE, ORIGIN))


def _outline(at: Vec3, projection: Projection) -> Outline:
    return Outline.of(Obstacle(at, ANIMAL_RADIUS * 1.2, ANIMAL_HEIGHT), projection)

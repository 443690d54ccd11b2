"""A route: keys that replay exactly, if each spot is cleared on the tick that touches it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from authoring.routes.moves import after_touching
from game.rules.expedition.events import Event, Touched
from game.rules.expedition.road import Road, step
from game.rules.expedition.runner import Keys
from game.rules.expedition.stage import Spot, Stage
from game.rules.expedition.terrain import RoadPoint


@dataclass(frozen=True)
class Leg:
    keys: tuple[Keys, ...]
    """Empty if the previous leg's last tick touched this spot too."""
    spot: Spot
    """Touched on the last tick. The next leg begins when it has been cleared."""

    def __str__(self) -> str:
        return spelled_keys(self.keys) or "on the same tick"


@dataclass(frozen=True)
class Route:
    start: Road
    keys: list[Keys]
    """One for each tick after the start. They assume that only fixed orbs add to the party."""

    @property
    def stage(self) -> Stage:
        return self.start.stage

    @cached_property
    def legs(self) -> tuple[Leg, ...]:
        """One for each spot touched."""
        legs, first = [], 0
        for last, (_, events) in enumerate(self.replay(), start=1):
            for event in events:
                if isinstance(event, Touched):
                    legs.append(Leg(tuple(self.keys[first:last]), event.spot))
                    first = last
        return tuple(legs)

    def roads(self) -> list[Road]:
        """The road after each tick."""
        return [road for road, _ in self.replay()]

    def path(self) -> list[RoadPoint]:
        """Where the runner's feet are after each tick."""
        return [RoadPoint(road.runner.x, road.runner.y) for road, _ in self.replay()]

    def replay(self) -> Iterator[tuple[Road, list[Event]]]:
        road = self.start
        for keys in self.keys:
            road, events = step(road, keys)
            yield road, events
            for event in events:
                if isinstance(event, Touched):
                    road = after_touching(road, event.spot)


def spelled_keys(ticks: tuple[Keys, ...]) -> str:
    """Such as `right 12, right+jump 30, wait 4`, in ticks."""
    return ", ".join(f"{_key_names(keys)} {len(list(run))}" for keys, run in groupby(ticks))


def _key_names(keys: Keys) -> str:
    return "+".join(name for name, held in keys._asdict().items() if held) or "wait"

"""A route through a stage, as the keys held at each tick."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from game.rules.expedition.events import Touched
from game.rules.expedition.road import Road, cleared, set_out, step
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
        """Such as `right 12, right+jump 30, wait 4`, in ticks."""
        runs = (f"{_key_names(keys)} {len(list(run))}" for keys, run in groupby(self.keys))
        return ", ".join(runs) or "on the same tick"


@dataclass(frozen=True)
class Route:
    stage: Stage
    legs: tuple[Leg, ...]
    """From `set_out` to the boss."""

    @classmethod
    def of(cls, stage: Stage, keys: list[Keys]) -> "Route":
        """Replays the keys, and splits them into one leg for each spot touched."""
        legs: list[Leg] = []
        leg_start = 0
        for road, touched in _replay(stage, keys):
            for spot in touched:
                legs.append(Leg(tuple(keys[leg_start : road.tick]), spot))
                leg_start = road.tick
        return cls(stage, tuple(legs))

    @property
    def keys(self) -> list[Keys]:
        return [keys for leg in self.legs for keys in leg.keys]

    def roads(self) -> list[Road]:
        """The road after each tick."""
        return [road for road, _ in _replay(self.stage, self.keys)]

    def path(self) -> list[RoadPoint]:
        """Where the runner's feet are after each tick."""
        return [
            RoadPoint(road.runner.x, road.runner.y) for road, _ in _replay(self.stage, self.keys)
        ]


def _replay(stage: Stage, pressed: Iterable[Keys]) -> Iterator[tuple[Road, list[Spot]]]:
    road = set_out(stage)
    for keys in pressed:
        road, events = step(road, keys)
        touched = [event.spot for event in events if isinstance(event, Touched)]
        yield road, touched
        for spot in touched:
            road = cleared(road, spot)


def _key_names(keys: Keys) -> str:
    return "+".join(name for name, held in keys._asdict().items() if held) or "wait"

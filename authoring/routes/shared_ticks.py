"""Moves from one place begin with the same keys, so each tick that they share is stepped once."""

from game.rules.expedition.events import Event
from game.rules.expedition.mechanisms import calls_orbs_back
from game.rules.expedition.road import Road, step
from game.rules.expedition.runner import Keys

MOST_TICKS_KEPT = 50_000
"""Each takes about 700 bytes."""

SteppedTick = tuple[Road, list[Event], bool]
"""The road after it, its events, and whether it would call left orbs back."""


class SharedTicks:
    def __init__(self) -> None:
        # By identity, because hashing a road takes longer than stepping it. Each road is kept
        # with its result, so that no other can take its id.
        self._stepped: dict[tuple[int, Keys], tuple[Road, SteppedTick]] = {}

    def step(self, road: Road, keys: Keys) -> SteppedTick:
        if known := self._stepped.get(key := (id(road), keys)):
            return known[1]
        if len(self._stepped) >= MOST_TICKS_KEPT:
            self._stepped.clear()
        after, events = step(road, keys)
        tick = after, events, bool(road.stage.plates) and calls_orbs_back(road, after, events)
        self._stepped[key] = road, tick
        return tick

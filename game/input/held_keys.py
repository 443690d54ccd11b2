"""Turns key presses and releases into the moves held in each tick on the road."""

from collections.abc import Mapping, Set

from game.platform.keys import Key
from game.rules.expedition.runner import Keys


class HeldKeys:
    def __init__(self, moves: Mapping[Key, str]) -> None:
        """`moves` gives each key's field of `Keys`."""
        self._moves = moves
        self._down: set[Key] = set()
        self._pressed_since_tick: set[Key] = set()

    def take_over(self, held: Set[Key]) -> None:
        """Keeps a direction that is still held. Not jump, whose key closed the last screen."""
        ways = (key for key, move in self._moves.items() if move in ("left", "right"))
        self._down = set(ways) & set(held)

    def press(self, key: Key) -> None:
        self._down.add(key)
        self._pressed_since_tick.add(key)

    def release(self, key: Key) -> None:
        self._down.discard(key)

    def for_tick(self) -> Keys:
        """A tap that began and ended between two ticks still counts for one."""
        held, self._pressed_since_tick = self._down | self._pressed_since_tick, set()
        return Keys(**{self._moves[key]: True for key in held if key in self._moves})
